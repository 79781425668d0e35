"""What is pasted after `join`, and handed to `verify` and `resume`."""

from pathlib import Path
from zipfile import ZipFile

import pytest

RECORD = Path(__file__).parents[1] / "fixtures" / "brothers.curtains"


def test_the_hosts_own_sentence_can_be_pasted_without_quotes(curtains, spawn):
    host = spawn("host", "--game=brothers", "--peers=2", "--bot=random", "--port=0")
    host.says("is open at")
    sentence = next(line for _, line in host.lines if "is open at" in line)
    status, report = curtains("join", *sentence.split(), "--bot=random", "--json")
    assert (status, report["head"]) == (0, host.result()["head"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["join", "curtains-invite-aeeqaaic"], "cut short"),
        (["join", "127.0.0.300"], "not an address"),
        (["join", "Tunnel", "--at=127.0.0.1"], "goes with an invitation"),
        (["resume", "--at=127.0.0.1", "--at=127.0.0.1:70000"], "not an address"),
    ],
)
def test_what_cannot_work_is_refused_with_its_cause(curtains, arguments, cause):
    status, result = curtains(*arguments, "--json")
    assert status == 2
    assert cause in result["error"]


def test_a_zipped_record_is_read_by_verify_and_resume(curtains, tmp_path):
    with ZipFile(path := tmp_path / "attachment", "w") as archive:
        archive.write(RECORD, "game.bin")
    assert curtains("verify", path, "--json") == curtains("verify", RECORD, "--json")
    assert curtains("resume", path, "--json") == curtains("resume", RECORD, "--json")
