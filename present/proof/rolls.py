"""The story of one roll: each machine seals a number, opens it, and all of them together make the dice."""

from collections.abc import Iterator, Sequence

from p2p.trails import Opening, openings
from p2p.updates import Checked, Frame, Table
from present.picture import NIGHT, Figure, Plate, Point, Shape, Sprite, Stroke, Text
from present.proof import props
from present.proof.model import Chapter, ProofStory, Value
from present.proof.props import MIDDLE, PARCHMENT, SLATE, Player, across, figure, nickname, off
from present.proof.values import heading, machine
from present.scene import names_at
from present.screen import Tone
from present.words import say, tr

__all__ = ["roll_story", "roll_title"]

_FOLD = "#b9a87f"


def roll_title(table: Table, frame: Frame) -> str:
    return say(frame.events[0], names_at(table, frame.step)) if frame.events else tr("A lot is drawn.")


def roll_story(table: Table, frame: Frame) -> ProofStory:
    title = roll_title(table, frame)
    if frame.checked is Checked.RETOLD:
        sentence = tr("This was rolled in the game that this one goes on from.")
        caveat = tr("It was only retold here. The proofs are in the record of that game.")
        return ProofStory(title, (Chapter(tr("Retold"), sentence, figure(_dice(frame, 145))),), caveat)
    parts = list(openings(table, frame))
    machines = [machine(table, part.opening.peer) for part in parts]
    if len(parts) == 1:
        caveat = tr("One machine rolled alone, so it could have foreseen or chosen the roll.")
        sentences = (
            tr("Before the roll, the machine picked a number and sealed it."),
            tr("When the roll was due, it opened its number."),
            tr("That number made the roll."),
        )
    else:
        caveat, sentences = (
            "",
            (
                tr("Before the roll, every machine picked a secret number and handed it over sealed."),
                tr("With all the seals in, they opened them: too late for anyone to change a number."),
                tr("All the numbers together made the roll, so one honest machine makes it fair."),
            ),
        )
    sealed = Chapter(
        tr("Sealed"),
        sentences[0],
        _envelopes(parts, machines, are_open=False),
        tr("Every seal was signed, and was there before any number was opened."),
        tuple(
            value
            for one in parts
            for value in (heading(table, one.sealed_at, one.sealing), Value("seal", one.seal.hex()))
        ),
    )
    values = tuple(
        value
        for one in parts
        for value in (heading(table, frame.step, one.opening), Value("value", one.value.hex()))
    )
    opened = Chapter(
        tr("Opened"),
        sentences[1],
        _envelopes(parts, machines, are_open=True),
        tr("Each number fits its seal. No other number would."),
        values,
    )
    rolled = Chapter(
        tr("The roll"),
        sentences[2],
        _stirring(frame, parts, machines),
        tr("The roll was worked out here from the numbers, and taken from nobody."),
        values,
    )
    return ProofStory(title, (sealed, opened, rolled), caveat)


def _slip(at: Point, width: float, value: bytes, owner: Player) -> Iterator[Shape]:
    yield Plate(at, (width, width), SLATE, width / 10, owner.ink, 2.5)
    yield from props.glyph(off(at, 0, -width * 0.14), width * 0.46, value, owner.ink)
    yield Text(nickname(value), off(at, 0, width * 0.3), width * 0.26)


def _envelopes(parts: Sequence[Opening], machines: Sequence[Player], *, are_open: bool) -> Figure:
    width = min(132, 468 // len(parts) - 10)
    half, height = width / 2, round(width * 0.68)

    def envelope(at: Point, part: Opening, owner: Player) -> Iterator[Shape]:
        corners = off(at, 3 - half, 3 - height / 2), off(at, half - 3, 3 - height / 2)
        if are_open:
            yield Stroke((corners[0], off(at, 0, -height), corners[1]), _FOLD, 3)
            yield from _slip(off(at, 0, -height / 2 - width * 0.42), round(width * 0.7), part.value, owner)
        yield Plate(at, (width, height), PARCHMENT, 6)
        yield Stroke((corners[0], off(at, 0, height * 0.1), corners[1]), _FOLD, 2)
        wax = round(width * 0.46)
        yield Plate(off(at, 0, height * 0.08), (wax, wax), owner.ink, wax / 2, NIGHT, 1.5)
        yield Text(nickname(part.seal), off(at, 0, height * 0.08), wax * 0.36, NIGHT, room=wax * 0.86)
        if are_open:
            yield from props.tick(off(at, half - 8, height / 2 - 4))
        yield from props.name_tag(off(at, 0, height / 2 + 24), owner, width)

    places = across(len(parts), 172 if are_open else 125, width + 22)
    return figure(*map(envelope, places, parts, machines))


def _stirring(frame: Frame, parts: Sequence[Opening], machines: Sequence[Player]) -> Figure:
    def stream(at: Point, part: Opening, owner: Player) -> Iterator[Shape]:
        yield Stroke((off(at, 0, 32), (at[0], 132), (MIDDLE, 136)), owner.ink, 3, curved=True)
        yield from _slip(at, 64, part.value, owner)

    return figure(
        *map(stream, across(len(parts), 40, 110), parts, machines),
        Stroke(((MIDDLE, 140), (MIDDLE, 172)), Tone.NOTE, 6, arrow=True),
        Plate((MIDDLE, 134), (38, 38), SLATE, 19, Tone.NOTE, 2.5),
        Text("+", (MIDDLE, 133), 28, Tone.NOTE),
        _dice(frame, 238),
    )


def _dice(frame: Frame, y: float) -> Iterator[Shape]:
    """A lot has no dice to show."""
    if not frame.dice:
        yield from props.tick((MIDDLE, y), 72)
        return
    side = min(88, 460 // len(frame.dice))
    for at, (_, value) in zip(across(len(frame.dice), y, 96), frame.dice, strict=True):
        yield Sprite(f"table/die-{value}", at, (side, side))
