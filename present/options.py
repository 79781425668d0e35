"""How a game's options are worded wherever they are chosen or shown."""

from collections.abc import Mapping

from present.words import say, tr
from rules.setup import Choice, Option

__all__ = ["choice_name", "option_note"]


def choice_name(choice: Choice) -> str:
    name = say(choice.label)
    return tr("{name} (house rule)").format(name=name) if choice.house_rule else name


def option_note(option: Option, values: Mapping[str, str]) -> str:
    """What there is to know about an option, given the values of all. Mostly nothing."""
    note = option.note(values) if option.note else None
    return say(note) if note else ""
