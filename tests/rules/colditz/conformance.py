"""Escape from Colditz's part in the conformance suite: pawns, cards and equipment are conserved."""

from rules.colditz.cards import CARDS, Deck, cards_of
from rules.colditz.castle import GUARD_STOPS, POW_STOPS, SPOTS, TARGETS
from rules.colditz.opening import POWS_EACH
from rules.colditz.plan import Zone
from rules.colditz.state import HAND_LIMIT, SOLITARY, Off, Phase

SETUPS = [
    (3, {"rounds": "12"}),
    (2, {"rounds": "12"}),
    (4, {"rounds": "5", "do-or-die": "yes"}),
    (5, {"rounds": "5", "scenario": "short"}),
    (6, {"rounds": "5"}),
]
GAMES = 3


def check(state):
    if state.phase is not Phase.ROLE_LOT:
        check_pawns(state)
        check_cards(state)
    assert min(state.supply) >= 0
    assert all(min(player.gear) >= 0 for player in state.players)
    assert state.turn.mp >= 0
    assert state.round >= 1
    assert all(state.players[seat].place is None for seat in state.asked)
    assert (state.threat is not None) == (state.phase in (Phase.INTERRUPT, Phase.SHOT_ROLL))
    assert (state.trade is not None) == (state.phase is Phase.TRADE)


def check_pawns(state):
    seats = len(state.players)
    assert len(state.guards) == 16
    assert len(state.pows) == POWS_EACH[seats] * (seats - 1)
    on_board = [place for place in state.pows + state.guards if place >= 0]
    assert len(set(on_board)) == len(on_board)
    assert all(place in GUARD_STOPS or place in (Off.BARRACKS, Off.OFFICE) for place in state.guards)
    gone = (*SOLITARY, Off.ESCAPED, Off.SHOT, Off.WITHDRAWN)
    assert all(place in gone or (place in POW_STOPS and place not in TARGETS) for place in state.pows)
    assert all(SPOTS[space].tunnel is None or state.digs[SPOTS[space].tunnel] for space in on_board)
    assert all(SPOTS[state.pows[walker.pow]].zone is Zone.OUTER for walker in state.homeward)
    assert state.security not in state.markers


def check_cards(state):
    face_up = [*state.spare_parts, *(dig.card for dig in state.digs if dig)]
    face_up += [card for player in state.players for card in player.parts]
    face_up += [card for stock in state.stocks for card in stock.discards]
    assert len(set(face_up)) == len(face_up)
    face_down = {deck: list(state.stocks[deck].slots) for deck in Deck}
    for seat, player in enumerate(state.players):
        face_down[state.deck_of(seat)] += player.hand
        face_down[Deck.DO_OR_DIE] += [] if player.do_or_die is None else [player.do_or_die]
        assert len(player.hand) <= HAND_LIMIT + (seat == state.turn.seat or player.place is not None)
    slots = [slot for deck in Deck for slot in face_down[deck]]
    assert len(set(slots)) == len(slots)
    for deck in Deck if state.with_do_or_die else (Deck.OPPORTUNITY, Deck.SECURITY):
        assert len(face_down[deck]) + sum(CARDS[card].deck is deck for card in face_up) == len(cards_of(deck))
