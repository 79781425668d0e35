"""The list of games. A game's folder has the same name in `rules/`, `bots/` and `gui/`."""

from functools import cache
from importlib import import_module

from rules.game import AnyGame
from rules.phrases import Refusal
from rules.setup import BadSetup

FOLDERS = {
    "brothers": "brothers",
    "left-behind": "left_behind",
    "colditz": "colditz",
}


def find_game(code: str, version: int | None = None) -> AnyGame:
    """A game's rules, by default the newest. Its package is loaded only now, so other games cost nothing."""
    folder = FOLDERS.get(code.strip().lower())
    if folder is None:
        raise Refusal(BadSetup.UNKNOWN_GAME(game=code[:40], choices=tuple(FOLDERS)))
    game: AnyGame = import_module(f"rules.{folder}").GAME
    if version is None or version == game.version:
        return game
    if not 0 < version < game.version:
        raise Refusal(BadSetup.UNKNOWN_VERSION(game=game.title, version=version, newest=game.version))
    return _older(game, version)


@cache
def _older(game: AnyGame, version: int) -> AnyGame:
    return game.as_of(version)
