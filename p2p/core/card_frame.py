"""The frame of a step that touched cards, with all that anyone may know of what it did to them."""

from dataclasses import dataclass, field

from p2p.core.position import Cards
from p2p.core.view import Frame
from rules.game import Claim, Pile

__all__ = ["CardFrame", "Mixing"]


@dataclass(frozen=True, slots=True)
class Mixing:
    """One machine's turn at the decks."""

    piles: tuple[Pile, ...]
    is_first: bool = True
    """Whether it began with the open decks."""
    rebuilds: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class CardFrame(Frame):
    cards: Cards = field(repr=False)
    """As they lie after the step."""
    claims: tuple[Claim, ...] = ()
    """Proved, unless the step was only retold."""
    mixing: Mixing | None = None
