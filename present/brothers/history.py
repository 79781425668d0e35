"""What the frames of a game say about it: the last turn's moves, who held whom, and who was bluffing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import sub

from p2p.updates import Checked, Frame
from rules.brothers.events import BarMoved, Freed
from rules.brothers.state import State
from rules.game import Card, Seat, Slot
from rules.phrases import Message

__all__ = ["Bluff", "bar_counts", "bluffs", "first_played", "flights", "holders", "last_moves", "revealed"]


def flights(events: Sequence[Message]) -> list[BarMoved]:
    return [event.detail for event in events if isinstance(event.detail, BarMoved)]


def last_moves(frames: Sequence[Frame], shown: int) -> list[BarMoved]:
    """The bars handled in the latest turn that handled any, unless somebody has got out since."""
    for index in range(min(shown, len(frames) - 1), -1, -1):
        events = frames[index].events
        if any(isinstance(event.detail, Freed) for event in events):
            break
        if moves := flights(events):
            return moves
    return []


def revealed(frames: Sequence[Frame], shown: int) -> dict[int, Seat]:
    """The seat that freed each convict who is out."""
    return {
        window: event.detail.seat
        for frame in frames[: shown + 1]
        for event in frame.events
        if isinstance(event.detail, Freed)
        for window in event.detail.windows
    }


def holders(state: State, faces: Mapping[Slot, Card]) -> dict[int, Seat]:
    """The seat that holds each convict, as far as these cards show."""
    return {faces[slot]: seat for seat, hand in enumerate(state.hands) for slot in hand if slot in faces}


def first_played(frames: Sequence[Frame]) -> int:
    """Steps that were retold from another game were played with other cards, and so say nothing of these."""
    return max((index for index, frame in enumerate(frames) if frame.checked is Checked.RETOLD), default=0)


def bar_counts(frames: Sequence[Frame]) -> list[tuple[int, ...]]:
    """The bars on every window, at the start and after each turn that changed them."""
    counts: list[tuple[int, ...]] = []
    for frame in frames:
        if not counts or frame.state.bars != counts[-1]:
            counts.append(frame.state.bars)
    return counts


@dataclass(frozen=True, slots=True)
class Bluff:
    handled: int
    """How many bars the seat took from any window."""
    feints: int
    """How many of those helped somebody else's convict."""

    @property
    def share(self) -> float:
        return self.feints / self.handled if self.handled else 0.0


def bluffs(state: State, held: Mapping[int, Seat], since: State | None = None) -> dict[Seat, Bluff]:
    tallies = state.taken
    if since:
        tallies = tuple(tuple(map(sub, *both)) for both in zip(tallies, since.taken, strict=True))
    return {
        seat: Bluff(sum(taken), sum(count for window, count in enumerate(taken) if held.get(window) != seat))
        for seat, taken in enumerate(tallies)
        if seat in held.values()
    }
