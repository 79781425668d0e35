"""The standings' wording, and awards that real records bear out."""

from dataclasses import replace
from functools import cache

from p2p.standings import Standing, Standings, standings_of
from p2p.verify import verify_file
from present.awards import awards_of
from present.standings import ceremony_of, ranking_of
from tests.release.pinned import FIXTURES


@cache
def released(name):
    return verify_file(FIXTURES / "release-1" / "records" / f"{name}.curtains").table


def evening(*points):
    """One person for each number of points."""
    return Standings(
        tuple(
            Standing(bytes([seat]), f"P{seat}", seat, None, 1 + points.index(own), 1, 0, own)
            for seat, own in enumerate(points)
        )
    )


def awards(*names):
    return {one.title: one for one in awards_of(standings_of(map(released, names)))}


def test_rows_count_in_the_right_number_and_know_the_viewer():
    first, second = ranking_of(evening(100, 1), mine=[b"\1"]).people
    assert (first.sentence, first.mine) == ("1. P0: 100 points, won 0 of 1 game", False)
    assert (second.score, second.mine) == ("1 point", True)


def test_the_headline_names_all_who_are_first():
    assert ceremony_of(evening()).headline == "Nobody has scored yet"
    assert ceremony_of(evening(9, 5)).headline == "P0 wins the evening!"
    shared = ceremony_of(evening(9, 9, 5, 1))
    assert shared.headline == "P0 and P1 share the evening!"
    assert ([row.rank for row in shared.podium], [row.name for row in shared.others]) == ([1, 1, 3], ["P3"])


def test_the_best_bluff_is_the_largest_share_of_bars_taken_for_strangers():
    table = released("brothers-usual")
    state, shares = table.frames[-1].state, {}
    for seat, name in enumerate(table.charter.names):
        if not table.charter.seats[seat].bot:
            own = sum(state.taken[seat][table.opened[slot]] for slot in state.hands[seat])
            shares[name] = (sum(state.taken[seat]) - own, sum(state.taken[seat]))
    name, (feints, bars) = max(shares.items(), key=lambda pair: pair[1][0] / pair[1][1])
    award = awards("brothers-usual")["Best bluff"]
    assert (award.holders, award.reason) == (name, f"Took {feints} of {bars} bars for strangers")


def test_each_game_has_awards_which_do_not_depend_on_the_order_of_play():
    names = ("brothers-usual", "left-behind-usual", "left-behind-laundry", "colditz-usual")
    assert list(awards(*names).items()) == list(awards(*names[::-1]).items())
    assert {"Best bluff", "Quickest escape", "Iron grip"} <= set(awards(*names))


def test_bots_and_games_that_do_not_count_win_no_award():
    assert awards("brothers-unfinished", "brothers-cheat-roll") == {}
    standings = standings_of([released("brothers-usual")])
    assert awards_of(replace(standings, people=(), bots=standings.people + standings.bots)) == ()


def test_the_all_rounder_has_won_at_different_games():
    def titles(*names):
        results = standings_of(map(released, names)).results
        [kim] = evening(100).people
        wins = [next(score for score in result.scores if score.place == 1) for result in results]
        hers = [replace(win, person=type(win.person)(kim.id, kim.name)) for win in wins]
        won = tuple(replace(result, scores=(win,)) for result, win in zip(results, hers, strict=True))
        return [award.title for award in awards_of(Standings((kim,), results=won))]

    assert "All-rounder" in titles("brothers-usual", "left-behind-usual")
    assert "All-rounder" not in titles("left-behind-laundry", "left-behind-usual")
