"""Drawing, turning up and discarding cards, and shuffling a deck that has run out."""

from rules.colditz.actions import Discard
from rules.colditz.cards import CARDS, Deck, Printed
from rules.colditz.events import Shown
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit
from rules.colditz.state import HAND_LIMIT, Phase, State
from rules.colditz.story import Told
from rules.game import Card, Claim, Deal, Pile, Seat, Shuffle, Slot


def draw(scene: StateEdit, *draws: tuple[Deck, Seat]) -> None:
    """Hands are too small to hold a whole deck, so an empty deck always has discards."""
    ready = all(scene.state.stocks[deck].slots for deck, _ in draws)
    scene.change(phase=Phase.DEAL if ready else Phase.SHUFFLE, draws=draws)


def next_shuffle(state: State) -> Shuffle:
    piles, first = [], state.next_slot
    for deck in sorted({deck for deck, _ in state.draws}):
        cards = tuple(sorted(state.stocks[deck].discards))
        piles.append(Pile(cards, tuple(range(first, first + len(cards)))))
        first += len(cards)
    return Shuffle(tuple(piles))


def shuffled(scene: StateEdit) -> None:
    if scene.state.turn.rolled:
        scene.tell(Told.RESHUFFLED)
    for pile in next_shuffle(scene.state).piles:
        deck = CARDS[pile.cards[0]].deck
        scene.change_stock(deck, slots=scene.state.stocks[deck].slots + pile.slots, discards=())
        scene.change(next_slot=pile.slots[-1] + 1)
    scene.change(phase=Phase.DEAL)


def next_deal(state: State) -> Deal:
    tops = [iter(stock.slots) for stock in state.stocks]
    return Deal(tuple((next(tops[deck]), seat) for deck, seat in state.draws))


def dealt(scene: StateEdit) -> None:
    for deck, seat in scene.state.draws:
        slot, *rest = scene.state.stocks[deck].slots
        scene.change_stock(deck, slots=tuple(rest))
        if deck is Deck.DO_OR_DIE:
            scene.change_player(seat, do_or_die=slot)
        else:
            scene.change_player(seat, hand=(*scene.state.players[seat].hand, slot))
    if scene.state.turn.rolled:
        scene.tell(Told.DREW, scene.seat)
        scene.change(phase=Phase.TURN, draws=())
    else:
        scene.tell(Told.DEALT)
        scene.change(phase=Phase.POSTING, draws=())


def claim(scene: StateEdit, deck: Deck, slot: Slot, card: Card) -> Printed:
    require(card in range(len(CARDS)) and CARDS[card].deck is deck, Refused.NOT_YOUR_CARD)
    scene.claims.append(Claim((slot,), (card,)))
    return CARDS[card]


def turn_up(scene: StateEdit, seat: Seat, slot: Slot, card: Card) -> Printed:
    """Take a card from a hand, face up. The dealer has it proved."""
    hand = scene.state.players[seat].hand
    require(slot in hand, Refused.NOT_YOUR_CARD)
    scene.change_player(seat, hand=tuple(held for held in hand if held != slot))
    return claim(scene, scene.state.deck_of(seat), slot, card)


def discard(scene: StateEdit, action: Discard) -> None:
    require(len(scene.state.mover.hand) > HAND_LIMIT, Refused.NO_NEED_TO_DISCARD, limit=HAND_LIMIT)
    printed = turn_up(scene, scene.seat, action.slot, action.card)
    scene.discard(printed.deck, action.card)
    scene.tell(Told.DISCARDED, scene.seat, name=printed.name, card=action.card, detail=Shown(action.card))


def return_unseen(scene: StateEdit, seat: Seat) -> None:
    """Put a seat's cards under their decks, so that a deal in progress keeps its slots."""
    player, deck = scene.state.players[seat], scene.state.deck_of(seat)
    scene.change_stock(deck, slots=scene.state.stocks[deck].slots + player.hand)
    if player.do_or_die is not None:
        scene.change_stock(
            Deck.DO_OR_DIE, slots=(*scene.state.stocks[Deck.DO_OR_DIE].slots, player.do_or_die)
        )
    scene.change_player(seat, hand=(), do_or_die=None)
