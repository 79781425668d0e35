"""The story's lines about pawns, reworded to say which pawn it is and where he stands."""

from collections.abc import Sequence

from present.colditz.pawns import Pawn
from present.colditz.places import landmark
from present.screen import Tone
from present.words import say, tr
from rules.colditz.castle import APPEL, SPOTS, TARGETS
from rules.colditz.events import Moved
from rules.colditz.state import State
from rules.colditz.story import Told
from rules.phrases import Message, Phrase

__all__ = ["TONES", "retell"]

TONES: dict[Phrase, Tone] = {Told.ESCAPED: Tone.GOOD, Told.CAUGHT: Tone.BAD, Told.SHOT: Tone.BAD}


def _templates() -> dict[Phrase, str]:
    return {
        Told.WALKED: tr("{seat} moves {pow} to {where}."),
        Told.SLIPPED: tr("{pow} of {seat} slips away to {where}."),
        Told.POSTED: tr("{seat} sends {guard} to a post in {where}."),
        Told.MARCHED: tr("{seat} moves {guard} to {where}."),
        Told.TO_OFFICE: tr("{guard} goes to the Commander’s office."),
        Told.TO_APPEL: tr("{pow} of {seat} returns to the Appel area."),
        Told.CAUGHT: tr("{guard} catches {pow} of {seat}."),
        Told.FORCED: tr("{pow} of {seat} forces {guard} to arrest him."),
        Told.SURRENDERED: tr("{pow} of {seat} gives himself up."),
        Told.INNER_SOLITARY: tr("{pow} of {seat} goes to inner solitary."),
        Told.OUTER_SOLITARY: tr("{pow} of {seat} goes to outer solitary."),
        Told.FREED: tr("{pow} of {seat} comes out of solitary."),
        Told.HIT: tr("The dice show {total}: {pow} of {seat} is within range."),
        Told.MISSED: tr("The dice show {total}: {pow} of {seat} is out of range."),
        Told.SHOT: tr("{pow} of {seat} is shot."),
        Told.DASH_FAILED: tr("{pow} does not reach a target, and {seat} is out."),
        Told.ESCAPED: tr("{pow} of {seat} escapes {way}!"),
    }


def retell(event: Message, state: State, names: Sequence[str]) -> str:
    """Any state of the game will do, once the sides are settled."""
    values = event.values
    if not ({"pow", "guard"} & values.keys() and (template := _templates().get(event.code))):
        return say(event, names)
    words = {key: say(value, names) for key, value in values.items()}
    for key in ("pow", "guard"):
        if isinstance(number := values.get(key), int):
            words[key] = Pawn(number, is_guard=key == "guard").name(state)
    if "where" in words and isinstance(event.detail, Moved):
        spot = SPOTS[end := event.detail.places[-1]]
        if spot.area is None and spot.tunnel is None and end not in TARGETS | APPEL:
            text = tr("{where} near the {landmark}")
            words["where"] = text.format(where=words["where"], landmark=say(landmark(spot.cell)))
    return template.format_map(words)
