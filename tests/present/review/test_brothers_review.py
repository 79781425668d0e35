"""The review of Convict Brothers: staged games, released records, and many seeded games."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.brothers_review import examine, played
from bots.brothers.casual import casual
from bots.brothers.odds import first_out
from bots.brothers.sharp import sharp
from p2p.intents import Play
from p2p.verify import verify_file
from present.brothers import hindsight
from present.practice import PracticeTable
from present.review import review_of
from rules.brothers import GAME
from rules.brothers.state import BreakOut, Remove, Shift
from rules.plain_dealer import PlainDealer
from rules.play import begin

RECORDS = Path(__file__).parents[2] / "fixtures" / "release-1" / "records"


class Script:
    """Kim holds the first convict, Lee the second and Bo the third, and Kim starts."""

    def __init__(self, numbers):
        self._rolls = iter((0, *numbers, 1))

    def choice(self, faces):
        return next(self._rolls)

    def shuffle(self, cards):
        pass


def staged(*turns, bars=7):
    """Each turn is a number and a move, or a 0 for the cap."""
    updates, opening = [], begin(GAME, [None] * 3, {"bars": str(bars), "until": "first"})
    dealer = PlainDealer(GAME, opening, Script(turn[0] for turn in turns))
    game = PracticeTable(
        "Test", dealer, ("Kim", "Lee", "Bo"), {}, updates.append, lambda work, done: done(work())
    )
    for number, *move in turns:
        if number:
            game.submit(Play(updates[-1].to_move[0], updates[-1].frames[-1].step, tuple(move)))
    return updates[-1]


def drain(window, number, onto=5):
    return number, Remove(window), *[Shift(window, onto)] * (number - 1)


CAP = (0,)


def test_a_secret_is_guessable_from_the_move_that_points_to_it_for_good():
    table = staged(drain(3, 3), drain(1, 2), CAP, drain(0, 5), CAP, CAP, (2, BreakOut((0,))))
    review = review_of(table)
    guesses = {remark.title: remark for remark in review.remarks}
    assert guesses["Lee’s secret could be guessed"].frame == 2
    assert (
        guesses["Kim’s secret could be guessed"].frame == 3
        and "Gap-tooth Charly" in guesses["Kim’s secret could be guessed"].text
    )
    assert review.notes == (
        "Bo kept the secret: in the end, the moves did not single out Double-chin Paule.",
    )


def test_a_false_trail_that_held_is_told():
    review = review_of(staged(drain(3, 3), CAP, CAP, (5, BreakOut((0,))), bars=5))
    assert "about Kim would have been wrong: the moves pointed to Goatee-Joe" in review.notes[0]


def test_the_onlooker_sees_no_card():
    table = played([casual] * 4, seed=1)
    hands = hindsight.hands_of(table)
    secrets = hindsight.secrets(table, hands)
    swapped = hindsight.secrets(table, {0: hands[1], 1: hands[0]})
    assert secrets[0].guessed and secrets[1].guessed
    assert (swapped[0].mistaken, swapped[1].mistaken) == (hands[0], hands[1])


def test_emptying_a_rivals_window_decides_the_game():
    review = review_of(staged(drain(0, 4), drain(0, 3)))
    assert (review.key.title, review.key.seat, review.key.frame) == ("The deciding move", 1, 1)
    assert review.key.text.startswith("With this move, Lee set Kim free.")


def test_a_missed_break_out_decides_the_game():
    review = review_of(
        staged(drain(0, 2), drain(1, 3), CAP, drain(0, 1), drain(4, 5), CAP, (5, BreakOut((0,))))
    )
    assert review.key.text.startswith("Lee could have broken out here, and did not.")


def test_the_dice_decide_where_nobody_could_have_done_anything():
    review = review_of(staged(drain(0, 5), CAP, CAP, (2, BreakOut((0,)))))
    assert review.gist.startswith("The dice decided") and review.key.title == "The roll that mattered most"


def test_a_secret_that_was_never_opened_is_not_guessed_at():
    table = staged(drain(0, 5), drain(1, 1), drain(2, 1), (2, BreakOut((0,))))
    review = review_of(replace(table, opened={}))
    assert review.gist.startswith("Too few cards") and [remark.seat for remark in review.remarks] == [0]
    assert "The secret of Lee was never opened, so that seat is left out." in review.notes


@pytest.mark.parametrize(
    ("name", "gist"),
    [
        ("resigned", "No move decided this game: the others gave up or left."),
        ("unfinished", "Nobody got out, so nothing decided this game."),
        ("cheat-keys", "Nobody got out, so nothing decided this game."),
    ],
)
def test_a_game_that_nobody_won_by_play_has_no_deciding_move(name, gist):
    review = review_of(verify_file(RECORDS / f"brothers-{name}.curtains").table)
    assert (review.gist, review.key) == (gist, None)


def test_the_chances_follow_the_bars_and_the_order_of_play():
    hands = {0: (0,), 1: (1,), 2: (2,)}
    assert first_out(hands, (0, 0, 4), mover=1) == {0: 0, 1: 1, 2: 0}
    assert first_out(hands, (0, 0, 4), mover=2) == {0: 1, 1: 1, 2: 0}
    # Whoever is next, and needs one bar, gets out at once with five faces of six.
    assert first_out(hands, (1, 1, 1), mover=0)[1] == pytest.approx(5 / 6, abs=0.04)
    chances = [first_out(hands, (8, bars, 8), mover=0)[1] for bars in (8, 5, 4, 3)]
    assert chances == sorted(chances)
    # So far from the end, the rivals will even out any lead.
    assert first_out(hands, (200, 190, 200), mover=0)[1] == pytest.approx(1 / 3, abs=0.06)


@pytest.mark.slow
def test_deciding_moves_and_chances_hold_up_when_games_are_played_on():
    tally = Counter()
    for seed in range(20):
        players = [casual] * (2 + seed % 3)
        tally += examine(played(players, seed), players, reruns=20)
    measured = 100 * (tally["played"] - tally["par"]) / (20 * tally["decided"])
    assert tally["decided"] >= 8 and measured > tally["claimed"] / tally["decided"] / 2
    rates = [tally[f"won {band}"] / tally[f"said {band}"] for band in range(5)]
    assert rates == sorted(rates) and rates[0] < 0.2 and rates[-1] > 0.75


@pytest.mark.slow
def test_games_played_to_the_last_place_have_one_review_and_sharp_bots_leave_it_to_the_dice():
    for seats in (2, 6):
        table = played([sharp] * seats, seats, until="last")
        assert review_of(table) == review_of(table) and review_of(table).gist.startswith("The dice decided")
