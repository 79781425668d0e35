"""`curtains board`: draws, checks and solves a No Man Left Behind board."""

import json
from pathlib import Path

import click
from rich.console import Console
from rich.text import Text

from bots.left_behind.verdict import Verdict, judge_board
from rules.left_behind.board import Board, Square, Tile
from rules.left_behind.board_file import BUILT_IN, MOST_BYTES, find_board, read_board

_POST = "bold white on red3"
_STYLES = {
    Tile.FLOOR: "grey70 on grey23",
    Tile.WALL: "grey35 on grey7",
    Tile.BLUE: "dodger_blue3 on sky_blue1",
    Tile.GRASS: "pale_green3 on dark_green",
    Tile.START: "bold black on sky_blue1",
    Tile.EXIT: "bold black on orange1",
    Tile.POST_1: _POST,
    Tile.POST_2: _POST,
    Tile.POST_3: _POST,
}
_BESIDE_EXIT = "black on wheat4"
_LEGEND = "P start   X exit   1 2 3 guards   B blue   G grass   # wall"


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def board(file: str, as_json: bool) -> None:
    """Draw, check and solve a No Man Left Behind board.

    FILE is a board file, or one of the built-in boards: yard, laundry or fortress.
    """
    plan = _load(file)
    if as_json:
        click.echo(json.dumps(_report(plan, judge_board(plan))))
        return
    console = Console(highlight=False)
    console.print(_drawing(plan), _LEGEND, "", sep="\n", soft_wrap=True)
    with Console(stderr=True).status("Solving"):
        verdict = judge_board(plan)
    console.print(f"The board is valid: {plan.width} by {plan.height} squares.")
    console.print(_in_words(plan, verdict), soft_wrap=True)


def _load(file: str) -> Board:
    path = Path(file)
    if not path.is_file() and any(file.lower() == choice.value for choice in BUILT_IN):
        return find_board(file.lower())
    with path.open("rb") as stream:
        # One byte more than is allowed is enough to refuse a file of any size.
        return read_board(stream.read(MOST_BYTES + 1))


def _drawing(plan: Board) -> Text:
    text = Text()
    for row in range(plan.height):
        text.append(f"{plan.height - row:>2} ", "dim")
        for square in plan.squares[row * plan.width : (row + 1) * plan.width]:
            text.append(f" {plan.tiles[square]} ", _style(plan, square))
        text.append("\n")
    return text.append("   " + "".join(f" {plan.name(column)[0]} " for column in range(plan.width)), "dim")


def _style(plan: Board, square: Square) -> str:
    tile = plan.tiles[square]
    return _BESIDE_EXIT if tile is Tile.FLOOR and square in plan.exit_zone else _STYLES[tile]


def _in_words(plan: Board, verdict: Verdict) -> str:
    if verdict.moves is None:
        return "With perfect play [bold]the guards win[/]: the prisoner cannot force his way out."
    openings = ", ".join(plan.name(square) for square in verdict.openings) or "none, as he must pass"
    return (
        f"With perfect play [bold]the prisoner wins[/]: he reaches the exit on move {verdict.moves}.\n"
        f"Winning first moves: {openings}.\n"
        f"He {'can' if verdict.whole_match else 'cannot'} force the run back as well."
    )


def _report(plan: Board, verdict: Verdict) -> dict[str, object]:
    return {
        "width": plan.width,
        "height": plan.height,
        "rows": plan.rows,
        "winner": "guards" if verdict.moves is None else "prisoner",
        "moves": verdict.moves,
        "openings": [plan.name(square) for square in verdict.openings],
        "whole_match": verdict.whole_match,
    }
