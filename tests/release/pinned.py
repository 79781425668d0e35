"""The fixtures of every release, and the check that they all still open whole."""

import io
import json
import shutil
from contextlib import redirect_stdout
from pathlib import Path

from curtains.main import run

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASES = sorted(FIXTURES.glob("release-*"))
RECORDS = sorted(FIXTURES.rglob("*.curtains"))
PARTIES = sorted(FIXTURES.glob("release-*/profiles/*"))
"""Each holds the profiles of all the machines of one unfinished table."""

_EXIT_STATUS = {"fair": 0, "cheated": 1, "damaged": 1, "unfinished": 3}
# Sentences may be reworded, and a time is given in the reader's zone.
_LOOSE_FIELDS = ("reason", "problem", "updated")


def assert_every_fixture_opens_whole(scratch):
    """Each record, and each table of each profile, has the report that its release gave it."""
    for record in RECORDS:
        assert_record_opens(record)
    for party in PARTIES:
        assert_profiles_open(party, scratch / party.parents[1].name / party.name)


def assert_record_opens(record):
    _assert_verifies(record, stored(record), label(record))


def assert_profiles_open(party, scratch):
    """Lists and exports a copy of each profile, and returns the copies."""
    copies = []
    for original in sorted(path for path in party.iterdir() if path.is_dir()):
        copies.append(shutil.copytree(original, scratch / original.name))
        flag, told, record = f"--profile={copies[-1]}", stored(original), scratch / "exported.curtains"
        assert_keeps(ask("games", flag), told["games"], label(original))
        ask("games", flag, "--export", told["verify"]["table"], record)
        _assert_verifies(record, told["verify"], label(original), flag)
    return copies


def assert_keeps(now, then, where):
    """The same JSON, except that objects may have gained fields."""
    if now == then:
        return
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            assert key in now, f"{where}: “{key}” has gone"
            if key in _LOOSE_FIELDS:
                assert bool(now[key]) == bool(value), f"{where}: “{key}” was {value!r}, and is {now[key]!r}"
            else:
                assert_keeps(now[key], value, f"{where}, {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_keeps(*pair, f"{where}[{index}]")
    else:
        raise AssertionError(f"{where}: was {then!r}, and is {now!r}")


def ask(*arguments, status=0):
    """What a command prints with `--json`."""
    with redirect_stdout(io.StringIO()) as printed:
        ended = run([*map(str, arguments), "--json"])
    assert ended == status, f"{arguments} ended with status {ended}, not {status}: {printed.getvalue()}"
    return json.loads(printed.getvalue())


def stored(path):
    """What its release said of a record or a profile."""
    return json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))


def label(path):
    return path.relative_to(FIXTURES).with_suffix("").as_posix()


def _assert_verifies(record, report, where, *flags):
    assert_keeps(ask("verify", record, *flags, status=_EXIT_STATUS[report["verdict"]]), report, where)
