"""How the Security Officer uses his cards."""

from collections.abc import Sequence

from msgspec.structs import replace as aimed

from bots.colditz.atlas import INNER
from bots.colditz.last_resort import at_least
from bots.colditz.position import Position
from bots.colditz.threats import Menace
from rules.colditz import appel
from rules.colditz.actions import Discard
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import SHELTER, SPOTS
from rules.colditz.guards import in_range
from rules.colditz.plan import Terrain, Zone
from rules.colditz.playing import plays
from rules.colditz.state import HAND_LIMIT, Pow
from rules.game import Action

_LEAST_WANTED_FIRST = (
    *(Effect.TUNNEL_DISCOVERED, Effect.ALARM, Effect.CONFISCATION, Effect.DETAIN),
    *(Effect.ROOM_SEARCH, Effect.APPEL, Effect.SHOOT_TO_KILL),
)


def _absent(at: Position) -> list[Pow]:
    return [pow for seat in at.state.officers for pow in appel.called(at.state, seat)]


def call_appel(at: Position) -> Action | None:
    """Call the Appel when it undoes enough work."""
    card = at.card(Effect.APPEL)
    if not card or at.state.turn.may_search:
        return None
    absent = _absent(at)
    on_board = sum(space >= 0 for space in at.state.pows)
    return card if len(absent) >= max(3, on_board // 2) else None


def should_search(at: Position) -> bool:
    """A search takes the place of the whole move, so it must promise an arrest and let no runner go."""
    state, ranges = at.state, in_range(at.state, 12)
    if any(space >= 0 and SPOTS[space].zone is Zone.OUTSIDE for space in state.pows):
        return False
    return sum(at_least(ranges.get(state.pows[pow], 13), 2) for pow in _absent(at)) >= 0.7


def shoot(at: Position) -> Action | None:
    """Fire at a runner whom no Guard can catch in this turn."""
    state, card = at.state, at.card(Effect.SHOOT_TO_KILL)
    if not card:
        return None
    for pow, space in enumerate(state.pows):
        if space >= 0 and SPOTS[space].zone is Zone.OUTSIDE and space not in SHELTER:
            if space in in_range(state, 9):
                return aimed(card, pow=pow)
    return None


def raid(at: Position, found: Sequence[Menace]) -> Action | None:
    """Strike at the POW or the equipment of the most advanced preparation."""
    state = at.state
    for card in at.cards(Effect.TUNNEL_DISCOVERED):
        dig = state.digs[CARDS[card.card].tunnel]
        if dig and not dig.discovered:
            return card
    bar = 0 if len(at.hand) > HAND_LIMIT else 0.5
    for weight, pow, course in sorted(found, key=lambda menace: -menace.weight):
        space, seat = state.pows[pow], state.owners[pow]
        if weight < bar or space not in INNER or space in SHELTER:
            continue
        gear, in_room = state.players[seat].gear, SPOTS[space].terrain is Terrain.ROOM
        needed = [item for item in course.needs(state, seat).kinds if gear[item]]
        if in_room and needed and (play := at.card(Effect.CONFISCATION)):
            return aimed(play, seat=seat, item=min(needed, key=gear.__getitem__))
        if play := (in_room and any(gear) and at.card(Effect.ROOM_SEARCH)) or at.card(Effect.DETAIN):
            return aimed(play, pow=pow)
    return None


def shed(at: Position) -> Action | None:
    """With a card too many, play the least wanted that can be played, and else discard."""
    if len(at.hand) <= HAND_LIMIT:
        return None
    hand = sorted(at.hand, key=lambda play: _LEAST_WANTED_FIRST.index(CARDS[play.card].effect))
    for card in hand:
        if CARDS[card.card].effect is not Effect.SHOOT_TO_KILL:
            if play := next(plays(at.state, card.slot, card.card), None):
                return play
    return Discard(hand[0].slot, hand[0].card)
