"""The cards with which somebody has won, which stay up after they have been acted out."""

from bisect import bisect_left

from p2p.core.card_frame import CardFrame
from p2p.updates import Checked, Table
from present.attendance import Dismiss
from present.picture import Figure
from present.proof import props
from present.proof.values import face_of
from present.scene import names_at
from present.screen import Reveal
from present.words import isolated, name_list, say, tr

__all__ = ["reveal_by", "reveal_figure"]

_WIDTH = 100


def reveal_by(table: Table, step: int) -> Reveal | None:
    """None unless somebody had won by this step, and proved cards in doing so."""
    game, frames = table.charter.game, table.frames
    if table.cheats or 1 not in game.places(frames[step].state):
        return None
    frame = frames[bisect_left(range(step), True, key=lambda at: 1 in game.places(frames[at].state))]
    if frame.checked is not Checked.CLAIM or not isinstance(frame, CardFrame):
        return None
    seat = game.places(frame.state).index(1)
    hand = game.hand(frames[frame.step - 1].state, seat)
    shown = {one.slots[0]: one.cards[0] for one in frame.claims if one.reveals and one.slots[0] in hand}
    if not shown:
        return None
    name = isolated(names_at(table, frame.step)[seat])
    cards = name_list(say(game.cards[card].name) for card in shown.values())
    return Reveal(
        seat,
        tuple(shown),
        tuple(shown.values()),
        tr("{name} wins!").format(name=name),
        tr("{name} won with {cards}.").format(name=name, cards=cards),
        Dismiss(frame.head),
    )


def reveal_figure(table: Table, reveal: Reveal) -> Figure:
    """Just the cards, side by side."""
    places = [((index + 0.5) * 1.1 * _WIDTH, 0.75 * _WIDTH) for index in range(len(reveal.cards))]
    faces = (
        props.face(at, _WIDTH, face_of(table, card)) for at, card in zip(places, reveal.cards, strict=True)
    )
    return Figure(
        (1.1 * _WIDTH * len(places), 1.5 * _WIDTH), tuple(shape for face in faces for shape in face)
    )
