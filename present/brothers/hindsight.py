"""A game of Convict Brothers with every opened card on the table: who was found out, and what swung it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import sub
from random import Random

from bots.brothers.odds import first_out
from bots.brothers.sharp import sharp
from bots.brothers.suspicion import Hand, Suspicion, drained, weigh
from p2p.updates import Table
from present.brothers import history
from rules.brothers import GAME
from rules.brothers.events import BarMoved, Cleared, Rolled
from rules.brothers.state import CAP, Phase, State
from rules.game import Seat, View
from rules.phrases import Message
from rules.play import judge

__all__ = ["DECISIVE", "Secret", "Turn", "decider", "hands_of", "secrets", "turns"]

GUESSABLE = 0.5
"""A guess counts once it is likelier than all others together."""
DECISIVE = 0.1
"""The least that a move must add to the winner's chance, to be said to have decided the game."""
_TURNS_WEIGHED = 100
"""Only a game with very many bars has more, and its early turns settle nothing."""


@dataclass(frozen=True, slots=True)
class Secret:
    """What an onlooker made of one seat, until it had its place or the game stopped."""

    guessed: int | None = None
    """The frame from which her guess was right, and stayed so."""
    mistaken: Hand | None = None
    """What she believed at the last, if that was wrong."""
    by_own_moves: bool = False
    """Whether the seat had by then drained no window more than its own. If not, the others gave it away."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One seat's roll and move, with the chances that they gave whoever went on to win."""

    frame: int
    """That of the roll."""
    seat: Seat
    number: int
    before: float
    par: float
    """After the roll, had the sharp bot made the move."""
    after: float
    played: tuple[BarMoved | Cleared, ...] = ()
    par_move: tuple[BarMoved | Cleared, ...] = ()

    @property
    def luck(self) -> float:
        return self.par - self.before

    @property
    def swing(self) -> float:
        return self.after - self.par


def hands_of(table: Table) -> dict[Seat, Hand]:
    """For each seat whose cards were all opened."""
    state: State = table.frames[-1].state
    holders = history.holders(state, table.opened) | history.revealed(table.frames, len(table.frames))
    held = (tuple(sorted(one for one in holders if holders[one] == seat)) for seat in range(len(state.hands)))
    return {seat: hand for seat, hand in enumerate(held) if hand and len(hand) == len(state.hands[seat])}


def secrets(table: Table, hands: Mapping[Seat, Hand]) -> dict[Seat, Secret]:
    found = dict.fromkeys(hands, Secret())
    for index, drains, suspicions in _onlooker(table):
        for seat in hands.keys() & suspicions.keys():
            hand, drain = hands[seat], drains[seat]
            guess, chance = max(suspicions[seat].items(), key=lambda item: item[1])
            if chance <= GUESSABLE or guess != hand:
                found[seat] = Secret(mistaken=guess if chance > GUESSABLE else None)
            elif found[seat].guessed is None:
                own = sum(drain[window] for window in hand)
                found[seat] = Secret(index, by_own_moves=0 < own == sum(sorted(drain)[-len(hand) :]))
    return found


def _onlooker(table: Table) -> Iterator[tuple[int, dict[Seat, list[int]], dict[Seat, Suspicion]]]:
    """Her suspicions after each move, once any empty window has been answered."""
    frames, start = table.frames, history.first_played(table.frames)
    weighed = origin = frames[start].state
    for index in range(start + 1, len(frames)):
        state: State = frames[index].state
        if state.phase in (Phase.ROLL, Phase.MOVE) and state.bars != weighed.bars:
            weighed = state
            drains = {
                seat: list(map(sub, drained(state, seat), drained(origin, seat))) for seat in state.playing
            }
            yield index, drains, weigh(state, drains)


def turns(table: Table, hands: Mapping[Seat, Hand]) -> Iterator[Turn]:
    """Up to first place. Seats whose cards were never opened are left out of the race."""
    frames = table.frames
    winners = [seat for seat, place in enumerate(frames[-1].state.places) if place == 1]

    def chance(state: State, bars: Sequence[int], mover: Seat) -> float:
        racing = {seat: hands[seat] for seat in state.playing if seat in hands}
        return sum(share for seat, share in first_out(racing, bars, mover).items() if seat in winners)

    rolls = [
        (index, event.detail)
        for index in range(history.first_played(frames), len(frames))
        for event in frames[index].events
        if isinstance(event.detail, Rolled) and 1 not in frames[index].state.places
    ]
    for index, roll in rolls[-_TURNS_WEIGHED:]:
        state: State = frames[index].state
        seat, before = roll.seat, chance(state, state.bars, roll.seat - 1)
        if roll.number == CAP:
            after = chance(state, state.bars, seat)
            yield Turn(index, seat, CAP, before, after, after)
        elif seat in hands and (move := _move_after(table, index, seat)):
            played, bars = move
            faces = dict(zip(state.hands[seat], hands[seat], strict=True))
            par = judge(GAME, state, seat, sharp(View(state, seat, faces), Random(0)))
            chances = chance(state, par.state.bars, seat), chance(state, bars, seat)
            yield Turn(index, seat, roll.number, before, *chances, played, _deeds(par.events))


def decider(played: Sequence[Turn]) -> Turn | None:
    """The move that did most for the winner, if that was much."""
    return max((turn for turn in played if turn.swing >= DECISIVE), key=lambda turn: turn.swing, default=None)


def _move_after(
    table: Table, roll: int, seat: Seat
) -> tuple[tuple[BarMoved | Cleared, ...], Sequence[int]] | None:
    """What a seat did with its roll, and the bars after that. None if it gave up, or the game stopped."""
    for index in range(roll + 1, len(table.frames)):
        frame = table.frames[index]
        if deeds := _deeds(frame.events):
            return (deeds, frame.state.bars) if deeds[0].seat == seat else None
    return None


def _deeds(events: Sequence[Message]) -> tuple[BarMoved | Cleared, ...]:
    return tuple(event.detail for event in events if isinstance(event.detail, BarMoved | Cleared))
