"""What the Colditz benchmarks share: seeded games, a stopwatch, and a player who only parks Guards."""

from collections.abc import Iterator
from random import Random
from time import process_time

from bots.arena import play_games
from bots.bot import Bot
from bots.colditz import marching, patrols
from bots.colditz.atlas import INNER
from bots.colditz.courses import PASSAGES
from bots.colditz.position import Position
from bots.colditz.skill import CASUAL
from rules.colditz import GAME
from rules.colditz.actions import Discard, EndTurn, RollDice
from rules.colditz.state import HAND_LIMIT, Phase, State
from rules.game import Action, Move, View
from rules.plain_dealer import PlainDealer
from rules.play import Draft

SEAT_COUNTS = (2, 4, 6)
SEED = 1941
"""No tuning was done on this seed."""

_EVERY_EXIT = dict.fromkeys(map(patrols.station, PASSAGES), 1.0)


def games(security: Bot, escape: Bot, seats: int, count: int) -> Iterator[PlainDealer[State]]:
    """Finished games of 50 rounds. Every line-up is dealt from the same seeds."""
    return play_games(GAME, [security] + [escape] * (seats - 1), {"rounds": "50"}, count, SEED)


def escapers_won(dealer: PlainDealer[State]) -> bool:
    return dealer.state.players[dealer.state.security].place != 1


def timed(bot: Bot, times: list[float]) -> Bot:
    """The same bot, noting the milliseconds of processor time that each decision takes."""

    def decide(view: View[State], chance: Random) -> Move:
        asked = process_time()
        move = bot(view, chance)
        times.append(1000 * (process_time() - asked))
        return move

    return decide


def parker(view: View[State], chance: Random) -> Move:
    """Keeps a Guard at every door, gate, drop, wire and tunnel mouth, and arrests whoever comes out."""
    draft = Draft(GAME, view)
    while not draft.complete:
        draft = draft.push(_park(Position(draft.view, CASUAL)))
    return draft.move


def _park(at: Position) -> Action:
    if at.state.phase is Phase.POSTING:
        return patrols.post_guards(at)
    if at.state.phase is Phase.REROLL or not at.state.turn.rolled:
        return RollDice()
    if len(at.hand) > HAND_LIMIT:
        return Discard(at.hand[0].slot, at.hand[0].card)
    for pow in marching.prey(at):
        if at.state.pows[pow] not in INNER and (action := marching.arrest(at, pow)):
            return action
    if not at.mp:
        return EndTurn()
    return patrols.patrol(at, _EVERY_EXIT) or patrols.recall(at.state, _EVERY_EXIT) or EndTurn()
