"""No Man Left Behind in the window: the Qt thread's longest stall while a 9 x 9 board is solved."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks._stats import percentile
from bots.left_behind.casual import casual
from rules.left_behind import GAME
from rules.left_behind.board_file import BUILT_IN
from rules.plain_dealer import PlainDealer
from rules.play import begin

_BEAT_MS = 4
_PATIENCE_SECONDS = 60


def run() -> dict[str, float | int | str]:
    """Each board gets a new process, in which nothing is solved yet. Uses the display if there is one."""
    environment = dict(os.environ)
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys():
        environment["QT_QPA_PLATFORM"] = "offscreen"
    figures: dict[str, float | int | str] = {}
    for choice in BUILT_IN:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            command = [sys.executable, "-m", "benchmarks.left_behind_window", choice.value, folder]
            printed = subprocess.check_output(command, cwd=Path(__file__).parent.parent, env=environment)
        figures |= {f"{choice.value}_{name}": value for name, value in json.loads(printed).items()}
    return figures


def _measure(board_name: str, folder: Path) -> dict[str, float]:
    """A stall is the time between two beats of a timer. The board is repainted all the while."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    from gui.app import prepare
    from gui.left_behind.board import LeftBehindBoard
    from gui.look import Lesson
    from gui.table.screen import TableScreen
    from gui.window import Window
    from p2p.profile import Profile

    def beats_until(done: Callable[[], object]) -> list[float]:
        loop, beats = QEventLoop(), [time.perf_counter()]

        def beat() -> None:
            beats.append(time.perf_counter())
            if done() or beats[-1] - beats[0] > _PATIENCE_SECONDS:
                loop.quit()

        heart = QTimer(loop, interval=_BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        heart.timeout.connect(beat)
        heart.start()
        loop.exec()
        heart.stop()
        if not done():
            raise TimeoutError("The window did not get as far as the hint.")
        return beats

    prepare()
    window = Window(Profile.claim(folder), "127.0.0.1")
    window.settings.muted = True
    window.resize(1280, 720)
    window.show()
    dealer = PlainDealer(GAME, begin(GAME, ["prisoner", None], {"board": board_name}), Random(0))
    window.start_lesson(Lesson("Benchmark", dealer, ("Kim", "Rusty"), {1: casual}))
    settled = time.perf_counter() + 1
    beats_until(lambda: isinstance(window.room, TableScreen) and time.perf_counter() > settled)
    screen = window.room
    assert isinstance(screen, TableScreen) and isinstance(screen.board, LeftBehindBoard)
    board, painter = screen.board, QTimer(window, interval=16)
    painter.timeout.connect(board.update)
    painter.start()
    QTimer.singleShot(0, screen.prompt.hint.click)
    beats = beats_until(lambda: board.outlook)
    window.shut_down()
    stalls = [1000 * (later - earlier) for earlier, later in pairwise(beats)]
    return {
        "first_hint_s": beats[-1] - beats[0],
        "longest_stall_ms": max(stalls),
        "stall_median_ms": percentile(stalls, 50),
    }


if __name__ == "__main__":
    print(json.dumps(_measure(sys.argv[1], Path(sys.argv[2]))))
