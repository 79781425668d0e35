"""Where the Guards stand while there is nobody to arrest."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from bots.colditz.arrests import nearest, send
from bots.colditz.atlas import INNER, march_to
from bots.colditz.courses import PASSAGES, Passage
from bots.colditz.position import Position
from bots.colditz.threats import Menace
from rules.colditz.actions import EndTurn, Post, Recall
from rules.colditz.castle import CASTLE, GUARD_STOPS, POSTS, SPOTS, UNDERGROUND
from rules.colditz.guards import open_posts
from rules.colditz.plan import Space, Zone
from rules.colditz.state import Off
from rules.game import Action

_STANDS = [space for space in sorted(GUARD_STOPS - UNDERGROUND) if SPOTS[space].area is None]


@cache
def stand_by(space: Space) -> Space:
    """The nearest place in a space's zone where a Guard may stand."""
    field = march_to(space)
    return min((stand for stand in _STANDS if SPOTS[stand].zone is SPOTS[space].zone), key=field.__getitem__)


def _exit(passage: Passage) -> Space:
    return stand_by(passage.outside if passage.inside in INNER else passage.inside)


EXITS = tuple(_exit(p) for p in PASSAGES if SPOTS[p.inside].zone is Zone.OUTER)
"""A place for a Guard at each way out of the outer courtyard."""


@cache
def _outpost(target: Space, back: int) -> Space:
    field = march_to(target)
    return min(_STANDS, key=lambda s: (abs(field[s] - back), min(march_to(post)[s] for post in POSTS)))


def stations(at: Position, menaces: Sequence[Menace]) -> dict[Space, float]:
    """The places worth a Guard, and how much."""
    skill = at.skill
    worth: dict[Space, float] = defaultdict(float, dict.fromkeys(EXITS, 1.0))
    back = skill.targets or 6
    for target in CASTLE.targets:
        worth[_outpost(target, back)] += skill.outposts
    most: dict[Space, float] = defaultdict(float)
    for weight, _, course in menaces:
        for passage in course.passages:
            share = (
                skill.windows if SPOTS[passage.outside].zone is Zone.OUTER and passage.tunnel is None else 1
            )
            most[_exit(passage)] = max(most[_exit(passage)], weight * share)
        [target] = course.goals
        most[_outpost(target, back)] = max(most[_outpost(target, back)], weight * skill.outposts)
    for space, weight in most.items():
        if weight:
            worth[space] += skill.threat * weight
    for crossing, marker in zip(CASTLE.crossings, at.state.markers, strict=True):
        if marker is not None:
            worth[stand_by(crossing.outside if crossing.inside in INNER else crossing.inside)] += skill.lift
    return worth


def patrol(at: Position, worth: Mapping[Space, float]) -> Action | None:
    """Man the station that is worth most for the walk, with a Guard who has no station of his own."""
    state = at.state
    spare = [guard for guard, space in enumerate(state.guards) if space >= 0 and space not in worth]
    reserve = state.guards.count(Off.BARRACKS)
    posts = open_posts(state) if reserve > at.skill.reserve else ()
    options = []
    for goal, weight in worth.items():
        if goal not in at.taken and weight:
            steps, start = nearest(at, goal, spare, posts)
            if steps < 99:
                options.append((weight / (steps + 4), start, goal))
    for _, start, goal in sorted(options, reverse=True):
        if action := send(at, start, goal):
            return action
    if reserve + state.guards.count(Off.OFFICE) <= at.skill.reserve:
        for guard in spare:
            if state.guards[guard] in POSTS:
                return Recall(guard)
    return None


def post_guards(at: Position) -> Action:
    """Before the first round, man every post that the rules allow, those nearest an exit first."""
    posts = open_posts(at.state)
    if not posts:
        return EndTurn()
    return Post(min(posts, key=lambda post: min(march_to(space)[post] for space in EXITS)))
