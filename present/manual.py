"""What there is to read about a game. Each game's `manual` module has a function `manual` that words it."""

from dataclasses import dataclass
from importlib import import_module

from rules.game import AnyGame
from rules.registry import FOLDERS

__all__ = ["Chapter", "Manual", "find_manual"]


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    paragraphs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Manual:
    pitch: str
    """The game in one sentence of about 70 characters."""
    rules: tuple[Chapter, ...]
    taunts: tuple[str, ...]


def find_manual(game: AnyGame) -> Manual:
    manual: Manual = import_module(f"present.{FOLDERS[game.code]}.manual").manual()
    return manual
