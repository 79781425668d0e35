"""Getting a Guard to a space, or onto a POW."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from bots.colditz.atlas import (
    BEAT,
    FAR,
    INNER,
    OUTSIDE,
    Field,
    approach,
    farthest,
    march_to,
    measure,
    with_steps,
)
from bots.colditz.position import Position
from rules.colditz.actions import March, Post
from rules.colditz.arrest import protection
from rules.colditz.castle import CASTLE, GUARD_STOPS, SPOTS, UNDERGROUND
from rules.colditz.guards import guard_ground, markers_on, open_posts
from rules.colditz.paths import Path, explore
from rules.colditz.plan import Links, Space
from rules.colditz.state import Pow, State
from rules.game import Action

_Gaps: TypeAlias = tuple[tuple[Space, Space], ...]
_GUARDS_TRIED = 4


def _gaps(state: State) -> _Gaps:
    """The marked crossings that take a Guard from open ground to open ground."""
    marked = (c for c, marker in zip(CASTLE.crossings, state.markers, strict=True) if marker is not None)
    return tuple(
        (c.inside, c.outside) for c in marked if SPOTS[c.inside].area is SPOTS[c.outside].area is None
    )


@lru_cache(maxsize=64)
def _beat(gaps: _Gaps) -> Links:
    return with_steps(BEAT, gaps)


@lru_cache(maxsize=512)
def _through_gaps(goal: Space, gaps: _Gaps) -> Field:
    return measure([goal], with_steps(BEAT, ((outside, inside) for inside, outside in gaps)))


def _field(state: State, goal: Space) -> Field:
    return _through_gaps(goal, gaps) if goal in OUTSIDE and (gaps := _gaps(state)) else march_to(goal)


def _paths(at: Position, start: Space, goal: Space, mp: int) -> dict[Space, Path]:
    return approach(start, _field(at.state, goal), _beat(_gaps(at.state)), at.blocked, mp)


def _march(state: State, path: Path) -> March:
    """Markers are lifted in passing."""
    return March(state.guards.index(path[0]), path, markers_on(state, path))


def nearest(state: State, goal: Space, guards: Iterable[Space], posts: Iterable[Space]) -> tuple[int, Space]:
    """The fewest points that bring a Guard to a goal, and the space or vacant post that he starts from."""
    field = _field(state, goal)
    starts = [(field[space], space) for space in guards] + [(field[post] + 1, post) for post in posts]
    return min(starts, default=(FAR, goal))


def send(at: Position, start: Space, goal: Space) -> Action | None:
    """Move the Guard on `start` as near to a goal as he gets, posting him there first if need be."""
    if start not in at.state.guards:
        return Post(start)
    path = farthest(_paths(at, start, goal, at.mp), _field(at.state, goal), GUARD_STOPS - at.taken)
    return _march(at.state, path) if path else None


def prey(at: Position) -> list[Pow]:
    """The POWs who may be arrested and are within the turn's reach, other pawns aside."""
    state = at.state
    on_board = ((pow, space) for pow, space in enumerate(state.pows) if space >= 0)
    return [pow for pow, space in on_board if at.watch.steps(space) <= at.mp and not protection(state, pow)]


def arrest(at: Position, pow: Pow) -> Action | None:
    """The first step of the cheapest arrest. It takes the Guard off the board, so sentries are spared."""
    state, goal = at.state, at.state.pows[pow]
    field = _field(state, goal)
    starts = [(field[space] + 2 * (space not in INNER), space, at.mp) for space in state.guards if space >= 0]
    starts += [(field[post] + 1, post, at.mp - 1) for post in open_posts(state)]
    for _, start, mp in sorted(starts)[:_GUARDS_TRIED]:
        path = _paths(at, start, goal, mp).get(goal) if field[start] <= mp else None
        if path is None and (goal in OUTSIDE or goal in UNDERGROUND or SPOTS[goal].area is not None):
            # The way may lead through a room, a safe area or a tunnel, which only the rules can judge.
            path = next(
                (route.path for route in explore(guard_ground(state), start, mp) if route.end == goal), None
            )
        if path:
            return _march(state, path) if start in state.guards else Post(start)
    return None
