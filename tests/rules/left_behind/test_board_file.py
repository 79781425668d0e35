"""The built-in boards, and users' own."""

import codecs
import contextlib
import csv
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.left_behind import GAME
from rules.left_behind.board import Tile
from rules.left_behind.board_file import BUILT_IN, canonical_text, find_board, read_board
from rules.left_behind.words import BadBoard
from rules.phrases import Refusal
from rules.play import begin

TEXT = "; Größe: 5 x 4\n1 . G . X\n. # G . .\nB B . . 2\nP B . 3 .\n"
CANONICAL = "1.G.X\n.#G..\nBB..2\nPB.3."


@pytest.mark.parametrize("choice", BUILT_IN, ids=lambda choice: choice.value)
def test_a_built_in_board_is_laid_out_as_the_rulebook_describes(choice):
    board = find_board(choice.value)
    around = {(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1)}
    assert (board.width, board.height, board.name(board.exit)) == (9, 9, "i9")
    assert {board.offset(board.start, square) for square in board.blue} == around
    assert {board.name(square) for square in board.exit_zone} == {"h8", "h9", "i8", "i9"}
    assert Tile.GRASS in board.tiles


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("cp1252"),
        TEXT.encode("utf-32"),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", " \t \n\n   ").encode(),
        TEXT.replace("\n", " ; a note\n").encode(),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        TEXT.replace(" ", "").encode(),
        TEXT.replace(" ", "\t").replace("#", "\t#").encode(),
        TEXT.lower().encode(),
        b"#######\n#1.G.X#\n#.#G..#\n#BB..2#\n#PB.3.#\n#######",
    ],
    ids=range(17),
)
def test_however_a_file_was_saved_it_reads_the_same(data):
    assert canonical_text(data) == CANONICAL


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (TEXT.replace("#", "W"), BadBoard.UNKNOWN_SIGN, 3),
        (TEXT.replace("#", "\x1b"), BadBoard.NOT_TEXT, 3),
        (TEXT.replace("#", "# #"), BadBoard.RAGGED, 3),
        (TEXT.replace("#", "# #").replace("\n", "\r\n\r\n"), BadBoard.RAGGED, 5),
        (TEXT.replace("3", "2"), BadBoard.REPEATED, 5),
        (TEXT.replace("#", "P"), BadBoard.REPEATED, 5),
        ("\nP..1X\n23...\n.....", BadBoard.POST_AT_EXIT, 2),
        ("\nP.#.X\n12.#.\n3...#", BadBoard.NO_WAY_OUT, 2),
        ("\nP123..X\n.......", BadBoard.TOO_SMALL, 2),
        ("\n" + ("." * 13 + "\n") * 3, BadBoard.TOO_WIDE, 2),
        ("...\n" * 13, BadBoard.TOO_TALL, 13),
        (("." * 11 + "\n") * 11, BadBoard.TOO_LARGE, 10),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_bad_board_is_refused_with_its_line_and_the_cause(text, cause, line):
    with pytest.raises(Refusal, match=f"^Line {line}: ") as refused:
        read_board(text.encode())
    assert refused.value.reason.code is cause


def saved(rows, separator, quoting=csv.QUOTE_MINIMAL, encoding="utf-8-sig"):
    """As a spreadsheet saves them: every row is padded to the longest."""
    text, width = io.StringIO(), max(map(len, rows))
    writer = csv.writer(text, delimiter=separator, quoting=quoting)
    writer.writerows([*row, *[""] * (width - len(row))] for row in rows)
    return text.getvalue().encode(encoding)


GRID = [list(row) for row in CANONICAL.split()]
SHEETS = {
    "a cell a square": GRID,
    "margins": [[], *(["", "", *row, ""] for row in GRID), [], []],
    "comments": [['; Mine, the "best"; 5 x 4'], [*GRID[0], "; top, 1"], [], *GRID[1:]],
    "a cell a row": [["; Mine, the best"], *([" ".join(row), ""] for row in GRID)],
    "padded cells": [[f" {sign.lower()} " for sign in row] for row in GRID],
}
separators = pytest.mark.parametrize("separator", ",;\t")


@separators
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("sheet", SHEETS)
def test_a_board_saved_by_a_spreadsheet_reads_the_same(sheet, separator, quoting):
    assert canonical_text(saved(SHEETS[sheet], separator, quoting)) == CANONICAL


@separators
def test_advice_to_excel_and_a_typed_comment_may_come_before_the_cells(separator):
    above = f"sep={separator}\n; Mine, the best\n".encode()
    assert canonical_text(above + saved(GRID, separator, encoding="ascii")) == CANONICAL


@separators
@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[sign.strip(".") for sign in row] for row in GRID], "Line 1: the cell in column 2 is empty"),
        # With its gaps closed, this would be a good board of another shape.
        (
            [[sign.strip() for sign in row] for row in ("1.G.X ", " .#G..", "BB ..2", "PB.3 .")],
            "Line 1: the cell in column 6 is empty",
        ),
        ([["Yard"], *GRID], "Line 1: “Y” is not a square"),
        ([GRID[0], [".", "W", "G", ".", "."], *GRID[2:]], "Line 2: “W” is not a square"),
    ],
    ids=["blank floor", "a gap in each row", "title", "wrong sign"],
)
def test_a_bad_sheet_is_refused_for_what_is_wrong_in_its_cells(rows, message, separator):
    with pytest.raises(Refusal, match=message):
        read_board(saved(rows, separator))


def test_a_workbook_of_any_size_is_told_to_be_saved_as_csv():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as workbook:
        workbook.writestr("content.xml", " " * 20_000)
    for data in (archive.getvalue(), bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)):
        with pytest.raises(Refusal, match="Save the board as CSV"):
            read_board(data)


def test_a_comma_typed_for_a_full_stop_separates_nothing():
    with pytest.raises(Refusal, match="Line 4: “,” is not a square"):
        read_board(TEXT.replace("B B .", "B B ,").encode())


@given(st.text('PX123.#,;"\t ab', max_size=20), st.sampled_from(["", " ", "\t"]))
def test_no_comment_turns_a_plain_file_into_a_sheet(comment, gap):
    lines = (f";{comment}\n{gap.join(row)};{comment}\n" for row in GRID)
    assert canonical_text("".join(lines).encode()) == CANONICAL


@pytest.mark.parametrize("sign", "PX123")
def test_a_missing_piece_is_named(sign):
    with pytest.raises(Refusal, match=f"Lines 1 to 4: the board has no {sign}"):
        read_board(CANONICAL.replace(sign, ".").encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", BadBoard.EMPTY),
        (b"; only a note\n###\n", BadBoard.EMPTY),
        (b"\x89PNG\r\n", BadBoard.NOT_TEXT),
        (TEXT.encode() + b" " * 20_000, BadBoard.TOO_LONG),
    ],
    ids=["empty", "walls", "picture", "huge"],
)
def test_a_file_that_is_no_board_is_refused(data, cause):
    with pytest.raises(Refusal) as refused:
        read_board(data)
    assert refused.value.reason.code is cause


@given(st.binary(max_size=6), st.integers(0, len(CANONICAL)), st.integers(0, 6))
def test_a_damaged_file_is_refused_or_has_one_canonical_text(junk, place, cut):
    data = CANONICAL.encode()
    text = None
    with contextlib.suppress(Refusal):
        text = canonical_text(data[:place] + junk + data[place + cut :])
    assert text is None or canonical_text(text.encode()) == text


def test_a_users_board_travels_as_the_value_of_an_option_and_is_checked_again():
    assert begin(GAME, [None, None], {"board": TEXT}).state.board.rows == tuple(CANONICAL.split())
    with pytest.raises(Refusal, match="at most 12 squares wide"):
        begin(GAME, [None, None], {"board": ("." * 99 + "\n") * 99})


def test_a_peer_cannot_name_a_file_as_the_board():
    with pytest.raises(Refusal, match="Choose from: yard, laundry, fortress"):
        begin(GAME, [None, None], {"board": "../boards/yard"})
