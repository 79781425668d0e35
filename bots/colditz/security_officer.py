"""The Security Officer's turn, in order of urgency."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from bots.colditz import deployment, marching, orders, patrols, rounds
from bots.colditz.atlas import LAIRS
from bots.colditz.courses import courses_from, trail
from bots.colditz.position import Position
from bots.colditz.threats import Menace, at_large, is_leading, menaces
from rules.colditz.actions import EndTurn, RollDice, Search, Stand
from rules.colditz.cards import ALARM_MP, Effect
from rules.colditz.castle import SPOTS, UNDERGROUND
from rules.colditz.guards import open_posts
from rules.colditz.plan import Space
from rules.colditz.state import Phase, Pow
from rules.colditz.turns import DRAWS_A_CARD
from rules.game import Action

_USUAL_ROLL = 7
_WORTH_A_CHASE = 0.1
"""A runner's weight, times his chance of getting away."""


def decide(at: Position, chance: Random | None = None) -> Action:
    state, chance = at.state, chance or Random(0)
    is_sharp = at.skill.guards_in_depth
    if state.phase is Phase.POSTING:
        return patrols.post_guards(at, chance)
    if state.phase is Phase.REROLL:
        # With a full hand a new card makes him play one, which does more than another roll.
        draws = state.turn.total <= DRAWS_A_CARD if is_sharp else at.would_draw
        return Stand() if draws and not at_large(state) else RollDice()
    if not state.turn.rolled:
        if state.turn.may_search and orders.should_search(state):
            return Search()
        return (deployment.call_appel(at) if is_sharp else orders.call_appel(at)) or RollDice()
    found = deployment.gravest(state) if is_sharp else menaces(state)
    return (
        (None if state.turn.searched else _catch_runner(at))
        or (_move_guards(at, found, chance) if at.mp else None)
        or orders.shoot(at)
        or orders.discover(at)
        or orders.spoil_kit(at)
        or orders.raid(at, found)
        or orders.shed(at)
        or EndTurn()
    )


def _catch_runner(at: Position) -> Action | None:
    """Arrest a POW who is at large, sounding the Alarm if that brings him within reach."""
    for pow in at_large(at.state):
        short = at.watch.steps(at.state.pows[pow]) - at.mp
        if short <= 0 and (action := marching.arrest(at, pow)):
            return action
        if 0 < short <= ALARM_MP and (alarm := at.card(Effect.ALARM)):
            return alarm
    return None


def _move_guards(at: Position, found: Sequence[Menace], chance: Random) -> Action | None:
    if rounds.takes_it_easy(at):
        return rounds.walk_a_round(at, frozenset(), chance) if at.mp == at.state.turn.total else None
    stations = patrols.stations(at, found, wary=rounds.is_wary(at.state))
    if is_sharp := at.skill.guards_in_depth:
        stations |= deployment.search_posts(at)
    prey = marching.prey(at)
    leaders = [pow for pow in prey if is_leading(at.state, at.state.owners[pow])]
    return (
        _chase(at, found)
        or ((_round_up(at, leaders) or deployment.restock(at, stations)) if is_sharp else None)
        or patrols.patrol(at, stations, above=patrols.URGENT)
        or _round_up(at, prey)
        or patrols.patrol(at, stations)
        or patrols.recall(at.state, stations)
        or _keep_busy(at, stations, chance)
    )


def _keep_busy(at: Position, stations: Mapping[Space, float], chance: Random) -> Action | None:
    """If no Guard has had to move. A casual officer takes one even from an exit that looks quiet."""
    if at.mp < at.state.turn.total:
        return None
    least = 0 if at.skill.guards_in_depth else patrols.URGENT
    keep = frozenset(space for space, worth in stations.items() if worth > least)
    return rounds.walk_a_round(at, keep, chance)


def _chase(at: Position, found: Sequence[Menace]) -> Action | None:
    """Close in on the likeliest runner, by heading for where his next roll will take him."""
    state, runners = at.state, at_large(at.state)

    def promise(menace: Menace) -> tuple[float, int]:
        weight, pow, course = menace
        return weight * at.watch.promise(course, state.pows[pow], _USUAL_ROLL), -course.field[state.pows[pow]]

    def is_likely(menace: Menace) -> bool:
        """A POW who hides outside is waiting for the road to his nearest target to clear."""
        space = state.pows[menace.pow]
        return menace.pow in runners and (space not in LAIRS or menace.course is courses_from(space)[0])

    runner = max(filter(is_likely, found), key=promise, default=None)
    if runner is None or promise(runner)[0] < _WORTH_A_CHASE:
        return None
    path = trail(runner.course, state.pows[runner.pow])
    ahead = [space for space in path[1:-1] if SPOTS[space].area is None and space not in UNDERGROUND]
    if not ahead:
        return None
    goal = ahead[:_USUAL_ROLL][-1]
    steps, start = marching.nearest(state, goal, sorted(at.watch.guards), open_posts(state))
    in_time = steps - at.mp < len(path) + _USUAL_ROLL
    return marching.send(at, start, goal) if steps > 1 and in_time else None


def _round_up(at: Position, prey: Iterable[Pow]) -> Action | None:
    """Arrest a POW who is in reach: the nearest first, but a leader's POW is worth a longer walk."""
    state = at.state

    def effort(pow: int) -> float:
        return at.watch.steps(state.pows[pow]) / (3 if is_leading(state, state.owners[pow]) else 1)

    arrests = (marching.arrest(at, pow) for pow in sorted(prey, key=effort))
    return next(filter(None, arrests), None)
