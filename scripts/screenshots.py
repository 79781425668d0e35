"""Remakes the pictures in docs/images from real games on loopback: `python scripts/screenshots.py`.

They are played by the same clicks as in the tests. No display is needed, but Chromium is.
"""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"

from playwright.sync_api import sync_playwright  # noqa: E402
from PySide6.QtGui import QImage  # noqa: E402
from PySide6.QtWidgets import QWidget  # noqa: E402

from gui.app import prepare  # noqa: E402
from gui.colditz.board import ColditzBoard  # noqa: E402
from gui.phones import PhoneRemote  # noqa: E402
from gui.settings import Pace  # noqa: E402
from gui.window import Window  # noqa: E402
from p2p.profile import Profile  # noqa: E402
from present.colditz.taps import Call  # noqa: E402
from scripts import collage  # noqa: E402
from tests.gui import players  # noqa: E402
from tests.gui.driving import click, controls, fill, find, pause, press, reads, until  # noqa: E402
from tests.web.phones import LARGE, Phone, launch  # noqa: E402
from web.phones import Phones  # noqa: E402
from web.report import page_of  # noqa: E402

TABLE = "Friday night"
T = TypeVar("T")


class Guest:
    """Ann, at a phone. Her browser has a thread of its own, so that the windows go on meanwhile."""

    def __init__(self, stack: ExitStack) -> None:
        self._thread = stack.enter_context(ThreadPoolExecutor(1))
        playwright = self.do(sync_playwright().start)
        stack.callback(self.do, playwright.stop)
        self.phone = self.do(lambda: Phone(launch(playwright), LARGE, device_scale_factor=2))
        self.shots: dict[str, QImage] = {}

    def do(self, step: Callable[[], T]) -> T:
        until((future := self._thread.submit(step)).done, 60)
        return future.result()

    def shoot(self, name: str) -> None:
        pause(700)
        self.shots[name] = QImage.fromData(self.do(self.phone.page.screenshot))


def open_window(stack: ExitStack, name: str) -> Window:
    profile = Profile.claim(Path(stack.enter_context(TemporaryDirectory())))
    stack.callback(profile.release)
    window = Window(profile, "127.0.0.1", Phones(profile, "127.0.0.1"), page_of)
    stack.callback(window.shut_down)
    window.settings.pace, window.settings.tips, window.settings.muted = Pace.INSTANT, False, True
    window.resize(1280, 720)
    window.show()
    fill(window, "Your name", name)
    return window


def save(image: QImage, name: str) -> QImage:
    path = ROOT / "docs" / "images" / f"{name}.webp"
    if not image.save(str(path), quality=92):
        raise OSError(f"{path} could not be written")
    print(path)
    return image


def shoot(window: QWidget, name: str) -> QImage:
    pause(600)
    return save(window.grab().toImage(), name)


def gather(host: Window, guests: list[Window], ann: Guest) -> None:
    players.open_table(host, TABLE)
    players.choose(host, "Play until", "The first winner")
    for count, guest in enumerate(guests, 2):
        find(guest, "Join", TABLE)
        if guest is guests[-1]:
            shoot(guest, "home")
        click(guest, "Join", TABLE)
        players.seated(host, count)
    click(host, "Let phones in")
    url = until(lambda: until(lambda: host.findChild(PhoneRemote)).state.url)
    ann.do(lambda: ann.phone.page.goto(url))
    ann.shoot("door")
    ann.do(lambda: ann.phone.join(url, "Ann").hurry())
    players.seated(host, len(guests) + 2)
    click(guests[0], "Ready!")
    shoot(host, "lobby")
    click(host, "Start the game")
    ann.do(ann.phone.wait_for_the_game)


def play(host: Window, guests: list[Window], ann: Guest) -> None:
    """Pictures the host's first turn, and any later one with more to see: a flag, and a few arrows."""
    best, windows = -1, (host, *guests)
    host.stage.open()
    stage = until(lambda: host.stage.window)
    host.activateWindow()
    while not all(players.table(one).director.ended for one in windows):
        if not (window := next(filter(players.may_move, windows), None)):
            ann.do(ann.phone.play)
            continue
        scene = players.table(host).board.scene
        arrows = len(scene.frames[scene.shown - 1].events)
        worth = (0 < min(scene.state.bars) <= 5) + (2 < arrows < 5) + (max(scene.state.bars) >= 10)
        if window is host and worth > best:
            if best < 0:
                click(guests[0], "Bar him up!")
                click(guests[1], "He’s not mine!")
            best = worth
            ann.shoot("table")
            ann.do(ann.phone.hold_cards)
            ann.shoot("card")
            ann.do(lambda: ann.phone.touch("End"))
            save(collage.party(shoot(stage, "stage"), shoot(host, "brothers"), ann.shots["table"]), "party")
        players.move_by_mouse(window)
    until(lambda: not players.table(host).table.keys_awaited)
    host.stage.close()
    host.activateWindow()
    until(lambda: "Looking back" not in reads(host))
    shoot(host, "ending")


def doubt_the_win(host: Window, ann: Guest) -> None:
    ann.do(lambda: ann.phone.page.get_by_role("button", name="Follow").filter(visible=True).first.tap())
    ann.shoot("story")
    save(collage.strip([ann.shots[name] for name in ("door", "table", "card", "story")]), "phones")
    click(host, "Follow the winner’s card")
    press(host, players.Key.Key_Right, players.Key.Key_Right)
    shoot(host, "story")
    click(host, "Turned up")
    click(host, "Try to cheat")
    click(host, "Stack the deck")
    click(host, "Goatee-Joe")
    until(lambda: "Cheated" in reads(host))
    shoot(host, "cheating")
    while not controls(host, "Review"):
        press(host, players.Key.Key_Escape)
    click(host, "Review")
    until(lambda: host.replay and host.replay.review)
    shoot(host, "review")
    click(host, "Close the replay")
    press(host, players.Key.Key_F2)
    shoot(host, "fair-play")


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
        ann = Guest(stack)
        gather(host, guests, ann)
        play(host, guests, ann)
        doubt_the_win(host, ann)
        show_the_other_games(stack)
        show_the_lesson(stack)


if __name__ == "__main__":
    main()
