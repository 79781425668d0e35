"""How long a person waits for five Colditz bots at the normal pace, and the room that the map has."""

import json
import sys
from pathlib import Path
from random import Random
from time import perf_counter

from benchmarks._offscreen import run_offscreen
from benchmarks._stats import percentile

SIZE = (1366, 768)
ROUNDS = 12


def run() -> dict[str, float | int | str]:
    return run_offscreen(__name__)


def _measure(folder: Path) -> dict[str, float]:
    """A wait lasts from End turn until she may roll again, with the bots' pauses, proofs and animations.

    She plays as the casual bot would, and answers at once whatever she is asked in between.
    """
    from PySide6.QtCore import QEventLoop, QTimer

    from bots.bot import Level
    from bots.registry import find_bot
    from gui.app import prepare
    from gui.colditz.board import ColditzBoard
    from gui.window import Window
    from p2p.charter import Terms
    from p2p.intents import Open, Sit
    from p2p.profile import Profile
    from present.screen import Command
    from rules.colditz import GAME
    from rules.colditz.actions import EndTurn

    def breathe() -> None:
        loop = QEventLoop()
        QTimer.singleShot(10, loop.quit)
        loop.exec()

    prepare()
    window = Window(Profile.claim(folder), "127.0.0.1")
    window.settings.name, window.settings.muted, window.settings.tips = "Kim", True, False
    window.resize(*SIZE)
    window.show()
    seats = (Sit("Kim", role="escape"), *(Sit(name, Level.CASUAL) for name in "ABCDE"))
    window.home.asked.emit(
        Open(Terms("Benchmark", GAME.code, options=(("scenario", "short"),)), seats, at_once=True)
    )
    while not (board := window.findChild(ColditzBoard)) or not board.isVisible():
        breathe()
    area, cell = board.map.width() * board.map.height(), board.map.camera.scale
    bot, chance, ended = find_bot(GAME, Level.CASUAL), Random(0), None
    waits: list[float] = []
    while len(waits) < ROUNDS and not board.shown.status.result:
        breathe()
        if not (draft := board.scene.draft) or board.timeline.running:
            continue
        if ended and draft.view.state.turn.seat == draft.view.seat:
            waits.append(perf_counter() - ended)
            ended = None
        action = Command.CONFIRM if draft.complete else bot(draft.view, chance)[0]
        ended = perf_counter() if action == EndTurn() else ended
        board.tap(action)
    window.shut_down()
    return {
        "rounds": len(waits),
        "wait_median_s": percentile(waits, 50),
        "wait_mean_s": sum(waits) / len(waits),
        "wait_longest_s": max(waits),
        "map_percent": 100 * area / (SIZE[0] * SIZE[1]),
        "space_px": cell,
    }


if __name__ == "__main__":
    print(json.dumps(_measure(Path(sys.argv[1]))))
