"""The plain dealer: plays any game in one process, with the cards in a dict and the chance handed in."""

from collections.abc import Mapping, MutableSequence, Sequence
from typing import Any, Generic, Protocol

from rules.game import Card, Deal, Decide, Game, Move, Outcome, Over, Roll, S, Seat, Shuffle, Slot, View
from rules.phrases import Message, Refusal
from rules.play import BadMove, check_claims, judge, resolve


class Chance(Protocol):
    """A source of chance, such as a seeded `random.Random`."""

    def choice(self, options: Sequence[int], /) -> int: ...

    def shuffle(self, items: MutableSequence[Any], /) -> None: ...


class PlainDealer(Generic[S]):
    """Deals for tests, simulations and bots' look-ahead. Between calls, the game is over or awaits seats."""

    def __init__(
        self, game: Game[S], start: Outcome[S], chance: Chance, faces: Mapping[Slot, Card] | None = None
    ) -> None:
        self.game = game
        self.faces = dict(faces or {})
        self.events: list[Message] = []
        self._chance = chance
        self._go_on(start)

    @property
    def deciding(self) -> tuple[Seat, ...]:
        """The seats whose moves are awaited: none once the game is over."""
        waiting = self.game.waiting(self.state)
        return waiting.seats if isinstance(waiting, Decide) else ()

    def view(self, seat: Seat) -> View[S]:
        return View(self.state, seat, {slot: self.faces[slot] for slot in self.game.hand(self.state, seat)})

    def play(self, moves: Mapping[Seat, Move]) -> None:
        """Take one move from each deciding seat. A refusal changes nothing."""
        if not moves or sorted(moves) != sorted(self.deciding):
            raise Refusal(BadMove.NOT_YOUR_TURN())
        outcomes = [self._judge(seat, move) for seat, move in moves.items()]
        self._go_on(outcomes[0] if len(outcomes) == 1 else resolve(self.game, self.state, moves))

    def abandon(self, seat: Seat) -> None:
        self._go_on(self.game.abandon(self.state, seat))

    def _judge(self, seat: Seat, move: Move) -> Outcome[S]:
        outcome = judge(self.game, self.state, seat, move)
        check_claims(outcome, self.view(seat))
        return outcome

    def _go_on(self, outcome: Outcome[S]) -> None:
        while True:
            self.state: S = outcome.state
            self.events += outcome.events
            match self.game.waiting(self.state):
                case Roll(dice):
                    outcome = self.game.rolled(self.state, tuple(self._chance.choice(die) for die in dice))
                case Shuffle(piles):
                    for pile in piles:
                        cards = list(pile.cards)
                        self._chance.shuffle(cards)
                        self.faces.update(zip(pile.slots, cards, strict=True))
                    outcome = self.game.dealt(self.state)
                case Deal():
                    outcome = self.game.dealt(self.state)
                case Decide() | Over():
                    return
