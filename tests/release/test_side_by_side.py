"""Real processes of the last release and of today's code, at one table on 127.0.0.1."""

import json
import re
import time
from itertools import count

import pytest

from tests.release.copies import ROOT, start

pytestmark = pytest.mark.slow

PATIENCE_SECONDS = 90
NEVER_MOVES = "--pace=3600"
# For each game, an option that keeps it short, and what the release says once the cards and roles are out.
GAMES = {
    "brothers": ("bars=7", "starts, by lot"),
    "left-behind": ("rounds=1", "Round 1"),
    "colditz": ("rounds=3", "The cards are dealt"),
}


class Machine:
    def __init__(self, code, arguments, stem):
        self._out, self._err = stem.with_suffix(".out"), stem.with_suffix(".err")
        with self._out.open("w") as out, self._err.open("w") as err:
            self.process = start(code, "-m", "curtains", *arguments, "--json", stdout=out, stderr=err)

    @property
    def said(self):
        return self._err.read_text(encoding="utf-8", errors="replace")

    def says(self, pattern):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while True:
            has_ended = self.process.poll() is not None
            if found := re.search(pattern, self.said):
                return found[0]
            assert not has_ended and time.monotonic() < give_up, f"It never said “{pattern}”:\n{self.said}"
            time.sleep(0.05)

    def address(self):
        return self.says(r"127\.0\.0\.1:\d+(?=\.)")

    def result(self, status=0):
        assert self.process.wait(PATIENCE_SECONDS) == status, self.said
        return json.loads(self._out.read_text(encoding="utf-8"))

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def machine(tmp_path):
    """Starts a command of some copy of the game, on the profile of that name."""
    started, numbers = [], count()

    def run(code, name, *arguments):
        arguments = (*arguments, f"--profile={tmp_path / name}")
        started.append(Machine(code, arguments, tmp_path / f"{name}-{next(numbers)}"))
        return started[-1]

    yield run
    for one in started:
        one.kill()


def stalled_table(machine, release, game, slow):
    """Two machines of the release in a game that cannot end, as one of them never moves."""
    option, begun = GAMES[game]
    flags = {name: [f"--name={name}", *[NEVER_MOVES] * (name == slow)] for name in ("opener", "guest")}
    terms = (f"--game={game}", f"--option={option}", "--peers=2", "--port=0")
    opener = machine(release, "opener", "host", *terms, *flags["opener"])
    guest = machine(release, "guest", "join", opener.address(), *flags["guest"])
    for one in (opener, guest):
        one.says(begun)
    return {"opener": opener, "guest": guest}


def assert_one_fair_end(*machines):
    reports = [one.result() for one in machines]
    assert {(report["verdict"], report["head"], report["machines"]) for report in reports} == {
        ("fair", reports[0]["head"], 2)
    }
    assert not any(report["dropped"] for report in reports)
    return reports[0]


@pytest.mark.parametrize(
    ("game", "upgraded"), [("brothers", "opener"), ("left-behind", "guest"), ("colditz", "guest")]
)
def test_todays_code_finishes_a_game_of_the_release_beside_it(machine, release, tmp_path, game, upgraded):
    table = stalled_table(machine, release, game, slow=upgraded)
    table.pop(upgraded).kill()
    [stayed] = table.values()
    record = tmp_path / "game.curtains"
    report = assert_one_fair_end(stayed, machine(ROOT, upgraded, "resume", f"--record={record}"))
    assert machine(ROOT, "stranger", "verify", record).result()["head"] == report["head"]


def test_todays_code_watches_a_table_of_the_release(machine, release):
    table = stalled_table(machine, release, "brothers", slow="guest")
    watcher = machine(ROOT, "watcher", "join", table["opener"].address(), "--watch")
    watcher.says("fingerprint")
    table["guest"].kill()
    assert_one_fair_end(table["opener"], machine(release, "guest", "resume"), watcher)


def test_the_release_is_told_to_upgrade_by_a_new_table(machine, release):
    opener = machine(ROOT, "opener", "host", "--game=brothers", "--peers=2", "--port=0")
    error = machine(release, "old", "join", opener.address()).result(status=2)["error"]
    assert re.search(r"version \d+ of the protocol, and this copy has 1\. Upgrade this copy", error)
    assert_one_fair_end(opener, machine(ROOT, "guest", "join", opener.address()))


def test_a_passcode_with_capitals_opens_a_table_of_the_release(machine, release):
    opener = machine(release, "opener", "host", "--peers=2", "--port=0", "--option=bars=2", "--passcode=Rope")
    assert_one_fair_end(opener, machine(ROOT, "guest", "join", opener.address(), "--passcode=Rope", "--stay"))
