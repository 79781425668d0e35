"""The beats of an animation: what each event looks like, and how long it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from present.colditz.emblems import Emblem
from present.colditz.pawns import Pawn, everyone
from present.scene import Beat, Noise
from present.words import say
from rules.colditz.events import Moved, Rolled, Shown
from rules.colditz.state import Place, State, Turn
from rules.colditz.story import Told
from rules.game import Card
from rules.phrases import Message, Phrase

__all__ = ["Act", "Moment", "News", "Showing", "act_of", "mover", "places_before", "stage"]


@dataclass(frozen=True, slots=True)
class Showing:
    card: Card
    text: str


@dataclass(frozen=True, slots=True)
class News:
    text: str
    emblem: Emblem
    triumph: bool = False


Act: TypeAlias = Moved | Rolled | Showing | News


@dataclass(frozen=True, slots=True)
class Moment:
    act: Act
    turn: Turn
    """As it stood when the animation began. It may since have ended."""


_HEADLINES: dict[Phrase, Emblem] = {
    Told.MADE: Emblem.SACK,
    Told.MADE_KIT: Emblem.KIT,
    Told.DREW: Emblem.CARDS,
    Told.ACCEPTED: Emblem.SWAP,
    Told.DECLINED: Emblem.SWAP,
    Told.CAUGHT: Emblem.CUFFS,
    Told.FORCED: Emblem.CUFFS,
    Told.CONFISCATED: Emblem.SACK,
    Told.HIT: Emblem.SIGHTS,
    Told.MISSED: Emblem.SIGHTS,
    Told.TUNNEL_OPENED: Emblem.SPADE,
    Told.TUNNEL_DISCOVERED: Emblem.SPADE,
    Told.TUNNEL_COLLAPSED: Emblem.SPADE,
    Told.DEFIED: Emblem.HORN,
    Told.DASH_FAILED: Emblem.BARS,
    Told.LAST_ROUND: Emblem.FLAG,
    Told.TIME_UP: Emblem.BELL,
}


def stage(turn: Turn, events: Sequence[Message], names: Sequence[str]) -> Iterator[Beat]:
    for event in events:
        for seconds, act in _acts(event, names):
            yield Beat(seconds, Moment(act, turn), _noise(act))


def _noise(act: Act) -> Noise | None:
    match act:
        case Rolled():
            return Noise.DICE
        case Moved(leaps=False):
            return Noise.STEP
        case News(triumph=True):
            return Noise.BREAK_OUT
        case News(emblem=Emblem.CUFFS):
            return Noise.WHISTLE
    return None


def _acts(event: Message, names: Sequence[str]) -> Iterator[tuple[float, Act]]:
    if event.code is Told.ESCAPED:
        yield 2.4, News(say(event, names), Emblem.FLAG, triumph=True)
    match event.detail:
        case Rolled() as roll:
            yield 0.95, roll
        case Shown(card):
            yield 1.9, Showing(card, say(event, names))
        case Moved() as move:
            yield 0.45 if move.leaps else min(1.5, 0.2 + 0.07 * len(move.places)), move
    if event.code in _HEADLINES:
        yield 1.1, News(say(event, names), _HEADLINES[event.code])


def act_of(what: object) -> Act | None:
    """Given a beat's `what`, or None between animations."""
    return what.act if isinstance(what, Moment) else None


def mover(move: Moved) -> Pawn:
    return Pawn(move.number, move.is_guard)


def places_before(state: State, acts: Sequence[Act | None]) -> dict[Pawn, Place]:
    """Given the state after them. A pawn whose move is still to be shown waits where that move begins."""
    places = {pawn: pawn.place(state) for pawn in everyone(state)}
    places.update((mover(act), act.places[0]) for act in reversed(acts) if isinstance(act, Moved))
    return places
