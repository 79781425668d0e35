"""How closely the Guards watch each space, and a POW's chance of outrunning them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import itemgetter
from random import Random

from bots.colditz.atlas import FAR, march_to
from bots.colditz.courses import Course, trail
from rules.colditz.castle import CASTLE, POSTS, SHELTER, SPOTS, TARGETS
from rules.colditz.guards import in_range
from rules.colditz.outlook import odds
from rules.colditz.plan import Space
from rules.colditz.state import DIE, Off, Place, Pow, State

MEAN_ROLL = sum(odds(mp) for mp in range(1, 37))
_RACES, _TURNS = 24, 8
_PAST_A_GUARD = 0.5
"""A Guard who stands right on a POW's path may well leave no way round."""
_PAST_A_KEEPER = 0.4
"""Against a Guard who waits by a target. He cannot hold every way in, and a good roll passes him."""
_BY_A_TARGET = frozenset(space for target in TARGETS for space in CASTLE.links[target])


@cache
def at_least(total: int, dice: int) -> float:
    """The chance that so many dice add up to `total` or more."""
    if total <= dice or not dice:
        return float(total <= dice)
    return sum(at_least(total - face, dice - 1) for face in DIE) / len(DIE)


def _races() -> tuple[tuple[tuple[int, int], ...], ...]:
    """A fixed sample of races: turn by turn, how far the POW and the Guards have come in all."""
    rolls = [max(mp for mp in range(37) if odds(mp) >= (rank + 0.5) / _RACES) for rank in range(_RACES)]
    mixer = Random(0)

    def totals() -> list[list[int]]:
        turns = [mixer.sample(rolls, _RACES) for _ in range(_TURNS)]
        return [list(accumulate(race)) for race in zip(*turns, strict=True)]

    return tuple(
        tuple(zip([0, *run], chase, strict=False)) for run, chase in zip(totals(), totals(), strict=True)
    )


_SAMPLE = _races()
FROM_A_POST = bytes(map(min, *map(march_to, POSTS)))


def race(leads: Sequence[int]) -> float:
    """A runner's chance, given how far the Guards are from each space that he has still to leave."""
    won, length = 0, len(leads)
    for turns in _SAMPLE:
        for run, chase in turns:
            if run >= length:
                won += 1
                break
            if chase >= leads[run]:
                break
    return won / _RACES


class Watch:
    """The Guards as they stand. Other pawns, who may be in their way, are left out."""

    def __init__(
        self,
        guards: tuple[Place, ...],
        marked: tuple[bool, ...],
        discovered: tuple[bool, ...],
        bold: bool = False,
    ) -> None:
        """A `bold` watcher writes off a target only if Guards stand on every way in."""
        others = tuple(place for place in guards if place not in _BY_A_TARGET) if bold else guards
        self._without_keepers = _watch(others, marked, discovered, False) if others != guards else None
        self.guards = frozenset(space for space in guards if space >= 0)
        self._discovered = discovered
        # Given one index, a getter returns no tuple, so one is given twice.
        self._on_board = itemgetter(min(self.guards), *self.guards) if self.guards else None
        self._posts = FROM_A_POST if Off.BARRACKS in guards else None
        crossings = [crossing for crossing, marker in zip(CASTLE.crossings, marked, strict=True) if marker]
        tunnels = [tunnel for tunnel, known in zip(CASTLE.tunnels, discovered, strict=True) if known]
        ways_in = [end for c in crossings for end in (c.inside, c.outside)] + [t.entrance for t in tunnels]
        self._open_areas = {None, *(SPOTS[space].area for space in ways_in)}
        self._short_cuts = [(c.outside, self._on_foot(c.inside) + 1) for c in crossings]
        self._steps: dict[Space, int] = {}
        self._chances: dict[tuple[Course, Space], float] = {}

    def _on_foot(self, space: Space) -> int:
        steps: int = min(self._on_board(march_to(space))) if self._on_board else FAR
        return min(steps, self._posts[space] + 1) if self._posts else steps

    def steps(self, space: Space) -> int:
        """The movement points that it takes to arrest a POW on a space."""
        if (steps := self._steps.get(space)) is None:
            steps = self._steps[space] = self._measure(space)
        return steps

    def _measure(self, space: Space) -> int:
        spot = SPOTS[space]
        if space in SHELTER or spot.area not in self._open_areas:
            return FAR
        if spot.tunnel is not None:
            if not self._discovered[spot.tunnel]:
                return FAR
            tunnel = CASTLE.tunnels[spot.tunnel]
            depth = tunnel.spaces.index(space)
            return min(
                self.steps(tunnel.entrance) + depth + 1, self.steps(tunnel.exit) + len(tunnel.spaces) - depth
            )
        steps, field = self._on_foot(space), march_to(space)
        for end, used in self._short_cuts:
            steps = min(steps, used + field[end])
        return steps

    def bars(self, course: Course) -> bool:
        """Whether Guards stand on every way into a course's target."""
        return not course.by_car and self.guards.issuperset(course.doorstep)

    def risk(self, space: Space) -> float:
        """The chance that the Guards' next roll reaches a space."""
        return odds(self.steps(space))

    def chance(self, course: Course, stop: Space) -> float:
        """The chance that a POW who ends his turn on `stop` finishes a course with the Guards after him."""
        if (chance := self._chances.get((course, stop))) is None:
            chance = self._race(course, stop)
            if self._without_keepers and self.bars(course):
                chance = 0
            elif self._without_keepers and not course.by_car:
                unseen = 1 - self.risk(stop)
                chance = max(chance, _PAST_A_KEEPER * unseen * self._without_keepers.chance(course, stop))
            self._chances[course, stop] = chance
        return chance

    def _race(self, course: Course, stop: Space) -> float:
        path = trail(course, stop)
        # The Guards can follow him through whatever he cuts or climbs.
        behind = min(
            (
                self._on_foot(passage.inside) + course.field[passage.inside] - course.field[stop]
                for passage in course.passages
                if passage.crossing is not None and passage.inside not in path
            ),
            default=FAR,
        )
        leads, known = [], self._steps
        for space in path[:-1]:
            if (steps := known.get(space) or self.steps(space)) < behind:
                behind = steps
            leads.append(FAR if space in SHELTER else behind)
            behind += 1
        return race(leads) * _PAST_A_GUARD ** len(self.guards.intersection(path))

    def promise(self, course: Course, start: Space, mp: int) -> float:
        """The chance of a POW who sets off from `start` with a roll of `mp`."""
        return self.chance(course, trail(course, start)[: mp + 1][-1])

    def decoy_steps(self, course: Course) -> int:
        """The movement points that decoys would take to clear a course's narrows of Guards."""
        field, stage = course.field, course.stages[0]
        return sum([max(1, field[stage] - field[space]) + 1 for space in self.guards & course.narrows])


_watch: Callable[..., Watch] = lru_cache(maxsize=64)(Watch)


def watch_of(state: State, guards: tuple[Place, ...] | None = None, *, bold: bool = False) -> Watch:
    """The watch that is kept, or that would be with the Guards somewhere else."""
    marked = tuple([marker is not None for marker in state.markers])
    discovered = tuple([bool(dig and dig.discovered) for dig in state.digs])
    return _watch(guards or state.guards, marked, discovered, bold)


def search_risks(state: State, pows: Iterable[Pow]) -> list[float]:
    """The chance that a general search finds each of these POWs."""
    ranges = in_range(state, 2 * max(DIE))
    return [at_least(ranges.get(state.pows[pow], FAR), dice=2) for pow in pows]
