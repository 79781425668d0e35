"""Trades and gifts of equipment, between the Escape Officer whose turn it is and another."""

from rules.colditz.actions import Offer
from rules.colditz.gear import Gear
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit
from rules.colditz.state import Phase, Trade
from rules.colditz.story import Told
from rules.phrases import Who


def offer(scene: StateEdit, action: Offer) -> None:
    state, other = scene.state, action.seat
    require(other in state.officers and other != scene.seat, Refused.BAD_PARTNER)
    require(action.give or action.take, Refused.EMPTY_OFFER)
    give, take = Gear.of(*action.give), Gear.of(*action.take)
    for seat, gear in ((scene.seat, give), (other, take)):
        short = gear.beyond(state.players[seat].gear)
        require(not any(short), Refused.NOT_ENOUGH, seat=Who(seat), items=short.labels)
    scene.change(phase=Phase.TRADE, asked=(other,), trade=Trade(give, take))
    scene.change_turn(offered=state.turn.offered | {other})
    event = (
        Told.OFFERS_TRADE if any(give) and any(take) else Told.OFFERS_GIFT if any(give) else Told.ASKS_GIFT
    )
    scene.tell(event, scene.seat, other=Who(other), give=give.labels, take=take.labels)


def answer(scene: StateEdit, *, accepted: bool) -> None:
    [other], trade = scene.state.asked, scene.state.trade
    if trade and accepted:
        scene.gain(scene.seat, trade.take.minus(trade.give))
        scene.gain(other, trade.give.minus(trade.take))
    scene.tell(Told.ACCEPTED if accepted else Told.DECLINED, other)
    scene.change(phase=Phase.TURN, asked=(), trade=None)
