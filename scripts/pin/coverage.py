"""What a release's records must hold between them, and what one of them does hold."""

from collections.abc import Iterator, Mapping
from typing import Any

from p2p.core.drops import Gone
from p2p.core.tasks.task import Foul
from p2p.updates import Checked, Table
from rules.colditz.actions import DoOrDie, Interrupt, Play
from rules.colditz.story import Told
from rules.colditz.words import Way
from rules.game import Action, AnyGame, Roll
from scripts.pin.course import moves_after

__all__ = ["held_by", "required", "shown_by"]

_OF_EVERY_GAME = ("voted out", "left", "withdrawn vote", "two entries", "invalid entry", "lot")
_OF_ONE_GAME = {
    "brothers": ("farewell", "rebuilt deck"),
    "left-behind": ("farewell",),
    "colditz": ("rebuilt deck", "reshuffled deck", *(f"escape by {way.name}" for way in Way)),
}


def required(code: str, material: Mapping[str, Any]) -> set[str]:
    features = {*_OF_EVERY_GAME, *_OF_ONE_GAME[code]}
    features.update(f"{count} seats" for count in material["seats"])
    features.update(f"role {role}" for role in material["roles"])
    features.update(f"action {tag}" for tag in material["actions"])
    features.update(f"card {card}" for card in material["first card of the same name"])
    for key, option in material["options"].items():
        values = (option["default"], *option["values"], *(["from a file"] if option["file"] else []))
        features.update(f"option {key} {value}" for value in values)
    return features


def held_by(table: Table) -> set[str]:
    charter, game = table.charter, table.charter.game
    features = {f"{len(charter.seats)} seats", *_happenings(table)}
    features.update(f"role {seat.role}" for seat in charter.seats if seat.role)
    for key, value in charter.terms.options:
        features.add(f"option {key} {value if len(value.splitlines()) == 1 else 'from a file'}")
    for step in range(len(table.frames)):
        features.update(*(shown_by(game, action) for move in moves_after(table, step) for action in move))
    features.update("left" if one.reason.code is Gone.LEFT else "voted out" for one in table.dropped)
    features.update(
        "two entries" if one.reason.code is Foul.TWO_ENTRIES else "invalid entry" for one in table.cheats
    )
    return features


def shown_by(game: AnyGame, action: Action) -> set[str]:
    """The kind of an action, and the cards that it plays. A discarded card has not been played."""
    names = [face.name for face in game.cards]
    cards = (
        [action.card] if isinstance(action, Play | Interrupt | DoOrDie) else getattr(action, "convicts", ())
    )
    return {f"action {action.__struct_config__.tag}", *(f"card {names.index(names[card])}" for card in cards)}


def _happenings(table: Table) -> Iterator[str]:
    drops = {finding.step for finding in table.dropped}
    for frame in table.frames:
        waiting = table.charter.game.waiting(frame.state)
        if isinstance(waiting, Roll) and waiting.lot and not any(seat.role for seat in table.charter.seats):
            yield "lot"
        if frame.checked is Checked.VOTE and frame.step not in drops:
            yield "withdrawn vote"
        elif frame.checked is Checked.FAREWELL:
            yield "farewell"
        elif frame.checked is Checked.STRIKE:
            yield "rebuilt deck"
        for event in frame.events:
            if event.code is Told.RESHUFFLED:
                yield "reshuffled deck"
            elif isinstance(way := event.values.get("way"), Way):
                yield f"escape by {way.name}"
