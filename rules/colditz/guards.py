"""How Guards move: posts, the Barracks and the office, markers, and catching a POW."""

from collections.abc import Iterator

from rules.colditz import arrest, interrupts
from rules.colditz.actions import March, Post, Recall
from rules.colditz.castle import (
    CASTLE,
    GUARD_STOPS,
    INNER_POSTS,
    OUTER_POSTS,
    POSTS,
    SPOTS,
    TARGETS,
    where,
)
from rules.colditz.events import Moved
from rules.colditz.gear import NOTHING, Gear
from rules.colditz.paths import Ground, Path, Route, Toll, blockers, explore, follow, spread
from rules.colditz.plan import Space
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit, guard_on_board, swap
from rules.colditz.state import Guard, Off, Peril, Phase, State, Threat
from rules.colditz.story import Told
from rules.colditz.words import Where
from rules.phrases import Refusal

OUTER_GUARDS = range(2, 8)
"""How many Guards may start in the outer courtyard."""


def guard_toll(state: State, *, everywhere: bool = False) -> Toll:
    """Which steps a Guard may take. A range is counted `everywhere`, into rooms and safe areas too."""
    crossings = zip(CASTLE.crossings, state.markers, strict=True)
    ways_in = [end for c, marker in crossings if marker is not None for end in (c.inside, c.outside)]
    tunnels = zip(CASTLE.tunnels, state.digs, strict=True)
    ways_in += [tunnel.entrance for tunnel, dig in tunnels if dig and dig.discovered]
    open_areas = {None, *(SPOTS[space].area for space in ways_in)}

    def toll(here: Space, there: Space) -> Gear | Refused:
        spot = SPOTS[there]
        if (index := CASTLE.crossing_at.get((here, there))) is not None:
            if there == CASTLE.crossings[index].inside:
                return Refused.GUARD_OUTWARD
            return Refused.GUARD_NO_MARKER if state.markers[index] is None else NOTHING
        if spot.tunnel is not None:
            dig = state.digs[spot.tunnel]
            return NOTHING if dig and dig.discovered else Refused.TUNNEL_SECRET
        if there in TARGETS:
            return Refused.GUARD_NO_STOP
        return NOTHING if everywhere or spot.area in open_areas else Refused.GUARD_NO_ENTRY

    return toll


def guard_ground(state: State) -> Ground:
    """A Guard stops on a vacant space, or on a POW whom he may arrest."""
    prey = [space for pow, space in enumerate(state.pows) if space >= 0 and not arrest.protection(state, pow)]
    stops = GUARD_STOPS.difference(state.pows, state.guards).union(prey)
    return Ground(guard_toll(state), stops, blockers(state))


def guard_routes(state: State, guard: Guard, mp: int) -> Iterator[Route]:
    """Everywhere that a Guard on the board can go for `mp`."""
    return explore(guard_ground(state), state.guards[guard], mp)


def in_range(state: State, steps: int) -> dict[Space, int]:
    """The spaces that a search or a shot of this range covers, each with its distance from a Guard."""
    starts = {space: 0 for space in state.guards if space >= 0}
    return spread(guard_toll(state, everywhere=True), starts, limit=steps)


def markers_on(state: State, path: Path) -> tuple[int, ...]:
    """The crossings whose markers a Guard on this path may remove."""
    return tuple(
        index
        for index, crossing in enumerate(CASTLE.crossings)
        if state.markers[index] is not None and (crossing.inside in path or crossing.outside in path)
    )


def march(scene: StateEdit, action: March) -> None:
    state, path = scene.state, action.path
    guard = guard_on_board(state, action.guard)
    follow(Ground(guard_toll(state), GUARD_STOPS, blockers(state)), state.guards[guard], path)
    end = path[-1]
    pow = state.pows.index(end) if end in state.pows else None
    if pow is None:
        require(end not in state.guards, Refused.OCCUPIED)
        require(end in GUARD_STOPS, Refused.WALKWAY if SPOTS[end].walkway else Refused.GUARD_NO_STOP)
    elif reason := arrest.protection(state, pow):
        raise Refusal(reason())
    require(set(action.lifts) <= set(markers_on(state, path)), Refused.NOT_PASSED)
    scene.spend_mp(len(path) - 1)

    scene.put_guard(guard, end)
    scene.tell(
        Told.MARCHED,
        scene.seat,
        where=where(end),
        guard=guard,
        path=path,
        detail=Moved(guard, path, is_guard=True),
    )
    for index in sorted(set(action.lifts)):
        scene.tell(Told.UNMARKED, state.markers[index], crossing=index)
        scene.change(markers=swap(scene.state.markers, index, None))
    if pow is not None:
        scene.tell(Told.CAUGHT, state.owners[pow], pow=pow, guard=guard)
        scene.send_to_office(guard)
        interrupts.threaten(scene, Threat(Peril.ARREST, pow))


def _manned(state: State, posts: tuple[Space, ...]) -> int:
    return sum(post in state.guards for post in posts)


def open_posts(state: State) -> tuple[Space, ...]:
    """The posts that a Guard from the Barracks may take, movement points aside."""
    posts = POSTS if Off.BARRACKS in state.guards else ()
    if state.phase is Phase.POSTING:
        posts = INNER_POSTS if _manned(state, INNER_POSTS) < len(state.officers) else ()
        posts += OUTER_POSTS if _manned(state, OUTER_POSTS) < OUTER_GUARDS[-1] else ()
    return tuple(post for post in posts if post not in state.guards and post not in state.pows)


def posting_fault(state: State) -> Refusal | None:
    """What is still wrong with the Guards' starting posts."""
    if _manned(state, INNER_POSTS) != len(state.officers):
        return Refusal(Refused.INNER_POSTS(count=len(state.officers)))
    if _manned(state, OUTER_POSTS) not in OUTER_GUARDS:
        return Refusal(Refused.OUTER_POSTS(low=OUTER_GUARDS[0], high=OUTER_GUARDS[-1]))
    return None


def post(scene: StateEdit, action: Post) -> None:
    state, space = scene.state, action.space
    require(space in POSTS, Refused.NOT_A_POST)
    require(space not in state.guards and space not in state.pows, Refused.OCCUPIED)
    require(Off.BARRACKS in state.guards, Refused.BARRACKS_EMPTY)
    if state.phase is Phase.POSTING:
        reason = Refused.INNER_POSTS if space in INNER_POSTS else Refused.OUTER_POSTS
        low, high = OUTER_GUARDS[0], OUTER_GUARDS[-1]
        require(space in open_posts(state), reason, count=len(state.officers), low=low, high=high)
    else:
        scene.spend_mp(1)
    guard = state.guards.index(Off.BARRACKS)
    scene.put_guard(guard, space)
    yard = Where[SPOTS[space].zone.name]
    leap = Moved(guard, (Off.BARRACKS, space), is_guard=True, leaps=True)
    scene.tell(
        Told.POSTED, scene.seat, where=yard, guard=guard, source=Off.BARRACKS, space=space, detail=leap
    )


def recall(scene: StateEdit, action: Recall) -> None:
    guard = guard_on_board(scene.state, action.guard)
    require(scene.state.guards[guard] in POSTS, Refused.NOT_ON_POST)
    scene.spend_mp(1)
    scene.send_to_office(guard)


def dismiss(scene: StateEdit) -> None:
    """The Guards in the office return to the Barracks."""
    scene.change(guards=tuple(Off.BARRACKS if place == Off.OFFICE else place for place in scene.state.guards))
