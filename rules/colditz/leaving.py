"""Seats that resign, or whose machine is gone."""

from rules.colditz import appel, arrest, escape, hands, interrupts, turns
from rules.colditz.scene import StateEdit
from rules.colditz.state import Phase
from rules.colditz.story import Told
from rules.game import Seat


def resign(scene: StateEdit, seat: Seat) -> None:
    scene.tell(Told.RESIGNED, seat)
    if seat == scene.state.security:
        escape.finish(scene, scene.state.officers)
        return
    escape.put_out(scene, seat)
    match scene.state.phase:
        case Phase.OVER:
            pass
        case _ if seat == scene.seat:
            turns.pass_on(scene)
        case Phase.INTERRUPT:
            interrupts.ask_next(scene)
        case Phase.APPEL:
            appel.ask_next(scene)
        case Phase.FORFEIT:
            arrest.collect_forfeits(scene)
        case Phase.TRADE:
            scene.change(phase=Phase.TURN, trade=None)


def abandon(scene: StateEdit, seat: Seat) -> None:
    scene.tell(Told.ABANDONED, seat)
    hands.return_unseen(scene, seat)
    if scene.state.phase is Phase.INTERRUPT:
        interrupts.ask_next(scene)
