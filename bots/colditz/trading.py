"""Trades between Escape Officers, who are rivals but gain by swapping what they do not need."""

from random import Random

from bots.colditz.planning import make_plan
from bots.colditz.position import Position
from rules.colditz.actions import Accept, Decline, Offer
from rules.colditz.state import Off
from rules.game import Action, View

_ASKS = 0.7
"""Bots forget a refusal, so they ask in only some of their turns."""


def offer(at: Position, chance: Random) -> Action | None:
    """First thing in a turn, a spare card for one that the plan lacks, if its holder is likely to agree."""
    state, gear = at.state, at.player.gear
    partners = [seat for seat in state.officers if seat != at.seat and any(state.players[seat].gear)]
    if not (state.turn.fresh and any(gear) and partners and chance.random() < _ASKS):
        return None
    plan = make_plan(at)
    spares = [item for item in gear.kinds if at.means[item] > plan.needs[item]]
    offers = (
        Offer(seat, (give,), (take,))
        for take in plan.lacks.kinds
        for seat in partners
        if state.players[seat].gear[take]
        for give in spares
    )
    for action in offers:
        # The partner's cards are unknown, so he is imagined without any.
        if _is_welcome(Position(View(at.after(action).state, action.seat, {}), at.skill)):
            return action
    return None


def _is_welcome(at: Position) -> bool:
    """A trade must help the plan, or else cost nothing and do a rival who is ahead no favour."""
    state, trade = at.state, at.state.trade
    assert trade, "Only an offer can be answered."
    now, then = make_plan(at).cost, make_plan(at.after(Accept())).cost
    is_ahead = state.count(state.turn.seat, Off.ESCAPED) > state.count(at.seat, Off.ESCAPED)
    harmless = then <= now and sum(trade.give) >= sum(trade.take) and not (is_ahead and any(trade.take))
    return then < now or harmless


def answer(at: Position) -> Action:
    return Accept() if _is_welcome(at) else Decline()
