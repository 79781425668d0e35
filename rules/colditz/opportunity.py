"""What the Opportunity cards do when an Escape Officer plays them in his turn."""

from rules.colditz import escape, solitary, tunnels, workshop
from rules.colditz.actions import Play
from rules.colditz.cards import CARDS, SPRINT_MP, Effect
from rules.colditz.castle import BESIDE_CAR, CASTLE, POW_STOPS, SPOTS, where
from rules.colditz.gear import Gear, Item
from rules.colditz.plan import Zone
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit, first_vacant, guard_on_board, own_pow, space_of
from rules.colditz.state import Pow
from rules.colditz.story import Told
from rules.colditz.words import Way
from rules.phrases import Refusal

ROOMS = tuple(index for index, area in enumerate(CASTLE.areas) if area.name)
HIDEAWAYS = tuple(
    index for index, area in enumerate(CASTLE.areas) if not area.name and area.zone is not Zone.OUTSIDE
)


def take_effect(scene: StateEdit, play: Play) -> None:
    printed = CARDS[play.card]
    match printed.effect:
        case Effect.TUNNEL:
            tunnels.open_up(scene, play.card)
        case Effect.KIT_PART:
            scene.change_player(scene.seat, parts=(*scene.state.mover.parts, play.card))
        case Effect.CACHE:
            workshop.take_from_pile(scene, printed.item)
            scene.tell(Told.FOUND, scene.seat, item=printed.item.label)
        case Effect.RELEASE:
            solitary.release(scene, play.pow)
        case Effect.MOVE_FREELY:
            _move_freely(scene, own_pow(scene.state, scene.seat, play.pow), play.area)
        case Effect.HIDEAWAY:
            _hide(scene, own_pow(scene.state, scene.seat, play.pow), play.area)
        case Effect.DIVERSION:
            scene.send_to_office(guard_on_board(scene.state, play.guard))
        case Effect.SPRINT:
            scene.add_mp(SPRINT_MP)
        case Effect.STAFF_CAR:
            _drive_off(scene, own_pow(scene.state, scene.seat, play.pow))
        case _:
            raise Refusal(Refused.ONLY_INTERRUPT())


def _move_freely(scene: StateEdit, pow: Pow, area: int | None) -> None:
    spot = SPOTS[space_of(scene.state, pow)]
    require(spot.zone is Zone.INNER, Refused.NOT_INNER)
    if area is None or area not in ROOMS or area == spot.area:
        raise Refusal(Refused.CHOOSE_ROOM())
    _slip_into(scene, pow, area)


def _hide(scene: StateEdit, pow: Pow, area: int | None) -> None:
    spot = SPOTS[space_of(scene.state, pow)]
    if area is None or area not in HIDEAWAYS or area == spot.area or CASTLE.areas[area].zone is not spot.zone:
        raise Refusal(Refused.CHOOSE_SAFE_AREA())
    _slip_into(scene, pow, area)


def _slip_into(scene: StateEdit, pow: Pow, area: int) -> None:
    space = first_vacant(scene.state, tuple(s for s in CASTLE.areas[area].spaces if s in POW_STOPS))
    if space is None:
        raise Refusal(Refused.AREA_FULL())
    scene.send_pow(pow, space, Told.SLIPPED, where=where(space))


def _drive_off(scene: StateEdit, pow: Pow) -> None:
    require(scene.state.pows[pow] in BESIDE_CAR, Refused.NOT_BY_CAR)
    escape.spend_kit(scene)
    scene.lose(scene.seat, Gear.of(Item.PASS))
    scene.tell(Told.USED, scene.seat, items=(Item.PASS.label,))
    escape.get_away(scene, pow, Way.CAR)
