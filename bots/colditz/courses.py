"""The ways out of the castle: passages through its walls, strung together into courses to freedom."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from bots.colditz.atlas import BARRIERS, FAR, FREE, HAVENS, Field, measure, walk_to, with_steps
from rules.colditz.castle import BESIDE_CAR, CASTLE, POW_STOPS, SHELTER, SPOTS, TARGETS
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.paths import Path
from rules.colditz.plan import Links, Space, Terrain, Zone, apart
from rules.colditz.state import State
from rules.game import Seat

_LONGEST_DASH = 15
"""Nobody plans to cross more of the outer courtyard than this."""
_TARGETS_EACH = 2
_DEPTH = {Zone.INNER: 0, Zone.TUNNEL: 0, Zone.OUTER: 1, Zone.OUTSIDE: 2}


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    """A way from one zone to the next: a drop, the wire, a tunnel, or doors and inspection points."""

    inside: Space
    outside: Space
    steps: tuple[tuple[Space, Space], ...]
    needs: Gear = NOTHING
    crossing: int | None = None
    tunnel: int | None = None


def _gateways() -> Iterator[Passage]:
    """Barriers that follow each other closely, as on a bridge, are one passage."""
    groups = {
        tuple(b for b in sorted(BARRIERS) if apart(SPOTS[a].cell, SPOTS[b].cell) <= 2) for a in BARRIERS
    }
    for group in sorted(groups):
        steps = tuple((barrier, near) for barrier in group for near in CASTLE.links[barrier])
        sides = [near for _, near in steps if FREE[near]]
        inside = min(sides, key=lambda space: _DEPTH[SPOTS[space].zone])
        outside = max(sides, key=lambda space: _DEPTH[SPOTS[space].zone])
        needs = Gear.of(*(Item.KEY if SPOTS[b].terrain is Terrain.DOOR else Item.PASS for b in group))
        yield Passage(inside, outside, steps, needs)


PASSAGES = (
    *_gateways(),
    *(
        Passage(c.inside, c.outside, ((c.inside, c.outside),), c.obstacle.value, crossing=index)
        for index, c in enumerate(CASTLE.crossings)
    ),
    *(
        Passage(t.entrance, t.exit, tuple(pairwise((t.entrance, *t.spaces, t.exit))), tunnel=index)
        for index, t in enumerate(CASTLE.tunnels)
    ),
)


@cache
def opened(passages: tuple[Passage, ...]) -> Links:
    """A POW's free steps, and those through some passages."""
    return with_steps(
        FREE, (step for passage in passages for a, b in passage.steps for step in ((a, b), (b, a)))
    )


@dataclass(frozen=True, eq=False)
class Course:
    """Passages, innermost first, that lead to a target or to the staff car."""

    passages: tuple[Passage, ...]
    goals: frozenset[Space]

    @cached_property
    def by_car(self) -> bool:
        return self.goals <= BESIDE_CAR

    @cached_property
    def tunnel(self) -> int | None:
        return self.passages[0].tunnel if self.passages else None

    @cached_property
    def links(self) -> Links:
        return opened(self.passages)

    @cached_property
    def field(self) -> Field:
        return measure(self.goals, self.links)

    @cached_property
    def stages(self) -> tuple[Space, ...]:
        """The best places to wait for a good roll, best first. The course starts in the inner courtyard."""
        if self.tunnel is not None:
            return CASTLE.tunnels[self.tunnel].spaces[::-1]
        return tuple(sorted(HAVENS, key=lambda space: (self.field[space], space))[:6])

    @cached_property
    def doorstep(self) -> frozenset[Space]:
        """The spaces from which its target is entered."""
        return frozenset(space for goal in self.goals & TARGETS for space in FREE[goal])

    @cached_property
    def narrows(self) -> frozenset[Space]:
        """The spaces where one Guard bars the way, or nearly."""
        ends = (end for passage in self.passages for end in (passage.inside, passage.outside))
        return self.goals.union(ends, self.doorstep)

    @cached_property
    def gear(self) -> Gear:
        """What it takes with no marker to help."""
        fare = (Item.PASS,) * self.by_car
        return Gear.of(*fare, *(item for passage in self.passages for item in passage.needs.items))

    def is_open(self, state: State) -> bool:
        return self.tunnel is None or bool((dig := state.digs[self.tunnel]) and dig.through)

    def needs(self, state: State, seat: Seat) -> Gear:
        needs = self.gear
        if seat in state.markers:
            for passage in self.passages:
                if passage.crossing is not None and state.markers[passage.crossing] == seat:
                    needs = needs.minus(passage.needs)
        return needs


@lru_cache(maxsize=4096)
def shortfall(needs: Gear, held: Gear) -> Gear:
    return needs.beyond(held)


@cache
def trail(course: Course, start: Space) -> Path:
    """A shortest path along a course, by shelter where it has the choice."""
    field = course.field
    if field[start] in (0, FAR):
        return (start,)
    onward = (there for there in course.links[start] if field[there] < field[start])
    return (start, *trail(course, max(onward, key=lambda there: (there in SHELTER, there in POW_STOPS))))


def _leaving(zone: Zone) -> list[Passage]:
    return [passage for passage in PASSAGES if SPOTS[passage.inside].zone is zone]


def _onward(passages: tuple[Passage, ...]) -> Iterator[Course]:
    """The sensible courses that begin with these passages."""
    steps = walk_to(passages[-1].outside)
    if SPOTS[passages[-1].outside].zone is Zone.OUTSIDE:
        nearest = sorted(TARGETS, key=lambda target: (steps[target], target))[:_TARGETS_EACH]
        yield from (Course(passages, frozenset([target])) for target in nearest)
        return
    for passage in _leaving(Zone.OUTER):
        if steps[passage.inside] <= _LONGEST_DASH:
            yield from _onward((*passages, passage))
    if min(steps[space] for space in _CAR) <= _LONGEST_DASH:
        yield Course(passages, _CAR)


_CAR = BESIDE_CAR & POW_STOPS
COURSES: Mapping[Zone, tuple[Course, ...]] = {
    Zone.INNER: tuple(course for first in _leaving(Zone.INNER) for course in _onward((first,))),
    Zone.OUTER: (
        *(course for first in _leaving(Zone.OUTER) for course in _onward((first,))),
        Course((), _CAR),
    ),
    Zone.OUTSIDE: tuple(Course((), frozenset([target])) for target in sorted(TARGETS)),
}
"""By the zone where they start."""


@cache
def courses_from(space: Space) -> tuple[Course, ...]:
    """The courses that a POW on a space might take, whatever he holds."""
    spot = SPOTS[space]
    if spot.tunnel is not None:
        return tuple(course for course in COURSES[Zone.INNER] if course.tunnel == spot.tunnel)
    if spot.zone is Zone.OUTSIDE:
        return tuple(sorted(COURSES[Zone.OUTSIDE], key=lambda course: course.field[space])[:3])
    return COURSES[spot.zone]
