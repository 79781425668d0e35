"""Where the Guards stand while there is nobody to arrest."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random

from bots.colditz.atlas import FAR, INNER, march_to
from bots.colditz.courses import PASSAGES, Course, Passage
from bots.colditz.marching import nearest, send
from bots.colditz.position import Position
from bots.colditz.threats import Menace
from rules.colditz.actions import EndTurn, Post, Recall
from rules.colditz.castle import GUARD_STOPS, POSTS, SPOTS, TARGETS, UNDERGROUND
from rules.colditz.gear import Gear
from rules.colditz.guards import open_posts
from rules.colditz.plan import Space, Zone
from rules.colditz.scene import StateEdit
from rules.colditz.state import Off, State
from rules.game import Action

# What a Guard is worth at a station, where an exit that nobody threatens counts 1.
_OUTPOST = 0.5
_MARKER = 3
_MENACE = 4
URGENT = 3
"""A station that is worth more comes before an arrest in the inner courtyard."""

_WHIM = 0.5
"""How often a starting post is picked at random."""
_RESERVE = 1
"""Guards kept in the Barracks, from where every post is one point away."""
_STANDS = [space for space in sorted(GUARD_STOPS - UNDERGROUND) if SPOTS[space].area is None]


@cache
def stand_by(space: Space) -> Space:
    """The nearest place in a space's zone where a Guard may stand: the space itself, if it is one."""
    stands = (stand for stand in _STANDS if SPOTS[stand].zone is SPOTS[space].zone)
    return min(stands, key=march_to(space).__getitem__)


def station(passage: Passage) -> Space:
    """Where a Guard watches a passage. A room is closed to him, so he waits at the far side of its window."""
    return stand_by(passage.outside if passage.inside in INNER else passage.inside)


EXITS = tuple(station(passage) for passage in PASSAGES if SPOTS[passage.inside].zone is Zone.OUTER)
"""A place for a Guard at each way out of the outer courtyard."""
MAIN_GATE = tuple(passage for passage in PASSAGES if passage.needs == Gear(passes=1))
"""The inspection points of the gatehouse and of the bridge before it."""


def _post_by(space: Space) -> Space:
    posts = (post for post in POSTS if SPOTS[post].zone is SPOTS[space].zone)
    return min(posts, key=march_to(space).__getitem__)


_FIRST_POSTS = tuple(map(_post_by, (*(passage.inside for passage in MAIN_GATE), *EXITS)))


@cache
def _cover(course: Course, *, in_depth: bool) -> tuple[tuple[Space, float], ...]:
    """The stations along a course, each with its share of the course's weight."""

    def along() -> Iterator[tuple[Space, float]]:
        for passage in course.passages:
            if in_depth or passage.tunnel is not None or passage.inside not in INNER:
                yield station(passage), 1
        if course.by_car or in_depth:
            yield stand_by(min(course.goals)), 1 if course.by_car else _OUTPOST

    return tuple(along())


def stations(at: Position, menaces: Sequence[Menace], *, wary: bool = False) -> dict[Space, float]:
    """The places worth a Guard, and how much."""
    in_depth = at.skill.guards_in_depth or wary
    worth: dict[Space, float] = defaultdict(float, dict.fromkeys(EXITS, 1))
    if at.skill.guards_in_depth:
        worth.update(dict.fromkeys(map(stand_by, sorted(TARGETS)), _OUTPOST))
    gravest: dict[Space, float] = defaultdict(float)
    for weight, _, course in menaces:
        for space, share in _cover(course, in_depth=in_depth):
            gravest[space] = max(gravest[space], weight * share)
    for space, weight in gravest.items():
        worth[space] += _MENACE * weight
    for passage in PASSAGES:
        if passage.crossing is not None and at.state.markers[passage.crossing] is not None:
            worth[station(passage)] += _MARKER
    return worth


def patrol(at: Position, worth: Mapping[Space, float], above: float = 0) -> Action | None:
    """Man the station that is worth most for the walk, with a Guard who has no station of his own."""
    state = at.state
    spare = [space for space in state.guards if space >= 0 and space not in worth]
    posts = open_posts(state) if state.guards.count(Off.BARRACKS) > _RESERVE else ()
    options = []
    for goal, weight in worth.items():
        if weight > above and goal not in at.taken:
            steps, start = nearest(state, goal, spare, posts)
            if steps < FAR:
                options.append((weight / (steps + 4), start, goal))
    for _, start, goal in sorted(options, reverse=True):
        if action := send(at, start, goal):
            return action
    return None


def recall(state: State, worth: Mapping[Space, float]) -> Action | None:
    """Restore the reserve with a Guard who is idle on a post."""
    if state.guards.count(Off.BARRACKS) + state.guards.count(Off.OFFICE) > _RESERVE:
        return None
    idle = (guard for guard, space in enumerate(state.guards) if space in POSTS and space not in worth)
    return next(map(Recall, idle), None)


def opening_posts(state: State) -> list[Space]:
    """The posts that may still be manned before the first round: the nearest to each way out come first."""
    scene, posts = StateEdit(state), []
    for post in dict.fromkeys((*_FIRST_POSTS, *POSTS)):
        if post in open_posts(scene.state):
            posts.append(post)
            scene.put_guard(scene.state.guards.index(Off.BARRACKS), post)
    return posts


def post_guards(at: Position, chance: Random | None = None) -> Action:
    """Before the first round, man as many posts as the rules allow: with `chance`, some of them at whim."""
    if not (posts := open_posts(at.state)):
        return EndTurn()
    return Post(chance.choice(posts) if chance and chance.random() < _WHIM else opening_posts(at.state)[0])
