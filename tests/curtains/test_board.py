"""`curtains board`."""

import json

import pytest
from click.testing import CliRunner

from curtains.board import board
from rules.phrases import Refusal

WALLED_OFF = "1..#..X\n2..#...\n3..#P..\n"
CORKED = "P#..X\n.#...\n123.#\n"


@pytest.fixture
def run(tmp_path):
    def run(text, *arguments, encoding="utf-8"):
        path = tmp_path / "my board.txt"
        path.write_bytes(text.encode(encoding))
        return CliRunner().invoke(board, [str(path), *arguments], catch_exceptions=False).stdout

    return run


def test_it_draws_the_board_and_says_who_wins(run):
    lines = [" ".join(line.split()) for line in run(WALLED_OFF).splitlines()]
    assert lines[:4] == ["3 1 . . # . . X", "2 2 . . # . . .", "1 3 . . # P . .", "a b c d e f g"]
    assert "With perfect play the prisoner wins: he reaches the exit on move 2." in lines
    assert "He can force the run back as well." in lines


def test_it_says_when_the_guards_hold(run):
    assert "the guards win" in run(CORKED)
    assert json.loads(run(CORKED, "--json"))["winner"] == "guards"


def test_json_is_one_object_however_the_file_was_saved(run):
    assert json.loads(run(WALLED_OFF.lower().replace("\n", " \r\n\r\n"), "--json", encoding="utf-16")) == {
        "width": 7,
        "height": 3,
        "rows": WALLED_OFF.split(),
        "winner": "prisoner",
        "moves": 2,
        "openings": ["e2", "e3", "f1", "g1"],
        "whole_match": True,
    }


def test_a_built_in_board_goes_by_its_name():
    report = json.loads(CliRunner().invoke(board, ["Laundry", "--json"]).stdout)
    assert (report["winner"], report["openings"]) == ("prisoner", ["c5"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WALLED_OFF.replace("P", "[red]"), "Line 3: “\\[” is not a square"),
        ("." * 100_000, "at most 16384 bytes"),
    ],
    ids=["bad", "oversized"],
)
def test_a_bad_file_is_refused_with_the_cause(run, text, message):
    with pytest.raises(Refusal, match=message):
        run(text)


def test_a_missing_file_is_an_os_error(tmp_path):
    assert isinstance(CliRunner().invoke(board, [str(tmp_path / "none.txt")]).exception, FileNotFoundError)
