"""Starting and finishing games between real processes."""

import sys
from contextlib import contextmanager
from pathlib import Path

ROLL = " rolls "
SLOW = "--pace=0.15"


def start(lan, *flags, bars=3, address=(), programs=None):
    def program(host):
        return {"program": programs[host]} if host in (programs or {}) else {}

    table = [f"--peers={len(lan.hosts)}", "--game=brothers", f"--option=bars={bars}", "--bot=random"]
    players = {1: lan.play(1, "host", *table, *flags, **program(1))}
    return players | {
        host: lan.play(host, "join", *address, "--bot=random", *flags, **program(host))
        for host in lan.hosts[1:]
    }


def script(name, *arguments):
    return [sys.executable, str(Path(__file__).with_name(name)), *map(str, arguments)]


@contextmanager
def under_way(lan, *flags, **table):
    """A game past its first roll, in which nobody is freed or dropped before the block ends."""
    released = lan.record(1).with_name("released")
    players = start(
        lan, SLOW, *flags, programs=dict.fromkeys(lan.hosts, script("held.py", released)), **table
    )
    for player in players.values():
        player.says(ROLL)
    yield players
    released.touch()


def end_fairly(lan, players):
    reports = [player.result() for player in players.values()]
    assert [report.get("verdict", report) for report in reports] == ["fair"] * len(players)
    assert len({lan.record(host).read_bytes() for host in players}) == 1
    assert all(report == reports[0] for report in reports)
    return reports[0]
