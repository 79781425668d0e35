"""The real command, with a probe in its window that plays one game and prints what it measures."""

import json
import sys
import time
from collections.abc import Iterator
from random import Random

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication

import gui.app
from benchmarks._stats import percentile
from benchmarks.window import GUESTS
from bots.bot import Level
from bots.registry import find_bot
from curtains.main import main
from gui.lobby.screen import LobbyScreen
from gui.settings import Pace
from gui.table.screen import TableScreen
from gui.window import Window
from p2p.charter import Terms
from p2p.intents import Open, Sit, Start

_BEAT_MS = 4
_IDLE_MS = 4000
_PATIENCE_SECONDS = 300


class ProbedWindow(Window):
    """A stall is the time between two beats of a timer, so it counts waiting for the GIL and the CPU too."""

    _script: Iterator[int] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._script:
            self._script = self._measure()
            self._began = time.monotonic()
            self._figures: dict[str, float | int | str] = {"platform": QApplication.platformName()}
            self._gaps: list[tuple[float, float]] = []
            self._last_beat: tuple[float, float] | None = None
            self._heart = QTimer(self, interval=_BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
            self._heart.timeout.connect(self._beat)
            QTimer.singleShot(0, self._go_on)

    def _go_on(self) -> None:
        """The script yields how many milliseconds to wait."""
        if self._script and time.monotonic() - self._began < _PATIENCE_SECONDS:
            QTimer.singleShot(next(self._script), self._go_on)
        else:
            QApplication.exit(1)

    def _beat(self) -> None:
        now = (time.perf_counter(), time.process_time())
        if self._last_beat:
            self._gaps.append((now[0] - self._last_beat[0], now[1] - self._last_beat[1]))
        self._last_beat = now

    def _idle(self, figure: str) -> Iterator[int]:
        self._heart.stop()
        self._last_beat = None
        yield 2000
        used = time.process_time()
        yield _IDLE_MS
        self._figures[figure] = 100 * (time.process_time() - used) / (_IDLE_MS / 1000)

    def _measure(self) -> Iterator[int]:
        print("up", flush=True)
        self.settings.pace, self.settings.muted = Pace.BRISK, True
        yield from self._idle("idle_cpu_percent_at_home")
        self.home.asked.emit(Open(Terms("Benchmark", "brothers", (("until", "first"),)), (Sit("Kim"),)))
        while not isinstance(lobby := self.room, LobbyScreen):
            yield 50
        print(lobby.lobby.addresses[0], flush=True)
        while len(lobby.lobby.charter.peers) <= GUESTS:
            yield 50
        yield 1000
        self._heart.start()
        lobby.asked.emit(Start())
        while not isinstance(table := self.room, TableScreen):
            yield 50
        while not table.director.ended:
            yield 50
            yield from self._take_turn(table)
        yield 1000
        print(json.dumps(self._figures | self._summary(len(table.table.frames))), flush=True)
        yield 60_000

    def _take_turn(self, table: TableScreen) -> Iterator[int]:
        if not (draft := table.board.scene.draft):
            return
        if "idle_cpu_percent_at_a_table" not in self._figures:
            yield from self._idle("idle_cpu_percent_at_a_table")
            self._heart.start()
        for action in find_bot(table.game, Level.CASUAL)(draft.view, Random()):
            yield 150
            table.board.acted.emit(action)
        table.prompt.confirm.click()

    def _summary(self, steps: int) -> dict[str, float | int]:
        waits, work = zip(*self._gaps, strict=True)
        summary = {
            "steps": steps,
            "longest_stall_ms": 1000 * max(waits),
            "stall_99th_percentile_ms": 1000 * percentile(waits, 99),
            "most_cpu_in_one_stall_ms": 1000 * max(work),
        }
        if sys.platform != "win32":
            import resource

            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            summary["peak_memory_mb"] = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        return summary


if __name__ == "__main__":
    vars(gui.app)["Window"] = ProbedWindow
    main()
