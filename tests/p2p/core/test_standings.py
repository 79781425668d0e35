"""Standings from real tables: what counts, for how much, and for whom."""

from dataclasses import replace
from itertools import permutations

import pytest

from bots.bot import Level
from p2p.core.tasks.moves import MakeMoves
from p2p.standings import NotCounted, points_for, standings_of
from p2p.updates import Person, Takeover, Verdict
from p2p.verify import verify, verify_file, verify_together
from tests.p2p.core.party import Party, at
from tests.p2p.core.test_drops import paused
from tests.p2p.core.test_party_notes import sequel_of
from tests.p2p.core.test_results import places, two_results
from tests.release.pinned import FIXTURES

KIM = Person(b"k" * 16, "Kim")


def table_of(machine):
    return verify(machine.record()).table


def released(name):
    return verify_file(FIXTURES / "release-1" / "records" / f"{name}.curtains").table


def figures(*tables):
    return [(one.name, one.games, one.wins, one.points) for one in standings_of(tables).people]


def reasons(*tables):
    return [reason.code for _, reason in standings_of(tables).skipped]


@pytest.mark.parametrize(
    ("order", "points"),
    [
        ((2, 1), (0, 100)),
        ((1, 1), (50, 50)),
        ((1, 2, 3, 4), (100, 67, 33, 0)),
        ((1, 2, 2, 2), (100, 33, 33, 33)),
        ((4, 1, 1, 1), (0, 67, 67, 67)),
        ((1, 2, 3, 4, 5, 6), (100, 80, 60, 40, 20, 0)),
    ],
)
def test_a_game_is_worth_fifty_points_a_seat_whatever_the_seats_and_sides(order, points):
    assert points_for(order) == points


def test_a_table_counts_once_and_the_order_of_tables_changes_no_figure():
    party = paused(3)
    early = table_of(party[0])
    first, second = party.release().assert_fair(), Party(2, seed=1, protocol=1).wait().assert_fair()
    [lines] = {tuple(figures(*order)) for order in permutations((early, first, first, second))}
    assert sorted((name, games) for name, games, _, _ in lines) == [
        ("Seat 0", 2),
        ("Seat 1", 2),
        ("Seat 2", 1),
    ]
    assert [points for *_, points in lines] == sorted((points for *_, points in lines), reverse=True)
    assert sum(points for *_, points in lines) == 250
    assert reasons(early, first) == []


def test_unfinished_and_spoiled_games_and_sequels_do_not_count():
    machine = paused(2)[0]
    sequel = replace(sequel_of(machine)[0].table((), 0.0), verdict=Verdict.FAIR)
    tables = table_of(machine), released("brothers-cheat-roll"), sequel
    assert reasons(*tables) == [NotCounted.UNFINISHED, NotCounted.CHEATED, NotCounted.SEQUEL]
    assert figures(*tables) == []


def convicted_after_the_end(place):
    party = Party(2)
    fair = party.wait().assert_fair()
    cheat = party[places(party[0].position).index(place)]
    other = party[1 - cheat.number]
    party.tell(cheat, other.number, cheat.entry(b"nonsense"))
    party.wait()
    assert other.verdict is Verdict.CHEATED
    return fair, table_of(other)


def test_a_loser_who_convicts_herself_after_the_end_changes_nothing():
    fair, spoiled = convicted_after_the_end(place=2)
    assert figures(spoiled) == figures(fair) != []


def test_a_convicted_winner_needs_a_fair_record():
    fair, spoiled = convicted_after_the_end(place=1)
    assert reasons(spoiled) == [NotCounted.CHEATED]
    assert figures(spoiled, fair) == figures(fair)


def test_of_two_results_the_one_that_is_worse_for_the_cheat_counts():
    records = two_results(2)
    tables = [verify(record).table for record in records]
    assert reasons(*tables) == [NotCounted.DISPUTED]
    pooled = verify_together(dict(zip("xy", records, strict=True))).table
    [lines] = {tuple(figures(*order)) for order in permutations((*tables, pooled))}
    cheats = [line[3] for table in tables for line in figures(table) if line[0] == "Seat 2"]
    assert [line[3] for line in lines if line[0] == "Seat 2"] == [min(cheats)]


@pytest.mark.parametrize(("step", "name"), [(8, "Kim"), (45, "Seat 1")])
def test_a_seat_counts_for_whoever_made_most_of_its_moves(step, name):
    party = Party(2, draws=12)
    party.hold(1, at(MakeMoves, step)).core.lend(1, KIM)
    table = party.release().assert_fair()
    assert table.takeovers
    assert sorted(line[0] for line in figures(table)) == sorted(["Seat 0", name])


def test_a_stand_in_who_played_most_is_shown_apart():
    party = Party(2, draws=12)
    party.hold(1, at(MakeMoves)).core.lend(1, Person(b"b" * 16, "Rusty", Level.SHARP))
    standings = standings_of([party.release().assert_fair()])
    assert [(one.name, one.rank) for one in standings.people] == [("Seat 0", 1)]
    assert [(one.name, one.bot) for one in standings.bots] == [("Rusty", Level.SHARP)]


def test_a_seat_that_a_bot_played_after_a_drop_is_the_bots():
    table = released("colditz-dropped-in-the-deal")
    gone = table.charter.peer_name(table.dropped[0].peer)
    standings = standings_of([table])
    assert gone in [one.name for one in standings.bots]
    assert gone not in [one.name for one in standings.people]


def test_nobody_scores_twice_in_one_game_or_loses_her_seat_to_another_machines_note():
    [first, _] = standings_of([Party(2).wait().assert_fair()]).results[0].scores
    party = Party(2, draws=12)
    party.hold(1, at(MakeMoves)).core.lend(1, first.person)
    [score] = standings_of([party.release().assert_fair()]).results[0].scores
    assert (score.seat, score.person) == (0, first.person)


def test_another_machines_note_takes_neither_points_nor_her_name_from_a_borrower():
    table = Party(3, draws=12).wait().assert_fair()
    [honest] = standings_of([table]).results
    for hers, other in permutations(honest.scores, 2):
        noted = replace(table, takeovers=(Takeover(hers.seat, KIM, 1), Takeover(other.seat, KIM, 1)))
        assert ("Kim", max(hers.points, other.points)) in [(line[0], line[3]) for line in figures(noted)]
    fool = Person(honest.scores[2].person.id, "Fool")
    later = replace(Party(2, seed=1).wait().assert_fair(), takeovers=(Takeover(0, fool, 1),))
    assert [line[:2] for line in figures(table, later) if line[0] in ("Fool", "Seat 2")] == [("Seat 2", 2)]


def test_a_player_cannot_swap_her_result_for_that_of_another_seat():
    table = Party(2).wait().assert_fair()
    own = standings_of([table]).results[0].scores[0]
    noted = replace(table, takeovers=(Takeover(0, KIM, 1), Takeover(1, own.person, 1)))
    assert [line[0] for line in figures(noted)] == ["Kim"]


def test_equal_names_are_different_people():
    party = Party(2, draws=12)
    party.hold(1, at(MakeMoves)).core.lend(1, Person(KIM.id, "Seat 0"))
    assert sorted(line[0] for line in figures(party.release().assert_fair())) == ["Seat 0", "Seat 0 (2)"]
