"""The fixtures guard enough: each of these edits to a copy of the source fails a test of them.

An edit names the tests that catch it, only so that no time goes into those that pass.
"""

import pytest

pytestmark = pytest.mark.slow

COURSE, MATERIAL, REPORT, RESUMED = "takes_its_course", "options_cards_and_boards", "stored_report", "resumed"
BROTHERS, LEFT_BEHIND, COLDITZ = (f"{COURSE} and {game}" for game in ("brothers", "left-behind", "colditz"))
DETOURS = "detours and colditz"
RARE = f"{COLDITZ} and rare"

# By name: the file, the text, its replacement, and the tests.
EDITS = {
    "break out with a bar too many": (
        "rules/brothers/turn.py",
        "> state.number:",
        "> state.number + 1:",
        BROTHERS,
    ),
    "shift into a closed window": (
        "rules/brothers/turn.py",
        "if target in state.closed",
        "if False",
        BROTHERS,
    ),
    "resign in mid-turn": (
        "rules/brothers/game.py",
        "Resign() if state.spent",
        "Resign() if False",
        BROTHERS,
    ),
    "mover places last": ("rules/brothers/places.py", "in (mover, others)", "in (others, mover)", BROTHERS),
    "more bars allowed": ("rules/brothers/game.py", "range(1, 201)", "range(1, 301)", MATERIAL),
    "later lights out": ("rules/left_behind/state.py", "LIGHTS_OUT = 40", "LIGHTS_OUT = 41", LEFT_BEHIND),
    "longer run on grass": ("rules/left_behind/board.py", "return 3 if", "return 4 if", LEFT_BEHIND),
    "run through a guard": ("rules/left_behind/board.py", "    break\n", "    continue\n", LEFT_BEHIND),
    "call before the exit": ("rules/left_behind/game.py", "Call() if at_exit", "Call()", LEFT_BEHIND),
    "a wall less": ("rules/left_behind/boards/fortress.txt", ". # # . # 1", ". . # . # 1", MATERIAL),
    "shorter sprint": ("rules/colditz/cards.py", "SPRINT_MP = 4", "SPRINT_MP = 3", RARE),
    "longer sprint": ("rules/colditz/cards.py", "SPRINT_MP = 4", "SPRINT_MP = 5", RARE),
    "another mix of cards": (
        "rules/colditz/cards.py",
        "RELEASE=3, MOVE_FREELY=6",
        "RELEASE=4, MOVE_FREELY=5",
        MATERIAL,
    ),
    "a step too far": ("rules/colditz/scene.py", "mp <= turn.mp", "mp <= turn.mp + 1", COLDITZ),
    "free without a double": (
        "rules/colditz/solitary.py",
        "require(scene.state.turn.doubles",
        "require(True",
        RARE,
    ),
    "any card interrupts": (
        "rules/colditz/interrupts.py",
        "stopped_by is printed.effect",
        "stopped_by",
        RARE,
    ),
    "a dash must overshoot": (
        "rules/colditz/do_or_die.py",
        "mp <= sum(counted)",
        "mp < sum(counted)",
        DETOURS,
    ),
    "one digger is enough": ("rules/colditz/tunnels.py", "CREW = 2", "CREW = 1", RARE),
    "one more outer guard": ("rules/colditz/guards.py", "range(2, 8)", "range(2, 9)", COLDITZ),
    "a third pair of cutters": ("rules/colditz/gear.py", "cutters=2)", "cutters=3)", MATERIAL),
    "a searchlight less": ("rules/colditz/castle.toml", "S S , , , * ,", "S S , , , , ,", MATERIAL),
    "a shorter drop": (
        "rules/colditz/castle.toml",
        '"LONG_DROP", inside = [43',
        '"SHORT_DROP", inside = [43',
        MATERIAL,
    ),
    "another tag": ("rules/colditz/actions.py", 'tag="surrender"', 'tag="yield"', MATERIAL),
    "another deck name": (
        "rules/colditz/game.py",
        'DIE: "do-or-die"',
        'DIE: "dash"',
        f"{REPORT} and colditz-rare",
    ),
    "half a move counts": ("rules/play.py", "if not finished:", "if False:", f"{REPORT} and cheat"),
    "head label": ("p2p/core/log.py", 'digest("head"', 'digest("step"', REPORT),
    "vote label": ("p2p/core/drops.py", '"vote head"', '"vote"', f"{REPORT} and vote"),
    "leave label": (
        "p2p/core/statements.py",
        '"curtains/leave"',
        '"curtains/notice"',
        f"{REPORT} and brothers-left",
    ),
    "half is a majority": ("p2p/core/drops.py", "// 2 + 1", "// 2", f"{REPORT} and damaged"),
    "any value opens a seal": (
        "p2p/core/tasks/dice.py",
        "raise Refusal(Foul.DIE())",
        "pass",
        f"{REPORT} and cheat-roll",
    ),
    "dice secret label": (
        "p2p/core/secrets.py",
        'stream("dice"',
        'stream("die"',
        f"{RESUMED} and brothers-vote",
    ),
    "card key label": ("crypto/cards.py", '"card key"', '"deck key"', f"{RESUMED} and brothers-deal"),
    "roll label": ("crypto/dice.py", 'digest("roll"', 'digest("throw"', REPORT),
    "blinding label": ("crypto/blinding.py", '"blind"', '"blinded"', f"{REPORT} and in-the-deal"),
    "any shuffle passes": (
        "crypto/shuffle.py",
        'raise Invalid("the shuffle proof does not hold")',
        "pass",
        f"{REPORT} and cheat-shuffle",
    ),
}

# No stored game of Colditz reaches these, so the rule tests hold them for version 1.
UNREACHED = {
    "a shot only arrests": ("interrupts.py", "if threat.peril is Peril.SHOOT_TO_KILL:", "if False:"),
    "no homeward immunity": ("arrest.py", "if solitary.is_immune(state, pow)", "if False"),
    "inner posts are safe": ("arrest.py", "spot.terrain is not Terrain.POST and ", ""),
    "no forfeit outside": ("arrest.py", "in (Zone.OUTER, Zone.OUTSIDE)", "is Zone.OUTER"),
    "a forfeit is asked needlessly": ("arrest.py", "> asked.count(asked[0])", "> 1"),
    "a car without a kit": ("opportunity.py", "    escape.spend_kit(scene)\n", ""),
    "a second kit": ("workshop.py", "require(not state.mover.kit,", "require(True,"),
    "past a target": ("paths.py", "require(here not in TARGETS,", "require(True,"),
    "the last part stays": ("workshop.py", "elif scene.state.spare_parts:", "elif False:"),
}


def run_fixture_tests(source, tests, monkeypatch, path="tests/test_fixtures.py"):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # Loading Qt would take most of the time.
    plugins = ("-p", "pytest_asyncio.plugin", "-p", "pytest_timeout")
    return source.run("-m", "pytest", path, *plugins, "-x", "--tb=line", "-k", tests)


def test_the_copy_passes_before_it_is_edited(source, monkeypatch):
    status, printed = run_fixture_tests(source, f"brothers or {MATERIAL}", monkeypatch)
    assert status == pytest.ExitCode.OK, printed


@pytest.mark.parametrize("name", EDITS)
def test_a_planted_edit_is_caught(source, monkeypatch, name):
    *edit, tests = EDITS[name]
    source.edit(*edit)
    status, printed = run_fixture_tests(source, tests, monkeypatch)
    assert status == pytest.ExitCode.TESTS_FAILED, printed
    assert "AssertionError" in printed or " assert " in printed, f"The edit only broke the code:\n{printed}"


@pytest.mark.parametrize("name", UNREACHED)
def test_an_edit_that_no_stored_game_reaches_is_caught_by_the_rule_tests(source, monkeypatch, name):
    file, *edit = UNREACHED[name]
    source.edit(f"rules/colditz/{file}", *edit)
    status, printed = run_fixture_tests(source, "version1", monkeypatch, "tests/rules/colditz")
    assert status == pytest.ExitCode.TESTS_FAILED, printed
