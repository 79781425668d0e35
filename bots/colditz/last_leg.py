"""From outside the castle to a target, for a sharp officer: when to leave cover, and how two share a kit."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.colditz.atlas import FAR, approach, farthest
from bots.colditz.courses import Course, courses_from, trail
from bots.colditz.position import Position
from bots.colditz.running import roads
from bots.colditz.watch import race
from rules.colditz.actions import Walk
from rules.colditz.cards import SPRINT_MP, Effect
from rules.colditz.castle import POW_STOPS, SHELTER, TARGETS
from rules.colditz.escape import is_kitted
from rules.colditz.outlook import odds
from rules.colditz.plan import Space
from rules.colditz.state import ESCAPES_TO_WIN, Off, Pow
from rules.colditz.words import Component
from rules.game import Action

_SAFE_ENOUGH = 0.8
_HOPELESS = 0.3
_CLOSING_ROUNDS = 8
_LIKELY_ROLL, _POOR_ROLL = 0.15, 6
_TIME_FOR_ANOTHER = 15
"""With fewer rounds left, getting just one of two POWs away is no use."""


class Leg(NamedTuple):
    pow: Pow
    start: Space
    course: Course
    steps: int


def _leg(at: Position, pow: Pow) -> Leg:
    """To the nearest target that the Guards leave open. The seat's other POWs will have moved on."""
    start, blocked = at.men[pow], at.blocked.difference(at.men.values())
    for course in roads(at, start):
        paths = approach(start, course.field, course.links, blocked, FAR)
        if ends := course.goals & paths.keys():
            return Leg(pow, start, course, min(len(paths[end]) - 1 for end in ends))
    return Leg(pow, start, courses_from(start)[0], FAR)


def _steps(legs: Sequence[Leg]) -> int:
    return sum(leg.steps for leg in legs)


def _are_hidden(legs: Sequence[Leg]) -> bool:
    return SHELTER.issuperset(leg.start for leg in legs)


def _chance(at: Position, legs: Sequence[Leg]) -> float:
    """Two POWs are both on the board until the last turn, so a Guard has only to reach the nearer."""
    if _steps(legs) <= at.mp:
        return 1
    if any(leg.steps == FAR for leg in legs):
        return 0
    if len(legs) == 1:
        return at.watch.promise(legs[0].course, legs[0].start, at.mp)
    lead = min(at.watch.steps(space) for leg in legs for space in trail(leg.course, leg.start)[:-1])
    return race([lead] * (_steps(legs) - at.mp))


def _could_make_a_kit(at: Position) -> bool:
    """After a first escape, without the POWs who are outside. One who was shot counts, as a waiver."""
    hands = len(at.player.pows) - len(at.outside) + at.kit_shortcuts
    return hands >= len(Component) and at.rounds_left >= _CLOSING_ROUNDS


def party(at: Position) -> list[Leg]:
    """Who is to use the kit, nearest first: two POWs together, or one who is in hiding.

    A POW who is alone in the open just runs, and so do two whom the Guards would catch together.
    Of two who cannot safely leave cover together, one goes first if another kit can be made.
    """
    if not (at.skill.lies_low and is_kitted(at.state, at.seat)):
        return []
    legs = sorted((_leg(at, pow) for pow in at.outside), key=lambda leg: leg.steps)
    legs = legs[: ESCAPES_TO_WIN - at.state.count(at.seat, Off.ESCAPED)]
    if _are_hidden(legs):
        splits = len(legs) > 1 and _could_make_a_kit(at) and _chance(at, legs) < _SAFE_ENOUGH
        return legs[:1] if splits else legs
    together = len(legs) > 1 and (at.rounds_left < _TIME_FOR_ANOTHER or _chance(at, legs) >= _HOPELESS)
    return legs if together else []


def _patience(at: Position, legs: Sequence[Leg]) -> float:
    """From 1 to 0, as the rounds that are left come down to those that the walk takes."""
    walk = 0 if odds(_steps(legs)) > _LIKELY_ROLL else _steps(legs) / _POOR_ROLL
    return max(0, min(1, (at.rounds_left - walk) / _CLOSING_ROUNDS))


def advance(at: Position, legs: Sequence[Leg]) -> Action | None:
    """Nobody steps onto a target until the turn's points bring the whole party there."""
    short, sprints = _steps(legs) - at.mp, at.cards(Effect.SPRINT)
    if 0 < short <= SPRINT_MP * len(sprints):
        return sprints[0]
    if short > 0 and not at.player.kit:  # A kit that is being shared does not last until the next turn.
        return None
    if _are_hidden(legs) and _chance(at, legs) < _SAFE_ENOUGH * _patience(at, legs):
        return None
    stops = POW_STOPS - (at.taken | TARGETS if short > 0 else at.taken)
    for pow, start, course, _ in legs:
        paths = approach(start, course.field, course.links, at.blocked, at.mp)
        if path := farthest(paths, course.field, stops):
            return Walk(pow, path)
    return None
