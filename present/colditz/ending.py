"""What there is to tell at the end: the ways that the escapers took, and how each side fared."""

from collections.abc import Iterator, Mapping, Sequence

from p2p.updates import Frame
from present.words import say, tr
from rules.colditz import GAME
from rules.colditz.cards import CARDS
from rules.colditz.events import Moved
from rules.colditz.plan import Space
from rules.colditz.state import Off, Pow, State
from rules.game import Card, Seat, Slot

__all__ = ["cards_left", "getaways", "ranking"]


def getaways(frames: Sequence[Frame]) -> Iterator[tuple[Pow, list[Space]]]:
    """Each escaper's steps since he was last put down somewhere."""
    tracks: dict[Pow, list[Space]] = {}
    for move in (event.detail for frame in frames for event in frame.events):
        if not isinstance(move, Moved) or move.is_guard:
            continue
        track = tracks.setdefault(move.number, [move.places[0]])
        if not move.leaps:
            track += move.places[1:]
        elif move.places[-1] == Off.ESCAPED:
            yield move.number, track
        else:
            track[:] = move.places[-1:]


def ranking(state: State) -> list[Seat]:
    """By place, and then by escapes."""
    seats = range(len(state.players))
    return sorted(seats, key=lambda seat: (state.players[seat].place, -state.count(seat, Off.ESCAPED)))


def cards_left(state: State, seat: Seat, opened: Mapping[Slot, Card]) -> str:
    cards = map(opened.get, GAME.hand(state, seat))
    names = (tr("Not opened") if card is None else say(CARDS[card].name) for card in cards)
    return ", ".join(names) or tr("No cards")
