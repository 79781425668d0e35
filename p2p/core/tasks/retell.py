"""The steps with which one machine takes up another table's game: it retells it, and lays the cards afresh.

The rules check each retold step. Nothing here shows that the other table went that way: its own record does.
"""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from p2p import wire
from p2p.core.position import Position, Retelling
from p2p.core.secrets import PeerSecrets
from p2p.core.tasks.deck import Decks, ShuffleDecks, lay_down, unshuffled
from p2p.core.tasks.dice import shown_dice
from p2p.core.tasks.moves import read_move
from p2p.core.tasks.task import Answer, Foul, Progress, Task
from p2p.core.view import Checked
from p2p.wire import Count, Tagged
from rules.game import Claim, Deal, Decide, Move, Outcome, Pile, Roll, Seat, Shuffle
from rules.phrases import Message, Refusal
from rules.play import judge, resolve

__all__ = ["LayCards", "Retell", "RetellBody"]


class RetellBody(Tagged, frozen=True, tag="retell"):
    moves: tuple[bytes, ...]
    dice: tuple[Count, ...]
    abandoned: tuple[Count, ...]


class Retell(Task[RetellBody, Progress]):
    body = RetellBody

    def __init__(self, position: Position, retelling: Retelling) -> None:
        super().__init__(position)
        self._retelling = retelling

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> None:
        """These entries are made all at once, and stored with the charter."""

    def check(self, author: int, body: RetellBody) -> Progress:
        position, game = self.position, self.position.game
        answer = Answer(tuple(read_move(game, move) for move in body.moves), body.dice, body.abandoned)
        slots, down = dict(self._retelling.slots), set(self._retelling.down)
        dice: tuple[tuple[range, int], ...] = ()
        match game.waiting(position.state), answer:
            case _, Answer((), (), (_, *_) as seats):
                outcome = self._abandon(seats)
            case Decide(seats), Answer(moves, (), ()) if len(moves) == len(seats):
                outcome = self._move(dict(zip(sorted(seats), moves, strict=True)))
            case Roll(faces) as roll, Answer((), values, ()) if _are_on(values, faces):
                outcome, dice = game.rolled(position.state, values), shown_dice(roll, values)
            case Shuffle(piles), Answer((), (), ()):
                slots.update((slot, game.cards[pile.cards[0]].deck) for pile in piles for slot in pile.slots)
                down.update(*(pile.cards for pile in piles))
                outcome = game.dealt(position.state)
            case Deal(), Answer((), (), ()):
                outcome = game.dealt(position.state)
            case _:
                raise wire.Malformed("the game was waiting for something else")
        revealed = tuple((claim.slots[0], claim.cards[0]) for claim in outcome.claims if claim.reveals)
        for slot, card in revealed:
            if card not in down or slots.pop(slot, None) != game.cards[card].deck:
                raise wire.Malformed("a card that is not face down there")
            down.remove(card)
        retelling = Retelling(self._retelling.left - 1, slots, frozenset(down))
        position = replace(position, state=outcome.state, retelling=retelling)
        return Progress(position, Checked.RETOLD, outcome.events, dice, revealed, answer, outcome.claims)

    def finish(self, values: Mapping[int, Progress]) -> Progress:
        [progress] = values.values()
        return progress

    def _abandon(self, seats: tuple[Seat, ...]) -> Outcome[Any]:
        game, state, events = self.position.game, self.position.state, list[Message]()
        for seat in seats:
            if seat >= len(self.position.hosts) or game.places(state)[seat] is not None:
                raise wire.Malformed("a seat that is not playing")
            outcome = game.abandon(state, seat)
            state = outcome.state
            events += outcome.events
        return Outcome(state, tuple(events))

    def _move(self, moves: Mapping[Seat, Move]) -> Outcome[Any]:
        game, state, claims = self.position.game, self.position.state, list[Claim]()
        try:
            for seat, move in moves.items():
                claims += judge(game, state, seat, move).claims
        except Refusal as refusal:
            raise Refusal(Foul.MOVE(why=refusal.reason)) from None
        outcome = resolve(game, state, moves)
        return Outcome(outcome.state, outcome.events, tuple(claims))


class LayCards(ShuffleDecks):
    """One shuffle puts every face-down card into the slots, hands included. One key lies on them all."""

    def __init__(self, position: Position, retelling: Retelling) -> None:
        faces = position.game.cards
        piles = tuple(
            Pile(
                tuple(card for card in sorted(retelling.down) if faces[card].deck == deck),
                tuple(slot for slot in sorted(retelling.slots) if retelling.slots[slot] == deck),
            )
            for deck in sorted(set(retelling.slots.values()))
        )
        self.work = unshuffled(position, piles, rebuild=False)
        super().__init__(position, self.work)

    def finish(self, values: Mapping[int, Decks]) -> Progress:
        [(peer, decks)] = values.items()
        position = lay_down(self.position, self.work.piles, decks)
        slots = dict(position.cards.slots)
        for seat in range(len(position.hosts)):
            for slot in slots.keys() & position.game.hand(position.state, seat):
                slots[slot] = replace(slots[slot], seat=seat, peer=peer)
        cards = replace(position.cards, slots=slots)
        return Progress(replace(position, cards=cards, retelling=None), Checked.SHUFFLE)


def _are_on(values: tuple[int, ...], dice: tuple[range, ...]) -> bool:
    return len(values) == len(dice) and all(value in die for value, die in zip(values, dice, strict=True))
