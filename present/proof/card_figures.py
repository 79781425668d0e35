"""The pictures of a card's story. No line in them leads from a card before a shuffle to one after it."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from present.picture import Figure, Plate, Point, Shape, Sprite, Stroke, Text, badge_art
from present.proof import props
from present.proof.props import LINE, MIDDLE, SLATE, Face, Player, across, figure, off
from present.screen import Tone

__all__ = ["claims", "deal", "face_down", "open_deck", "retold", "shuffle", "strike", "turning_up"]

Side: TypeAlias = Face | bytes
"""A card as it is seen: its face, or the value that disguises it."""

_ROW = 6
_PITCH = 78
_NUMBERED_ROWS = 7


def open_deck(cards: Sequence[Face], ours: int | None, machines: Sequence[Player]) -> Figure:
    def locks() -> Iterator[Shape]:
        for at, machine in zip(across(len(machines), 198, 110), machines, strict=True):
            yield from props.lock(at, 40, machine.ink)
            yield from props.name_tag(off(at, 0, 40), machine, min(104, 460 / len(machines)))

    brace = ((10, 124), (10, 136), (470, 136), (470, 124))
    return figure(_row(cards, 64, 66, ours), Stroke(brace, LINE, 2), locks())


def shuffle(before: Sequence[Side], machine: Player, after: Sequence[bytes], ours: int | None) -> Figure:
    def threads(y: float, to: float) -> Iterator[Shape]:
        for at in across(min(len(after), _ROW), y, _PITCH):
            end = off((MIDDLE, to), (at[0] - MIDDLE) * 0.4, 0)
            yield Stroke((at, (at[0], (y + to) / 2), end), machine.ink, 2, dashed=True, curved=True)

    return figure(
        threads(92, 126),
        threads(198, 164),
        _row(before, 48, 58),
        Plate((MIDDLE, 145), (230, 46), SLATE, 12, machine.ink, 2.5),
        Sprite(badge_art(machine.badge), (MIDDLE - 90, 145), (26, 26)),
        Text(machine.name, (MIDDLE, 145), 20, machine.ink, room=140),
        Text("?", (MIDDLE + 90, 145), 28, Tone.NOTE),
        _row(after, 242, 58, ours),
    )


def strike(deck: Sequence[bytes], struck: Collection[bytes], ours: bytes) -> Figure:
    """A card that is not of this deck is held, and is drawn beneath it."""
    kept = [one for one in deck if one not in struck and one != ours]
    gone = [one for one in deck if one in struck]
    own = [ours] if ours in deck else []
    cards = [*gone[:2], *own, *kept, *gone[2:]]

    def crosses() -> Iterator[Shape]:
        places = across(min(len(cards), _ROW), 64, _PITCH)
        for at, card in zip(places[: len(_in_sight(cards, None))], cards, strict=False):
            if card in struck:
                yield Plate(at, (68, 94), "#0a111faa", 7)
                yield from props.cross(at, 40)

    def hands() -> Iterator[Shape]:
        if others := len(gone) - (not own):
            yield from props.rest_of_deck((MIDDLE + (0 if own else 84), 222), 66, others)
        if not own:
            yield from _card((MIDDLE, 222), 66, ours, is_ours=True)
        if gone:
            x = across(min(len(cards), _ROW), 0, _PITCH)[0][0] + (_PITCH / 2 if gone[1:] else 0)
            yield Stroke(((MIDDLE - 50, 222), (x, 222), (x, 134)), Tone.BAD, 4, arrow=True, curved=True)

    return figure(_row(cards, 64, 66, cards.index(ours) if own else None), crosses(), hands())


def deal(card: bytes, holder: Player, others: Sequence[Player]) -> Figure:
    def opened() -> Iterator[Shape]:
        columns = 1 if len(others) < 3 else 2 if len(others) < 5 else 3
        rows = -(-len(others) // columns)
        for index, machine in enumerate(others):
            row, column = divmod(index, columns)
            at = off((105, 128), (column - (columns - 1) / 2) * 200 / columns, (row - (rows - 1) / 2) * 130)
            yield from props.lock(off(at, -4, 0), 36, machine.ink, is_open=True)
            yield from props.tick(off(at, -22, 12), 20)
            yield from props.name_tag(off(at, 0, 38), machine, 194 / columns)

    at = (290 if others else MIDDLE - 50, 145)
    return figure(opened(), _locked(at, card, holder))


def face_down(card: bytes, holder: Player) -> Figure:
    return figure(_locked((MIDDLE - 50, 145), card, holder))


def claims(cards: Sequence[Face], ours: Collection[int], proofs: Sequence[Collection[int]]) -> Figure:
    """A row for each proof, lit beneath the cards that it left possible. However many, they fit."""
    height = min(56, 174 / len(proofs))
    top = 110 + (174 - height * len(proofs)) / 2
    places = [off(at, 14, 0) for at in across(len(cards), top - 58, 73, 440)]
    is_roomy = len(proofs) <= _NUMBERED_ROWS

    def column(index: int, x: float) -> Iterator[Shape]:
        row = 0
        for is_lit, run in groupby(index in proof for proof in proofs):
            length = len(list(run))
            for rows in [1] * length if is_roomy else [length]:
                at = off((x, top), 0, (row + rows / 2) * height)
                yield from _cell(at, rows * height - (5 if is_roomy else 0), is_lit=is_lit)
                row += rows

    def shapes() -> Iterator[Shape]:
        for index, (at, card) in enumerate(zip(places, cards, strict=True)):
            yield from _card(at, 60, card, is_ours=index in ours)
            yield from column(index, at[0])
        for row in range(len(proofs)) if is_roomy else (0, len(proofs) - 1):
            y = min(max(top + (row + 0.5) * height, 118), 276)
            yield Text(f"{row + 1}.", off((18, y), 0, 0), 17, Tone.QUIET, room=32)

    return figure(shapes())


def turning_up(card: bytes, holder: Player, face: Face) -> Figure:
    return figure(
        props.back((76, 145), 110, card),
        props.lock((200, 112), 40, holder.ink, is_open=True),
        Stroke(((152, 156), (246, 156)), Tone.NOTE, 6, arrow=True),
        props.name_tag((204, 190), holder, 120),
        Sprite("table/glow", (362, 145), (236, 290), opacity=0.7),
        props.face((362, 140), 156, face),
        props.tick((436, 36), 56),
    )


def retold(face: Face) -> Figure:
    return figure(props.face((MIDDLE, 145), 156, face))


def _cell(at: Point, height: float, *, is_lit: bool) -> Iterator[Shape]:
    yield Plate(at, (62, round(height, 1)), "#1f6b52" if is_lit else SLATE, min(6, height / 4))
    if height >= 18:
        yield from [Text("?", at, 19, Tone.PLAIN)] if is_lit else props.cross(at, 12)


def _locked(at: Point, card: bytes, holder: Player) -> Iterator[Shape]:
    yield from _card(at, 130, card, is_ours=True)
    yield Stroke((off(at, 72, -20), off(at, 112, -20)), holder.ink, 3, dashed=True)
    yield from props.lock(off(at, 132, -8), 56, holder.ink)
    yield from props.name_tag(off(at, 132, 42), holder, 108)


def _card(at: Point, width: float, card: Side, *, is_ours: bool = False) -> Iterator[Shape]:
    if is_ours:
        yield props.halo(at, width)
    yield from props.face(at, width, card) if isinstance(card, Face) else props.back(at, width, card)


def _in_sight(cards: Sequence[Side], ours: int | None) -> Sequence[int]:
    """Of a deck that is too long for a row: its first cards, or those round ours."""
    if len(cards) <= _ROW:
        return range(len(cards))
    start = min(max(0, (ours or 0) - 2), len(cards) - _ROW + 1)
    return range(start, start + _ROW - 1)


def _row(cards: Sequence[Side], y: float, width: float, ours: int | None = None) -> Iterator[Shape]:
    shown, places = _in_sight(cards, ours), across(min(len(cards), _ROW), y, _PITCH)
    for at, index in zip(places, shown, strict=False):
        yield from _card(at, width, cards[index], is_ours=index == ours)
    if len(shown) < len(cards):
        yield from props.rest_of_deck(places[-1], width, len(cards) - len(shown))
