"""What the game says: a code plus values, worded only at the last moment so that it can be translated."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias


class Phrase(Enum):
    """A closed set of things to say. A member is the code, and its value the English template.

    Call a member to fill its blanks: `Told.ROLLED(seat=Who(2), number=4)`. Values that the template
    does not name are allowed; they carry detail for animations.
    """

    _value_: str

    def __call__(self, **values: "Value") -> "Message":
        return Message(self, values)


@dataclass(frozen=True, slots=True)
class Who:
    """A seat, to be worded as its player's name."""

    seat: int


@dataclass(frozen=True, slots=True)
class Message:
    """An event of the game, or the reason for a refusal."""

    code: Phrase
    values: Mapping[str, "Value"]


Value: TypeAlias = "int | str | Who | Phrase | Message | tuple[Value, ...]"


class Joined(Phrase):
    AND = "{most} and {last}"


def listed(values: Sequence[Value]) -> Value:
    """As a sentence would list them: “a, b and c”. A bare tuple is worded with commas alone."""
    return Joined.AND(most=tuple(values[:-1]), last=values[-1]) if len(values) > 1 else tuple(values)


class Refusal(Exception):
    """Something that may not be done, with a reason that a player can read."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return word(self.reason)


def _english(phrase: Phrase) -> str:
    return phrase.value


def word(value: Value, names: Sequence[str] = (), template: Callable[[Phrase], str] = _english) -> str:
    """Put a value into words. Only templates are formatted, so braces in a player's name stay braces."""
    match value:
        case Message(code, values):
            return template(code).format_map({key: word(v, names, template) for key, v in values.items()})
        case Phrase():
            return template(value)
        case Who(seat):
            return names[seat] if 0 <= seat < len(names) else f"#{seat + 1}"
        case tuple():
            return ", ".join(word(part, names, template) for part in value)
        case _:
            return str(value)
