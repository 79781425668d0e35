"""What every story needs of its table: its machines, its cards' faces, and entries as raw values."""

from collections.abc import Iterable, Iterator

from p2p.audit import raw_values
from p2p.updates import Contribution, Frame, Table
from present.picture import painter_for
from present.proof.model import Value
from present.proof.props import Face, Player
from present.words import isolated, say, tr
from rules.game import Card

__all__ = ["entries", "face_of", "heading", "machine"]


def machine(table: Table, peer: int) -> Player:
    charter = table.charter
    seat = next(seat for seat, plan in enumerate(charter.seats) if plan.peer == peer)
    return Player(isolated(charter.peer_name(peer)), charter.badges[seat])


def face_of(table: Table, card: Card) -> Face:
    game = table.charter.game
    return Face(say(game.cards[card].name), painter_for(game).card_art(card))


def heading(table: Table, step: int, part: Contribution) -> Value:
    return Value(
        tr("Step {step}, signed by {name}").format(step=step, name=machine(table, part.peer).name), ""
    )


def entries(table: Table, frames: Iterable[Frame], only: int | None = None) -> Iterator[Value]:
    """Everything that was signed in these steps, or `only` by one machine."""
    for frame in frames:
        for part in frame.contributions:
            if only in (None, part.peer):
                yield heading(table, frame.step, part)
                yield from (Value(*field) for field in raw_values(part) if field[1])
