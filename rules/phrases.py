"""What the game says: a code plus values, worded only at the last moment so that it can be translated."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Self, TypeAlias


class Plural(str):
    """A template whose wording depends on the number in one blank, or on the length of a tuple there.

    As text, it is the form for many.
    """

    one: str
    blank: str

    def __new__(cls, many: str, *, one: str = "", blank: str = "count") -> Self:
        template = super().__new__(cls, many)
        template.one, template.blank = one, blank
        return template


class Phrase(Enum):
    """A closed set of things to say. A member is the code, and its value the English template.

    Call a member to fill its blanks: `Told.ROLLED(seat=Who(2), number=4)`. An event that is to be
    acted out is first given its `detail`.
    """

    _value_: str

    def __call__(self, detail: object = None, /, **values: "Value") -> "Message":
        return Message(self, values, detail)


@dataclass(frozen=True, slots=True)
class Who:
    """A seat, to be worded as its player's name."""

    seat: int


@dataclass(frozen=True, slots=True)
class Message:
    """An event of the game, or the reason for a refusal."""

    code: Phrase
    values: Mapping[str, "Value"]
    detail: object = field(default=None, compare=False)
    """What happened, as one of the types in the game's `events` module. The values are only for wording."""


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


def word(
    value: Value,
    names: Sequence[str] = (),
    template: Callable[[Phrase], str] = _english,
    plural: Callable[[str, str, int], str] | None = None,
) -> str:
    """Put a value into words. Only templates are formatted, so braces in a player's name stay braces."""
    match value:
        case Message(code, values):
            text, forms = template(code), code.value
            if isinstance(forms, Plural) and isinstance(amount := values[forms.blank], int | tuple):
                count = len(amount) if isinstance(amount, tuple) else amount
                text = plural(forms.one, forms, count) if plural else forms.one if count == 1 else text
            return text.format_map({key: word(v, names, template, plural) for key, v in values.items()})
        case Phrase():
            return template(value)
        case Who(seat):
            return names[seat] if 0 <= seat < len(names) else f"#{seat + 1}"
        case tuple():
            return ", ".join(word(part, names, template, plural) for part in value)
        case _:
            return str(value)
