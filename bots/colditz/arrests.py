"""Getting a Guard to a space, and whom to arrest or chase."""

from collections.abc import Iterable
from functools import lru_cache

from bots.colditz.atlas import BEAT, FAR, INNER, Field, approach, march_to, measure, with_steps
from bots.colditz.courses import trail
from bots.colditz.position import Position
from bots.colditz.threats import Menace, stakes
from rules.colditz.actions import March, Post
from rules.colditz.arrest import protection
from rules.colditz.castle import CASTLE, GUARD_STOPS, SHELTER, SPOTS, UNDERGROUND
from rules.colditz.guards import guard_ground, markers_on, open_posts
from rules.colditz.paths import Path, explore
from rules.colditz.plan import Links, Space, Zone
from rules.colditz.state import Guard, Pow, State
from rules.game import Action


@lru_cache(maxsize=64)
def _beat(marked: tuple[int, ...]) -> tuple[Links, Links]:
    """A Guard's steps with these crossings marked, and the same steps backwards."""
    steps = [(c.inside, c.outside) for c in map(CASTLE.crossings.__getitem__, marked)]
    steps = [(a, b) for a, b in steps if SPOTS[a].area is None and SPOTS[b].area is None]
    return with_steps(BEAT, steps), with_steps(BEAT, ((b, a) for a, b in steps))


@lru_cache(maxsize=512)
def _field(goal: Space, marked: tuple[int, ...]) -> Field:
    return measure([goal], _beat(marked)[1])


def _marked(state: State) -> tuple[int, ...]:
    return tuple(
        i
        for i, marker in enumerate(state.markers)
        if marker is not None and CASTLE.crossings[i].inside not in INNER
    )


def field_to(state: State, goal: Space) -> Field:
    marked = _marked(state)
    return _field(goal, marked) if marked and SPOTS[goal].zone is Zone.OUTSIDE else march_to(goal)


def march(at: Position, guard: Guard, path: Path) -> March:
    """Markers are lifted in passing."""
    return March(guard, path, markers_on(at.state, path))


def nearest(at: Position, goal: Space, guards: Iterable[Guard], posts: Iterable[Space]) -> tuple[int, Space]:
    """The movement points that bring a Guard to a goal, and the space or post that he starts from."""
    field, places = field_to(at.state, goal), at.state.guards
    starts = [(field[places[guard]], places[guard]) for guard in guards]
    return min(starts + [(field[post] + 1, post) for post in posts], default=(FAR, goal))


def send(at: Position, start: Space, goal: Space) -> Action | None:
    """Move the Guard on `start` as near to a goal as he gets, posting him there first if need be."""
    state = at.state
    if start not in state.guards:
        return Post(start)
    field = field_to(state, goal)
    paths = approach(start, field, _beat(_marked(state))[0], at.blocked, at.mp)
    stops = (end for end in paths if end in GUARD_STOPS and end not in at.taken and field[end] < field[start])
    end = min(stops, key=field.__getitem__, default=None)
    return None if end is None else march(at, state.guards.index(start), paths[end])


def prey(at: Position) -> list[Pow]:
    """The POWs who may be arrested and are within the turn's reach, other pawns aside."""
    state = at.state
    return [
        pow
        for pow, space in enumerate(state.pows)
        if space >= 0
        and space not in SHELTER
        and at.watch.steps(space) <= at.mp
        and not protection(state, pow)
    ]


def arrest(at: Position, pow: Pow) -> Action | None:
    """The first step of the cheapest arrest. A Guard from the Barracks is preferred, to leave no gap."""
    state, goal = at.state, at.state.pows[pow]
    field = field_to(state, goal)
    starts = [(field[space] + 2 * (space not in INNER), space, at.mp) for space in state.guards if space >= 0]
    starts += [(field[post] + 1, post, at.mp - 1) for post in open_posts(state)]
    ground = guard_ground(state)
    plain = SPOTS[goal].area is None and goal not in UNDERGROUND
    for _, start, mp in sorted(starts)[:4]:
        if plain and field[start] > mp:
            continue
        if plain:
            path = approach(start, field, _beat(_marked(state))[0], at.blocked, mp).get(goal)
        else:
            path = next((route.path for route in explore(ground, start, mp) if route.end == goal), None)
        if path:
            return march(at, state.guards.index(start), path) if start in state.guards else Post(start)
    return None


def worth(at: Position, pow: Pow) -> float:
    """What arresting a POW is worth, where stopping a first escape counts 1."""
    space, seat = at.state.pows[pow], at.state.owners[pow]
    if space in INNER or any(walker.pow == pow for walker in at.state.homeward):
        return 0.1 * at.skill.inner * max(1, stakes(at, seat))
    return stakes(at, seat)


def chase(at: Position, runner: Menace) -> Action | None:
    """Close in on a POW who is out of reach, by heading for where he will be after his next roll."""
    state = at.state
    path = trail(runner.course, state.pows[runner.pow])
    ahead = [space for space in path[1:-1] if SPOTS[space].area is None and space not in UNDERGROUND]
    if not ahead:
        return None
    goal = ahead[min(6, len(ahead) - 1)]
    guards = (guard for guard, space in enumerate(state.guards) if space >= 0)
    steps, start = nearest(at, goal, guards, open_posts(state))
    if steps <= 1 or steps - at.mp > len(path) + 6:
        return None
    return send(at, start, goal)
