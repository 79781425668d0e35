"""The story of a game in words, for every kind of screen and for the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from p2p.updates import Frame, Table, Takeover
from present.frames import still_standing
from present.guide import guide_type
from present.scene import names_at
from present.screen import StoryLine, Tone
from present.words import isolated, say, tr
from rules.game import Seat
from rules.phrases import Message, Who

__all__ = ["Story", "actor", "narrate"]

_LINES = 120
_AFTER_A_JUMP = 60


def actor(event: Message) -> Seat | None:
    """The first seat that an event names."""
    return next((value.seat for value in event.values.values() if isinstance(value, Who)), None)


def narrate(table: Table, frame: Frame) -> list[StoryLine]:
    return [StoryLine((frame.head, number), *line) for number, line in enumerate(_lines(table, frame))]


def _lines(table: Table, frame: Frame) -> Iterator[tuple[str, Seat | None, Tone]]:
    charter, names = table.charter, names_at(table, frame.step)
    for one in table.dropped:
        if one.step == frame.step:
            text = tr("The machine of {name} is out of the game. {reason}")
            if one.peer == table.me:
                text = tr("This machine is out of the game. {reason}")
            name = isolated(charter.peer_name(one.peer))
            yield text.format(name=name, reason=say(one.reason, names)), None, Tone.BAD
    for takeover in table.takeovers:
        if takeover.step == frame.step:
            text = tr("{name} takes over the seat of {before}.")
            name, before = names[takeover.seat], _before(table, takeover)
            yield text.format(name=isolated(name), before=isolated(before)), takeover.seat, Tone.NOTE
    for seat in sorted(frame.stood_in):
        yield tr("A stand-in moves for {name}.").format(name=isolated(names[seat])), seat, Tone.NOTE
    for seat in sorted(frame.timed):
        yield tr("The turn timer moves for {name}.").format(name=isolated(names[seat])), seat, Tone.NOTE
    for event in frame.events:
        text, tone = guide_type(charter.game).retell(event, frame.state, names)
        yield text, actor(event), tone


def _before(table: Table, takeover: Takeover) -> str:
    earlier = (one for one in table.takeovers if one.seat == takeover.seat and one.step < takeover.step)
    return [table.charter.names[takeover.seat], *(one.person.name for one in earlier)][-1]


def _counted(lines: Sequence[StoryLine]) -> Iterator[StoryLine]:
    for text, (line, *repeats) in groupby(lines, lambda line: line.text):
        yield replace(line, text=f"{text} ×{len(repeats) + 1}") if repeats else line


class Story:
    """Its latest lines, with a count for those that read the same in a row."""

    def __init__(self) -> None:
        self._lines: tuple[StoryLine, ...] = ()
        self._frames: Sequence[Frame] = ()
        self._told = -1

    def up_to(self, table: Table, index: int) -> tuple[StoryLine, ...]:
        """After a long jump, it starts again a little before that frame."""
        goes_on = self._told <= index and self._told < still_standing(self._frames, table.frames)
        stop, at = self._told if goes_on else -1, index
        new: list[StoryLine] = []
        while at > stop and len(new) < _AFTER_A_JUMP:
            new[:0] = _counted(narrate(table, table.frames[at]))
            at -= 1
        kept = self._lines if goes_on and at == stop else ()
        self._lines, self._frames, self._told = (*kept, *new)[-_LINES:], table.frames, index
        return self._lines
