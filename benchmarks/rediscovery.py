"""How soon tables are listed again after a machine's adapters change, by zeroconf alone and by the beacon."""

import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._lan import MACHINE, Lan, Process, obstacle
from benchmarks._systems import UNREADY

_SETTLE_SECONDS = 2.5


def _remake_in_sleep(lan: Lan, sleepers: list[Process]) -> None:
    for sleeper in sleepers:
        sleeper.signal("SIGSTOP")
    lan.remake_adapter(1)
    for sleeper in sleepers:
        sleeper.signal("SIGCONT")


def _lose_another_adapter(lan: Lan, running: list[Process]) -> None:
    lan.add_virtual_adapter(1, "tun0", "10.99.0.2/24")
    time.sleep(_SETTLE_SECONDS)
    lan.ip(1, "link delete tun0")


def _get_an_address_late(lan: Lan, running: list[Process]) -> None:
    unready = lan.record(1).with_name(UNREADY)
    unready.touch()
    lan.readdress(1, 101)
    time.sleep(_SETTLE_SECONDS)
    unready.unlink()


CHANGES: dict[str, tuple[str, Callable[[Lan, list[Process]], None]]] = {
    "remade_adapter": ("linux", _remake_in_sleep),
    "new_address": ("linux", lambda lan, running: lan.readdress(1, 101)),
    "macos_lost_vpn": ("macos", _lose_another_adapter),
    "windows_late_address": ("windows", _get_an_address_late),
}


def undergo(lan: Lan, name: str) -> float:
    """Change host 1. Returns the seconds until it and newly launched copies on host 2 list each other."""
    system, change = CHANGES[name]
    opener = lan.run(1, "Old", f"--imitate={system}", program=MACHINE)
    opener.says("Lobby")
    home = lan.run(1, f"--imitate={system}", program=MACHINE)
    home.says("<Old>")
    change(lan, [opener, home])
    start = time.monotonic()
    lan.run(2, "New", program=MACHINE)
    return max(lan.run(2, program=MACHINE).says("<Old>"), home.says("<New>")) - start


def run() -> dict[str, float | int | str]:
    if why := obstacle():
        return {"skipped": why}
    figures: dict[str, float | int | str] = {}
    for way, block in (("zeroconf", Lan.block_broadcast), ("beacon", Lan.block_multicast)):
        for name in CHANGES:
            with TemporaryDirectory() as folder, Lan(2, Path(folder)) as lan:
                block(lan)
                figures[f"{name}_{way}_seconds"] = undergo(lan, name)
    return figures
