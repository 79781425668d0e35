"""Boards that a spreadsheet saved: finds the cells, and spells each row as a plain board file would."""

import csv
import re
from collections.abc import Sequence

from rules.left_behind.board import Tile
from rules.left_behind.words import BadBoard
from rules.phrases import Refusal

__all__ = ["plain_lines", "refuse_workbook"]

# .xlsx, .ods and .numbers are zip archives, and .xls is a compound file.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = re.compile(r"[^\S\t]|[\u200b\ufeff\x1a]")
_SIGNS = f"[{re.escape(''.join(Tile))}]"
_SQUARES = re.compile(f"{_SIGNS}*", re.IGNORECASE)
_SEMICOLON_ROW = re.compile(rf'(?:{_SIGNS}|[;"\s])*', re.IGNORECASE)


def refuse_workbook(data: bytes) -> None:
    if data.startswith(_WORKBOOKS):
        raise Refusal(BadBoard.WORKBOOK())


def plain_lines(lines: Sequence[str]) -> list[str]:
    """The signs of each line and nothing else, or a refusal if a square was left empty."""
    # Word processors and spreadsheets turn three full stops into an ellipsis.
    lines = [_INVISIBLE.sub("", line).replace("…", "...") for line in lines]
    # Excel takes a first line such as "sep=;" for advice, and some programs write one for it.
    lines = ["" if line.lstrip('"').startswith("sep=") else line for line in lines]
    separator = _separator(lines)
    rows = [_cells(line, separator) for line in lines]
    # A spreadsheet gives every row the same number of tabs. Typed by hand, they are only space.
    tabs = {line.count("\t") for line, row in zip(lines, rows, strict=True) if any(row)}
    if separator != "\t" or len(tabs) == 1:
        _check_filled(rows)
    return ["".join(row) for row in rows]


def _separator(lines: Sequence[str]) -> str:
    """A plain file counts as separated by tabs, most often into one cell a line."""
    starts = [re.sub('["\t]', "", line.partition(";")[0]) for line in lines]
    said = [start for start in starts if start]
    # A comma in only a few rows is a slip for a full stop.
    if 2 * sum("," in start for start in said) > len(said):
        return ","
    # A semicolon starts a comment, unless that would leave no row wider than one square.
    if not any(len(start) > 1 and _SQUARES.fullmatch(start) for start in said) and any(
        ";" in line.strip(";") and _SEMICOLON_ROW.fullmatch(line) for line in lines
    ):
        return ";"
    return "\t"


def _cells(line: str, separator: str) -> list[str]:
    """Each line is parsed alone, so that a stray quote in a comment cannot swallow the rows below it."""
    cells = [cell.replace("\t", "") for cell in next(csv.reader([line], delimiter=separator), [])]
    # Among semicolons, one that leads a line is either an empty margin or the start of a comment.
    if line.lstrip().startswith(";") and not any(len(cell) == 1 for cell in cells if separator == ";"):
        return []
    for index, cell in enumerate(cells):
        if ";" in cell:
            return [*cells[:index], cell.partition(";")[0]]
    return cells


def _check_filled(rows: Sequence[list[str]]) -> None:
    """Closing a gap would shift the squares beside it, and a sheet does not save blank floor at its edge."""
    filled = [cell for row in rows for cell in row if cell]
    has_a_cell_a_square = 2 * sum(len(cell) == 1 for cell in filled) > len(filled)
    # A sign that is no square is the better thing to be told of.
    if not has_a_cell_a_square or not _SQUARES.fullmatch("".join(filled)):
        return
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    for line, row in enumerate(rows, start=1):
        for column in used if any(row) else ():
            if column >= len(row) or not row[column]:
                raise Refusal(BadBoard.EMPTY_CELL(line=line, column=column + 1))
