"""Puts what the rules and the network say into the player's language."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from bots.bot import Level
from rules.phrases import Phrase, Value, word

translate = QCoreApplication.translate
"""For text outside a QObject. Qt's tools find `translate("Context", "literal")`."""


def _template(phrase: Phrase) -> str:
    return QCoreApplication.translate("Phrase", phrase.value)


def say(value: Value, names: Sequence[str] = ()) -> str:
    return word(value, names, _template)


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
