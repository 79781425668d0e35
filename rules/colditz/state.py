"""The public facts of a game of Escape from Colditz."""

from enum import Enum, IntEnum, auto
from typing import TypeAlias

from msgspec import Struct

from rules.colditz.cards import Deck, Effect
from rules.colditz.editions import EDITIONS, Edition
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.short_game import KIT_WAIVERS
from rules.colditz.words import Nation, Way
from rules.game import Card, Seat, Slot

GUARDS = range(16)
DIE = range(1, 7)
HAND_LIMIT = 3
ESCAPES_TO_WIN = 2

Pow: TypeAlias = int
"""An index into `State.pows`."""
Guard: TypeAlias = int
"""An index into `State.guards`."""
Place: TypeAlias = int
"""Where a pawn is: a `Space`, or, below zero, a member of `Off`."""


class Off(IntEnum):
    INNER_SOLITARY = -1
    OUTER_SOLITARY = -2
    ESCAPED = -3
    SHOT = -4
    WITHDRAWN = -5
    """His Escape Officer is out of the game."""
    BARRACKS = -6
    OFFICE = -7


SOLITARY = (Off.INNER_SOLITARY, Off.OUTER_SOLITARY)


class Phase(Enum):
    # The seat whose turn it is decides.
    POSTING = auto()
    TURN = auto()
    REROLL = auto()
    # The first of `State.asked` decides.
    TRADE = auto()
    INTERRUPT = auto()
    FORFEIT = auto()
    APPEL = auto()
    # Chance decides.
    ROLE_LOT = auto()
    PART_LOT = auto()
    SHUFFLE = auto()
    DEAL = auto()
    MOVEMENT_ROLL = auto()
    SEARCH_ROLL = auto()
    SHOT_ROLL = auto()
    DASH_ROLL = auto()

    OVER = auto()


class Player(Struct, frozen=True):
    """What lies in front of a seat. The Security Officer has only a hand and a place."""

    nation: Nation | None = None
    pows: range = range(0)
    hand: tuple[Slot, ...] = ()
    do_or_die: Slot | None = None
    gear: Gear = NOTHING
    kit: bool = False
    parts: tuple[Card, ...] = ()
    """Kit parts that lie face up."""
    place: int | None = None
    first_roll: tuple[int, ...] = ()
    """No rule reads it. Bots remember nothing, and take their taste for the game from it."""


class Stock(Struct, frozen=True):
    """A deck, top first, and its discards."""

    slots: tuple[Slot, ...] = ()
    discards: tuple[Card, ...] = ()


class Turn(Struct, frozen=True):
    seat: Seat
    fresh: bool = True
    """Nothing has been done yet."""
    rolls: int = 0
    dice: tuple[int, ...] = ()
    """The latest movement roll."""
    total: int = 0
    mp: int = 0
    """Movement points left."""
    doubles: int = 0
    """Doubles that have not freed a POW yet."""
    kit_shared: bool = False
    """A kit was spent in this turn, and covers one more POW."""
    offered: frozenset[Seat] = frozenset()
    """The seats that have been offered a trade."""
    may_search: bool = False
    searched: bool = False
    dash: tuple[Pow, Card] | None = None

    @property
    def rolled(self) -> bool:
        return self.rolls > 0 or self.searched


class Dig(Struct, frozen=True):
    """An open tunnel. Its card lies on the table."""

    card: Card
    discovered: bool = False
    through: bool = True
    """Its far end is open."""


class Homeward(Struct, frozen=True):
    """A POW on his way in from outer solitary."""

    pow: Pow
    steps: int
    """He stays immune by ending his next turn closer to the inner courtyard than this."""
    immune: bool = True


class Trade(Struct, frozen=True):
    """What the seat whose turn it is would give and take."""

    give: Gear
    take: Gear


class Peril(Enum):
    ARREST = auto()
    SHOOT_TO_KILL = auto()
    DETAIN = auto()
    ROOM_SEARCH = auto()
    CONFISCATION = auto()
    TUNNEL_DISCOVERED = auto()

    @property
    def stopped_by(self) -> Effect:
        if self is Peril.ARREST:
            return Effect.BRIBE
        return Effect.TALISMAN if self in (Peril.SHOOT_TO_KILL, Peril.DETAIN) else Effect.ADVANCE_WARNING


class Threat(Struct, frozen=True):
    """What will happen unless somebody interrupts: to a POW, to a seat's item, or to a tunnel."""

    peril: Peril
    pow: Pow | None = None
    loss: tuple[Seat, Item] | None = None
    tunnel: int | None = None


class State(Struct, frozen=True):
    phase: Phase
    round: int
    """The round marker, which counts down."""
    with_do_or_die: bool
    players: tuple[Player, ...]
    markers: tuple[Seat | None, ...]
    """For each crossing, whose Escape Attempt marker lies there."""
    digs: tuple[Dig | None, ...]
    """For each tunnel."""
    security: Seat = 0
    turn: Turn = Turn(0)
    pows: tuple[Place, ...] = ()
    owners: tuple[Seat, ...] = ()
    ways: tuple[Way | None, ...] = ()
    """For each POW, how he last got outside."""
    guards: tuple[Place, ...] = (Off.BARRACKS,) * len(GUARDS)
    homeward: tuple[Homeward, ...] = ()
    stocks: tuple[Stock, ...] = (Stock(),) * len(Deck)
    """Indexed by `Deck`."""
    next_slot: Slot = 0
    draws: tuple[tuple[Deck, Seat], ...] = ()
    """The cards about to be dealt."""
    spare_parts: tuple[Card, ...] = ()
    """With six seats, the kit parts that the Security Officer keeps."""
    asked: tuple[Seat, ...] = ()
    """The seats that owe an answer, in order; or, before the roles are settled, those in the lot."""
    trade: Trade | None = None
    threat: Threat | None = None
    edition: Edition = EDITIONS[1]
    short: bool = False
    """This is the short game."""

    @property
    def officers(self) -> tuple[Seat, ...]:
        """The Escape Officers still playing, in the order of their turns."""
        seats = len(self.players)
        clockwise = ((self.security + step) % seats for step in range(1, seats))
        return tuple(seat for seat in clockwise if self.players[seat].place is None)

    @property
    def mover(self) -> Player:
        return self.players[self.turn.seat]

    @property
    def supply(self) -> Gear:
        """The equipment left in the four piles."""
        left = self.edition.piles
        for player in self.players:
            left = left.minus(player.gear)
        return left

    @property
    def parts_by_lot(self) -> bool:
        return len(self.players) == 6

    def owner(self, pow: Pow) -> Player:
        return self.players[self.owners[pow]]

    def deck_of(self, seat: Seat) -> Deck:
        return Deck.SECURITY if seat == self.security else Deck.OPPORTUNITY

    def count(self, seat: Seat, place: Off) -> int:
        """How many POWs of a seat have escaped, been shot, and so on."""
        return sum(self.pows[pow] == place for pow in self.players[seat].pows)

    def waivers(self, seat: Seat) -> int:
        """How many components fewer a seat's next kit takes."""
        return self.count(seat, Off.SHOT) + KIT_WAIVERS * self.short

    def on_board(self, seat: Seat) -> list[Pow]:
        return [pow for pow in self.players[seat].pows if self.pows[pow] >= 0]
