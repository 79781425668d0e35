"""What the big moments of a round are called, and what they mean."""

from present.screen import Tone
from present.words import tr
from rules.left_behind.words import Told
from rules.phrases import Phrase

__all__ = ["headline", "meaning"]


def headline(code: Phrase | None) -> tuple[str, Tone]:
    match code:
        case Told.CAUGHT:
            return tr("Caught!"), Tone.BAD
        case Told.ESCAPED:
            return tr("Escaped!"), Tone.GOOD
        case Told.LIGHTS_OUT:
            return tr("Lights out!"), Tone.QUIET
        case Told.CALLED:
            return tr("No Man Left Behind!"), Tone.NOTE
        case Told.RETURNED:
            return tr("Everybody out!"), Tone.NOTE
        case _:
            return tr("Given up"), Tone.QUIET


def meaning(code: Phrase) -> str:
    """With a blank for the prisoner's name."""
    match code:
        case Told.ROUND:
            return tr("{name} is the prisoner.")
        case Told.ESCAPED:
            return tr("{name} takes the round.")
        case Told.CALLED:
            return tr("{name} is going back, for the whole match.")
        case Told.RETURNED:
            return tr("{name} came back for them, and wins the whole match.")
        case _:
            return tr("The guards take the round from {name}.")
