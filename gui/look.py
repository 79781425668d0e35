"""What a game's package in `gui/` supplies, as its `LOOK`, and how it is found."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bots.bot import Bot
from gui.art.canvas import Paint
from gui.board import Board, Scene
from p2p.updates import Table
from present.manual import find_manual
from present.words import tr
from rules.game import AnyGame, Seat
from rules.plain_dealer import PlainDealer
from rules.registry import FOLDERS


@dataclass(frozen=True, slots=True)
class Page:
    """A page of the rules."""

    title: str
    paragraphs: tuple[str, ...]
    art: Paint | None = None
    """Painted above the text, about 600 by 150."""


@dataclass(frozen=True, slots=True)
class Coaching:
    board: Callable[[Scene[Any]], Board[Any]]
    """One that gives `advice`, in place of the usual one."""
    again: Callable[[], "Lesson"]
    """The same lesson from its start."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """A staged game on this machine alone: any position, with chance and opponents of the game's choosing."""

    title: str
    dealer: PlainDealer[Any]
    names: tuple[str, ...]
    bots: Mapping[Seat, Bot] = field(default_factory=dict)
    """People play the other seats."""
    coaching: Coaching | None = None


@dataclass(frozen=True, slots=True)
class Extra:
    """One more button on the game's card at home."""

    label: str
    lesson: Callable[[str], Lesson]
    """Given the player's name."""
    more: tuple["Extra", ...] = ()
    """Further lessons, which share one small button beside it."""


class Look(ABC):
    """Loaded for the home screen, so it should import its board only when asked for it."""

    wide = False
    """Set to give the board most of the window, with seats, story and chat in one narrow column."""
    secrets = True
    """Whether seats hide anything from each other. If not, no curtain falls between people at one machine."""
    quick_roles: tuple[str | None, ...] = (None, None, None)
    """The seats of a one-click game by their roles: the player's, and then the bots'."""
    quick_options: tuple[tuple[str, str], ...] = ()

    @abstractmethod
    def pitch(self) -> str:
        """The game in one sentence of about 70 characters."""

    @abstractmethod
    def paint_cover(self, painter: QPainter, rect: QRectF) -> None:
        """Fill a rectangle of any shape from square to 3:1."""

    @abstractmethod
    def board(self, scene: Scene[Any]) -> Board[Any]: ...

    @abstractmethod
    def rules(self) -> Sequence[Page]: ...

    def preview(self, options: Mapping[str, str]) -> Paint:
        """The lobby's picture, which may show what these options mean."""
        return self.paint_cover

    def keys(self) -> Sequence[tuple[str, str]]:
        """The board's own keys and what they do, for the last page of the rules."""
        return ()

    def taunts(self) -> Sequence[str]:
        return (
            tr("Nice try!"),
            tr("I saw that."),
            tr("Who, me?"),
            tr("Well played."),
        )

    def ending(self, table: Table) -> QWidget | None:
        """Shown at the end in place of the plain standings, and asked for again as more cards are opened."""
        return None

    def extra(self) -> Extra | None:
        return None


class ManualLook(Look):
    """Takes its words from the game's manual in `present/`."""

    game: AnyGame
    illustrations: Sequence[Paint | None]
    """One for each chapter of the rules."""

    def pitch(self) -> str:
        return find_manual(self.game).pitch

    def taunts(self) -> Sequence[str]:
        return find_manual(self.game).taunts

    def rules(self) -> Sequence[Page]:
        chapters = zip(find_manual(self.game).rules, self.illustrations, strict=True)
        return [Page(chapter.title, chapter.paragraphs, art) for chapter, art in chapters]


def find_look(game: AnyGame) -> Look:
    look: Look = import_module(f"gui.{FOLDERS[game.code]}").LOOK
    return look
