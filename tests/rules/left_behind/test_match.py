"""Roles, rounds and places."""

import pytest

from rules.game import Resign
from rules.left_behind import GAME
from rules.left_behind.state import Call, Phase
from rules.left_behind.words import Label, Told
from rules.phrases import Refusal
from rules.play import begin
from tests.rules.left_behind.table import Table

THREE = ("prisoner", None, None)
FOUR = ("prisoner", None, None, None)


@pytest.mark.parametrize("seats", [1, 5])
def test_it_takes_two_to_four_seats(seats):
    with pytest.raises(Refusal, match="2 to 4 seats"):
        Table([None] * seats)


@pytest.mark.parametrize("roles", [(None, "prisoner", None), ("guards", None, "guards")])
def test_roles_that_the_players_settle_need_no_die(roles):
    table = Table(roles)
    assert Told.CHOSEN not in table.told()
    assert [GAME.role(table.state, seat) for seat in range(3)] == [Label.GUARDS, Label.PRISONER, Label.GUARDS]


@pytest.mark.parametrize(
    ("roles", "candidates"),
    [
        ((None, None, None), {0, 1, 2}),
        (("prisoner", None, "prisoner"), {0, 2}),
        (("guards", None, None), {1, 2}),
        (("guards", "guards", "guards"), {0, 1, 2}),
    ],
)
def test_otherwise_one_die_picks_the_prisoner_among_the_keenest(roles, candidates):
    state = begin(GAME, roles, {}).state
    lot = GAME.waiting(state)
    [die] = lot.dice
    assert lot.lot and GAME.role(state, 0) is None
    assert sorted(GAME.rolled(state, (face,)).state.prisoner_seat for face in die) == sorted(candidates)


@pytest.mark.parametrize(
    ("roles", "guard_seats"),
    [
        (("prisoner", None), (1, 1, 1)),
        ((None, "prisoner", None), (0, 2, 0)),
        ((None, None, "prisoner", None), (0, 1, 3)),
    ],
)
def test_the_guards_are_dealt_round_in_seat_order(roles, guard_seats):
    assert Table(roles).state.guard_seats == guard_seats


def test_each_seat_moves_only_its_own_guards():
    table = Table(THREE).go("b4")
    for seat, target in [(1, "e2"), (2, "g2"), (1, "i2")]:
        assert table.deciding == (seat,)
        table.go(target)
    assert table.deciding == (0,)


@pytest.mark.parametrize(
    ("options", "results", "places"),
    [
        ({}, "EE", (1, 2)),
        ({}, "CC", (2, 1)),
        ({}, "ECE", (1, 2)),
        ({}, "ECC", (2, 1)),
        ({"rounds": "1"}, "C", (2, 1)),
        ({"rounds": "4"}, "EECE", (1, 2)),
        ({"rounds": "7"}, "CCCC", (2, 1)),
    ],
)
def test_the_match_is_best_of_three_or_any_number_and_ends_once_a_side_cannot_be_caught(
    options, results, places
):
    table = Table(**options).rounds(results[:-1])
    assert table.state.places == (None, None)
    assert table.rounds(results[-1]).state.places == places


def test_a_tie_is_shared():
    table = Table(THREE, rounds="2").rounds("EC")
    assert table.state.places == (1, 1, 1)
    assert Told.TIED in table.told()


@pytest.mark.parametrize(("results", "places"), [("CC", (4, 1, 1, 1)), ("EE", (1, 2, 2, 2))])
def test_the_guards_seats_win_and_lose_together(results, places):
    table = Table(FOUR).rounds(results)
    assert table.state.places == places
    assert Told.TIED not in table.told()


def test_with_swap_every_seat_is_the_prisoner_for_that_many_rounds():
    table, prisoners = Table((None, "prisoner", None), rounds="2", swap="yes"), []
    while table.deciding:
        prisoners.append(table.state.prisoner_seat)
        assert set(table.state.guard_seats) == {0, 1, 2} - {prisoners[-1]}
        table.get_caught()
    assert prisoners == [1, 2, 0, 1, 2, 0]
    assert table.state.places == (1, 1, 1)


def test_with_swap_most_escapes_wins():
    assert Table(THREE, rounds="2", swap="yes").rounds("CEECCE").state.places == (3, 2, 1)


def test_with_swap_the_match_ends_once_the_leader_cannot_be_caught():
    table = Table(swap="yes").rounds("ECE")
    assert table.state.places == (None, None)
    assert table.rounds("C").state.places == (1, 2)


def test_with_swap_the_run_back_beats_any_score():
    table = Table(THREE, swap="yes").rounds("ECCEC").reach_exit().do(Call()).idle_guards()
    assert table.put("b3").go("b2").state.places == (2, 3, 1)


def test_a_bot_takes_over_an_abandoned_seat():
    table = Table()
    before = table.state
    table.abandon(0)
    assert (table.state, table.told()[-1]) == (before, Told.ABANDONED)


def test_when_the_prisoner_resigns_the_guards_win():
    assert Table(THREE).rounds("E").do(Resign()).state.places == (3, 1, 1)


def test_a_resigning_seats_guards_go_to_the_others_and_with_none_left_the_prisoner_wins():
    table = Table(THREE).rounds("C").go("b4").do(Resign())
    assert (table.state.places, table.state.guard_seats) == ((None, 3, None), (2, 2, 2))
    assert (table.state.phase, table.deciding) == (Phase.GUARDS, (2,))
    assert table.do(Resign()).state.places == (1, 3, 2)


def test_with_swap_the_others_play_on_after_the_prisoner_resigns():
    table = Table(THREE, rounds="1", swap="yes").do(Resign())
    assert (table.state.prisoner_seat, table.state.guard_seats) == (1, (2, 2, 2))
    assert table.rounds("CE").state.places == (3, 2, 1)


def test_with_swap_the_match_ends_when_the_last_seat_that_could_catch_up_resigns():
    table = Table(FOUR, rounds="2", swap="yes").rounds("ECCEEC").go("b4").go("e2").go("g2")
    assert table.deciding == (3,)
    assert table.do(Resign()).state.places == (1, 2, 2, 4)
