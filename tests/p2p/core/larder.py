"""Larder, a small drawing game that uses everything the table offers.

While draws remain, a turn is a roll that picks one of two decks, a card from it, and a move. After that no
card is dealt, and the seats go home one by one, which gives them their places.
"""

import sys
from contextlib import contextmanager
from enum import Enum, auto
from types import ModuleType
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from rules import registry
from rules.game import Action, Claim, Deal, Decide, Face, Game, Outcome, Over, Pile, Resign, Roll, Shuffle
from rules.phrases import Phrase, Refusal
from rules.setup import Option

DECK = 12
HAND_LIMIT = 2


class Words(Phrase):
    LARDER = "Larder"
    CARDS = "Cards in each deck"
    DRAWS = "Draws"
    FOOD = "Food"
    NOT_NOW = "That cannot be done now."


class Keep(Action, frozen=True):
    """Do nothing, which a hand over the limit forbids."""


class Discard(Action, frozen=True):
    slot: int
    card: int


class Play(Action, frozen=True):
    """Discard, and make every seat that holds cards answer."""

    slot: int
    card: int


class Answer(Action, frozen=True):
    """Whether the number of one's oldest card is odd. It is proved without showing the card."""

    odd: bool


class GoHome(Action, frozen=True):
    pass


class Phase(Enum):
    SHUFFLE = auto()
    ROLL = auto()
    DEAL = auto()
    MOVE = auto()
    ANSWER = auto()


class State(msgspec.Struct, frozen=True):
    phase: Phase
    size: int
    draws: int
    hands: tuple
    places: tuple
    discards: tuple
    stocks: tuple = ((), ())
    turn: int = 0
    deck: int | None = None
    """The one that the roll picked, until its card is dealt."""
    homes: tuple = ()
    """The deck of each slot."""
    asked: tuple = ()

    @property
    def playing(self):
        return [seat for seat, place in enumerate(self.places) if place is None]


class Larder(Game):
    code = "larder"
    version = 1
    title = Words.LARDER
    seats = range(2, 7)
    action_types = (Keep, Discard, Play, Answer, GoHome)
    options = (
        Option("cards", Words.CARDS, "4", range(1, DECK + 1)),
        Option("draws", Words.DRAWS, "6", range(100)),
    )
    cards = tuple(Face(deck, Words.FOOD) for deck in ("bread", "cheese") for _ in range(DECK))

    def start(self, setup):
        size, draws, seats = int(setup.options["cards"]), int(setup.options["draws"]), setup.seats
        heaps = tuple(tuple(range(first, first + size)) for first in (0, DECK))
        phase = Phase.SHUFFLE if draws else Phase.ROLL
        return Outcome(State(phase, size, draws, ((),) * seats, (None,) * seats, heaps))

    def waiting(self, state):
        if not state.playing:
            return Over()
        match state.phase:
            case Phase.SHUFFLE:
                return Shuffle(tuple(_piles(state).values()))
            case Phase.ROLL:
                return Roll((range(6),))
            case Phase.DEAL:
                return Deal(((state.stocks[state.deck][0], state.turn),))
            case Phase.MOVE:
                return Decide((state.turn,))
            case Phase.ANSWER:
                return Decide(state.asked, automatic=True)

    def actions(self, view):
        hand = view.state.hands[view.seat]
        if view.state.phase is Phase.ANSWER:
            return [Answer(view.faces[hand[0]] % 2 == 1)]
        sheds = [kind(slot, view.faces[slot]) for slot in hand for kind in (Discard, Play)]
        if len(hand) > HAND_LIMIT:
            return sheds
        return [Keep(), *sheds] if view.state.draws else [GoHome()]

    def act(self, state, seat, action):
        hand = state.hands[seat]
        match state.phase, action:
            case Phase.ANSWER, Answer(odd):
                first = state.homes[hand[0]] * DECK
                claim = Claim(hand[:1], tuple(range(first + odd, first + max(state.size, 4), 2)))
                return Outcome(_answered(state, seat), claims=(claim,))
            case Phase.MOVE, Discard(slot, card) | Play(slot, card) if slot in hand and card in range(
                2 * DECK
            ):
                deck = card // DECK
                state = replace(
                    state,
                    hands=_put(state.hands, seat, tuple(held for held in hand if held != slot)),
                    discards=_put(state.discards, deck, (*state.discards[deck], card)),
                )
                asked = tuple(other for other in state.playing if state.hands[other])
                asking = isinstance(action, Play) and asked
                state = replace(state, phase=Phase.ANSWER, asked=asked) if asking else _pass_on(state)
                return Outcome(state, claims=(Claim((slot,), (card,)),))
            case Phase.MOVE, Keep() if len(hand) <= HAND_LIMIT:
                return Outcome(_pass_on(state))
            case Phase.MOVE, GoHome() if not state.draws:
                return Outcome(_pass_on(_place(state, seat, min)))
            case Phase.MOVE, Resign():
                return Outcome(_pass_on(_place(state, seat, max)))
        raise Refusal(Words.NOT_NOW())

    def rolled(self, state, values):
        deck = values[0] % 2
        if not state.draws:
            return Outcome(replace(state, phase=Phase.MOVE))
        if not state.stocks[deck] and not state.discards[deck]:
            return Outcome(replace(state, phase=Phase.MOVE, draws=state.draws - 1))
        return Outcome(replace(state, phase=Phase.DEAL if state.stocks[deck] else Phase.SHUFFLE, deck=deck))

    def dealt(self, state):
        if state.phase is Phase.SHUFFLE:
            for deck, pile in _piles(state).items():
                state = replace(
                    state,
                    stocks=_put(state.stocks, deck, state.stocks[deck] + pile.slots),
                    discards=_put(state.discards, deck, ()),
                    homes=state.homes + (deck,) * len(pile.slots),
                )
            return Outcome(replace(state, phase=Phase.ROLL if state.deck is None else Phase.DEAL))
        slot, *rest = state.stocks[state.deck]
        hands = _put(state.hands, state.turn, (*state.hands[state.turn], slot))
        stocks = _put(state.stocks, state.deck, tuple(rest))
        return Outcome(
            replace(state, phase=Phase.MOVE, hands=hands, stocks=stocks, deck=None, draws=state.draws - 1)
        )

    def abandon(self, state, seat):
        """While cards are dealt a bot takes over, with an empty hand. Afterwards the seat comes last."""
        if state.draws:
            stocks = tuple(
                stock + tuple(slot for slot in state.hands[seat] if state.homes[slot] == deck)
                for deck, stock in enumerate(state.stocks)
            )
            state = replace(state, stocks=stocks, hands=_put(state.hands, seat, ()))
        else:
            state = _place(state, seat, max)
        if state.phase is Phase.ANSWER:
            return Outcome(_answered(state, seat))
        return Outcome(state if state.turn in state.playing else _pass_on(state))

    def places(self, state):
        return state.places

    def hand(self, state, seat):
        return state.hands[seat]

    def deals_again(self, state):
        return state.draws > 0


class Scramble(Larder):
    """The first seat home ends the game, so that every machine still counts at the end."""

    code = "scramble"

    def act(self, state, seat, action):
        outcome = super().act(state, seat, action)
        if not isinstance(action, GoHome):
            return outcome
        state = outcome.state
        while state.playing:
            state = _place(state, state.playing[0], min)
        return Outcome(state)


GAME = Larder()
SCRAMBLE = Scramble()


@contextmanager
def registered(game=GAME):
    name = f"rules.{game.code}"
    sys.modules[name] = ModuleType(name)
    sys.modules[name].GAME = game
    try:
        with patch.dict(registry.FOLDERS, {game.code: game.code}):
            yield
    finally:
        sys.modules.pop(name, None)


def _put(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def _piles(state):
    piles, first = {}, len(state.homes)
    for deck in (0, 1) if state.deck is None else (state.deck,):
        cards = tuple(sorted(state.discards[deck]))
        piles[deck] = Pile(cards, tuple(range(first, first + len(cards))))
        first += len(cards)
    return piles


def _place(state, seat, pick):
    free = set(range(1, len(state.places) + 1)).difference(state.places)
    state = replace(state, places=_put(state.places, seat, pick(free)))
    return _place(state, state.playing[0], pick) if len(state.playing) == 1 else state


def _answered(state, seat):
    state = replace(state, asked=tuple(other for other in state.asked if other != seat))
    return state if state.asked else _pass_on(state)


def _pass_on(state):
    turn = min(state.playing, key=lambda seat: (seat - state.turn - 1) % len(state.places), default=0)
    return replace(state, phase=Phase.ROLL, turn=turn)
