"""Questions that help a player think. No rule depends on them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, reduce
from itertools import product

from msgspec import structs

from rules.colditz.castle import CASTLE, POSTS, TARGETS
from rules.colditz.gear import NOTHING, Gear
from rules.colditz.guards import guard_ground, guard_toll
from rules.colditz.paths import ANY_DISTANCE, Ground, Path, Route, blockers, explore, spread
from rules.colditz.plan import Space
from rules.colditz.scene import swap
from rules.colditz.state import DIE, Dig, Off, Pow, State
from rules.colditz.turns import MOST_ROLLS
from rules.colditz.walking import pow_ground, pow_toll

_PLENTY = Gear(ropes=4, keys=2, passes=2, cutters=1)
"""Enough for any sensible way out."""


@cache
def _totals(rolls: int) -> dict[int, float]:
    chances: dict[int, float] = {}
    for first, second in product(DIE, DIE):
        later = _totals(rolls - 1) if first == second and rolls > 1 else {0: 1.0}
        for more, chance in later.items():
            total = first + second + more
            chances[total] = chances.get(total, 0.0) + chance / len(DIE) ** 2
    return chances


@cache
def odds(mp: int) -> float:
    """The chance of rolling at least `mp`, for somebody who rolls every double again."""
    return min(1.0, sum(chance for total, chance in _totals(MOST_ROLLS).items() if total >= mp))


def guard_reach(state: State, without: Pow | None = None, limit: int = ANY_DISTANCE) -> dict[Space, int]:
    """The fewest MP that bring a Guard to each space, from the board or from the Barracks by a vacant post.

    `without` leaves out a POW who is about to move. Whether an arrest is allowed is `arrest.protection`.
    """
    blocked = blockers(state) - {state.pows[without]} if without is not None else blockers(state)
    starts = {post: 1 for post in POSTS if post not in blocked and Off.BARRACKS in state.guards}
    starts.update({space: 0 for space in state.guards if space >= 0})
    return spread(guard_toll(state), starts, blocked, limit)


def ways_out(state: State, pow: Pow, *, around_pawns: bool = False) -> list[Route]:
    """The shortest route to a target for each outlay that is worth it, whatever the POW holds now.

    The kit is ignored, and so are other pawns unless he goes `around_pawns`. His own markers and open
    tunnels count.
    """
    in_the_game = reduce(Gear.plus, (player.gear for player in state.players), state.supply)
    blocked = blockers(state) if around_pawns else frozenset()
    ground = Ground(pow_toll(state, pow, with_kit=True), TARGETS - blocked, blocked, in_the_game)
    best: list[Route] = []
    for route in explore(ground, state.pows[pow], ANY_DISTANCE):
        if not any(route.spent.covers(shorter.spent) for shorter in best):
            best.append(route)
    return best


def ways_by_tunnel(state: State, pow: Pow) -> Iterator[tuple[int, Route]]:
    """For each closed or unfinished tunnel that is worth it, the cheapest clear way through it."""
    for index, tunnel in enumerate(CASTLE.tunnels):
        if not ((dig := state.digs[index]) and dig.through):
            opened = structs.replace(state, digs=swap(state.digs, index, Dig(0)))
            through = (
                way for way in ways_out(opened, pow, around_pawns=True) if tunnel.spaces[-1] in way.path
            )
            if route := min(through, key=lambda way: sum(way.spent), default=None):
                yield index, route


def attempt(state: State, start: Space, goal: Space) -> Path:
    """The path that a player probably means by sending the pawn on `start` to `goal`, legal or not.

    Trying it through the rules gives the refusal that explains best why the pawn cannot go there.
    """
    if start in state.pows:
        ground = replace(pow_ground(state, state.pows.index(start)), stops={goal})
    else:
        ground = replace(guard_ground(state), stops={goal})
    equipped = replace(ground, purse=_PLENTY)
    lawless = replace(ground, toll=lambda here, there: NOTHING)
    past_pawns = replace(equipped, blocked=frozenset())
    for lenient in (ground, equipped, past_pawns, lawless, replace(lawless, blocked=frozenset())):
        if route := next(explore(lenient, start, ANY_DISTANCE), None):
            return route.path
    return (start, goal)
