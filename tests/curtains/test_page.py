"""`verify --html`, and the commands that take a page for a record."""

import shutil
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(autouse=True)
def own_profile(tmp_path, monkeypatch):
    monkeypatch.setenv("CURTAINS_PROFILE", str(tmp_path / "profile"))


@pytest.mark.parametrize("name", ["brothers", "cheated"])
def test_the_record_and_its_page_give_the_same_report(curtains, tmp_path, name):
    record, page = FIXTURES / f"{name}.curtains", tmp_path / "game.html"
    plain = curtains("verify", record, "--json")
    assert curtains("verify", record, "--html", page, "--json") == plain
    assert curtains("verify", page, "--json") == plain
    assert curtains("verify", page, record, "--json") == plain
    assert (
        curtains("standings", page, "--json")[1]["standings"]
        == curtains("standings", record, "--json")[1]["standings"]
    )


def test_what_an_edited_page_says_counts_for_nothing(curtains, tmp_path):
    page = tmp_path / "game.html"
    curtains("verify", FIXTURES / "cheated.curtains", "--html", page)
    page.write_bytes(page.read_bytes().replace(b"Cheated", b"Fair"))
    status, text = curtains("verify", page)
    assert status == 1
    assert "Anyone can edit the rest of a page." in text


def test_a_record_is_never_overwritten_by_a_page(curtains, tmp_path):
    record = Path(shutil.copy(FIXTURES / "brothers.curtains", tmp_path))
    status, text = curtains("verify", "--html", record, FIXTURES / "cheated.curtains")
    assert (status, record.read_bytes()) == (2, (FIXTURES / "brothers.curtains").read_bytes())
    assert "would overwrite the record" in text


def test_a_page_that_cannot_be_written_is_an_error_with_its_cause(curtains, tmp_path):
    status, result = curtains(
        "verify", FIXTURES / "brothers.curtains", "--html", tmp_path / "no" / "a", "--json"
    )
    assert status == 2
    assert "There is no such file or folder." in result["error"]
