"""Escaping, and the two ways for the game to end."""

from collections.abc import Sequence

from rules.colditz import workshop
from rules.colditz.gear import NOTHING
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit
from rules.colditz.state import ESCAPES_TO_WIN, Off, Phase, Pow, State
from rules.colditz.story import Told
from rules.colditz.words import Way
from rules.game import Seat


def is_kitted(state: State, seat: Seat) -> bool:
    return state.players[seat].kit or (state.turn.seat == seat and state.turn.kit_shared)


def spend_kit(scene: StateEdit) -> None:
    require(is_kitted(scene.state, scene.seat), Refused.NO_KIT)
    shared = scene.state.turn.kit_shared
    if not shared:
        scene.change_player(scene.seat, kit=False)
    scene.change_turn(kit_shared=not shared)


def get_away(scene: StateEdit, pow: Pow, way: Way) -> None:
    scene.send_pow(pow, Off.ESCAPED, Told.ESCAPED, way=way)
    if scene.state.count(scene.seat, Off.ESCAPED) == ESCAPES_TO_WIN:
        scene.tell(Told.LAST_ROUND, scene.seat)
    workshop.award_part(scene)


def end_round(scene: StateEdit) -> None:
    state = scene.state
    if winners := [seat for seat in state.officers if state.count(seat, Off.ESCAPED) >= ESCAPES_TO_WIN]:
        finish(scene, winners)
    elif state.round == 1:
        scene.tell(Told.TIME_UP)
        finish(scene, [state.security])
    else:
        scene.change(round=state.round - 1)


def put_out(scene: StateEdit, seat: Seat) -> None:
    """An Escape Officer takes the worst free place. His hand stays face down in front of him."""
    state = scene.state
    for pow in state.players[seat].pows:
        if state.pows[pow] not in (Off.ESCAPED, Off.SHOT):
            scene.put_pow(pow, Off.WITHDRAWN)
    workshop.give_back_parts(scene, seat, state.players[seat].parts)
    scene.change_player(seat, gear=NOTHING, kit=False, place=len(state.officers) + 1)
    scene.change(
        markers=tuple(None if marker == seat else marker for marker in state.markers),
        asked=tuple(other for other in state.asked if other != seat),
    )
    if not scene.state.officers:
        finish(scene, [state.security])


def finish(scene: StateEdit, winners: Sequence[Seat]) -> None:
    for seat in (scene.state.security, *scene.state.officers):
        scene.change_player(seat, place=1 if seat in winners else 2)
    for seat in winners:
        scene.tell(Told.WINS, seat)
    scene.change(phase=Phase.OVER, asked=(), trade=None, threat=None)
