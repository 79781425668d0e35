"""The account of fair play: what a machine has checked, in plain words, and the dice against chance."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from p2p.charter import fingerprint
from p2p.updates import Checked, Frame, Table
from present.fingerprint import table_words
from present.picture import Figure, Plate, Shape, Sprite, Stroke, Text
from present.screen import Tone
from present.words import isolated, name_list, say, tr

__all__ = ["Account", "Check", "Column", "account_of", "dice_chart", "tally"]

_CHART_WIDTH = 320


@dataclass(frozen=True, slots=True)
class Column:
    face: int
    rolled: int
    expected: float
    leeway: float
    """Two standard deviations: a fair die stays this near to `expected` about 19 times in 20."""


@dataclass(frozen=True, slots=True)
class Check:
    text: str
    tone: Tone
    """Good for what holds, bad for a cheat, quiet for a machine that is out, and a note for the rest."""
    count: str = ""


@dataclass(frozen=True, slots=True)
class Account:
    summary: str
    tone: Tone
    checks: tuple[Check, ...]
    dice: tuple[Column, ...]
    legend: str
    fingerprint: str


def account_of(table: Table) -> Account:
    dice = tally(table.frames)
    legend = tr(
        "The dashed line is what chance predicts. Each count lands in its green band about 19 times in "
        "20, so now and then one strays."
    )
    return Account(
        _summary(table),
        Tone.BAD if table.cheats else Tone.PLAIN,
        tuple(_checks(table)),
        dice,
        legend if dice else tr("No die has been rolled."),
        tr("Table fingerprint: {code}").format(code=f"{table_words(table.id)} ({fingerprint(table.id)})"),
    )


def tally(frames: Iterable[Frame]) -> tuple[Column, ...]:
    rolls = Counter(die for frame in frames for die in frame.dice)
    columns = []
    for face in sorted({face for faces, _ in rolls for face in faces}):
        chances = [(count, 1 / len(faces)) for (faces, _), count in rolls.items() if face in faces]
        columns.append(
            Column(
                face,
                rolled=sum(count for (_, value), count in rolls.items() if value == face),
                expected=sum(count * chance for count, chance in chances),
                leeway=2 * sqrt(sum(count * chance * (1 - chance) for count, chance in chances)),
            )
        )
    return tuple(columns)


def dice_chart(columns: Sequence[Column], height: float = 168) -> Figure:
    floor = height - 38
    unit = (floor - 22) / max(max(one.rolled, one.expected + one.leeway) for one in columns)
    width = _CHART_WIDTH / len(columns)
    shapes: list[Shape] = []
    for index, one in enumerate(columns):
        x, line = (index + 0.5) * width, floor - one.expected * unit
        low, high = max(0.0, one.expected - one.leeway) * unit, (one.expected + one.leeway) * unit
        shapes += [
            Plate((x, floor - (low + high) / 2), (width - 3, high - low), "#62d3a42a", 3, "#62d3a466", 1),
            Plate((x, floor - one.rolled * unit / 2), (width / 2, one.rolled * unit), Tone.NOTE, 3),
            Stroke(((x - width / 2 + 2, line), (x + width / 2 - 2, line)), Tone.GOOD, 1.5, dashed=True),
            Text(str(one.rolled), (x, floor - one.rolled * unit - 10), 13),
            Sprite(f"table/die-{one.face}", (x, floor + 20), (28, 28)),
        ]
    return Figure((_CHART_WIDTH, height), tuple(shapes))


def _summary(table: Table) -> str:
    if table.cheats:
        return tr("One check failed, and the game was stopped. Everything before it holds.")
    if len(table.charter.peers) == 1:
        return tr(
            "Every step so far holds. One machine hosts all the seats here, so this shows that the play "
            "was legal, and no more."
        )
    return tr(
        "Every step so far holds. All machines make each shuffle and roll together, so nobody can "
        "choose or foresee one, and none of them takes another’s word for anything."
    )


def _checks(table: Table) -> Iterator[Check]:
    charter, counts = table.charter, Counter(frame.checked for frame in table.frames)
    yield from (Check(say(kind), Tone.GOOD, f"{counts[kind]} ×") for kind in Checked if counts[kind])
    for findings, tone in ((table.dropped, Tone.QUIET), (table.cheats, Tone.BAD)):
        for found in findings:
            yield Check(
                f"{isolated(charter.peer_name(found.peer))}: {say(found.reason, charter.names)}", tone
            )
    for peer in range(len(charter.peers)) if len(charter.peers) > 1 else ():
        names = [name for name, plan in zip(table.names, charter.seats, strict=True) if plan.peer == peer]
        if len(names) > 1:
            text = tr("These seats share a machine, which holds any cards of theirs: {names}.")
            yield Check(text.format(names=name_list(names)), Tone.NOTE)
