"""People who play No Man Left Behind through a window, and positions for them to start from."""

from random import Random

from msgspec.structs import replace
from PySide6.QtCore import Qt

from bots.left_behind.casual import casual
from gui.look import Lesson
from rules.game import Outcome
from rules.left_behind import GAME
from rules.plain_dealer import PlainDealer
from rules.play import begin
from tests.gui.driving import click, click_on, mouse_down, mouse_up, press, until
from tests.gui.players import table

Key = Qt.Key
TITLE = "No Man Left Behind"
WALLED_OFF = "1..#..X\n2..#...\n3..#P.."
"""The guards can never reach the prisoner, who gets out by g1 and g3."""


def stage(window, names=("Kim", "Rusty"), bots=(1,), options=None, **position):
    """Starts a practice game in which seat 0 is the prisoner, and gives its board."""
    opening = begin(GAME, ["prisoner", *[None] * (len(names) - 1)], options or {})
    dealer = PlainDealer(GAME, Outcome(replace(opening.state, **position), opening.events), Random(0))
    window.start_lesson(Lesson("Practice", dealer, names, dict.fromkeys(bots, casual)))
    return my_turn(window)


def my_turn(window):
    board = table(window).board
    until(lambda: board.scene.deciding and not board.timeline.running)
    return board


def square(window, name):
    """The square that a screen reader would announce by this name."""
    return next(each for each in table(window).board.squares if each.accessibleName().startswith(f"{name},"))


def run_to(window, name):
    my_turn(window)
    click_on(square(window, name))
    click(window, "Confirm")


def drag(window, source, target):
    mouse_down(square(window, source))
    mouse_up(square(window, target))


def go_by_keys(window, target):
    state = table(window).board.scene.state
    across, down = state.board.offset(state.mover, target)
    press(window, *[Key.Key_Right if across > 0 else Key.Key_Left] * abs(across))
    press(window, *[Key.Key_Down if down > 0 else Key.Key_Up] * abs(down), Key.Key_Return)


def step_guards(window):
    """Clicks the first lit square for each guard of the seat on turn."""
    board = my_turn(window)
    while board.scene.deciding:
        click_on(board.squares[next(iter(board.targets))])
    click(window, "Confirm")
