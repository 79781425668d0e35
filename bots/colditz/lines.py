"""Making a run succeed: Sprints, Diversions, decoys who walk into a Guard, and Caches at the last moment."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from bots.colditz.atlas import approach
from bots.colditz.courses import trail
from bots.colditz.position import Position
from bots.colditz.running import Run, best_run, runs_to_lairs, starts
from rules.colditz.actions import Forfeit, Play, Walk
from rules.colditz.cards import CARDS, SPRINT_MP, Effect
from rules.colditz.castle import CASTLE
from rules.colditz.gear import ALL_GEAR, Gear
from rules.colditz.paths import Ground, Path, follow
from rules.colditz.plan import Space
from rules.colditz.state import ESCAPES_TO_WIN, Phase, Pow
from rules.colditz.walking import pow_toll
from rules.game import Action
from rules.phrases import Refusal

_MOST_HELPS = 4
_MOST_BRANCHES, _MOST_POSITIONS = 24, 48
"""Combinations multiply. Past so many positions no line is followed deeper, and then no other is tried."""

_WORTH_A_CARD = 0.1
_WORTH_A_MAN = 0.12
_A_MAN_STOWED = 0.6
"""All as a gain in the chance of an escape."""


class AssistedRun(NamedTuple):
    """Some helps, and then a run."""

    worth: float
    first: Action
    start: Position
    """Where the helps lead, and the run starts."""
    run: Run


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
    yield from (Walk(pow, path) for pow, path in sorted(walks.values(), key=lambda walk: len(walk[1])))


def _takes_two(at: Position) -> bool:
    return at.skill.lies_low and at.escapes_wanted == ESCAPES_TO_WIN


def _stowaways(at: Position) -> Iterator[Action]:
    """A POW who stops in a safe area outside leaves points for a second to follow his markers for nothing."""
    runs = runs_to_lairs(at) if _takes_two(at) else ()
    if run := min(runs, key=lambda run: len(run.path), default=None):
        yield Walk(run.pow, run.path)


_Help: TypeAlias = tuple[Callable[[Position], Iterator[Action]], float]
_HELPS: tuple[_Help, ...] = (
    (_sprints, _WORTH_A_CARD),
    (_diversions, _WORTH_A_CARD),
    (_decoys, _WORTH_A_MAN),
    (_stowaways, -_A_MAN_STOWED),
)


def _cache_for(at: Position, needs: Gear) -> Play | None:
    """A Cache that must be opened before this equipment can be used."""
    for cache in at.cards(Effect.CACHE):
        if needs[item := CARDS[cache.card].item] > at.player.gear[item] and at.state.supply[item]:
            return cache
    return None


def _after(at: Position, action: Action) -> list[Position]:
    """What an action leads to, with each sensible forfeit. Nothing, if its equipment is still in a Cache."""
    try:
        then = at.after(action)
    except Refusal:
        return []
    if then.state.phase is not Phase.FORFEIT:
        return [then]
    choices = [then.after(Forfeit(item)) for item in then.player.gear.kinds]
    if not at.skill.combines:
        return choices
    cleared = at.watch.guards - then.watch.guards
    return [max(choices, key=lambda left: _runs_past(left, cleared))]


def _runs_past(at: Position, spaces: frozenset[Space]) -> int:
    """How many runs that the equipment allows lead over some spaces."""
    return sum(not spaces.isdisjoint(trail(course, at.men[pow])) for pow, course in starts(at, at.mp))


def _ways(at: Position, action: Action) -> Iterator[tuple[Action, Position]]:
    """Each way to take an action: what to do first, and where it all leads.

    A sharp officer opens the Caches that a walk needs, and perhaps another for a decoy to forfeit.
    """
    if at.skill.combines and isinstance(action, Walk):
        ground = Ground(pow_toll(at.state, action.pow), (), purse=ALL_GEAR)
        spent = follow(ground, action.path[0], action.path)
        if cache := _cache_for(at, spent):
            yield from ((cache, then) for _, then in _ways(at.after(cache), action))
            return
        if action.path[-1] in at.watch.guards and at.player.gear != spent:
            for cache in at.cards(Effect.CACHE):
                yield from ((cache, then) for richer in _after(at, cache) for then in _after(richer, action))
    yield from ((action, then) for then in _after(at, action))


def _search(at: Position, helps: Sequence[_Help], most: int, tally: Iterator[int]) -> AssistedRun | None:
    """The best run with up to `most` helps, taken in their order, less what those cost."""
    if (tried := next(tally)) >= _MOST_POSITIONS:
        return None
    best, worth = None, 0.0
    if run := best_run(at):
        cache = _cache_for(at, run.course.needs(at.state, at.seat))
        best = AssistedRun(worth := run.chance, cache or Walk(run.pow, run.path), at, run)
    if not most or tried >= _MOST_BRANCHES:
        return best
    for index, (actions, cost) in enumerate(helps):
        further = helps[index:] if at.skill.combines or actions is _decoys else ()
        ceiling = 1 + _A_MAN_STOWED * (_takes_two(at) and actions is not _stowaways)
        for action in actions(at) if worth + cost < ceiling else ():
            for first, then in _ways(at, action):
                if (line := _search(then, further, most - 1, tally)) and line.worth - cost > worth:
                    best = line._replace(worth=(worth := line.worth - cost), first=first)
    return best


def best_line(at: Position) -> AssistedRun | None:
    mp = at.mp + SPRINT_MP * len(at.cards(Effect.SPRINT))
    return _search(at, _HELPS, _MOST_HELPS, count()) if mp and any(starts(at, mp)) else None


Line = AssistedRun  # As released.
