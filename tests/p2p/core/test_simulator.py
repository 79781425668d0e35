"""A quick batch of simulations, and proof that the simulator finds what it looks for."""

import re
from collections import Counter

import pytest

from tests.p2p.core import mischief, planted
from tests.p2p.core.promises import Broken
from tests.p2p.core.simulator import main, simulate
from tests.p2p.core.tables import GAMES, workshop

TROUBLE = {
    *("protocol 1", "protocol 2", "crash", "lost tail", "split", "lasting split"),
    *("vote", "race", "drop", "drop by timer", "leaver", "strike", "farewell"),
    *("fair", "cheated", "closed"),
}


@pytest.fixture(autouse=True)
def in_memory():
    with workshop():
        yield


def test_a_batch_of_storms_keeps_every_promise_and_reaches_every_kind_of_trouble():
    assert set(sum(map(simulate, range(100)), Counter())) >= TROUBLE


@pytest.mark.slow
def test_a_longer_batch_meets_every_kind_of_cheat_and_each_foul_of_the_vote():
    cheats = {kind.__name__ for kind in mischief.KINDS}
    tally = sum(map(simulate, range(100, 500)), Counter())
    assert set(tally) >= {*cheats, "two results", "late_vote", "two_votes", "after_leaving", "two_entries"}


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 12), marks=pytest.mark.slow)], ids=str)
@pytest.mark.parametrize("game", GAMES[1:])
def test_the_real_games_keep_every_promise(game, seeds):
    assert sum((simulate(seed, game) for seed in seeds), Counter())["fair"]


def test_a_seed_always_gives_the_same_run():
    assert [simulate(seed) for seed in range(5)] == [simulate(seed) for seed in range(5)]


def failures(first):
    for seed in range(first, first + 1000):
        try:
            simulate(seed)
        except Broken as failure:
            yield str(failure)


# Each search starts at a seed that is known to show its bug. That only saves time: it goes on from there.
@pytest.mark.parametrize(
    ("bug", "first", "broken"),
    [
        (planted.sending_before_storing, 9, "two entries|two votes|would convict"),
        (planted.no_spare, 165, "two entries|two votes|would convict"),
        (planted.building_on_a_log_that_lacks_ones_vote, 53, "built on different heads"),
        (planted.a_majority_of_those_present, 3, "both halves|two results"),
        (planted.half_for_a_majority, 13, "both halves|two results"),
        (planted.majorities_shrink_before_the_fresh_seals, 141, "a minority dropped"),
        (planted.old_seals_after_a_drop, 6, "a die was known"),
        (planted.a_head_for_each_spelling_of_a_vote, 688, "built on different heads"),
        (planted.no_seconding_of_a_withdrawal, 4, "did not end"),
        (planted.no_catching_up, 1, "did not end"),
        (planted.late_votes_are_no_foul, 85, "convicted nobody"),
        (planted.two_proposals_are_no_foul, 285, "convicted nobody"),
        (planted.voting_after_leaving_is_no_foul, 99, "went unnoticed"),
        (planted.building_after_leaving_is_no_foul, 129, "convicted nobody"),
        (planted.a_countersignature_too_few, 425, "an honest table had two results"),
        (planted.a_notice_counts_on_any_head, 175, "undo its author"),
        (planted.a_notice_may_overstate_its_step, 310, "convicted nobody"),
        (planted.a_close_counts_as_a_notice, 32, "gave up waiting was counted out"),
    ],
)
def test_a_planted_bug_is_found(bug, first, broken):
    with bug():
        assert any(re.match(rf"seed \d+: .*({broken})", failure) for failure in failures(first))


def test_the_command_prints_each_failing_seed_and_fails(capsys):
    with planted.no_catching_up():
        assert main(0, 3) == 1
    assert re.search(r"^seed \d: .*did not end", capsys.readouterr().out, re.MULTILINE)
