"""People who play Convict Brothers through a window, knowing only what it shows them."""

from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bots.brothers.casual import casual
from gui.lobby.screen import LobbyScreen
from gui.table.screen import TableScreen
from gui.window import Window
from present.words import say
from rules.brothers.state import Remove, Shift
from rules.game import Move, View
from tests.gui.driving import click, click_on, controls, fill, mouse_down, mouse_up, press, until

Key = Qt.Key
BROTHERS = "Convict Brothers"


def table(window: Window) -> TableScreen:
    return until(lambda: window.room if isinstance(window.room, TableScreen) else None)


def lobby(window: Window) -> LobbyScreen:
    return until(lambda: window.room if isinstance(window.room, LobbyScreen) else None)


def may_move(window: Window) -> bool:
    return table(window).board.scene.draft is not None


def _part(window: Window, name: str):
    return getattr(table(window).board, name)


def _think(window: Window) -> Move:
    scene = table(window).board.scene
    return casual(View(scene.state, scene.seat, scene.faces), Random(scene.shown))


def move_by_mouse(window: Window, confirm: bool = True) -> None:
    """Peeks, and then moves bars by clicking and by dragging in turn."""
    windows, cards = _part(window, "windows"), _part(window, "cards")
    mouse_down(cards)
    move = _think(window)
    mouse_up(cards)
    for number, action in enumerate(move):
        match action:
            case Remove(source):
                click_on(windows[source])
            case Shift(source, target) if number % 2:
                click_on(windows[source])
                click_on(windows[target])
            case Shift(source, target):
                mouse_down(windows[source])
                mouse_up(windows[target])
            case _:
                click(window, "Break out!")
                return
    if confirm:
        click(window, "Confirm")


def move_by_keyboard(window: Window) -> None:
    QTest.keyPress(window.focusWidget(), Key.Key_Space)
    move = _think(window)
    QTest.keyRelease(window.focusWidget(), Key.Key_Space)
    for action in move:
        match action:
            case Remove(source):
                press(window, Key(Key.Key_1 + source))
            case Shift(source, target):
                press(window, Key(Key.Key_1 + source), Key(Key.Key_1 + target))
            case _:
                press(window, Key.Key_B)
                return
    press(window, Key.Key_Return)


def next_to_move(*windows: Window) -> Window | None:
    """Waits for one of these to have the move. None once the game has ended for them all."""
    until(lambda: any(map(may_move, windows)) or all(table(each).director.ended for each in windows))
    return next(filter(may_move, windows), None)


def play_out(*windows: Window, move=move_by_mouse) -> None:
    while window := next_to_move(*windows):
        move(window)


def set_term(window: Window, name: str, text: str) -> None:
    fill(window, name, text)
    press(window, Key.Key_Return)


def choose(window: Window, name: str, label: str) -> None:
    """Picks from a drop-down list by its keys."""
    chooser = until(lambda: controls(window, name))[0]
    chooser.setFocus()
    for _ in range(abs(steps := chooser.findText(label) - chooser.currentIndex())):
        press(window, Key.Key_Down if steps > 0 else Key.Key_Up)
    assert chooser.currentText() == label


def choose_game(window: Window, title: str) -> None:
    """Waits for that game's form, as the last game's may have a field of the same name."""
    choose(window, "Game", title)
    until(lambda: say(lobby(window).lobby.charter.game.title) == title)


def open_table(window: Window, name: str, bars: int = 10) -> None:
    click(window, "Open a table", BROTHERS)
    set_term(window, "Table name", name)
    set_term(window, "Bars on each window", str(bars))
    until(lambda: ("bars", str(bars)) in lobby(window).lobby.charter.terms.options)


def seated(window: Window, count: int) -> None:
    until(lambda: len(lobby(window).lobby.charter.seats) == count)
