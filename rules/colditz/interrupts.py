"""Threats, and the cards that cancel them. Who is asked depends on the size of a hand, never on its cards."""

from rules.colditz import arrest, hands, tunnels
from rules.colditz.actions import Interrupt
from rules.colditz.events import Shown
from rules.colditz.gear import Gear
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit
from rules.colditz.state import Off, Peril, Phase, State, Threat
from rules.colditz.story import Told
from rules.game import Seat


def _affected(state: State, threat: Threat) -> set[Seat]:
    if threat.tunnel is not None:
        return {state.owners[pow] for pow in tunnels.diggers(state, threat.tunnel)}
    if threat.pow is not None:
        return {state.owners[threat.pow]}
    return {threat.loss[0]} if threat.loss else set()


def threaten(scene: StateEdit, threat: Threat) -> None:
    affected = _affected(scene.state, threat)
    scene.change(threat=threat, asked=tuple(seat for seat in scene.state.officers if seat in affected))
    ask_next(scene)


def ask_next(scene: StateEdit) -> None:
    """Ask the next affected seat that holds a card, or carry the threat out."""
    state = scene.state
    if asked := tuple(seat for seat in state.asked if state.players[seat].hand):
        scene.change(phase=Phase.INTERRUPT, asked=asked)
        return
    scene.change(phase=Phase.TURN, asked=(), threat=None)
    if state.threat:
        _strike(scene, state.threat)


def _strike(scene: StateEdit, threat: Threat) -> None:
    """A seat that resigned when it was asked has nothing left to lose."""
    if threat.tunnel is not None:
        tunnels.discover(scene, threat.tunnel)
    elif threat.loss and threat.loss[0] in scene.state.officers:
        seat, item = threat.loss
        scene.lose(seat, Gear.of(item))
        scene.tell(Told.CONFISCATED, seat, item=item.label)
    elif threat.pow is not None and scene.state.pows[threat.pow] >= 0:
        if threat.peril is Peril.SHOOT_TO_KILL:
            scene.send_pow(threat.pow, Off.SHOT, Told.SHOT)
        else:
            arrest.lock_up(scene, threat.pow)


def allow(scene: StateEdit) -> None:
    seat, *others = scene.state.asked
    scene.tell(Told.NO_INTERRUPT, seat)
    scene.change(asked=tuple(others))
    ask_next(scene)


def interrupt(scene: StateEdit, action: Interrupt) -> None:
    seat, threat = scene.state.asked[0], scene.state.threat
    printed = hands.turn_up(scene, seat, action.slot, action.card)
    require(threat and threat.peril.stopped_by is printed.effect, Refused.WRONG_INTERRUPT)
    scene.discard(printed.deck, action.card)
    scene.tell(Told.CANCELLED, seat, name=printed.name, card=action.card, detail=Shown(action.card))
    scene.change(phase=Phase.TURN, asked=(), threat=None)
