"""Trades between Escape Officers, who are rivals but gain by swapping what they do not need."""

from random import Random

from bots.colditz.planning import make_plan
from bots.colditz.position import Position
from rules.colditz.actions import Accept, Decline, Offer
from rules.colditz.state import Off
from rules.game import Action, View

_ASKS = 0.3
"""Bots forget a refusal, so they ask only now and then."""


def offer(at: Position, chance: Random) -> Action | None:
    """At the start of a turn, a spare card for one that the plan lacks and that its holder can spare."""
    state, gear = at.state, at.player.gear
    partners = [seat for seat in state.officers if seat != at.seat and any(state.players[seat].gear)]
    if not (state.turn.fresh and any(gear) and partners and chance.random() < _ASKS):
        return None
    plan = make_plan(at)
    spares = [item for item in gear.kinds if at.means[item] > plan.needs[item]]
    for seat in partners if spares else ():
        theirs = state.players[seat].gear
        if wanted := [item for item in plan.lacks.kinds if theirs[item]]:
            their_plan = make_plan(_seen_from_outside(at, seat))
            for take in wanted:
                if theirs[take] > their_plan.needs[take]:
                    return Offer(seat, (max(spares, key=their_plan.lacks.__getitem__),), (take,))
    return None


def _seen_from_outside(at: Position, seat: int) -> Position:
    return Position(View(at.state, seat, {}), at.skill)


def answer(at: Position) -> Action:
    """Agree to what costs no cards and sets the plan back not at all, or helps it if the rival is ahead."""
    state, trade = at.state, at.state.trade
    assert trade, "The phase is TRADE."
    now, then = make_plan(at), make_plan(at, at.means.plus(trade.give).minus(trade.take))
    ahead = state.count(state.turn.seat, Off.ESCAPED) > state.count(at.seat, Off.ESCAPED)
    fair = sum(trade.give) >= sum(trade.take) and then.cost <= now.cost and not (ahead and any(trade.take))
    return Accept() if then.cost < now.cost or fair else Decline()
