"""What released versions wrote must open, whole, in every later one. Fixtures are added, never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

from curtains.main import run

FIXTURES = Path(__file__).parent / "fixtures"
RECORDS = sorted(FIXTURES.glob("*.curtains"))


def report(capsys, *arguments):
    run([*map(str, arguments), "--json"])
    return json.loads(capsys.readouterr().out)


def facts(result):
    """Without the sentences, which may be reworded."""
    findings = {key: [(one["name"], one["step"]) for one in result[key]] for key in ("dropped", "cheats")}
    return result | findings


def stored(path):
    return json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))


def test_there_is_a_finished_record_of_each_game_and_one_of_a_cheat():
    kinds = {(stored(path)["game"], stored(path)["verdict"]) for path in RECORDS}
    assert kinds >= {
        ("brothers", "fair"),
        ("left-behind", "fair"),
        ("colditz", "fair"),
        ("brothers", "cheated"),
    }


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_stored_record_gives_its_stored_report(capsys, path):
    assert facts(report(capsys, "verify", path)).items() >= facts(stored(path)).items()


def test_a_stored_profile_is_listed_exported_and_played_to_the_end(capsys, tmp_path):
    profile = f"--profile={shutil.copytree(FIXTURES / 'profile', tmp_path / 'copy')}"
    saved = stored(FIXTURES / "profile")
    [listed] = report(capsys, "games", profile)["games"]
    assert (listed["table"], listed["resumable"]) == (saved["table"], True)
    report(capsys, "games", profile, "--export", saved["table"], tmp_path / "record")
    assert report(capsys, "verify", profile, tmp_path / "record").items() >= saved.items()
    finished = report(capsys, "resume", profile)
    assert (finished["verdict"], finished["table"]) == ("fair", saved["table"])
    assert finished["rolls"][: len(saved["rolls"])] == saved["rolls"]
