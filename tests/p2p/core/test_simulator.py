"""A quick batch of simulations, and proof that the simulator finds what it looks for."""

import re
from collections import Counter

import pytest

from p2p import wire
from tests.p2p.core import planted
from tests.p2p.core.promises import Broken
from tests.p2p.core.simulator import main, simulate


def test_a_batch_of_storms_keeps_every_promise_and_reaches_every_kind_of_trouble():
    tally = sum(map(simulate, range(100)), Counter())
    assert set(tally) == {
        *("crash", "split", "vote", "race", "drop", "strike", "farewell"),
        *("fair", "cheated", "unfinished"),
    }


def test_a_seed_always_gives_the_same_run():
    assert [simulate(seed) for seed in range(5)] == [simulate(seed) for seed in range(5)]


def failures(first):
    for seed in range(first, first + 300):
        try:
            simulate(seed)
        except Broken as failure:
            yield str(failure)


# Each search starts at a seed that is known to show its bug. That only saves time: it goes on from there.
@pytest.mark.parametrize(
    ("bug", "first", "broken"),
    [
        (planted.sending_before_storing, 48, "two (entries|votes)"),
        (planted.building_on_a_log_that_lacks_ones_vote, 72, "built on different heads"),
        (planted.a_majority_of_those_present, 1, "both halves"),
        (planted.half_for_a_majority, 219, "both halves"),
        (planted.old_seals_after_a_drop, 44, "a die was known"),
        (planted.a_head_for_each_spelling_of_a_vote, 805, "built on different heads"),
        (planted.no_seconding_of_a_withdrawal, 1, "did not end"),
        (planted.no_catching_up, 0, "did not end"),
    ],
)
def test_a_planted_bug_is_found(bug, first, broken, monkeypatch):
    if bug is planted.a_head_for_each_spelling_of_a_vote:
        monkeypatch.setattr(wire, "PROTOCOL", 1)
    with bug():
        assert any(re.match(rf"seed \d+: .*({broken})", failure) for failure in failures(first))


def test_the_command_prints_each_failing_seed_and_fails(capsys):
    with planted.no_catching_up():
        assert main(0, 3) == 1
    assert re.search(r"^seed \d: .*did not end", capsys.readouterr().out, re.MULTILINE)
