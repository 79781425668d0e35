"""What an idle list of tables costs among 30 machines with 5 tables, and how soon it shows a change."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._lan import MACHINE, Lan, Process, obstacle

MACHINES, TABLES, GUESTS = 30, 5, 4
# zeroconf asks four times in the first 14 s after each launch.
_SETTLE_SECONDS, _IDLE_SECONDS = 16, 30


def run() -> dict[str, float | int | str]:
    if why := obstacle():
        return {"skipped": why}
    with TemporaryDirectory() as folder, Lan(MACHINES, Path(folder)) as lan:
        for host in lan.hosts:
            lan.enable_ipv6(host)
        openers = [lan.run(host, f"T{host}", program=MACHINE) for host in lan.hosts[:TABLES]]
        *others, home = [
            lan.run(host, f"--join={lan.address(1 + host % TABLES)}", program=MACHINE)
            for host in lan.hosts[TABLES:]
        ]
        for machine in (*others, home):
            machine.says(f"{TABLES} listed", seconds=180)
        figures = _cost("open", lan, home)
        renames = [_delay(one, "SIGUSR1", home, f"<T{host}!>") for host, one in enumerate(openers, 1)]
        for guest in others[: TABLES * GUESTS]:
            guest.signal("SIGUSR1")
        for opener in openers:
            opener.says(f"Lobby of {1 + GUESTS}")
        starts = [_delay(one, "SIGUSR2", home, f"<T{n}! started>") for n, one in enumerate(openers, 1)]
        figures |= _cost("started", lan, home)
        late = lan.run(MACHINES - 1, "Late", program=MACHINE)
        opened = late.says("Lobby")
        return figures | {
            "slowest_rename_seconds": max(renames),
            "slowest_start_seconds": max(starts),
            "new_table_seconds": home.says("<Late>") - opened,
            "killed_table_seconds": _delay(late, "SIGKILL", home, f"{TABLES} listed"),
        }


def _cost(tables: str, lan: Lan, home: Process) -> dict[str, float | int | str]:
    """All that the machine sends and receives counts, headers and the others' broadcasts included."""

    def readings() -> tuple[float, float, float]:
        threads = Path(f"/proc/{home.popen.pid}/task").glob("*/schedstat")
        working = sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
        return time.monotonic(), working, lan.traffic(MACHINES)

    time.sleep(_SETTLE_SECONDS)
    before = readings()
    time.sleep(_IDLE_SECONDS)
    seconds, working, traffic = (now - then for now, then in zip(readings(), before, strict=True))
    return {
        f"{tables}_percent_of_a_core": 100 * working / seconds,
        f"{tables}_bytes_per_second": round(traffic / seconds),
    }


def _delay(machine: Process, cue: str, home: Process, shown: str) -> float:
    start = time.monotonic()
    machine.signal(cue)
    return home.says(shown, after=start) - start
