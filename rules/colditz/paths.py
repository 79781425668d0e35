"""Finding and checking paths. What a step costs a POW or a Guard is for their own rules to say."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from msgspec import Struct

from rules.colditz.castle import CASTLE, CHECKED_LINKS, PLAIN_LINKS, SPACES, TARGETS, UNDERGROUND
from rules.colditz.gear import NOTHING, Gear
from rules.colditz.plan import Space
from rules.colditz.refusals import Refused, require
from rules.colditz.state import State
from rules.phrases import Refusal

Path: TypeAlias = tuple[Space, ...]
Toll: TypeAlias = Callable[[Space, Space], Gear | Refused]
"""What a step of `CHECKED_LINKS` spends, or why it may not be taken."""

ANY_DISTANCE = len(SPACES)


class Route(Struct, frozen=True):
    path: Path
    spent: Gear

    @property
    def end(self) -> Space:
        return self.path[-1]

    @property
    def mp(self) -> int:
        return len(self.path) - 1


@dataclass(frozen=True, slots=True)
class Ground:
    """The board as one pawn finds it."""

    toll: Toll
    stops: Container[Space]
    """Where a path may end."""
    blocked: frozenset[Space] = frozenset()
    """Where a path cannot go on, although it may end there if the space is also a stop."""
    purse: Gear = NOTHING


def blockers(state: State) -> frozenset[Space]:
    """The spaces of all pawns but POWs in a tunnel, who can be crawled over."""
    return frozenset(state.pows).difference(UNDERGROUND).union(state.guards)


class _Reached:
    """For each sum of equipment, the spaces that a search has reached for that or for a part of it."""

    def __init__(self) -> None:
        self._spaces: dict[Gear, set[Space]] = {}
        self._dearer: dict[Gear, list[set[Space]]] = {}

    def within(self, spent: Gear) -> set[Space]:
        if spent not in self._spaces:
            cheaper = [less for less in self._spaces if spent.covers(less)]
            self._spaces[spent] = spaces = set().union(*(self._spaces[less] for less in cheaper))
            self._dearer[spent] = [others for more, others in self._spaces.items() if more.covers(spent)]
            for less in cheaper:
                self._dearer[less].append(spaces)
        return self._spaces[spent]

    def add(self, spent: Gear, fresh: Collection[Space]) -> None:
        for spaces in self._dearer[spent]:
            spaces.update(fresh)


def explore(ground: Ground, start: Space, mp: int) -> Iterator[Route]:
    """A shortest route to each stop, nearest first, and any longer one that saves some equipment.

    This is a breadth-first search for each sum of equipment, all in step. A space is skipped once it has
    been reached for a part of the same equipment, so no path visits a space twice.
    """
    stops, blocked = ground.stops, (ground.blocked | TARGETS) - {start}
    reached = _Reached()
    layer: dict[Gear, dict[Space, Path]] = {NOTHING: {start: ()}}
    for steps in range(mp + 1):
        ahead: dict[Gear, dict[Space, Path]] = {}
        for spent in sorted(layer, key=sum):
            known = reached.within(spent)
            if not (fresh := {space: path for space, path in layer[spent].items() if space not in known}):
                continue
            reached.add(spent, fresh)
            onward = ahead.setdefault(spent, {})
            for here, before in fresh.items():
                path = (*before, here)
                if steps and here in stops:
                    yield Route(path, spent)
                if steps == mp or here in blocked:
                    continue
                for there in PLAIN_LINKS[here]:
                    if there not in known:
                        onward[there] = path
                for there in CHECKED_LINKS[here]:
                    toll = None if there in known else ground.toll(here, there)
                    if toll is NOTHING:
                        onward[there] = path
                    elif isinstance(toll, Gear) and ground.purse.covers(more := spent.plus(toll)):
                        ahead.setdefault(more, {})[there] = path
        layer = {spent: spaces for spent, spaces in ahead.items() if spaces}
        if not layer:
            return


def spread(
    toll: Toll, starts: Mapping[Space, int], blocked: Container[Space] = (), limit: int = ANY_DISTANCE
) -> dict[Space, int]:
    """The fewest steps to each space over free steps, from starts that may have used some already."""
    steps: dict[Space, int] = {}
    edge: set[Space] = set()
    last_start = max(starts.values(), default=0)
    for count in range(limit + 1):
        if count <= last_start:
            edge.update(space for space, used in starts.items() if used == count and space not in steps)
        elif not edge:
            break
        steps.update(dict.fromkeys(edge, count))
        passed = [space for space in edge if space not in blocked or space in starts]
        edge = {there for here in passed for there in PLAIN_LINKS[here] if there not in steps}
        edge.update(
            there
            for here in passed
            for there in CHECKED_LINKS[here]
            if there not in steps and toll(here, there) == NOTHING
        )
    return steps


def follow(ground: Ground, start: Space, path: Path) -> Gear:
    """What a path spends, or a refusal of the first thing wrong with it. Its stop is not judged here."""
    require(len(set(path)) == len(path) > 1 and path[0] == start, Refused.BAD_PATH)
    spent = NOTHING
    for here, there in pairwise(path):
        require(here == start or here not in ground.blocked, Refused.BLOCKED)
        require(here not in TARGETS, Refused.PAST_TARGET)
        require(there in CASTLE.links[here], Refused.NOT_ADJACENT)
        if there in CHECKED_LINKS[here]:
            toll = ground.toll(here, there)
            if isinstance(toll, Refused):
                raise Refusal(toll())
            spent = spent.plus(toll)
    if not ground.purse.covers(spent):
        raise Refusal(Refused.LACKS(items=spent.beyond(ground.purse).labels))
    return spent
