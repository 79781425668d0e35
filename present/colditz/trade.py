"""With whom an Escape Officer can trade, and the questions that put an offer together item by item."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from present.colditz.emblems import Emblem, emblem_of
from present.colditz.questions import Answer, Bargain, Choice, Question
from present.scene import Scene
from present.words import say, tr
from rules.colditz.actions import Offer
from rules.colditz.gear import Gear
from rules.colditz.state import Phase, State
from rules.game import Seat

__all__ = ["haggle", "likeliest_partner", "may_trade", "open_trade", "partners"]


def partners(state: State) -> list[Seat]:
    return [seat for seat in state.officers if seat != state.turn.seat]


def likeliest_partner(state: State) -> Seat:
    return max(partners(state), key=lambda seat: sum(state.players[seat].gear))


def may_trade(scene: Scene[State]) -> bool:
    state = scene.state
    in_turn = scene.deciding and state.phase is Phase.TURN and scene.seat != state.security
    return in_turn and bool(partners(state))


def open_trade(scene: Scene[State]) -> Answer:
    """Empty unless there is something to trade."""
    state = scene.state
    seats = [
        seat
        for seat in (partners(state) if may_trade(scene) else ())
        if any(state.mover.gear) or any(state.players[seat].gear)
    ]
    if len(seats) < 2:
        return Bargain(seats[0]) if seats else ()
    # Two people may have one name, but not one nation.
    labels = (f"{scene.names[seat]} · {say(state.players[seat].nation or '')}" for seat in seats)
    return Question(tr("With whom do you trade?"), tuple(map(Choice, labels, map(Bargain, seats))))


def haggle(state: State, bargain: Bargain, names: Sequence[str]) -> Question:
    give, take = (say(side.labels) or tr("nothing") for side in (bargain.give, bargain.take))
    text = tr("You give {name} {give}, and get {take}.")
    return Question(
        text.format(name=names[bargain.partner], give=give, take=take), tuple(_steps(state, bargain))
    )


def _steps(state: State, bargain: Bargain) -> Iterator[Choice]:
    partner, give, take = bargain.partner, bargain.give, bargain.take
    for item in state.mover.gear.beyond(give).kinds:
        label = tr("Give {item}").format(item=say(item.label))
        yield Choice(label, replace(bargain, give=give.plus(Gear.of(item))), emblem_of(item))
    for item in state.players[partner].gear.beyond(take).kinds:
        label = tr("Ask for {item}").format(item=say(item.label))
        yield Choice(label, replace(bargain, take=take.plus(Gear.of(item))), emblem_of(item))
    if any(give) or any(take):
        yield Choice(
            tr("Make the offer"), (Offer(partner, give.items, take.items),), Emblem.SWAP, urgent=True
        )
