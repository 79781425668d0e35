"""Puts what the rules and the network say into the player's language."""

import html
from collections.abc import Iterable, Sequence
from unicodedata import bidirectional

from PySide6.QtCore import QCoreApplication

from bots.bot import Level
from rules.phrases import Message, Phrase, Value, word

translate = QCoreApplication.translate
"""For text outside a QObject. Qt's tools find `translate("Context", "literal")`."""


def _template(phrase: Phrase) -> str:
    return QCoreApplication.translate("Phrase", phrase.value)


def say(value: Value, names: Sequence[str] = ()) -> str:
    return word(_with_text_isolated(value), [isolated(name) for name in names], _template)


def isolated(text: str) -> str:
    """What someone typed, ready to stand in a sentence. It is only for showing.

    Arabic or Hebrew would otherwise change places with a number, or more of the same, that comes next to it.
    """
    if text.isascii() or not any(bidirectional(character) in ("R", "AL", "AN") for character in text):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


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


def plain_tip(text: str) -> str:
    """Text for a tooltip, which Qt would otherwise read as markup if it looked like any."""
    return f"<qt>{html.escape(text)}</qt>"


def level_name(level: Level) -> str:
    match level:
        case Level.RANDOM:
            return translate("Words", "Random bot")
        case Level.CASUAL:
            return translate("Words", "Casual bot")
        case Level.SHARP:
            return translate("Words", "Sharp bot")


def place_name(place: int) -> str:
    if place == 1:
        return translate("Words", "Winner")
    return translate("Words", "Place {place}").format(place=place)
