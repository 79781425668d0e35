"""The beats of an animation: what each event looks like, and how long it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from gui.colditz.art.emblems import Emblem
from gui.colditz.pawns import Pawn
from gui.timeline import Beat
from present.words import say
from rules.colditz.state import Place
from rules.colditz.story import Told
from rules.game import Card
from rules.phrases import Message, Phrase


@dataclass(frozen=True, slots=True)
class Travel:
    pawn: Pawn
    places: tuple[Place, ...]
    leaps: bool = False


@dataclass(frozen=True, slots=True)
class Throw:
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Showing:
    card: Card
    text: str


@dataclass(frozen=True, slots=True)
class News:
    text: str
    emblem: Emblem
    triumph: bool = False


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


def beats(events: Sequence[Message], names: Sequence[str]) -> Iterator[Beat]:
    for event in events:
        values = event.values
        if "dice" in values:
            yield Beat(0.95, Throw(cast(tuple[int, ...], values["dice"])))
        if "card" in values:
            yield Beat(1.9, Showing(cast(Card, values["card"]), say(event, names)))
        if event.code is Told.ESCAPED:
            yield Beat(2.4, News(say(event, names), Emblem.FLAG, triumph=True))
        if move := travel(event):
            yield Beat(0.45 if move.leaps else min(1.5, 0.2 + 0.07 * len(move.places)), move)
        if event.code in _HEADLINES:
            yield Beat(1.1, News(say(event, names), _HEADLINES[event.code]))


def travel(event: Message) -> Travel | None:
    values = event.values
    if "path" not in values and "source" not in values:
        return None
    is_guard = "guard" in values
    pawn = Pawn(cast(int, values["guard" if is_guard else "pow"]), is_guard)
    places = values.get("path") or (values["source"], values["space"])
    return Travel(pawn, cast(tuple[Place, ...], places), leaps="path" not in values)
