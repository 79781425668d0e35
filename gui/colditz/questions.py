"""A choice put to the player, to be answered on the map or with a button, perhaps in several steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias, TypeVar

from gui.colditz.art.emblems import Emblem
from gui.colditz.pawns import Pawn
from rules.colditz.paths import Route
from rules.colditz.plan import Cell
from rules.colditz.state import State
from rules.game import Action, Move

A = TypeVar("A", bound=Action)


class Errand(Enum):
    """What an option may do besides acting or asking on."""

    OPEN_HAND = auto()
    CANCEL = auto()


Answer: TypeAlias = "Move | Question | Errand"


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    then: Answer = ()
    emblem: Emblem | None = None
    cells: tuple[Cell, ...] = ()
    """Where it is chosen on the map. Without any, it is a button."""
    route: Route | None = None
    """Drawn on the map while the question is open."""
    urgent: bool = False


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    options: tuple[Option, ...]


Step: TypeAlias = tuple[str, Callable[[A], Option]]
"""A question, and the option under which each action falls."""


def pawn_option(state: State, pawn: Pawn) -> Option:
    return Option(pawn.name(state), cells=(pawn.cell(state),))


def narrow(actions: Sequence[A], *steps: Step[A], insist: bool = False) -> Answer:
    """Ask until one action is left. A step with a single answer is skipped, unless we `insist` on it."""
    if not steps:
        return (actions[0],)
    (text, classify), *later = steps
    groups: dict[Option, list[A]] = {}
    for action in actions:
        groups.setdefault(classify(action), []).append(action)
    if len(groups) == 1 and not insist:
        return narrow(actions, *later)
    options = (replace(option, then=narrow(group, *later, insist=insist)) for option, group in groups.items())
    return Question(text, tuple(options))
