"""The lessons' staged games, each a turn or two from a win."""

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from random import Random
from typing import Any

from present.colditz.coaching import FREE_MAN, HELPER, PUPIL, RUNNER, WORKER
from rules.colditz import GAME
from rules.colditz import actions as do
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, GUARD_STOPS, INNER_POSTS, OUTER_POSTS, POW_STOPS, SPOTS, TARGETS
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.hands import return_unseen
from rules.colditz.paths import ANY_DISTANCE, Ground, Route, explore
from rules.colditz.plan import Obstacle, Space, Terrain, Zone, apart
from rules.colditz.scene import StateEdit
from rules.colditz.state import Off, State
from rules.game import Move, Outcome, View
from rules.plain_dealer import PlainDealer
from rules.play import begin

__all__ = ["dozing", "staged_decoy", "staged_game", "staged_watch"]

_ROLL = (4, 5)


class _Staged:
    """Every roll is the same, and every deck has its Sprint cards on top."""

    def __init__(self) -> None:
        self._dice = cycle(_ROLL)

    def choice(self, choices: Sequence[int], /) -> int:
        return next(self._dice)

    def shuffle(self, items: MutableSequence[Any], /) -> None:
        items[:] = sorted(items, key=lambda card: CARDS[card].effect is not Effect.SPRINT)


@dataclass(frozen=True, slots=True)
class _Set:
    runner: Space
    helper: Space
    worker: Space


def _nearest(
    start: Space, goals: set[Space] | frozenset[Space], blocked: frozenset[Space] = frozenset()
) -> Route:
    return next(explore(Ground(lambda here, there: NOTHING, goals, blocked), start, ANY_DISTANCE))


@cache
def _set() -> _Set:
    """The runner waits at the wire that is nearest to a target. The others are at a room for cutters."""
    indoors = frozenset(space for space, spot in enumerate(SPOTS) if spot.zone is not Zone.OUTSIDE)
    wires = (c for c in CASTLE.crossings if c.obstacle is Obstacle.WIRE and c.inside in POW_STOPS)
    runner = min(wires, key=lambda wire: _nearest(wire.outside, TARGETS, indoors).mp).inside
    rooms = (area for area in CASTLE.areas if area.makes is Item.CUTTERS)
    room = min(rooms, key=lambda area: apart(SPOTS[area.spaces[0]].cell, SPOTS[runner].cell))
    yard = POW_STOPS.intersection(CASTLE.spaces(Terrain.INNER))
    benches = sorted(POW_STOPS.intersection(room.spaces), key=lambda space: _nearest(space, yard).mp)
    return _Set(runner, _nearest(benches[0], yard).end, benches[-1])


def dozing(view: View[State], chance: Random) -> Move:
    return (do.EndTurn(),) if view.state.turn.rolled else (do.RollDice(),)


def staged_game() -> PlainDealer[State]:
    chance, staged = _Staged(), _set()
    opening = PlainDealer(GAME, begin(GAME, ("escape", "security"), {"rounds": "10"}), chance)

    def by_distance(posts: Sequence[Space]) -> list[Space]:
        return sorted(posts, key=lambda post: -apart(SPOTS[post].cell, SPOTS[staged.runner].cell))

    posts = by_distance(INNER_POSTS)[:1] + by_distance(OUTER_POSTS)[:4]
    opening.play({opening.state.security: (*map(do.Post, posts), do.EndTurn())})
    edit = StateEdit(opening.state)
    places = {RUNNER: staged.runner, HELPER: staged.helper, WORKER: staged.worker, FREE_MAN: Off.ESCAPED}
    for pow, place in places.items():
        edit.put_pow(pow, place)
    return PlainDealer(GAME, Outcome(edit.state, tuple(opening.events[-2:])), chance, opening.faces)


def _near(start: Space, steps: int, terrain: Terrain) -> list[Space]:
    """The spaces of open ground that are this many steps away, and on which any pawn may stop."""
    ground = (POW_STOPS & GUARD_STOPS).intersection(CASTLE.spaces(terrain))
    elsewhere = frozenset(range(len(SPOTS))) - ground
    routes = explore(Ground(lambda here, there: NOTHING, ground, elsewhere), start, steps)
    return [route.end for route in routes if route.mp == steps]


def _without_cards(state: State) -> StateEdit:
    edit = StateEdit(state)
    for seat in range(len(state.players)):
        return_unseen(edit, seat)
    return edit


def staged_decoy() -> PlainDealer[State]:
    """As the first escape, but the cutters are made, and a Guard stands where they are needed."""
    first, wire = staged_game(), _set().runner
    edit = _without_cards(first.state)
    edit.put_guard(first.state.guards.index(Off.BARRACKS), wire)
    edit.put_pow(RUNNER, _near(wire, 2, Terrain.OUTER)[0])
    edit.put_pow(HELPER, _near(wire, 2, Terrain.OUTER)[-1])
    edit.change_player(PUPIL, gear=Gear(ropes=1, cutters=1))
    return PlainDealer(GAME, Outcome(edit.state, tuple(first.events)), _Staged(), first.faces)


def staged_watch() -> PlainDealer[State]:
    """The last round. Two POWs stand near posts, so that they can be caught however the Guards begin."""
    opening = PlainDealer(GAME, begin(GAME, ("security", "escape"), {"rounds": "1"}), _Staged())
    edit = _without_cards(opening.state)
    edit.put_pow(HELPER, _near(INNER_POSTS[0], 2, Terrain.INNER)[0])
    edit.put_pow(RUNNER, _near(OUTER_POSTS[-1], 2, Terrain.OUTER)[0])
    edit.change_player(edit.state.owners[RUNNER], gear=Gear(ropes=2))
    return PlainDealer(GAME, Outcome(edit.state), _Staged(), opening.faces)
