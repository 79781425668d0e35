"""The Appel card, the Escape Officers' answers, and the general search."""

from rules.colditz import arrest, guards, solitary
from rules.colditz.actions import Report
from rules.colditz.castle import SHELTER, SPOTS
from rules.colditz.events import Rolled
from rules.colditz.plan import Zone
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit, own_pow
from rules.colditz.state import Phase, Pow, State
from rules.colditz.story import Told
from rules.game import Seat


def called(state: State, seat: Seat) -> list[Pow]:
    """The POWs of a seat that an Appel concerns: those in a courtyard or a room, and not in shelter."""
    return [
        pow
        for pow in state.on_board(seat)
        if state.pows[pow] not in SHELTER and SPOTS[state.pows[pow]].zone in (Zone.INNER, Zone.OUTER)
    ]


def call(scene: StateEdit) -> None:
    require(not scene.state.turn.rolled, Refused.APPEL_TOO_LATE)
    scene.change_turn(may_search=False)
    scene.change(asked=scene.state.officers)
    ask_next(scene)


def ask_next(scene: StateEdit) -> None:
    asked = tuple(seat for seat in scene.state.asked if called(scene.state, seat))
    scene.change(phase=Phase.APPEL if asked else Phase.TURN, asked=asked)


def report(scene: StateEdit, action: Report) -> None:
    seat = scene.state.asked[0]
    require(own_pow(scene.state, seat, action.pow) in called(scene.state, seat), Refused.NOT_CALLED)
    scene.send_to_appel(action.pow)
    ask_next(scene)


def defy(scene: StateEdit) -> None:
    seat, *others = scene.state.asked
    scene.tell(Told.DEFIED, seat, pows=tuple(called(scene.state, seat)))
    scene.change_turn(may_search=True)
    scene.change(asked=tuple(others))
    ask_next(scene)


def order_search(scene: StateEdit) -> None:
    require(scene.state.turn.may_search and not scene.state.turn.rolled, Refused.NO_SEARCH)
    scene.change_turn(searched=True, mp=0)
    scene.change(phase=Phase.SEARCH_ROLL)


def search(scene: StateEdit, dice: tuple[int, ...]) -> None:
    state = scene.state
    scene.tell(Told.SEARCHED, scene.seat, total=sum(dice), dice=dice, detail=Rolled(dice))
    covered = guards.in_range(state, sum(dice))
    absent = (pow for seat in state.officers for pow in called(state, seat))
    found = [pow for pow in absent if state.pows[pow] in covered and not solitary.is_immune(state, pow)]
    arrest.lock_up(scene, *found)
