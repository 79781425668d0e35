"""Finds a game's bots: its package in `bots/` lists them as `BOTS`, and if it has cards a `STAND_IN`."""

from collections.abc import Mapping
from functools import partial
from importlib import import_module

from bots.bot import Bot, Level, random_move
from rules.game import AnyGame
from rules.registry import FOLDERS


def find_bot(game: AnyGame, level: Level) -> Bot:
    if level is Level.RANDOM:
        return partial(random_move, game)
    bots: Mapping[Level, Bot] = import_module(f"bots.{FOLDERS[game.code]}").BOTS
    return bots[level]


def pause_share(game: AnyGame) -> float:
    """How much of the usual pause a game's bots take before a move. Its package may name a `PAUSE_SHARE`."""
    return getattr(import_module(f"bots.{FOLDERS[game.code]}"), "PAUSE_SHARE", 1.0)


def find_stand_in(game: AnyGame) -> Bot:
    """The bot that moves for an absent person. A game with cards names one that keeps them secret."""
    if not game.cards:
        return find_bot(game, Level.CASUAL)
    stand_in: Bot = import_module(f"bots.{FOLDERS[game.code]}").STAND_IN
    return stand_in
