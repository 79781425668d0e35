"""Playing a card in one's own turn, and what each card can be aimed at."""

from collections.abc import Iterator

from rules.colditz import hands, opportunity, security
from rules.colditz.actions import Play
from rules.colditz.cards import CARDS, INTERRUPTS, Deck, Effect
from rules.colditz.events import Shown
from rules.colditz.scene import StateEdit
from rules.colditz.state import GUARDS, State
from rules.colditz.story import Told
from rules.game import Card, Slot
from rules.phrases import Refusal

_STAYS_ON_TABLE = (Effect.TUNNEL, Effect.KIT_PART)


def play(scene: StateEdit, action: Play) -> None:
    printed = hands.turn_up(scene, scene.seat, action.slot, action.card)
    scene.tell(Told.PLAYED, scene.seat, name=printed.name, card=action.card, detail=Shown(action.card))
    if printed.effect not in _STAYS_ON_TABLE:
        scene.discard(printed.deck, action.card)
    _take_effect(scene, action)


def _take_effect(scene: StateEdit, action: Play) -> None:
    rules = security if CARDS[action.card].deck is Deck.SECURITY else opportunity
    rules.take_effect(scene, action)


def _aims(state: State, slot: Slot, card: Card) -> list[Play]:
    own = state.mover.pows
    match CARDS[card].effect:
        case Effect.RELEASE | Effect.STAFF_CAR:
            return [Play(slot, card, pow) for pow in own]
        case Effect.MOVE_FREELY:
            return [Play(slot, card, pow, area) for pow in own for area in opportunity.ROOMS]
        case Effect.HIDEAWAY:
            return [Play(slot, card, pow, area) for pow in own for area in opportunity.HIDEAWAYS]
        case Effect.DIVERSION:
            return [Play(slot, card, guard=guard) for guard in GUARDS]
        case Effect.SHOOT_TO_KILL | Effect.ROOM_SEARCH | Effect.DETAIN:
            return [Play(slot, card, pow) for pow in range(len(state.pows))]
        case Effect.CONFISCATION:
            held = ((seat, item) for seat in state.officers for item in state.players[seat].gear.kinds)
            return [Play(slot, card, seat=seat, item=item) for seat, item in held]
        case effect:
            return [] if effect in INTERRUPTS else [Play(slot, card)]


def plays(state: State, slot: Slot, card: Card) -> Iterator[Play]:
    """Every legal way for the mover to play a card of his hand."""
    for action in _aims(state, slot, card):
        try:
            _take_effect(StateEdit(state), action)
        except Refusal:
            continue
        yield action
