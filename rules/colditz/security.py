"""What the Security cards do."""

from rules.colditz import appel, guards, interrupts
from rules.colditz.actions import Play
from rules.colditz.cards import ALARM_MP, CARDS, Effect
from rules.colditz.castle import SHELTER, SPOTS
from rules.colditz.events import Rolled
from rules.colditz.plan import Spot, Terrain, Zone
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit, any_pow, space_of
from rules.colditz.state import Peril, Phase, Pow, State, Threat
from rules.colditz.story import Told
from rules.phrases import Refusal, Who


def take_effect(scene: StateEdit, play: Play) -> None:
    match CARDS[play.card].effect:
        case Effect.APPEL:
            appel.call(scene)
        case Effect.ALARM:
            scene.add_mp(ALARM_MP)
        case Effect.SHOOT_TO_KILL:
            pow, spot = _exposed(scene.state, play.pow)
            require(spot.zone is Zone.OUTSIDE, Refused.NOT_OUTSIDE)
            scene.change(phase=Phase.SHOT_ROLL, threat=Threat(Peril.SHOOT_TO_KILL, pow))
        case Effect.ROOM_SEARCH:
            pow, spot = _exposed(scene.state, play.pow)
            require(spot.terrain is Terrain.ROOM, Refused.NOT_IN_ROOM)
            require(any(scene.state.owner(pow).gear), Refused.NO_EQUIPMENT)
            interrupts.threaten(scene, Threat(Peril.ROOM_SEARCH, pow))
        case Effect.DETAIN:
            pow, spot = _exposed(scene.state, play.pow)
            require(spot.zone is Zone.INNER, Refused.NOT_INNER)
            interrupts.threaten(scene, Threat(Peril.DETAIN, pow))
        case Effect.CONFISCATION:
            _confiscate(scene, play)
        case Effect.TUNNEL_DISCOVERED:
            _discover(scene, CARDS[play.card].tunnel)


def _exposed(state: State, pow: Pow | None) -> tuple[Pow, Spot]:
    pow = any_pow(state, pow)
    space = space_of(state, pow)
    require(space not in SHELTER, Refused.SHELTERED)
    return pow, SPOTS[space]


def _confiscate(scene: StateEdit, play: Play) -> None:
    state, seat, item = scene.state, play.seat, play.item
    if seat is None or seat not in state.officers:
        raise Refusal(Refused.NOBODY_IN_ROOM())
    in_room = any(SPOTS[state.pows[pow]].terrain is Terrain.ROOM for pow in state.on_board(seat))
    require(in_room, Refused.NOBODY_IN_ROOM)
    if item is None:
        raise Refusal(Refused.CHOOSE_ITEM())
    require(state.players[seat].gear[item], Refused.NOT_HELD, seat=Who(seat), items=(item.label,))
    interrupts.threaten(scene, Threat(Peril.CONFISCATION, loss=(seat, item)))


def _discover(scene: StateEdit, tunnel: int) -> None:
    dig = scene.state.digs[tunnel]
    require(dig, Refused.TUNNEL_CLOSED)
    require(dig and not dig.discovered, Refused.TUNNEL_KNOWN)
    interrupts.threaten(scene, Threat(Peril.TUNNEL_DISCOVERED, tunnel=tunnel))


def shoot(scene: StateEdit, dice: tuple[int, ...]) -> None:
    """A Talisman is asked for only once the shot is known to hit."""
    state, threat = scene.state, scene.state.threat
    assert threat and threat.pow is not None, "Shoot to Kill names its POW before the roll."
    hit = state.pows[threat.pow] in guards.in_range(state, sum(dice))
    seat = state.owners[threat.pow]
    scene.tell(
        Told.HIT if hit else Told.MISSED,
        seat,
        total=sum(dice),
        dice=dice,
        pow=threat.pow,
        detail=Rolled(dice),
    )
    if hit:
        interrupts.threaten(scene, threat)
    else:
        scene.change(phase=Phase.TURN, threat=None)
