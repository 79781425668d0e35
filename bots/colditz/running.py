"""When a POW makes a run for it, how far he goes, and which cards and comrades help him."""

from dataclasses import replace
from typing import NamedTuple

from msgspec.structs import replace as aimed

from bots.colditz.atlas import INNER, approach
from bots.colditz.courses import Course, courses_from, trail
from bots.colditz.position import Position
from bots.colditz.watch import GOOD_ROLL, Watch, watch_of
from rules.colditz import GAME
from rules.colditz.actions import Forfeit, Walk
from rules.colditz.cards import CARDS, SPRINT_MP, Effect
from rules.colditz.castle import BESIDE_CAR, CASTLE, POW_STOPS, SHELTER, SPOTS, TARGETS, UNDERGROUND
from rules.colditz.escape import is_kitted
from rules.colditz.paths import Path
from rules.colditz.plan import Zone
from rules.colditz.scene import swap
from rules.colditz.state import Off, Phase, Pow
from rules.colditz.walking import pow_routes
from rules.game import Action

_WORTH_A_CARD = 0.12
_WORTH_A_MAN = 0.2
_BRIBED = 0.35
"""How often a POW who bribes one Guard goes on to escape the rest."""
_CLOSING_ROUNDS = 12


class Run(NamedTuple):
    chance: float
    pow: Pow
    path: Path
    course: Course


def is_committed(at: Position, pow: Pow) -> bool:
    """Whether a POW is out in the open, with nothing to gain by waiting."""
    space = at.men[pow]
    if space in UNDERGROUND:
        return at.watch.risk(space) > 0.3
    return (
        space not in INNER and space not in SHELTER and all(walker.pow != pow for walker in at.state.homeward)
    )


def _open_courses(at: Position, pow: Pow, mp: int) -> list[Course]:
    state, space, kitted = at.state, at.men[pow], is_kitted(at.state, at.seat)
    if not kitted and not is_committed(at, pow):
        return []
    return [
        course
        for course in courses_from(space)
        if (space not in INNER or course.field[space] - course.field[course.passages[0].outside] <= mp)
        and (course.tunnel is None or state.digs[course.tunnel])
        and at.means.covers(course.needs(state, at.seat))
        and (not course.by_car or (kitted and at.card(Effect.STAFF_CAR)))
    ]


def best_run(at: Position, mp: int, watch: Watch, blocked: frozenset[int]) -> Run | None:
    """The move with the best chance of ending in an escape."""
    kitted = is_kitted(at.state, at.seat)
    runs = []
    for pow, start in at.men.items():
        for course in _open_courses(at, pow, mp):
            paths = approach(start, course.field, course.links, blocked, mp)
            stops = [
                end
                for end in paths
                if end in POW_STOPS
                and end not in INNER
                and end not in UNDERGROUND
                and end not in blocked
                and (kitted or end not in TARGETS)
            ]
            stops.sort(key=course.field.__getitem__)
            worth_a_look = stops[:2] + [end for end in stops[2:] if end in SHELTER][:1]
            runs += [Run(watch.chance(course, end), pow, paths[end], course) for end in worth_a_look]
    return max(runs, key=lambda run: (run.chance, -run.course.field[run.path[-1]]), default=None)


def _good_enough(at: Position, run: Run, mp: int) -> bool:
    """A POW in hiding waits for a better roll, unless this one is good or time is short."""
    if is_committed(at, run.pow):
        return True
    chance = run.chance + (1 - run.chance) * _BRIBED * bool(at.card(Effect.BRIBE))
    wanted = at.skill.floor if mp >= GOOD_ROLL else at.skill.nerve
    return chance >= wanted * min(1, (at.state.round - 1) / _CLOSING_ROUNDS)


def _chance(run: Run | None) -> float:
    return run.chance if run else 0.0


def _helped(at: Position, plain: Run | None) -> Action | None:
    """A Sprint or a Diversion that turns the odds."""
    state, bar = at.state, _chance(plain) + _WORTH_A_CARD
    sprints = at.cards(Effect.SPRINT)
    mp = at.mp + SPRINT_MP * len(sprints)
    fastest = best_run(at, mp, at.watch, at.blocked) if sprints else plain
    if sprints and fastest and fastest.chance >= bar and _good_enough(at, fastest, at.mp):
        return sprints[0]
    if diversion := at.card(Effect.DIVERSION):
        for guard in _in_the_way(at, mp):
            watch = watch_of(state, swap(state.guards, guard, Off.OFFICE))
            run = best_run(at, mp, watch, at.blocked - {state.guards[guard]})
            if run and run.chance >= bar and _good_enough(at, run, at.mp):
                return aimed(diversion, guard=guard)
    return None


def _in_the_way(at: Position, mp: int) -> list[int]:
    """The Guards who stand on or beside a course that a POW could start now."""
    trails = {space for pow in at.men for c in _open_courses(at, pow, mp) for space in trail(c, at.men[pow])}
    near = trails.union(*(CASTLE.links[space] for space in trails))
    return [guard for guard, space in enumerate(at.state.guards) if space in near]


def _decoy(at: Position, plain: Run | None) -> Action | None:
    """A POW who walks into a Guard takes him off the board, which may clear the way for another."""
    state, best, bar = at.state, None, _chance(plain) + _WORTH_A_MAN
    if not (guards := {state.guards[guard] for guard in _in_the_way(at, at.mp)}):
        return None
    for pow in at.men:
        if not _open_courses(at, pow, at.mp - 1):
            continue
        for route in pow_routes(state, pow, at.mp - 1):
            if route.end not in guards:
                continue
            walk = Walk(pow, route.path)
            after = GAME.act(state, at.seat, walk).state
            outcomes = [after]
            if after.phase is Phase.FORFEIT:
                kinds = after.players[at.seat].gear.kinds
                outcomes = [GAME.act(after, at.seat, Forfeit(item)).state for item in kinds]
            for outcome in outcomes:
                then = Position(replace(at.view, state=outcome), at.skill)
                run = best_run(then, then.mp, then.watch, then.blocked)
                if run and run.chance > bar and _good_enough(then, run, then.mp):
                    best, bar = walk, run.chance
    return best


def drive_off(at: Position) -> Action | None:
    car = at.card(Effect.STAFF_CAR)
    if car and at.player.gear.passes and is_kitted(at.state, at.seat):
        return next((aimed(car, pow=pow) for pow, space in at.men.items() if space in BESIDE_CAR), None)
    return None


def run(at: Position) -> Action | None:
    """The next thing to do for an escape in this turn, if there is one."""
    plain = best_run(at, at.mp, at.watch, at.blocked)
    if _chance(plain) < 1 - _WORTH_A_CARD:
        if action := _helped(at, plain) or (_decoy(at, plain) if at.skill.decoys else None):
            return action
    if plain is None or not _good_enough(at, plain, at.mp):
        return None
    start = plain.path[0]
    if SPOTS[start].zone is Zone.OUTSIDE and not is_kitted(at.state, at.seat):
        if at.watch.steps(start) >= min(20, at.watch.steps(plain.path[-1])):
            return None
    needs = plain.course.needs(at.state, at.seat)
    for cache in at.cards(Effect.CACHE):
        if needs[item := CARDS[cache.card].item] > at.player.gear[item]:
            return cache
    return Walk(plain.pow, plain.path)
