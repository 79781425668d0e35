"""A state being changed by one action or roll, and what is told on the way.

An edit lives for one call into the rules. A refusal discards it, so a rule may change it before all its
checks have passed.
"""

from typing import TypeVar

from msgspec.structs import replace

from rules.colditz.cards import Deck
from rules.colditz.castle import RANKS, SPOTS
from rules.colditz.events import Moved
from rules.colditz.gear import Gear
from rules.colditz.plan import Space, Zone
from rules.colditz.refusals import Refused, require
from rules.colditz.state import GUARDS, Guard, Off, Place, Pow, State
from rules.colditz.story import Told
from rules.game import Card, Claim, Seat
from rules.phrases import Message, Phrase, Refusal, Value, Who

T = TypeVar("T")


def swap(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def first_vacant(state: State, spaces: tuple[Space, ...]) -> Space | None:
    return next((space for space in spaces if space not in state.pows and space not in state.guards), None)


def any_pow(state: State, pow: Pow | None) -> Pow:
    if pow is None or pow not in range(len(state.pows)):
        raise Refusal(Refused.NO_SUCH_POW())
    return pow


def own_pow(state: State, seat: Seat, pow: Pow | None) -> Pow:
    pow = any_pow(state, pow)
    require(state.owners[pow] == seat, Refused.NOT_YOUR_POW)
    return pow


def space_of(state: State, pow: Pow) -> Space:
    require(state.pows[pow] >= 0, Refused.POW_OFF_BOARD)
    return state.pows[pow]


def guard_on_board(state: State, guard: Guard | None) -> Guard:
    if guard is None or guard not in GUARDS:
        raise Refusal(Refused.NO_SUCH_GUARD())
    require(state.guards[guard] >= 0, Refused.GUARD_OFF_BOARD)
    return guard


class StateEdit:
    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Message] = []
        self.claims: list[Claim] = []

    @property
    def seat(self) -> Seat:
        """Whose turn it is."""
        return self.state.turn.seat

    def tell(
        self, event: Phrase, seat: Seat | None = None, *, detail: object = None, **values: Value
    ) -> None:
        self.events.append(Message(event, values if seat is None else {"seat": Who(seat), **values}, detail))

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def change_turn(self, **fields: object) -> None:
        self.change(turn=replace(self.state.turn, **fields))

    def change_player(self, seat: Seat, **fields: object) -> None:
        self.change(players=swap(self.state.players, seat, replace(self.state.players[seat], **fields)))

    def change_stock(self, deck: Deck, **fields: object) -> None:
        self.change(stocks=swap(self.state.stocks, deck, replace(self.state.stocks[deck], **fields)))

    def discard(self, deck: Deck, *cards: Card) -> None:
        self.change_stock(deck, discards=self.state.stocks[deck].discards + cards)

    def gain(self, seat: Seat, gear: Gear) -> None:
        self.change_player(seat, gear=self.state.players[seat].gear.plus(gear))

    def lose(self, seat: Seat, gear: Gear) -> None:
        held = self.state.players[seat].gear
        require(held.covers(gear), Refused.NOT_HELD, seat=Who(seat), items=gear.labels)
        self.change_player(seat, gear=held.minus(gear))

    def add_mp(self, mp: int) -> None:
        require(not self.state.turn.searched, Refused.SEARCHED)
        self.change_turn(mp=self.state.turn.mp + mp)
        self.tell(Told.FASTER, self.seat, mp=mp)

    def spend_mp(self, mp: int) -> None:
        turn = self.state.turn
        require(not turn.searched, Refused.SEARCHED)
        require(turn.rolled, Refused.ROLL_FIRST)
        require(mp <= turn.mp, Refused.TOO_FAR, needed=mp, mp=turn.mp)
        self.change_turn(mp=turn.mp - mp)

    def put_pow(self, pow: Pow, place: Place) -> None:
        self.change(pows=swap(self.state.pows, pow, place))
        if self.state.homeward and (place < 0 or SPOTS[place].zone is not Zone.OUTER):
            self.change(homeward=tuple(walker for walker in self.state.homeward if walker.pow != pow))

    def send_pow(self, pow: Pow, place: Place, event: Told, **values: Value) -> None:
        """Move a POW without a path, and tell of it."""
        source = self.state.pows[pow]
        leap = Moved(pow, (source, place), leaps=True)
        self.tell(event, self.state.owners[pow], pow=pow, source=source, space=place, detail=leap, **values)
        self.put_pow(pow, place)

    def send_to_appel(self, pow: Pow) -> None:
        space = first_vacant(self.state, RANKS)
        assert space is not None, "The ranks have room for every POW, and no Guard stops there."
        self.send_pow(pow, space, Told.TO_APPEL)

    def put_guard(self, guard: Guard, place: Place) -> None:
        self.change(guards=swap(self.state.guards, guard, place))

    def send_to_office(self, guard: Guard) -> None:
        source = self.state.guards[guard]
        leap = Moved(guard, (source, Off.OFFICE), is_guard=True, leaps=True)
        self.tell(Told.TO_OFFICE, guard=guard, source=source, space=Off.OFFICE, detail=leap)
        self.put_guard(guard, Off.OFFICE)


Scene = StateEdit  # As released.
