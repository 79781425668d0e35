"""How soon play goes on once a machine can be reached again: three processes in network namespaces."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._lan import Lan, Process, obstacle

CUTS = (2, 4, 7, 13, 60)
REPEATS = 3
_ROLL = " rolls "


def run() -> dict[str, float | int | str]:
    if why := obstacle():
        return {"skipped": why}
    figures: dict[str, float | int | str] = {}
    with TemporaryDirectory() as folder, Lan(3, Path(folder)) as lan:
        flags = ("--pace=0.05", "--bot=random")
        opener = lan.play(1, "host", "--peers=3", "--option=bars=200", *flags)
        lan.play(2, "join", *flags)
        victim = lan.play(3, "join", *flags)
        victim.says(_ROLL)
        for seconds in CUTS:
            lan.plug(3, None)
            time.sleep(seconds)
            lan.plug(3, "main")
            figures[f"after_a_{seconds}_s_cut_seconds"] = _pause(opener)
        moved, restarted = [], []
        for number in range(REPEATS):
            lan.readdress(3, 100 + number)
            moved.append(_pause(opener))
        for _ in range(REPEATS):
            victim.kill()
            time.sleep(1)
            victim = lan.play(3, "resume", *flags)
            restarted.append(_pause(opener))
    return figures | {
        "after_a_new_address_seconds": max(moved),
        "after_launching_resume_seconds": max(restarted),
    }


def _pause(opener: Process) -> float:
    """From now to the second roll that is shown. The first may have been under way; the second needs all."""
    start = time.monotonic()
    seconds = opener.says(_ROLL, after=opener.says(_ROLL, after=start)) - start
    time.sleep(1)
    return seconds
