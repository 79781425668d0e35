"""Making equipment and Escape Kits, and the kit parts that stand in for components."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from rules.colditz.actions import Make, MakeKit
from rules.colditz.cards import CARDS, Deck
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.events import Shown
from rules.colditz.gear import Gear, Item
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit, own_pow
from rules.colditz.state import Phase, Pow, State
from rules.colditz.story import Told
from rules.colditz.words import Component
from rules.game import Card, Seat


def makes(state: State, pow: Pow) -> Item | Component | None:
    """What the room that a POW stands in makes."""
    place = state.pows[pow]
    area = SPOTS[place].area if place >= 0 else None
    return None if area is None else CASTLE.areas[area].makes


def take_from_pile(scene: StateEdit, item: Item) -> None:
    require(scene.state.supply[item], Refused.PILE_EMPTY, item=item.label)
    scene.gain(scene.seat, Gear.of(item))


def make(scene: StateEdit, action: Make) -> None:
    pows = [own_pow(scene.state, scene.seat, pow) for pow in action.pows]
    at_work = {pow for pow in pows if makes(scene.state, pow) is action.item}
    require(len(at_work) == 2, Refused.TWO_POWS, item=action.item.label)
    take_from_pile(scene, action.item)
    scene.tell(Told.MADE, scene.seat, item=action.item.label)
    for pow in pows:
        scene.send_to_appel(pow)


def stand_ins(state: State, seat: Seat, missing: Sequence[Component]) -> tuple[Card, ...] | None:
    """The fewest face-up parts that make up for these components, or None if they cannot.

    Waivers count first, and the part for any component is kept if it can be.
    """
    parts = state.players[seat].parts
    fitting = [card for card in parts if CARDS[card].component in missing]
    usable = fitting + [card for card in parts if CARDS[card].component is None]
    needed = max(0, len(missing) - state.waivers(seat))
    return tuple(usable[:needed]) if len(usable) >= needed else None


def make_kit(scene: StateEdit, action: MakeKit) -> None:
    state, seat = scene.state, scene.seat
    require(not state.mover.kit, Refused.HAS_KIT)
    made = [makes(state, own_pow(state, seat, pow)) for pow in action.pows]
    missing = tuple(component for component in Component if component not in made)
    require(len(missing) + len(made) == len(Component), Refused.KIT_ROOMS)
    used = stand_ins(state, seat, missing)
    require(used is not None, Refused.KIT_LACKS, components=missing)
    give_back_parts(scene, seat, used or ())
    scene.change_player(seat, kit=True)
    scene.tell(Told.MADE_KIT, seat, parts=used or ())
    for pow in action.pows:
        scene.send_to_appel(pow)


def assemblies(state: State, seat: Seat) -> Iterator[Make | MakeKit]:
    """Everything that a seat could assemble now, with each choice of POWs."""
    crews: dict[Item | Component | None, list[Pow]] = {}
    for pow in state.players[seat].pows:
        crews.setdefault(makes(state, pow), []).append(pow)
    for item in Item:
        if len(crews.get(item, ())) > 1 and state.supply[item]:
            yield from (Make(item, pair) for pair in combinations(crews[item], 2))
    if not state.players[seat].kit:
        for crew in product(*([*crews.get(component, ()), None] for component in Component)):
            missing = [component for component, pow in zip(Component, crew, strict=True) if pow is None]
            if stand_ins(state, seat, missing) is not None:
                yield MakeKit(tuple(pow for pow in crew if pow is not None))


def give_back_parts(scene: StateEdit, seat: Seat, cards: tuple[Card, ...]) -> None:
    scene.change_player(seat, parts=tuple(c for c in scene.state.players[seat].parts if c not in cards))
    if scene.state.parts_by_lot:
        scene.change(spare_parts=scene.state.spare_parts + cards)
    else:
        scene.discard(Deck.OPPORTUNITY, *cards)


def award_part(scene: StateEdit) -> None:
    """With six seats, an escape earns one of the Security Officer's kit parts."""
    if len(scene.state.spare_parts) > 1:
        scene.change(phase=Phase.PART_LOT)
    elif scene.state.spare_parts:
        draw_part(scene, 0)


def draw_part(scene: StateEdit, index: int) -> None:
    card = scene.state.spare_parts[index]
    scene.change(phase=Phase.TURN, spare_parts=tuple(c for c in scene.state.spare_parts if c != card))
    scene.change_player(scene.seat, parts=(*scene.state.mover.parts, card))
    scene.tell(Told.GOT_PART, scene.seat, name=CARDS[card].name, card=card, detail=Shown(card))
