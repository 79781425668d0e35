"""Who can be arrested, where he goes, and what it costs his Escape Officer."""

from rules.colditz import solitary
from rules.colditz.actions import Forfeit
from rules.colditz.castle import SHELTER, SPOTS
from rules.colditz.gear import Gear, Item
from rules.colditz.plan import Terrain, Zone
from rules.colditz.refusals import Refused
from rules.colditz.scene import StateEdit
from rules.colditz.state import Guard, Off, Phase, Pow, State
from rules.colditz.story import Told


def protection(state: State, pow: Pow) -> Refused | None:
    """Why a Guard who reaches this POW, who is on the board, may not arrest him."""
    space = state.pows[pow]
    spot = SPOTS[space]
    if space in SHELTER:
        return Refused.SHELTERED
    if spot.zone is Zone.INNER and spot.terrain is not Terrain.POST and not any(state.owner(pow).gear):
        return Refused.NO_EQUIPMENT
    return Refused.HOMEWARD if solitary.is_immune(state, pow) else None


def force(scene: StateEdit, pow: Pow, guard: Guard) -> None:
    scene.tell(Told.FORCED, scene.seat, pow=pow, guard=guard)
    scene.send_to_office(guard)
    lock_up(scene, pow)


def lock_up(scene: StateEdit, *pows: Pow) -> None:
    """Send POWs to solitary. Each one taken beyond the inner courtyard costs a card of equipment."""
    owing = []
    for pow in pows:
        if SPOTS[scene.state.pows[pow]].zone in (Zone.OUTER, Zone.OUTSIDE):
            scene.send_pow(pow, Off.OUTER_SOLITARY, Told.OUTER_SOLITARY)
            owing.append(scene.state.owners[pow])
        else:
            scene.send_pow(pow, Off.INNER_SOLITARY, Told.INNER_SOLITARY)
    scene.change(asked=tuple(owing))
    collect_forfeits(scene)


def collect_forfeits(scene: StateEdit) -> None:
    """Take what is owed, and ask only a seat that has a choice."""
    while asked := scene.state.asked:
        gear = scene.state.players[asked[0]].gear
        if len(gear.kinds) > 1 and sum(gear) > asked.count(asked[0]):
            scene.change(phase=Phase.FORFEIT)
            return
        if gear.kinds:
            _give_up(scene, gear.kinds[0])
        else:
            scene.change(asked=asked[1:])
    scene.change(phase=Phase.TURN)


def forfeit(scene: StateEdit, action: Forfeit) -> None:
    _give_up(scene, action.item)
    collect_forfeits(scene)


def _give_up(scene: StateEdit, item: Item) -> None:
    seat, *others = scene.state.asked
    scene.lose(seat, Gear.of(item))
    scene.tell(Told.FORFEITED, seat, item=item.label)
    scene.change(asked=tuple(others))
