"""Matching POWs to jobs, so that they walk as little as they can."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from bots.colditz.atlas import AREA_STOPS, FREE, Field
from bots.colditz.planning import Product
from bots.colditz.position import Position
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.plan import Links, Space
from rules.colditz.state import Pow


class Goal(NamedTuple):
    """Somewhere to be, and the way there."""

    field: Field
    links: Links = FREE
    room: int | None = None
    makes: Product | None = None


Job: TypeAlias = tuple[Goal, ...]
"""Work for one POW, which he can do at any of these goals."""


class Assignment(NamedTuple):
    pow: Pow
    goal: Goal
    urgent: bool
    """The next run waits for it."""


class _Walk(NamedTuple):
    """What it takes for a POW to do the job of some rank, at one of its goals."""

    steps: int
    rank: int
    pow: Pow
    choice: int


def assign(at: Position, idle: dict[Pow, Space], jobs: Sequence[Job], *, urgent: bool) -> list[Assignment]:
    """Take a POW out of `idle` for each job, shortest walks first."""
    walks = sorted(
        [
            _Walk(goal.field[space], rank, pow, choice)
            for rank, job in enumerate(jobs)
            for choice, goal in enumerate(job)
            for pow, space in _admitted(at, idle, goal).items()
        ]
    )
    filled: dict[int, Assignment] = {}
    for _, rank, pow, choice in walks:
        if rank not in filled and pow in idle:
            filled[rank] = Assignment(pow, jobs[rank][choice], urgent)
            del idle[pow]
    if at.skill.thrifty:
        _swap_where_shorter(filled, jobs, walks)
    return [filled[rank] for rank in sorted(filled)]


def _swap_where_shorter(filled: dict[int, Assignment], jobs: Sequence[Job], walks: Sequence[_Walk]) -> None:
    """Taking the shortest walks first can leave the last POW a very long one."""
    best = {(walk.rank, walk.pow): walk for walk in reversed(walks)}
    for a, b in combinations(filled, 2):
        now = best[a, filled[a].pow], best[b, filled[b].pow]
        first, second = best.get((a, filled[b].pow)), best.get((b, filled[a].pow))
        if first and second and first.steps + second.steps < now[0].steps + now[1].steps:
            for _, rank, pow, choice in (first, second):
                filled[rank] = filled[rank]._replace(pow=pow, goal=jobs[rank][choice])


@cache
def _can_be_entered(room: int, taken: frozenset[Space]) -> bool:
    """Nobody stops on the walkway inside the door, so it is enough that a stop beside it is vacant."""
    walkway = (space for space in CASTLE.areas[room].spaces if SPOTS[space].walkway)
    return any(near in AREA_STOPS[room] and near not in taken for space in walkway for near in FREE[space])


def _admitted(at: Position, men: Mapping[Pow, Space], goal: Goal) -> Mapping[Pow, Space]:
    """A room that is full, or whose way in is blocked, is of use only to those who are in it."""
    if goal.room is None or _can_be_entered(goal.room, at.taken.intersection(AREA_STOPS[goal.room])):
        return men
    return {pow: space for pow, space in men.items() if SPOTS[space].area == goal.room}


Errand = Assignment  # As released.
