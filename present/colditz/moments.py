"""The beats of an animation: what each event looks like, and how long it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

from present.colditz.emblems import Emblem
from present.colditz.pawns import Pawn, everyone
from present.colditz.story import retell
from present.scene import Beat, Noise, Scene
from present.words import tr
from rules.colditz.events import Moved, Rolled, Shown
from rules.colditz.state import ESCAPES_TO_WIN, Off, Place, Pow, State, Turn
from rules.colditz.story import Told
from rules.game import Card
from rules.phrases import Message, Phrase

__all__ = ["Act", "Hero", "Moment", "News", "Showing", "act_of", "mover", "places_before", "stage"]


@dataclass(frozen=True, slots=True)
class Showing:
    card: Card
    text: str


@dataclass(frozen=True, slots=True)
class Hero:
    """A POW who has just escaped."""

    badge: int
    numeral: int
    score: str


@dataclass(frozen=True, slots=True)
class News:
    text: str
    emblem: Emblem
    triumph: bool = False
    hero: Hero | None = None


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
    Told.SHOT: Emblem.SIGHTS,
    Told.MISSED: Emblem.SIGHTS,
    Told.TUNNEL_OPENED: Emblem.SPADE,
    Told.TUNNEL_DISCOVERED: Emblem.SPADE,
    Told.TUNNEL_COLLAPSED: Emblem.SPADE,
    Told.DEFIED: Emblem.HORN,
    Told.DASH_FAILED: Emblem.BARS,
    Told.LAST_ROUND: Emblem.FLAG,
    Told.TIME_UP: Emblem.BELL,
}


_ROUTINE_SHARE, _EVENT_SHARE = 0.45, 0.7
"""Of the usual time, in a bot's turn: for its dice, walks and workshops, and for all else but an escape."""
_ROUTINE = (Told.ROLLED, Told.DOUBLE, Told.WALKED, Told.MARCHED, Told.POSTED, Told.TO_APPEL, Told.MADE)
_NO_DEED = (Told.ROLLED, Told.DOUBLE, Told.FASTER, Told.DREW, Told.RESHUFFLED, Told.ROUND)


def stage(scene: Scene[State], turn: Turn, events: Sequence[Message]) -> Iterator[Beat]:
    """A bot's turn is shown briskly, and not at all if it is known to come to nothing."""
    is_bot = turn.seat in scene.bots
    is_empty = is_bot and not turn.searched and _comes_to_nothing(scene, events)
    for event in events:
        if is_bot and event.code in _NO_DEED and (is_empty or event.code is Told.DREW):
            continue
        share = _ROUTINE_SHARE if event.code in _ROUTINE else _EVENT_SHARE
        share = share if is_bot and event.code is not Told.ESCAPED else 1
        for seconds, act in _acts(event, scene):
            yield Beat(share * seconds, Moment(act, turn), _noise(act))


def _comes_to_nothing(scene: Scene[State], events: Sequence[Message]) -> bool:
    later = (
        event for index in range(scene.shown + 1, len(scene.frames)) for event in scene.frames[index].events
    )
    deeds = (event.code for event in chain(events, later) if event.code not in _NO_DEED)
    return next(deeds, None) is Told.TURN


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


def _acts(event: Message, scene: Scene[State]) -> Iterator[tuple[float, Act]]:
    def text() -> str:
        return retell(event, scene.state, scene.names)

    match event.detail:
        case Moved(pow) as move if event.code is Told.ESCAPED:
            yield 0.45, move
            yield 4, _triumph(scene, pow, text())
        case Rolled() as roll:
            yield 0.95, roll
        case Shown(card):
            yield 1.9, Showing(card, text())
        case Moved() as move:
            yield 0.45 if move.leaps else min(1.5, 0.2 + 0.07 * len(move.places)), move
    if event.code in _HEADLINES:
        yield 1.1, News(text(), _HEADLINES[event.code])


def _triumph(scene: Scene[State], pow: Pow, text: str) -> News:
    state = scene.state
    seat = state.owners[pow]
    out = state.count(seat, Off.ESCAPED)
    score = tr("One more, and {name} wins.") if out < ESCAPES_TO_WIN else tr("{name} has two POWs out!")
    hero = Hero(scene.badge(seat), Pawn(pow).numeral(state), score.format(name=scene.names[seat]))
    return News(text, Emblem.FLAG, triumph=True, hero=hero)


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
