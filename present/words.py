"""Puts texts, and what the rules and the network say, into the language that is being spoken.

`scripts/translations.py` finds each literal that is passed to `tr`, `tr_as` or `tr_count`.
"""

from collections.abc import Iterable, Sequence
from unicodedata import bidirectional

from bots.bot import Level
from present.languages import catalogue, codes, speaking, spoken
from rules.phrases import Message, Value, word

__all__ = [
    "isolated",
    "language_names",
    "level_name",
    "name_list",
    "place_name",
    "say",
    "tr",
    "tr_as",
    "tr_count",
    "without_isolates",
]


def tr(text: str) -> str:
    return catalogue(spoken()).gettext(text)


def tr_as(meaning: str, text: str) -> str:
    """For a text that stands elsewhere with another meaning."""
    return catalogue(spoken()).pgettext(meaning, text)


def tr_count(one: str, many: str, count: int) -> str:
    """The form that suits a number. As with `tr`, its blanks are still to be filled."""
    return catalogue(spoken()).ngettext(one, many, count)


def say(value: Value, names: Sequence[str] = ()) -> str:
    texts = catalogue(spoken())
    shown = [isolated(name) for name in names]
    return word(_with_text_isolated(value), shown, lambda phrase: texts.gettext(phrase.value), texts.ngettext)


def isolated(text: str) -> str:
    """What someone typed, ready to stand in a sentence. It is only for showing.

    Arabic or Hebrew would otherwise change places with a number, or more of the same, that comes next to it.
    """
    if text.isascii() or not any(bidirectional(character) in ("R", "AL", "AN") for character in text):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def without_isolates(text: str) -> str:
    """For a terminal, which may show the marks as boxes."""
    return text.replace("\N{FIRST STRONG ISOLATE}", "").replace("\N{POP DIRECTIONAL ISOLATE}", "")


def name_list(names: Iterable[str]) -> str:
    return ", ".join(map(isolated, names))


def _with_text_isolated(value: Value) -> Value:
    match value:
        case Message(code, values):
            return Message(code, {key: _with_text_isolated(part) for key, part in values.items()})
        case tuple():
            return tuple(map(_with_text_isolated, value))
        case str():
            return isolated(value)
        case _:
            return value


def level_name(level: Level) -> str:
    match level:
        case Level.RANDOM:
            return tr("Random bot")
        case Level.CASUAL:
            return tr("Casual bot")
        case Level.SHARP:
            return tr("Sharp bot")


def place_name(place: int) -> str:
    if place == 1:
        return tr("Winner")
    return tr("Place {place}").format(place=place)


def language_names() -> dict[str, str]:
    """By their codes, each in that language."""
    names = {}
    for code in codes():
        with speaking(code):
            names[code] = tr_as("this language's own name", "English")
    return names
