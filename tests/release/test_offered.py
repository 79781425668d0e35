"""No Python name or parameter that the last release offered has gone, or become required."""

import pytest

from tests.release.copies import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def breaks_in(release):
    from tests.release import offered  # Needs griffe, which the quick tests do without.

    old = offered.load(release)
    return lambda folder: offered.breaks(old, offered.load(folder))


def test_everything_that_the_release_offered_is_still_there(breaks_in):
    assert breaks_in(ROOT) == []


def test_each_kind_of_planted_break_is_found_and_a_changed_constant_is_none(breaks_in, source):
    before = breaks_in(source.folder)
    source.edit("crypto/dice.py", "def seal(", "def _seal(")
    source.edit("crypto/hashing.py", "def below(self, bound:", "def below(self, limit:")
    source.edit("gui/board.py", "class Board(", "class Canvas(")
    source.edit("p2p/core/view.py", "    FAREWELL =", "    GOODBYE =")
    source.edit("p2p/admission.py", "def objection(", "def objections(")
    source.edit("rules/colditz/actions.py", "lifts: tuple[int, ...] = ()", "lifts: tuple[int, ...]")
    source.edit("rules/colditz/cards.py", "SPRINT_MP = 4", "SPRINT_MP = 3")
    source.edit("rules/colditz/guards.py", "everywhere: bool = False", "everywhere: bool")
    source.edit("rules/left_behind/state.py", "    target: Square\n", "    target: Square\n    haste: int\n")
    assert [found for found in breaks_in(source.folder) if found not in before] == [
        "crypto.dice.seal: Public object was removed",
        "crypto.hashing.Stream.below(bound): Parameter was removed",
        "crypto.hashing.Stream.below(limit): Parameter was added as required",
        "gui.board.Board: Public object was removed",
        "p2p.admission.Door.objection: Public object was removed",
        "p2p.updates.Checked.FAREWELL: Public object was removed",
        "rules.colditz.actions.March.__init__(lifts): Parameter is now required",
        "rules.colditz.guards.guard_toll(everywhere): Parameter is now required",
        "rules.left_behind.state.Go.__init__(haste): Parameter was added as required",
    ]
