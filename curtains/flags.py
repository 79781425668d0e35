"""The flags that several commands share."""

from collections.abc import Sequence
from pathlib import Path

import click
import platformdirs

from bots.bot import Level
from p2p import limits
from p2p.files import read_start
from rules.game import AnyGame
from rules.registry import FOLDERS, find_game
from rules.setup import check_options

PATH = click.Path(path_type=Path, readable=False)
LEVEL = click.Choice([level.value for level in Level], case_sensitive=False)
SECONDS = click.FloatRange(0, 1e6)

as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object at the end.")
profile = click.option(
    "--profile",
    "folder",
    type=PATH,
    metavar="DIR",
    envvar="CURTAINS_PROFILE",
    default=lambda: platformdirs.user_data_path("swedish-curtains", appauthor=False),
    help="The profile folder. Also CURTAINS_PROFILE.",
)
interface = click.option(
    "--interface",
    metavar="ADDRESS",
    envvar="CURTAINS_INTERFACE",
    help="Use this address only, such as 127.0.0.1. Also CURTAINS_INTERFACE.",
)
game = click.option(
    "--game",
    metavar="G",
    default=next(iter(FOLDERS)),
    callback=lambda _context, _flag, code: find_game(code),
    help=f"One of: {', '.join(FOLDERS)}.",
)
option = click.option(
    "--option", "options", multiple=True, metavar="KEY=VALUE", help="An option of the game."
)
record = click.option("--record", type=PATH, metavar="FILE", help="Write the record there at the end.")


def read_options(rules: AnyGame, pairs: Sequence[str]) -> dict[str, str]:
    """Every option's value. Where a file may stand in for a choice, any other value names the file."""
    given = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise click.UsageError(f"Write an option as KEY=VALUE, not as “{pair}”.")
        given[key.strip().lower()] = value
    for known in rules.options:
        if known.read_file and not isinstance(known.allowed, range) and (value := given.get(known.key, "")):
            is_choice = any(value.strip().lower() == choice.value for choice in known.allowed)
            if not is_choice and (not value.isalpha() or Path(value).exists()):
                given[known.key] = known.read_file(read_start(Path(value), limits.MIB))
    return check_options(rules.options, given)


def check_writable(path: Path | None) -> None:
    """Better now than after a whole game."""
    if path and (path.is_dir() or not path.parent.is_dir()):
        problem = "it is a folder" if path.is_dir() else "its folder does not exist"
        raise click.UsageError(f"The record cannot be written to {path}: {problem}.")
