"""What a Guard does with a turn that nothing else needs: he walks his round, or loiters as a bluff."""

from random import Random

from bots.colditz.atlas import INNER, march_to
from bots.colditz.marching import nearest, send
from bots.colditz.patrols import stand_by
from bots.colditz.position import Position
from bots.colditz.threats import at_large
from rules.colditz.castle import CASTLE, OUTER_POSTS, SPOTS
from rules.colditz.guards import open_posts
from rules.colditz.plan import Space, Terrain, Zone
from rules.colditz.state import State
from rules.game import Action

__all__ = ["is_wary", "takes_it_easy", "walk_a_round"]

_NOW_AND_THEN, _BLUFFS = 0.05, 0.25
"""How often he loiters, and how much more for each further nation: a crowd is worth watching."""
_EASE = (0.5, 0.1, 0, 0, 0)
"""For one nation to five: the share of quiet turns that a casual officer gives to the round alone."""
_WARY = (0, 0, 0.35, 0.35, 0.35)
"""Likewise the share of a classic game's turns in which he also guards under the windows."""


def _mood(state: State) -> float:
    """It goes by the dice, so that it holds for the whole turn."""
    return Random(f"{state.round} {state.turn.dice}").random()


def is_wary(state: State) -> bool:
    return not state.short and _mood(state) < _WARY[len(state.officers) - 1]


def takes_it_easy(at: Position) -> bool:
    state = at.state
    if at.skill.guards_in_depth or not state.turn.dice or at_large(state):
        return False
    return _mood(state) < _EASE[len(state.officers) - 1]


def _loiter(at: Position, chance: Random) -> Action | None:
    """By a busy room or the mouth of a tunnel, whether or not there is a card to back it up."""
    state = at.state
    busy = [space for space in state.pows if space >= 0 and SPOTS[space].terrain is Terrain.ROOM]
    busy += [tunnel.entrance for tunnel, dig in zip(CASTLE.tunnels, state.digs, strict=True) if dig]
    if not busy:
        return None
    goal, inner = stand_by(chance.choice(busy)), sorted(at.watch.guards & INNER)
    posts = () if inner else [post for post in open_posts(state) if post in INNER]
    _, start = nearest(state, goal, inner, posts)
    return send(at, start, goal) if start != goal else None


def _beat(at: Position, guards: list[Space], chance: Random) -> Action | None:
    """To one of the next posts along the outer courtyard."""
    if not guards:
        return None
    start = chance.choice(guards)
    vacant = [post for post in OUTER_POSTS if post not in at.taken]
    near = sorted(vacant, key=march_to(start).__getitem__)[:2]
    return send(at, start, chance.choice(near)) if near else None


def walk_a_round(at: Position, keep: frozenset[Space], chance: Random) -> Action | None:
    """The Guards on the spaces to `keep` stay there."""
    outer = [space for space in sorted(at.watch.guards - keep) if SPOTS[space].zone is Zone.OUTER]
    bluffs = chance.random() < _NOW_AND_THEN + _BLUFFS * (len(at.state.officers) - 1)
    return (_loiter(at, chance) if bluffs else None) or _beat(at, outer, chance) or _loiter(at, chance)
