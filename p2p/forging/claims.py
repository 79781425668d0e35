"""A move that turns up a card which its seat does not hold, made when that lie would have paid."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import astuple

from p2p.core.position import Position
from p2p.forging.moves import Decision
from rules.game import Action, AnyGame, Card, Move, Seat, Slot, View
from rules.phrases import Refusal
from rules.play import Draft

__all__ = ["Claims"]

_DECISIONS_SEARCHED = 200
_LONGEST_MOVE = 30


class Claims:
    """The false claims of one game, given each seat's decisions, latest first."""

    def __init__(
        self, game: AnyGame, decisions: Sequence[Sequence[Decision]], opened: Mapping[Slot, Card]
    ) -> None:
        self._game, self._decisions, self._opened = game, decisions, opened
        self._patterns = [
            (one, action, card)
            for several in decisions
            for one in several
            for _, card in one.node.progress.revealed
            for action in one.move
            if _numbers(action).count(card) == 1 and _turns_up(one.task.position, one.seat, action, card)
        ]
        """The actions that really turned up a card, and name it just once."""

    def held(self, seat: Seat) -> list[Card]:
        """As far as the record opens them."""
        slots = {slot for decision in self._decisions[seat] for slot in _hand(decision)}
        return [self._opened[slot] for slot in slots if slot in self._opened]

    def claimable(self, seat: Seat) -> list[Card]:
        """The cards of the decks that it drew from, but for those with the name of one that it held."""
        cards = self._game.cards
        decks = {deck for decision in self._decisions[seat] for deck in _hand(decision).values()}
        decks &= {cards[card].deck for _, _, card in self._patterns}
        true = {cards[card].name for card in self.held(seat)}
        return [card for card, face in enumerate(cards) if face.deck in decks and face.name not in true]

    def false_move(self, seat: Seat, card: Card) -> tuple[Decision, Move]:
        """A legal move that claims the card, if there ever was one, or else one that the rules refuse."""
        cards = self._game.cards
        chances = [one for one in self._decisions[seat] if cards[card].deck in _hand(one).values()]
        for decision in chances[:_DECISIONS_SEARCHED]:
            if move := self._legal_lie(decision, card):
                return decision, move
        patterns = (one for one in self._patterns if cards[one[2]].deck == cards[card].deck)
        real, action, shown = max(patterns, key=lambda pattern: pattern[0].seat == seat)
        alike = (one for one in chances if one.task.decide.automatic == real.task.decide.automatic)
        return real if real.seat == seat else next(alike, chances[0]), (_renamed(action, shown, card),)

    def _legal_lie(self, decision: Decision, card: Card) -> Move | None:
        """Asks the rules what the seat could do if it held the card."""
        position, hand, cards = decision.task.position, _hand(decision), self._game.cards
        # Where the record never opens a card, any other of its deck will do.
        others = {face.deck: other for other, face in enumerate(cards) if other != card}
        faces = {slot: self._opened.get(slot, others.get(deck, card)) for slot, deck in hand.items()}
        for slot in (slot for slot, deck in hand.items() if deck == cards[card].deck):
            draft = Draft(self._game, View(position.state, decision.seat, faces | {slot: card}))
            for action in draft.actions():
                if card in _numbers(action) and _turns_up(position, decision.seat, action, card):
                    with suppress(Refusal):
                        return _finished(draft.push(action))
        return None


def _hand(decision: Decision) -> dict[Slot, str]:
    """The seat's face-down slots, and the deck of each."""
    slots = decision.task.position.cards.slots
    return {slot: hidden.deck for slot, hidden in slots.items() if hidden.seat == decision.seat}


def _turns_up(position: Position, seat: Seat, action: Action, card: Card) -> bool:
    try:
        claims = position.game.act(position.state, seat, action).claims
    except Refusal:
        return False
    return any(claim.reveals and claim.cards == (card,) for claim in claims)


def _finished(draft: Draft[object]) -> Move | None:
    """The draft's move, ended as soon as the rules allow."""
    while not draft.complete and len(draft.move) < _LONGEST_MOVE:
        draft = _soonest(map(draft.push, draft.actions()))
    return draft.move if draft.complete else None


def _soonest(drafts: Iterable[Draft[object]]) -> Draft[object]:
    for draft in drafts:
        if draft.complete:
            break
    return draft


def _numbers(action: Action) -> list[object]:
    return [part for field in astuple(action) for part in (field if isinstance(field, tuple) else (field,))]


def _renamed(action: Action, old: Card, new: Card) -> Action:
    def swapped(field: object) -> object:
        return tuple(map(swapped, field)) if isinstance(field, tuple) else new if field == old else field

    return type(action)(*map(swapped, astuple(action)))
