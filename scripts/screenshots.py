"""Remakes the pictures in docs/images from real games on loopback: `python scripts/screenshots.py`.

They are played by the same clicks as in the tests. No display is needed.
"""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"

from PySide6.QtWidgets import QWidget  # noqa: E402

from gui.app import prepare  # noqa: E402
from gui.colditz.board import ColditzBoard  # noqa: E402
from gui.settings import Pace  # noqa: E402
from gui.window import Window  # noqa: E402
from p2p.profile import Profile  # noqa: E402
from present.brothers.moments import Escape, Moment  # noqa: E402
from present.colditz.taps import Call  # noqa: E402
from tests.gui import players  # noqa: E402
from tests.gui.driving import click, controls, fill, find, pause, press, until  # noqa: E402

TABLE = "Friday night"


def open_window(stack: ExitStack, name: str) -> Window:
    profile = Profile.claim(Path(stack.enter_context(TemporaryDirectory())))
    stack.callback(profile.release)
    window = Window(profile, "127.0.0.1")
    stack.callback(window.shut_down)
    window.settings.pace, window.settings.tips, window.settings.muted = Pace.INSTANT, False, True
    window.resize(1280, 720)
    window.show()
    fill(window, "Your name", name)
    return window


def shoot(window: QWidget, name: str) -> None:
    pause(150)
    path = ROOT / "docs" / "images" / f"{name}.png"
    if not window.grab().save(str(path), quality=0):
        raise OSError(f"{path} could not be written")
    print(path)


def gather(host: Window, guests: list[Window]) -> None:
    players.open_table(host, TABLE)
    players.choose(host, "Play until", "The first winner")
    for count, guest in enumerate(guests, 2):
        find(guest, "Join", TABLE)
        if guest is guests[-1]:
            shoot(guest, "home")
        click(guest, "Join", TABLE)
        players.seated(host, count)
    click(guests[-1], "Add a bot")
    players.seated(host, len(guests) + 2)
    click(guests[0], "Ready!")
    shoot(host, "lobby")
    click(host, "Start the game")


def play(host: Window, guests: list[Window]) -> None:
    """Pictures the host's first turn, and any later one with more to see: a flag, and a few arrows."""
    best = -1
    host.stage.open()
    stage = until(lambda: host.stage.window)
    host.activateWindow()
    while window := players.next_to_move(host, *guests):
        scene = players.table(host).board.scene
        arrows = len(scene.frames[scene.shown - 1].events)
        worth = (0 < min(scene.state.bars) <= 5) + (2 < arrows < 5) + (max(scene.state.bars) >= 10)
        if window is host and worth > best:
            if best < 0:
                click(guests[0], "Bar him up!")
                click(guests[1], "He’s not mine!")
            best = worth
            shoot(host, "brothers")
            shoot(stage, "stage")
        players.move_by_mouse(window)
    until(lambda: not players.table(host).table.keys_awaited)
    shoot(host, "ending")


def show_the_win(host: Window) -> None:
    click(host, "Replay")
    replay = until(lambda: host.replay)
    host.settings.pace = Pace.NORMAL
    press(host, players.Key.Key_End, players.Key.Key_Left, players.Key.Key_Right)
    timeline = replay.board.timeline
    until(lambda: isinstance(now := timeline.current, Moment) and isinstance(now.act, Escape))
    timeline.progress, timeline.speed = 0.8, 0
    shoot(host, "win")
    click(host, "Close the replay")


def start_against_bots(window: Window, title: str) -> None:
    click(window, "Play against bots", title)
    players.next_to_move(window)


def show_the_other_games(stack: ExitStack) -> None:
    yard, castle = open_window(stack, "Kim"), open_window(stack, "Kim")
    start_against_bots(yard, "No Man Left Behind")
    shoot(yard, "left-behind")
    start_against_bots(castle, "Escape from Colditz")
    castle.resize(1366, 768)
    board = until(lambda: castle.findChild(ColditzBoard))
    while players.next_to_move(castle):
        state = board.scene.state
        if state.round <= board.scene.frames[0].state.round - 3 and state.turn.mp and board.selection.mp:
            break
        click(castle, "Hint")
        click(castle, "Follow the hint")
        if controls(castle, "Confirm"):
            click(castle, "Confirm")
    board.tap(Call(board.selection.own_pawns[0]))
    pause(1000)
    shoot(castle, "colditz")


def show_the_lesson(stack: ExitStack) -> None:
    window = open_window(stack, "Kim")
    click(window, "Your first escape")
    click(window, "Roll the dice")
    find(window, "End turn")
    pause(1000)
    shoot(window, "first-escape")


def main() -> None:
    prepare()
    with ExitStack() as stack:
        host, *guests = (open_window(stack, name) for name in ("Kim", "Zoë", "李雷"))
        gather(host, guests)
        play(host, guests)
        show_the_win(host)
        press(host, players.Key.Key_F2)
        shoot(host, "fair-play")
        show_the_other_games(stack)
        show_the_lesson(stack)


if __name__ == "__main__":
    main()
