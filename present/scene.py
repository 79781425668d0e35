"""A position as one viewer may see it, and the beats in which a change of position is acted out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, Generic

from p2p.updates import Frame, Table, Verdict
from present.words import isolated
from rules.game import Card, Game, Move, S, Seat, Slot
from rules.phrases import Message
from rules.play import Draft

__all__ = ["Beat", "Noise", "Scene", "names_at", "replayed"]


@dataclass(frozen=True, slots=True)
class Scene(Generic[S]):
    """All that a board is shown."""

    game: Game[S]
    state: S
    """With the move in the making already applied."""
    names: tuple[str, ...]
    """For showing: each is `isolated`, and so may stand anywhere in a sentence."""
    frames: Sequence[Frame]
    shown: int
    """The index of the frame that `state` builds on. Later frames have yet to be seen."""
    seat: Seat | None = None
    """The viewer's. None for a spectator, in a replay, and behind the curtain."""
    draft: Draft[S] | None = None
    """Set while that person is to move. Its view holds their cards: draw nothing that depends on those."""
    faces: Mapping[Slot, Card] = field(default_factory=dict)
    """The cards that may be drawn face up: one's own while `sees_cards`, and those opened at the end."""
    peeking: bool = False
    hint: Move = ()
    """What is left of the suggested move."""
    proved: bool = True
    """False in a lesson, where nothing is checked."""
    outlook: Message | None = None
    """With a hint: how the game stands, if that can be told."""
    badges: tuple[int, ...] = ()
    pending: tuple[Message, ...] = ()
    """The events of the move in the making, whoever is making it."""
    bots: frozenset[Seat] = frozenset()
    open_hand: bool = False
    """The viewer's cards lie face up without a peek, as only bots are there to see them."""
    reason: Message | None = None
    """With a hint: why its next action is worth taking."""

    @property
    def sees_cards(self) -> bool:
        return self.peeking or self.open_hand

    @property
    def deciding(self) -> bool:
        """Whether the viewer can add to a move."""
        return bool(self.draft and not self.draft.complete)

    def badge(self, seat: Seat) -> int:
        """The number of a seat's colour and shape."""
        return self.badges[seat] if self.badges else seat


class Noise(StrEnum):
    """What a beat sounds like, on the stage."""

    DICE = auto()
    BAR = auto()
    STEP = auto()
    WHISTLE = auto()
    BREAK_OUT = auto()


@dataclass(frozen=True, slots=True)
class Beat:
    seconds: float
    """At the normal pace."""
    what: object = None
    """Whatever the board needs in order to draw it. None is just a pause."""
    noise: Noise | None = None


def names_at(table: Table, step: int) -> tuple[str, ...]:
    """Who played each seat then. The record knows of a loan only from its first move on."""
    if step == table.frames[-1].step and table.verdict is Verdict.UNFINISHED and table.players:
        return table.names
    if not table.takeovers:
        return table.charter.names
    return replace(table, players={one.seat: one.person for one in table.takeovers if one.step <= step}).names


def replayed(table: Table, index: int) -> Scene[Any]:
    """One frame of a record, with the cards that its end has opened."""
    charter, state = table.charter, table.frames[index].state
    game, step = charter.game, table.frames[index].step
    # A drop reshuffles the leaver's slots, so what they held at the end is not what they held before it.
    leavers = {found.peer for found in table.dropped if step < found.step and game.deals_again(state)}
    unknown = {
        slot
        for seat, plan in enumerate(charter.seats)
        if plan.peer in leavers
        for slot in game.hand(state, seat)
    }
    faces = {slot: card for slot, card in table.opened.items() if slot not in unknown}
    names = tuple(map(isolated, names_at(table, step)))
    return Scene(game, state, names, table.frames, index, faces=faces, badges=charter.badges)
