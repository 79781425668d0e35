"""The work inside the walls: walking to rooms and back from solitary, digging, and making things."""

from collections.abc import Sequence

from bots.colditz.atlas import BARRIERS, FREE, HAVENS, INNER, ON_FOOT, approach, measure, walk_to, with_steps
from bots.colditz.planning import Errand, Job, Plan, spare_item
from bots.colditz.position import Position
from rules.colditz.actions import Make, MakeKit, Surrender, Walk
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, POSTS, POW_STOPS, SPOTS, UNDERGROUND
from rules.colditz.plan import Space, Zone
from rules.colditz.tunnels import CREW, diggers
from rules.colditz.walking import is_stranded
from rules.colditz.workshop import assemblies
from rules.game import Action

_GATES_IN = with_steps(
    FREE,
    ((a, b) for gate in BARRIERS & INNER for near in ON_FOOT[gate] for a, b in ((gate, near), (near, gate))),
)
_HOME = Job(measure(POW_STOPS & INNER, _GATES_IN), _GATES_IN)
_COVER = Job(walk_to(*sorted(HAVENS)))


def assemble(at: Position, plan: Plan, errands: Sequence[Errand]) -> Action | None:
    """Make a kit, or equipment that is wanted. Holding any lays every POW open to arrest."""
    ready = list(assemblies(at.state, at.seat))
    if kits := [action for action in ready if isinstance(action, MakeKit)]:
        return min(kits, key=lambda kit: len(kit.pows))
    if not ready:
        return None
    if at.skill.bides and not any(at.player.gear) and any(job.field[at.men[pow]] for pow, job in errands):
        return None
    wanted = (*plan.lacks.kinds, spare_item(at, plan))
    for action in ready:
        if isinstance(action, Make) and action.item in wanted:
            at_work = {
                pow
                for pow, job in errands
                if job.room is not None and CASTLE.areas[job.room].makes is action.item
            }
            if at_work.issuperset(action.pows):
                return action
    return None


def dig(at: Position, plan: Plan) -> Action | None:
    """Open the planned tunnel once a crew can get into it, and see that the crew does."""
    state = at.state
    held = {CARDS[play.card].tunnel: play for play in at.cards(Effect.TUNNEL)}
    for index, tunnel in enumerate(CASTLE.tunnels):
        opening = index in held and plan.course and plan.course.tunnel == index and at.player.kit
        if not (opening or state.digs[index]) or (short := CREW - len(diggers(state, index))) <= 0:
            continue
        vacant = [space for space in tunnel.spaces if space not in at.taken][:short]
        walks: list[Walk] = []
        blocked, mp = set(at.blocked), at.mp
        men = {pow: space for pow, space in at.men.items() if space in INNER}
        links = with_steps(FREE, zip((tunnel.entrance, *tunnel.spaces), tunnel.spaces, strict=False))
        field = bytearray(walk_to(tunnel.entrance))
        for space in tunnel.spaces:
            field[space] = 0
        for pow in sorted(men, key=lambda pow: field[men[pow]])[:short]:
            if path := approach(men[pow], bytes(field), links, blocked, mp).get(vacant[len(walks)]):
                walks.append(Walk(pow, path))
                blocked.discard(men[pow])
                mp -= len(path) - 1
        if len(walks) == short:
            return held[index] if opening else walks[0]
    return None


def danger(at: Position, space: Space) -> float:
    """What ending the turn on a space is likely to cost, in movement points."""
    if space in INNER and not any(at.player.gear) and space not in POSTS:
        return 0
    return at.skill.jail * at.watch.risk(space)


def _step(at: Position, errand: Errand) -> tuple[float, Walk] | None:
    """The best that the turn's points can do for an errand, and what that gains."""
    pow, (field, links, _) = errand
    start = at.men[pow]
    paths = approach(start, field, links, at.blocked, at.mp)
    best, least = None, field[start] + danger(at, start)
    before = least
    for end in paths:
        if field[end] < least and end in POW_STOPS and end not in at.taken:
            if start in UNDERGROUND and end not in UNDERGROUND:
                continue
            if (cost := field[end] + danger(at, end)) < least:
                best, least = end, cost
    return None if best is None else (before - least, Walk(pow, paths[best]))


def walk(at: Position, errands: Sequence[Errand]) -> Action | None:
    """Get POWs out of harm's way, then finish whatever errand can be finished, then press on with one."""
    busy = {pow for pow, _ in errands}
    idle = [Errand(pow, _COVER) for pow, space in at.men.items() if pow not in busy and space in INNER]
    pending = [e for e in errands if e.job.field[at.men[e.pow]]]
    pending += [e for e in idle if danger(at, at.men[e.pow]) and e.job.field[at.men[e.pow]]]
    pending.sort(key=lambda e: (danger(at, at.men[e.pow]) < 2, e.job.field[at.men[e.pow]] > at.mp))
    fallback = None
    for errand in pending:
        if step := _step(at, errand):
            gain, action = step
            if gain >= len(action.path) - 1 and (
                not errand.job.field[action.path[-1]] or len(action.path) > at.mp
            ):
                return action
            fallback = fallback or action
    return fallback


def come_home(at: Position) -> Action | None:
    """A POW out of outer solitary walks back in. One who has no way on or back gives himself up."""
    for walker in at.state.homeward:
        if walker.pow in at.men:
            start, field = at.men[walker.pow], _HOME.field
            paths = approach(start, field, _HOME.links, at.blocked, at.mp)
            stops = (
                end for end in paths if end in POW_STOPS and end not in at.taken and field[end] < field[start]
            )
            if (end := min(stops, key=field.__getitem__, default=None)) is not None:
                return Walk(walker.pow, paths[end])
    for pow, space in at.men.items():
        if SPOTS[space].zone is Zone.OUTER and not any(at.means) and is_stranded(at.state, pow):
            return Surrender(pow)
    return None
