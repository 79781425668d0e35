"""What the players choose before the game, and what they should know as they do."""

from collections.abc import Mapping

from rules.colditz.short_game import MOST_ROUNDS
from rules.colditz.words import Label, Nation
from rules.phrases import Message, Phrase, Plural
from rules.setup import YES_OR_NO, Choice, Option, Role

__all__ = ["NATIONS", "OPTIONS", "ROLES"]

_EVEN_CLASSIC = range(45, 56)
_EVEN_SHORT = range(MOST_ROUNDS - 1, MOST_ROUNDS + 1)
"""The numbers of rounds that give both sides a fair chance."""


class _Note(Phrase):
    SHORT = "Equipment in hand, more movement, quicker kits."
    CAPPED = Plural(
        "The short game ends after {count} rounds.", one="The short game ends after {count} round."
    )
    FAVOURS_SECURITY = "So few rounds favour the Security Officer."
    FAVOURS_ESCAPE = "So many rounds favour the Escape Officers."


def _on_scenario(values: Mapping[str, str]) -> Message | None:
    return _Note.SHORT() if values.get("scenario") == "short" else None


def _on_rounds(values: Mapping[str, str]) -> Message | None:
    rounds, short = int(values["rounds"]), values.get("scenario") == "short"
    even = _EVEN_SHORT if short else _EVEN_CLASSIC
    if rounds in even:
        return None
    if rounds < even[0]:
        return _Note.FAVOURS_SECURITY()
    return _Note.CAPPED(count=MOST_ROUNDS) if short else _Note.FAVOURS_ESCAPE()


_SCENARIOS = (Choice("short", Label.SHORT, house_rule=True), Choice("classic", Label.CLASSIC))
OPTIONS = (
    Option("scenario", Label.SCENARIO, "classic", _SCENARIOS, since=2, offered="short", note=_on_scenario),
    Option("rounds", Label.ROUNDS, "50", range(1, 201), note=_on_rounds),
    Option("do-or-die", Label.DO_OR_DIE, "no", YES_OR_NO),
)

NATIONS = {nation.name.lower(): nation for nation in Nation}
"""By the code of the role that asks for it."""
ROLES = (
    Role("security", Label.SECURITY),
    Role("escape", Label.ESCAPE),
    *(Role(code, nation, since=2) for code, nation in NATIONS.items()),
)
