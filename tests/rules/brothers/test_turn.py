"""The set-up, and a turn: the die and the bars."""

from random import Random

import pytest

from rules.brothers import GAME
from rules.brothers.state import CAP, BreakOut, Remove, Shift, Stay
from rules.brothers.words import Refused, Told
from rules.game import Roll
from rules.phrases import Refusal, word
from rules.plain_dealer import PlainDealer
from rules.play import BadMove, begin, judge
from tests.rules.brothers.table import CHARLY, HARRY, JOE, JOHNNY, PAULE, TOM, Table


def test_six_convicts_sit_behind_ten_bars_each():
    assert Table().state.bars == (10,) * 6
    assert [word(face.name) for face in GAME.cards] == [
        "Gap-tooth Charly",
        "Shifty-eyed Harry",
        "Double-chin Paule",
        "Goatee-Joe",
        "Neck-mole Tom",
        "Lard-hair Johnny",
    ]


def test_the_number_of_bars_is_an_option():
    assert Table(bars="7").state.bars == (7,) * 6


@pytest.mark.parametrize(("seats", "cards"), [(2, 2), (3, 1), (4, 1), (5, 1), (6, 1)])
def test_each_seat_sees_one_secret_card_of_its_own_or_two_if_only_two_play(seats, cards):
    table = Table(seats)
    hands = [list(table.view(seat).faces.values()) for seat in range(seats)]
    assert [len(hand) for hand in hands] == [cards] * seats
    assert len({card for hand in hands for card in hand}) == seats * cards


def test_all_six_cards_are_shuffled_and_the_public_state_does_not_depend_on_the_deal():
    start = begin(GAME, [None] * 3, {}).state
    [pile] = GAME.waiting(start).piles
    assert sorted(pile.cards) == list(range(6))
    dealers = [PlainDealer(GAME, begin(GAME, [None] * 3, {}), Random(seed)) for seed in range(60)]
    assert {dealer.view(0).faces[0] for dealer in dealers} == set(range(6))
    assert len({dealer.state for dealer in dealers}) <= 3 * 5, "only whose turn it is, and the die"


@pytest.mark.parametrize("seats", [1, 7])
def test_it_takes_two_to_six_seats(seats):
    with pytest.raises(Refusal, match="2 to 6 seats"):
        Table(seats)


def test_the_starter_is_drawn_by_lot_and_rolls_a_die_with_five_numbers_and_the_cap():
    lot = GAME.dealt(GAME.dealt(begin(GAME, [None] * 4, {}).state).state).state
    assert GAME.waiting(lot) == Roll((range(4),), lot=True)
    started = GAME.rolled(lot, (2,)).state
    assert started.turn == 2
    assert [list(die) for die in GAME.waiting(started).dice] == [[CAP, 1, 2, 3, 4, 5]]


def test_turns_go_round_in_seat_order():
    table = Table()
    assert [table.turn(TOM).state.turn for _ in range(4)] == [1, 2, 0, 1]


def test_on_the_cap_the_player_does_nothing():
    table = Table(rolls=[CAP, 3])
    assert (table.deciding, table.state.bars) == ((1,), (10,) * 6)
    assert table.told()[-2:] == [Told.CAP, Told.ROLLED]


@pytest.mark.parametrize("window", range(6))
def test_on_a_one_a_single_bar_of_any_window_leaves_the_game(window):
    table = Table().turn(window)
    assert (table.state.bars[window], sum(table.state.bars), table.deciding) == (9, 59, (1,))


def test_the_worked_turn_with_a_four():
    table = Table(rolls=[4]).turn(TOM, (PAULE, JOHNNY), (PAULE, CHARLY), (HARRY, CHARLY))
    assert (table.state.bars, table.deciding) == ((12, 9, 8, 10, 9, 11), (1,))


def test_the_worked_turn_with_a_two():
    table = Table(rolls=[2]).turn(CHARLY, (JOHNNY, TOM))
    assert (table.state.bars, table.deciding) == ((9, 10, 10, 10, 11, 9), (1,))


@pytest.mark.parametrize("number", range(1, 6))
def test_exactly_the_number_of_bars_is_handled_in_one_move(number):
    table = Table(rolls=[number])
    move = (Remove(TOM), *[Shift(TOM, JOE)] * number)
    with pytest.raises(Refusal, match="not finished"):
        table.do(*move[: number - 1])
    with pytest.raises(Refusal, match="already finished"):
        table.do(*move)
    assert table.do(*move[:number]).state.bars == (10, 10, 10, 9 + number, 10 - number, 10)


def test_a_bar_may_move_twice():
    table = Table(rolls=[3], windows=[9, 9, 9, 0, 9, 9]).turn(TOM, (TOM, JOE), (JOE, TOM))
    assert table.state.bars == (9, 9, 9, 0, 8, 9)


def test_the_turn_ends_early_when_no_bar_remains():
    table = Table(rolls=[4], windows=[0, 0, 0, 0, 1, 0]).turn(TOM)
    assert table.told()[-1] is Told.EMPTY


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ([Shift(TOM, JOE)], Refused.REMOVE_FIRST),
        ([Remove(TOM), Remove(TOM)], Refused.ONE_REMOVAL),
        ([Remove(TOM), Shift(JOE, JOE)], Refused.SAME_WINDOW),
        ([Remove(JOHNNY)], Refused.NO_BARS),
        ([Remove(TOM), Shift(JOHNNY, TOM)], Refused.NO_BARS),
        ([Remove(-1)], Refused.NO_SUCH_WINDOW),
        ([Remove(TOM), Shift(TOM, 6)], Refused.NO_SUCH_WINDOW),
        ([Remove(TOM), BreakOut((CHARLY,))], Refused.BREAK_OUT_FIRST),
        ([BreakOut((HARRY,))], BadMove.FALSE_CLAIM),
        ([BreakOut(())], Refused.NOT_YOUR_CARDS),
        ([BreakOut((CHARLY, HARRY))], Refused.NOT_YOUR_CARDS),
        ([Stay()], Refused.NOTHING_TO_ANSWER),
    ],
)
def test_an_illegal_action_is_refused_with_its_reason(move, reason):
    assert Table(rolls=[3], windows=[2, 1, 9, 9, 9, 0]).refusal(*move) is reason


def test_an_ordinary_turn_claims_nothing_about_the_cards():
    table = Table(rolls=[2])
    assert judge(GAME, table.state, 0, (Remove(CHARLY), Shift(CHARLY, JOE))).claims == ()


def test_the_state_tallies_who_took_and_added_what():
    state = Table(rolls=[3, 2]).turn(TOM, (TOM, JOE), (HARRY, JOE)).turn(JOE, (JOE, TOM)).state
    assert state.taken == ((0, 1, 0, 0, 2, 0), (0, 0, 0, 2, 0, 0), (0,) * 6)
    assert state.added == ((0, 0, 0, 2, 0, 0), (0, 0, 0, 0, 1, 0), (0,) * 6)
