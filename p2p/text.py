"""Names and chat lines: what is kept of what people type, and what is refused from others."""

import unicodedata

from p2p import limits
from rules.phrases import Phrase, Plural, Refusal


class BadText(Phrase):
    EMPTY = "Please type something visible."
    TOO_LONG = Plural(
        "That is {length} characters long, and at most {limit} fit.",
        one="That is {length} character long, and at most {limit} fit.",
        blank="length",
    )
    CONTROL = "Control characters and line breaks are not allowed."


# Named here rather than by Unicode category, so that every version of Python accepts the same names.
_FORBIDDEN = frozenset(
    chr(code)
    for first, last in (
        (0x00, 0x1F),  # terminal escapes and line breaks
        (0x7F, 0x9F),
        (0x2028, 0x202E),  # line separators, and marks that reorder the text around them
        (0x2066, 0x2069),
        (0xD800, 0xDFFF),  # halves of characters, which cannot be encoded
        (0xFFF9, 0xFFFC),  # embedded objects
    )
    for code in range(first, last + 1)
)
_INVISIBLE = frozenset(" \u00a0\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\u2800\u3000\u3164\ufe0f\ufeff")


def check_text(text: str, limit: int) -> str:
    """Refuse text that could not be shown as it is on one line. Markup is just text."""
    if len(text) > limit:
        raise Refusal(BadText.TOO_LONG(length=len(text), limit=limit))
    if not _FORBIDDEN.isdisjoint(text):
        raise Refusal(BadText.CONTROL())
    if _INVISIBLE.issuperset(text):
        raise Refusal(BadText.EMPTY())
    return text


def tidy(typed: str, limit: int = limits.NAME_CHARACTERS) -> str:
    """What someone typed, trimmed and in one Unicode spelling, or a refusal."""
    return check_text(unicodedata.normalize("NFC", typed.strip()), limit)


def printable(text: str, limit: int = 200) -> str:
    """Any text at all, such as a file's name, cut short and made safe to show."""
    return "".join("\ufffd" if character in _FORBIDDEN else character for character in text[:limit])


def tell_apart(names: list[str]) -> tuple[str, ...]:
    """The names for showing: a second Kim becomes `Kim (2)`."""
    shown: list[str] = []
    for name in names:
        label, count = name, 1
        while label in shown or (count > 1 and label in names):
            count += 1
            label = f"{name} ({count})"
        shown.append(label)
    return tuple(shown)
