"""Security Officers who know one trick each, as a person might try them. None plays a card."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from bots.bot import Bot
from bots.colditz import marching, patrols
from bots.colditz.atlas import INNER
from bots.colditz.courses import PASSAGES
from bots.colditz.position import Position
from bots.colditz.skill import CASUAL
from rules.colditz import GAME
from rules.colditz.actions import Discard, EndTurn, RollDice
from rules.colditz.castle import GUARD_STOPS, INNER_POSTS, PLAIN_LINKS, TARGETS
from rules.colditz.plan import Space
from rules.colditz.state import HAND_LIMIT, Phase, State
from rules.game import Action, Move, View
from rules.play import Draft

__all__ = ["LEAGUE"]

_EXITS = dict.fromkeys(map(patrols.station, PASSAGES), 1.0)
_FLAGS = {
    space: 1.0 if space == patrols.stand_by(target) else 0.3
    for target in sorted(TARGETS)
    for space in PLAIN_LINKS[target]
    if space in GUARD_STOPS
}
_COURTYARD = dict.fromkeys(INNER_POSTS, 1.0)


def _decide(at: Position, stations: Mapping[Space, float], arrests: Callable[[Space], bool]) -> Action:
    if at.state.phase is Phase.POSTING:
        return patrols.post_guards(at)
    if at.state.phase is Phase.REROLL or not at.state.turn.rolled:
        return RollDice()
    if len(at.hand) > HAND_LIMIT:
        return Discard(at.hand[0].slot, at.hand[0].card)
    for pow in marching.prey(at):
        if arrests(at.state.pows[pow]) and (action := marching.arrest(at, pow)):
            return action
    if not at.mp:
        return EndTurn()
    return patrols.patrol(at, stations) or patrols.recall(at.state, stations) or EndTurn()


def _play(
    stations: Mapping[Space, float], arrests: Callable[[Space], bool], view: View[State], chance: Random
) -> Move:
    draft = Draft(GAME, view)
    while not draft.complete:
        draft = draft.push(_decide(Position(draft.view, CASUAL), stations, arrests))
    return draft.move


LEAGUE: Mapping[str, Bot] = {
    # Mans every door, gate, drop, wire and tunnel mouth, and arrests whoever comes out.
    "parker": partial(_play, _EXITS, lambda space: space not in INNER),
    # Walks his Guards to the targets, and arrests nobody.
    "flag_walker": partial(_play, _FLAGS, lambda space: False),
    # The same, but arrests whoever comes out.
    "goalkeeper": partial(_play, _FLAGS, lambda space: space not in INNER),
    # Keeps to the inner courtyard, and arrests whoever he can there.
    "bully": partial(_play, _COURTYARD, lambda space: space in INNER),
}
