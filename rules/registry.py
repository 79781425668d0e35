"""The list of games. A game's folder has the same name in `rules/`, `bots/` and `gui/`."""

from importlib import import_module

from rules.game import AnyGame
from rules.phrases import Refusal
from rules.setup import BadSetup

FOLDERS = {
    "brothers": "brothers",
    "left-behind": "left_behind",
    "colditz": "colditz",
}


def find_game(code: str) -> AnyGame:
    """The `GAME` of a game's package, which is loaded only now so that other games cost nothing."""
    folder = FOLDERS.get(code.strip().lower())
    if folder is None:
        raise Refusal(BadSetup.UNKNOWN_GAME(game=code[:40], choices=tuple(FOLDERS)))
    game: AnyGame = import_module(f"rules.{folder}").GAME
    return game
