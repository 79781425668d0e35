"""A choice put to the player, to be answered on the map or with a button, perhaps in several steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

from present.colditz.emblems import Emblem
from present.colditz.pawns import Pawn
from present.colditz.taps import Choose, Control
from present.screen import Offer, Tone
from rules.colditz.gear import NOTHING, Gear
from rules.colditz.paths import Route
from rules.colditz.plan import Cell
from rules.colditz.state import State
from rules.game import Action, Move, Seat

__all__ = ["Answer", "Bargain", "Choice", "Question", "Step", "narrow", "pawn_choice"]

A = TypeVar("A", bound=Action)


@dataclass(frozen=True, slots=True)
class Bargain:
    """A trade in the making."""

    partner: Seat
    give: Gear = NOTHING
    take: Gear = NOTHING


Answer: TypeAlias = "Move | Question | Bargain | Control"


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    then: Answer = ()
    emblem: Emblem | None = None
    cells: tuple[Cell, ...] = ()
    """Where it is chosen on the map. Without any, it is a button."""
    route: Route | None = None
    """Drawn on the map while the question is open."""
    urgent: bool = False

    @property
    def tap(self) -> Choose | Control:
        if isinstance(self.then, Control):
            return self.then
        return Choose(self.label, self.then if isinstance(self.then, tuple) else ())

    @property
    def button(self) -> Offer:
        return Offer(self.tap, self.label, Tone.ACT if self.urgent else Tone.PLAIN, emblem=self.emblem)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    choices: tuple[Choice, ...]


Step: TypeAlias = tuple[str, Callable[[A], Choice]]
"""A question, and the choice under which each action falls."""


def pawn_choice(state: State, pawn: Pawn) -> Choice:
    return Choice(pawn.name(state), cells=(pawn.cell(state),))


def narrow(actions: Sequence[A], *steps: Step[A], insist: bool = False) -> Answer:
    """Ask until one action is left. A step with a single answer is skipped, unless we `insist` on it."""
    if not steps:
        return (actions[0],)
    (text, classify), *later = steps
    groups: dict[Choice, list[A]] = {}
    for action in actions:
        groups.setdefault(classify(action), []).append(action)
    if len(groups) == 1 and not insist:
        return narrow(actions, *later)
    choices = (replace(choice, then=narrow(group, *later, insist=insist)) for choice, group in groups.items())
    return Question(text, tuple(choices))
