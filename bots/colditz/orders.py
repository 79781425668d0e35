"""How the Security Officer uses his cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from bots.colditz.atlas import INNER, OUTSIDE
from bots.colditz.position import Position
from bots.colditz.threats import Menace, at_large, is_leading
from bots.colditz.watch import search_risks
from rules.colditz import appel
from rules.colditz.actions import Discard
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import SHELTER, SPOTS
from rules.colditz.guards import in_range
from rules.colditz.plan import Terrain
from rules.colditz.playing import plays
from rules.colditz.state import HAND_LIMIT, Pow, State
from rules.colditz.words import Component
from rules.game import Action

_LEAST_WANTED_FIRST = (
    *(Effect.TUNNEL_DISCOVERED, Effect.ALARM, Effect.CONFISCATION, Effect.DETAIN),
    *(Effect.ROOM_SEARCH, Effect.APPEL, Effect.SHOOT_TO_KILL),
)
_WORTH_A_SEARCH = 0.2
"""In arrests to be expected."""
_LONGEST_SHOT = 9


def _absent(state: State) -> list[Pow]:
    return [pow for seat in state.officers for pow in appel.called(state, seat)]


def call_appel(at: Position) -> Action | None:
    """Call the Appel when a leader has nearly everyone at work, or with a full hand when many POWs are."""
    state, card = at.state, at.card(Effect.APPEL)
    if not card or state.turn.may_search:
        return None
    for seat in state.officers:
        if is_leading(state, seat) and len(appel.called(state, seat)) >= max(
            2, len(state.on_board(seat)) - 1
        ):
            return card
    on_board = sum(space >= 0 for space in state.pows)
    return card if len(at.hand) >= HAND_LIMIT and len(_absent(state)) >= max(3, on_board // 2) else None


def should_search(state: State) -> bool:
    """A search takes the place of the whole move, so it must promise an arrest and let no runner go."""
    return OUTSIDE.isdisjoint(state.pows) and sum(search_risks(state, _absent(state))) >= _WORTH_A_SEARCH


def shoot(at: Position) -> Action | None:
    """Once the Guards have moved, fire at a runner whom they could not catch."""
    state = at.state
    if card := at.card(Effect.SHOOT_TO_KILL):
        for pow in at_large(state):
            space = state.pows[pow]
            if space in OUTSIDE and space not in SHELTER and space in in_range(state, _LONGEST_SHOT):
                return replace(card, pow=pow)
    return None


def discover(at: Position) -> Action | None:
    for card in at.cards(Effect.TUNNEL_DISCOVERED):
        if (dig := at.state.digs[CARDS[card.card].tunnel]) and not dig.discovered:
            return card
    return None


def _is_in_a_room(state: State, pow: Pow) -> bool:
    return SPOTS[state.pows[pow]].terrain is Terrain.ROOM


def _seize(at: Position, pow: Pow) -> Action | None:
    searchable = _is_in_a_room(at.state, pow) and any(at.state.owner(pow).gear)
    card = (at.card(Effect.ROOM_SEARCH) if searchable else None) or at.card(Effect.DETAIN)
    return replace(card, pow=pow) if card else None


def spoil_kit(at: Position) -> Action | None:
    """A leader who needs every POW he has for his second kit must wait for a double if he loses one."""
    state = at.state
    for seat in state.officers:
        men = state.on_board(seat)
        if is_leading(state, seat) and not state.players[seat].kit and len(men) <= len(Component):
            for pow in men:
                if _is_in_a_room(state, pow) and (action := _seize(at, pow)):
                    return action
    return None


def raid(at: Position, menaces: Sequence[Menace]) -> Action | None:
    """Strike at the equipment, or else the POW, of a run that is ready to start."""
    state, least = at.state, 0 if len(at.hand) > HAND_LIMIT else 1
    for weight, pow, course in sorted(menaces, key=lambda menace: -menace.weight):
        space, seat = state.pows[pow], state.owners[pow]
        if weight < least or space not in INNER or space in SHELTER:
            continue
        gear = state.players[seat].gear
        needed = [item for item in course.needs(state, seat).kinds if gear[item]]
        if needed and _is_in_a_room(state, pow) and (card := at.card(Effect.CONFISCATION)):
            return replace(card, seat=seat, item=min(needed, key=gear.__getitem__))
        if action := _seize(at, pow):
            return action
    return None


def shed(at: Position) -> Action | None:
    """With a card too many, play the least wanted that can be played, and else discard."""
    if len(at.hand) <= HAND_LIMIT:
        return None
    hand = sorted(at.hand, key=lambda play: _LEAST_WANTED_FIRST.index(CARDS[play.card].effect))
    spare = (card for card in hand if CARDS[card.card].effect is not Effect.SHOOT_TO_KILL)
    legal = (play for card in spare for play in plays(at.state, card.slot, card.card))
    return next(legal, None) or Discard(hand[0].slot, hand[0].card)
