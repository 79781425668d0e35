"""Making a run succeed: Sprints, Diversions, decoys who walk into a Guard, and Caches at the last moment."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from bots.colditz.atlas import OUTSIDE, approach
from bots.colditz.courses import trail
from bots.colditz.position import Position
from bots.colditz.running import Run, best_run, runs_to_lairs, starts
from rules.colditz.actions import Forfeit, Walk
from rules.colditz.cards import CARDS, SPRINT_MP, Effect
from rules.colditz.castle import BESIDE_CAR, CASTLE
from rules.colditz.escape import is_kitted
from rules.colditz.paths import Path
from rules.colditz.plan import Space
from rules.colditz.state import ESCAPES_TO_WIN, Off, Phase, Pow
from rules.colditz.words import Component
from rules.game import Action
from rules.phrases import Refusal

_MOST_HELPS = 4
_MOST_BRANCHES = 24
"""Combinations multiply, so past this many positions no line is followed deeper. It bounds the time."""

_WORTH_A_CARD = 0.1
_WORTH_A_MAN = 0.12
_A_MAN_STOWED = 0.6
"""All as a gain in the chance of an escape."""


class _Line(NamedTuple):
    worth: float
    first: Action | None


def _sprints(at: Position) -> Iterator[Action]:
    yield from at.cards(Effect.SPRINT)[:1]


def _diversions(at: Position) -> Iterator[Action]:
    """Against each Guard who stands on or beside a course."""
    if card := at.card(Effect.DIVERSION):
        trails = {space for pow, course in starts(at, at.mp) for space in trail(course, at.men[pow])}
        near = trails.union(*(CASTLE.links[space] for space in trails))
        yield from (
            replace(card, guard=guard) for guard, space in enumerate(at.state.guards) if space in near
        )


def _decoys(at: Position) -> Iterator[Action]:
    """Whoever is nearest to a Guard on a course can take him off the board by a forced arrest."""
    candidates = list(starts(at, at.mp // 2))
    if len({pow for pow, _ in candidates}) < 2:
        return
    walks: dict[Space, tuple[Pow, Path]] = {}
    for pow, course in candidates:
        paths = approach(at.men[pow], course.field, course.links, at.blocked, at.mp // 2)
        for guard in sorted(at.watch.guards.intersection(paths)):
            if guard not in walks or len(paths[guard]) < len(walks[guard][1]):
                walks[guard] = pow, paths[guard]
    yield from (Walk(pow, path) for pow, path in walks.values())


def _stowaways(at: Position) -> Iterator[Action]:
    """A POW who stops in a safe area outside leaves points for a second to follow his markers for nothing.

    The second is sent only if enough POWs stay behind to make him a kit.
    """
    if not at.skill.lies_low:
        return
    out = at.state.count(at.seat, Off.ESCAPED) + sum(space in OUTSIDE for space in at.men.values())
    stay = len(at.player.pows) - ESCAPES_TO_WIN + len(at.player.parts)
    runs = runs_to_lairs(at) if out < ESCAPES_TO_WIN and stay >= len(Component) else ()
    if run := min(runs, key=lambda run: len(run.path), default=None):
        yield Walk(run.pow, run.path)


_Help: TypeAlias = tuple[Callable[[Position], Iterator[Action]], float]
_HELPS: tuple[_Help, ...] = (
    (_sprints, _WORTH_A_CARD),
    (_diversions, _WORTH_A_CARD),
    (_decoys, _WORTH_A_MAN),
    (_stowaways, -_A_MAN_STOWED),
)


def _after(at: Position, action: Action) -> list[Position]:
    """What an action leads to, with each choice of forfeit. Nothing, if its equipment is still in a Cache."""
    try:
        then = at.after(action)
    except Refusal:
        return []
    if then.state.phase is Phase.FORFEIT:
        return [then.after(Forfeit(item)) for item in then.player.gear.kinds]
    return [then]


def _set_out(at: Position, run: Run) -> Action:
    needs = run.course.needs(at.state, at.seat)
    for cache in at.cards(Effect.CACHE):
        if needs[item := CARDS[cache.card].item] > at.player.gear[item]:
            return cache
    return Walk(run.pow, run.path)


def _best_line(at: Position, helps: Sequence[_Help], most: int, tally: Iterator[int]) -> _Line:
    """The best run with up to `most` helps, taken in their order, less what those cost."""
    run = best_run(at)
    best = _Line(run.chance, _set_out(at, run)) if run else _Line(0, None)
    if not most or (at.skill.combines and next(tally) >= _MOST_BRANCHES):
        return best
    for index, (actions, cost) in enumerate(helps):
        further = helps[index:] if at.skill.combines or actions is _decoys else ()
        for action in actions(at) if best.worth + cost < 1 else ():
            for then in _after(at, action):
                worth = _best_line(then, further, most - 1, tally).worth - cost
                if worth > best.worth:
                    best = _Line(worth, action)
    return best


def break_out(at: Position) -> Action | None:
    """The next thing to do for an escape in this turn, if there is one."""
    mp = at.mp + SPRINT_MP * len(at.cards(Effect.SPRINT))
    if not mp or not any(starts(at, mp)):
        return None
    return _best_line(at, _HELPS, _MOST_HELPS, count()).first


def drive_off(at: Position) -> Action | None:
    car = at.card(Effect.STAFF_CAR)
    if car and at.player.gear.passes and is_kitted(at.state, at.seat):
        return next((replace(car, pow=pow) for pow, space in at.men.items() if space in BESIDE_CAR), None)
    return None
