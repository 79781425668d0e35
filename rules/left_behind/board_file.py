"""Boards as text: the ones that come with the game, and users' own, which are checked before use."""

import json
import re
from importlib.resources import files
from typing import NamedTuple

from rules.left_behind.board import POSTS, Board, Tile
from rules.left_behind.spreadsheet import plain_lines, refuse_workbook
from rules.left_behind.words import BadBoard, Label
from rules.phrases import Refusal
from rules.setup import Choice

BUILT_IN = (Choice("yard", Label.YARD), Choice("laundry", Label.LAUNDRY), Choice("fortress", Label.FORTRESS))

MOST_BYTES = 16_384
SIDES = range(3, 13)
MOST_SQUARES = 100
"""The cost of solving grows with the fourth power of this, and any peer can propose a board."""

_SIGNS = frozenset(Tile)
_LINE_END = re.compile(r"\r*\n|\r")


class _Row(NamedTuple):
    line: int
    signs: str


def find_board(value: str) -> Board:
    """The board that a value of the option `board` stands for: a built-in one's name, or a board's text."""
    if any(value == choice.value for choice in BUILT_IN):
        return read_board(files("rules.left_behind").joinpath("boards").joinpath(f"{value}.txt").read_bytes())
    return read_board(value.encode())


def canonical_text(data: bytes) -> str:
    """The one spelling of a board file, in which it travels to the other players."""
    return "\n".join(read_board(data).rows)


def read_board(data: bytes) -> Board:
    """The board in a file, or a refusal that names the line and the cause."""
    refuse_workbook(data)
    if len(data) > MOST_BYTES:
        raise Refusal(BadBoard.TOO_LONG(most=MOST_BYTES))
    # Every sign is ASCII, so a comment in some other encoding does no harm.
    text = data.decode(json.detect_encoding(data), "replace")
    rows = _without_frame(_read_rows(plain_lines(_LINE_END.split(text))))
    _check_size(rows)
    _check_pieces(rows)
    board = Board(tuple(row.signs for row in rows))
    for post in board.posts:
        if post in board.exit_zone:
            line = rows[post // board.width].line
            raise Refusal(BadBoard.POST_AT_EXIT(line=line, sign=board.tiles[post].value))
    if board.exit not in board.distances(board.start):
        raise Refusal(BadBoard.NO_WAY_OUT(line=rows[board.exit // board.width].line))
    return board


def _read_rows(lines: list[str]) -> list[_Row]:
    rows: list[_Row] = []
    for line, signs in enumerate(lines, start=1):
        for sign in signs:
            if sign == "\N{REPLACEMENT CHARACTER}" or not sign.isprintable():
                raise Refusal(BadBoard.NOT_TEXT(line=line))
            if sign.upper() not in _SIGNS:
                raise Refusal(BadBoard.UNKNOWN_SIGN(line=line, sign=sign))
        if signs and rows and len(signs) != len(rows[0].signs):
            first, width = rows[0].line, len(rows[0].signs)
            raise Refusal(BadBoard.RAGGED(line=line, count=len(signs), first=first, width=width))
        if signs:
            rows.append(_Row(line, signs.upper()))
    return rows


def _without_frame(rows: list[_Row]) -> list[_Row]:
    """A wall drawn along a whole edge changes nothing, so it does not count against the size."""
    inner = [index for index, row in enumerate(rows) if row.signs.strip(Tile.WALL)]
    if not inner:
        raise Refusal(BadBoard.EMPTY())
    left = min(len(row.signs) - len(row.signs.lstrip(Tile.WALL)) for row in rows)
    right = max(len(row.signs.rstrip(Tile.WALL)) for row in rows)
    return [_Row(row.line, row.signs[left:right]) for row in rows[inner[0] : inner[-1] + 1]]


def _check_size(rows: list[_Row]) -> None:
    width, height = len(rows[0].signs), len(rows)
    if width > SIDES[-1]:
        raise Refusal(BadBoard.TOO_WIDE(line=rows[0].line, most=SIDES[-1]))
    if width * height > MOST_SQUARES:
        line = rows[MOST_SQUARES // width].line
        raise Refusal(BadBoard.TOO_LARGE(line=line, most=MOST_SQUARES, width=width, height=height))
    if height > SIDES[-1]:
        raise Refusal(BadBoard.TOO_TALL(line=rows[SIDES[-1]].line, most=SIDES[-1]))
    if min(width, height) < SIDES[0]:
        raise Refusal(BadBoard.TOO_SMALL(line=rows[0].line, least=SIDES[0]))


def _check_pieces(rows: list[_Row]) -> None:
    found = {
        tile.value: [row.line for row in rows for sign in row.signs if sign == tile]
        for tile in (Tile.START, Tile.EXIT, *POSTS)
    }
    # A sign typed in place of another is both repeated and missing, and only the repeat has a line.
    for sign, lines in found.items():
        if len(lines) > 1:
            raise Refusal(BadBoard.REPEATED(line=lines[1], sign=sign))
    for sign, lines in found.items():
        if not lines:
            raise Refusal(BadBoard.MISSING(first=rows[0].line, last=rows[-1].line, sign=sign))
