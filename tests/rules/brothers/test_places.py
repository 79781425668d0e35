"""Getting out, answering an empty window, and who finishes where."""

import pytest

from rules.brothers import GAME
from rules.brothers.state import CAP, BreakOut, Remove, Reveal, Shift, Stay
from rules.brothers.words import Refused, Told
from rules.game import Claim, Decide, Over, Resign
from rules.play import BadMove, judge
from tests.rules.brothers.table import CHARLY, HARRY, JOE, JOHNNY, PAULE, TOM, Table


@pytest.mark.parametrize("number", [3, 5])
def test_breaking_out_takes_all_his_bars_out_of_the_game_and_spare_pips_are_lost(number):
    table = Table(rolls=[number], windows=[3, 9, 9, 9, 9, 9])
    assert judge(GAME, table.state, 0, (BreakOut((CHARLY,)),)).claims == (Claim((0,), (CHARLY,)),)
    table.do(BreakOut((CHARLY,)))
    assert (table.state.bars, table.state.places) == ((0, 9, 9, 9, 9, 9), (1, None, None))


def test_the_number_must_cover_the_bars():
    table = Table(rolls=[2], windows=[3, 9, 9, 9, 9, 9])
    assert BreakOut((CHARLY,)) not in table.draft().actions()
    assert table.refusal(BreakOut((CHARLY,))) is Refused.TOO_MANY_BARS


def test_a_player_who_could_break_out_may_play_an_ordinary_turn_instead():
    assert Table(windows=[1, 9, 9, 9, 9, 9]).turn(TOM).state.places == (None, None, None)


def test_a_newly_empty_window_makes_every_seat_answer_at_once_and_unasked():
    table = Table(windows=[9, 1, 9, 9, 9, 9]).turn(HARRY)
    assert GAME.waiting(table.state) == Decide((0, 1, 2), automatic=True)
    assert [table.draft(seat).actions() for seat in range(3)] == [[Stay()], [Reveal((HARRY,))], [Stay()]]


def test_a_player_freed_by_an_opponent_wins_before_the_next_turn():
    table = Table(windows=[9, 9, 1, 9, 9, 9]).turn(PAULE).answer()
    assert table.state.places == (None, None, 1)
    assert table.told()[-3:] == [Told.REVEALED, Told.WINS, Told.ROLLED]


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (1, Stay(), BadMove.FALSE_CLAIM),
        (2, Reveal((HARRY,)), BadMove.FALSE_CLAIM),
        (2, Reveal((PAULE,)), Refused.STILL_BARRED),
        (0, Remove(TOM), Refused.ANSWER_FIRST),
        (0, Resign(), BadMove.RESIGN_LATER),
    ],
)
def test_nobody_can_lie_about_an_empty_window_or_dodge_the_question(seat, action, reason):
    assert Table(windows=[9, 1, 9, 9, 9, 9]).turn(HARRY).refusal(action, seat=seat) is reason


def test_when_the_last_bar_goes_nobody_can_stay_and_all_have_a_place():
    table = Table(windows=[0, 0, 0, 0, 1, 0]).turn(TOM)
    assert table.refusal(Stay(), seat=1) is Refused.ALL_FREE
    assert table.answer().state.places == (1, 2, 2)


def test_a_window_emptied_and_barred_again_within_a_turn_frees_nobody():
    table = Table(rolls=[2], windows=[9, 1, 9, 9, 9, 9]).turn(HARRY, (TOM, HARRY))
    assert Told.EMPTY not in table.told()


def test_a_window_that_frees_nobody_is_asked_about_once_and_can_be_barred_again():
    table = Table(rolls=[1, 1, 2], windows=[9, 9, 9, 9, 9, 1]).turn(JOHNNY).answer().turn(TOM)
    assert table.told().count(Told.EMPTY) == 1
    table.turn(TOM, (TOM, JOHNNY))
    assert (table.state.bars[JOHNNY], table.state.emptied) == (1, {JOHNNY})
    assert table.turn(JOHNNY).told().count(Told.EMPTY) == 2


def test_a_revealed_convicts_window_is_closed():
    table = Table(rolls=[1, 2], windows=[1, 9, 9, 9, 9, 9]).do(BreakOut((CHARLY,)))
    assert table.refusal(Remove(TOM), Shift(TOM, CHARLY)) is Refused.CLOSED
    assert Shift(TOM, CHARLY) not in table.draft().push(Remove(TOM)).actions()


def test_of_seats_freed_together_the_mover_is_first_and_the_others_share_the_next_place():
    table = Table(5, rolls=[CAP, 3], windows=[1, 1, 1, 9, 9, 9]).turn(CHARLY, (HARRY, TOM), (PAULE, TOM))
    assert table.answer().state.places == (2, 1, 2, None, None)


def test_two_seats_freed_by_a_third_both_win_and_the_next_place_is_third():
    table = Table(4, rolls=[2, 1], windows=[9, 1, 1, 1, 9, 9]).turn(HARRY, (PAULE, TOM)).answer()
    assert table.do(BreakOut((JOE,))).state.places == (4, 1, 1, 3)


def test_finishers_stop_taking_turns_and_the_last_seat_left_is_last():
    table = Table(windows=[1, 9, 1, 9, 9, 9]).do(BreakOut((CHARLY,)))
    assert [table.turn(TOM).state.turn for _ in range(3)] == [2, 1, 2]
    assert table.do(BreakOut((PAULE,))).state.places == (1, 3, 2)
    assert GAME.waiting(table.state) == Over()


def test_only_seats_still_playing_answer_and_their_cards_stay_secret():
    table = Table(windows=[1, 9, 9, 9, 9, 1]).do(BreakOut((CHARLY,))).turn(JOHNNY)
    assert table.deciding == (1, 2)
    assert judge(GAME, table.state, 2, (Stay(),)).claims == (Claim((2,), (HARRY, PAULE, JOE, TOM)),)


def test_until_first_stops_at_the_first_winner():
    assert Table(4, windows=[1, 9, 9, 9, 9, 9], until="first").do(BreakOut((CHARLY,))).state.places == (
        1,
        2,
        2,
        2,
    )


def test_with_two_cards_the_number_must_cover_both_windows_and_both_are_turned_up():
    both = BreakOut((CHARLY, HARRY))
    assert Table(2, rolls=[3], windows=[2, 2, 9, 9, 9, 9]).refusal(both) is Refused.TOO_MANY_BARS
    table = Table(2, rolls=[4], windows=[2, 2, 9, 9, 9, 9])
    assert table.refusal(BreakOut((CHARLY,))) is Refused.NOT_YOUR_CARDS
    assert table.refusal(BreakOut((CHARLY, CHARLY))) is Refused.NOT_YOUR_CARDS
    assert judge(GAME, table.state, 0, (both,)).claims == (Claim((0,), (CHARLY,)), Claim((1,), (HARRY,)))
    assert table.do(both).state.places == (1, 2)


def test_with_two_cards_the_answer_does_not_show_that_one_is_clear():
    table = Table(2, windows=[9, 9, 1, 9, 9, 9]).turn(PAULE)
    barred = (CHARLY, HARRY, JOE, TOM, JOHNNY)
    assert [table.draft(seat).actions() for seat in range(2)] == [[Stay()], [Stay()]]
    assert judge(GAME, table.state, 1, (Stay(),)).claims == (Claim((2, 3), barred),)


def test_with_two_cards_both_windows_must_be_clear_at_the_same_time():
    table = Table(2, rolls=[1, CAP, 2, CAP], windows=[9, 9, 1, 1, 9, 9]).turn(PAULE).answer()
    table.turn(JOE, (TOM, PAULE)).answer()
    assert table.state.places == (None, None)
    assert table.turn(PAULE).answer().state.places == (2, 1)


def test_a_seat_that_resigns_or_is_abandoned_takes_the_worst_free_place():
    table = Table(4).do(Resign())
    assert (table.state.places, table.deciding) == ((4, None, None, None), (1,))
    table.abandon(3)
    assert (table.state.places, table.deciding) == ((4, None, None, 3), (1,))
    table.abandon(1)
    assert table.state.places == (4, 2, 1, 3)


def test_resigning_does_not_end_a_game_that_is_played_until_the_first_winner():
    assert Table(until="first").do(Resign()).state.places == (3, None, None)


def test_a_seat_cannot_resign_in_the_middle_of_its_turn():
    assert Table(rolls=[2]).refusal(Remove(TOM), Resign()) is Refused.RESIGN_FIRST


def test_the_others_still_answer_when_a_seat_is_abandoned_during_the_question():
    table = Table(4, windows=[9, 1, 9, 9, 9, 9]).turn(HARRY)
    table.abandon(0)
    assert (table.answer().state.places, table.deciding) == ((4, 1, None, None), (2,))
