"""The Colditz map at 1920 x 1080 without a GPU: the time from a hover, pan or zoom to its repaint."""

import json
import math
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

from benchmarks._offscreen import run_offscreen
from benchmarks._stats import percentile
from bots.bot import Level
from bots.registry import find_bot
from rules.colditz import GAME
from rules.colditz.gear import Gear
from rules.colditz.scene import StateEdit
from rules.colditz.state import State, Turn
from rules.game import Outcome
from rules.plain_dealer import PlainDealer
from rules.play import begin

SIZE = (1920, 1080)
FRAMES = 300
_PLAYER = 1
_ROUNDS_PLAYED = 8
_MP = 18


def run() -> dict[str, float | int | str]:
    return run_offscreen(__name__)


def _busy_game() -> PlainDealer[State]:
    """Six seats in mid-game. A high roll and plenty of equipment light up much of the map."""
    dealer = PlainDealer(GAME, begin(GAME, ["security"] + ["escape"] * 5, {}), Random(0))
    bot, chance, last = find_bot(GAME, Level.CASUAL), Random(0), dealer.state.round - _ROUNDS_PLAYED
    while dealer.state.round > last:
        dealer.play({seat: bot(dealer.view(seat), chance) for seat in dealer.deciding})
    scene = StateEdit(dealer.state)
    scene.change(turn=Turn(_PLAYER, fresh=False, rolls=2, dice=(2, 4), total=_MP, mp=_MP))
    scene.change_player(_PLAYER, gear=Gear(ropes=2, keys=1, passes=1, cutters=1))
    scene.send_to_appel(scene.state.mover.pows[0])
    return PlainDealer(GAME, Outcome(scene.state), chance, dealer.faces)


def _measure(folder: Path) -> dict[str, float]:
    """A frame is one input event at the window's edge, and all the event handling and painting after it."""
    from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
    from PySide6.QtGui import QWheelEvent
    from PySide6.QtTest import QTest

    from gui.app import prepare
    from gui.colditz.board import ColditzBoard
    from gui.look import Lesson
    from gui.window import Window
    from p2p.profile import Profile

    app = prepare()
    window = Window(Profile.claim(folder), "127.0.0.1")
    window.settings.muted, window.settings.tips = True, False
    window.resize(*SIZE)
    window.show()
    dealer = _busy_game()
    bots = {seat: find_bot(GAME, Level.CASUAL) for seat in range(6) if seat != _PLAYER}
    window.start_lesson(Lesson("Benchmark", dealer, tuple("ABCDEF"), bots))
    while not (board := window.findChild(ColditzBoard)) or not board.isVisible():
        QTest.qWait(10)
    castle, handle = board.map, window.windowHandle()
    QTest.keyClick(castle, Qt.Key.Key_1)
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier

    class Paints(QObject):
        count = 0

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            self.count += event.type() == QEvent.Type.Paint
            return False

    castle.installEventFilter(paints := Paints())

    def one_pass(step: Callable[[], object]) -> float:
        start = perf_counter()
        step()
        app.processEvents()
        return 1000 * (perf_counter() - start)

    def timed(steps: Iterable[Callable[[], object]]) -> list[float]:
        """Input that repaints nothing, such as pointing at the same space again, is left out."""
        times = []
        for step in steps:
            before, time = paints.count, one_pass(step)
            if paints.count > before:
                times.append(time)
        return times

    def settle() -> list[float]:
        """The passes of the event loop in which the map is sharpened."""
        QTest.qWait(80)
        times = []
        while not castle.backdrop.sharp:
            times.append(one_pass(lambda: None))
        return [time for time in times if time > 1]

    def move(at: QPoint) -> None:
        QTest.mouseMove(handle, castle.mapTo(window, at))

    def scroll(notches: int) -> None:
        at, none = QPointF(castle.rect().center()), Qt.MouseButton.NoButton
        turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        app.sendEvent(
            castle, QWheelEvent(at, castle.mapToGlobal(at), QPoint(), turn, none, plain, phase, False)
        )

    settle()
    lit = list(board.map.display.lights)
    series = {"hover": timed(partial(move, castle.pixel(cell)) for cell in Random(0).choices(lit, k=FRAMES))}
    series["zoom"] = timed(partial(scroll, 1 if frame % 10 < 5 else -1) for frame in range(FRAMES))
    scroll(4)
    series["sharpen"] = settle()
    grip = QPoint(castle.width() // 2, 60)
    QTest.mousePress(handle, left, plain, castle.mapTo(window, grip))
    circle = (QPointF(math.sin(frame / 20), 1 - math.cos(frame / 20)) * 400 for frame in range(1, FRAMES + 1))
    series["pan"] = timed(partial(move, grip + offset.toPoint()) for offset in circle)
    window.shut_down()
    figures: dict[str, float] = {"lit_spaces": len(lit), "repaints": paints.count}
    for name, times in series.items():
        figures |= {f"{name}_median_ms": percentile(times, 50), f"{name}_p99_ms": percentile(times, 99)}
    return figures


if __name__ == "__main__":
    print(json.dumps(_measure(Path(sys.argv[1]))))
