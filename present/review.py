"""Looking back on a game. A game may offer that: its `review` module then has a function `review`."""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec

from p2p.updates import Table
from present.scene import names_at
from present.screen import Tone
from present.words import isolated
from rules.game import AnyGame, Seat
from rules.registry import FOLDERS

__all__ = ["Remark", "Review", "has_review", "name_at", "review_of"]


@dataclass(frozen=True, slots=True)
class Remark:
    """One moment of the game."""

    frame: int
    """The index of the frame to show. For a move that is questioned, it is the one before the move."""
    seat: Seat
    title: str
    text: str
    tone: Tone
    sketch: object = None
    """Whatever the game's board needs in order to show it."""


@dataclass(frozen=True, slots=True)
class Review:
    gist: str
    """One sentence on how the game was decided."""
    method: str
    remarks: tuple[Remark, ...] = ()
    """In the order of play."""
    key: Remark | None = None
    """The one to look at first."""
    notes: tuple[str, ...] = ()
    """What there is to say that belongs to no moment."""


def has_review(game: AnyGame) -> bool:
    package = f"present.{FOLDERS[game.code]}"
    return bool(find_spec(package) and find_spec(f"{package}.review"))


def review_of(table: Table) -> Review:
    """For a game that has one, in the language being spoken. It can take seconds, so ask from a worker."""
    review: Review = import_module(f"present.{FOLDERS[table.charter.game.code]}.review").review(table)
    return review


def name_at(table: Table, frame: int, seat: Seat) -> str:
    """Who played a seat then, ready to stand in a sentence."""
    return isolated(names_at(table, table.frames[frame].step)[seat])
