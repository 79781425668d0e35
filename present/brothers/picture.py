"""The prison wall for a hand-held screen: three windows across, or on a tall screen two."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from p2p.updates import Table
from present.brothers import history
from present.brothers.guide import WITHIN_REACH, Window, window_name
from present.brothers.moments import Escape, Moment
from present.brothers.moods import Mood
from present.brothers.unmasking import unmasking
from present.picture import (
    NIGHT,
    Backdrop,
    Fanfare,
    Lettering,
    Light,
    Motion,
    Painter,
    Picture,
    Plate,
    Point,
    Shape,
    Shot,
    Spot,
    Sprite,
    Stroke,
    Text,
    Tile,
    seat_ink,
)
from present.scene import Beat, Scene
from present.screen import Screen, Tone
from present.words import say, tr, tr_count
from rules.brothers.events import BarMoved, Emptied, Rolled
from rules.brothers.state import WINDOWS, Phase, State
from rules.brothers.words import CONVICTS
from rules.game import Card

__all__ = ["PAINTER"]

_OPENING = 176
_ACROSS, _DOWN = 240, 268
_STEPS = tuple(step * _OPENING / 6 for step in (0, -2, 2, -1, 1))
_BARS = (
    *(((x, 0.0), 188, 90) for x in _STEPS),
    *(((0.0, y), 188, 0) for y in _STEPS),
    *(((cut * side, -cut), 152, 45 * side) for cut in (-40, 40) for side in (1, -1)),
    *(((0.0, 0.0), 262, 45 * side) for side in (1, -1)),
)
"""Each bar's middle, length and angle. Any more show only in the count."""


def _off(point: Point, across: float, down: float) -> Point:
    return point[0] + across, point[1] + down


class BrothersPainter(Painter[State]):
    @property
    def _columns(self) -> int:
        return 2 if self.tall else 3

    @property
    def _size(self) -> Point:
        return self._columns * _ACROSS + 16, len(WINDOWS) // self._columns * _DOWN + 16

    def _centre(self, window: int) -> Point:
        row, column = divmod(window, self._columns)
        return 8 + (column + 0.5) * _ACROSS, 128 + row * _DOWN

    def backdrop(self, scene: Scene[State]) -> Backdrop:
        shapes: list[Shape] = [
            Sprite("table/glow", self._centre(one), (370, 370), opacity=0.5) for one in WINDOWS
        ]
        for window in WINDOWS:
            plate = _off(self._centre(window), 0, 120)
            shapes += [
                Sprite("brothers/surround", self._centre(window), (216, 216)),
                Plate(plate, (216, 38), "#efe1bd", 7, "#8d7c55", 2),
                Text(say(CONVICTS[window]), plate, 24, NIGHT, Lettering.SERIF, room=200),
            ]
        return Backdrop(self._size, tuple(shapes), ground="brothers/wall")

    def picture(self, screen: Screen) -> Picture:
        scene = screen.scene
        moves = history.flights(scene.draft.events) if scene.draft else []
        trail = self._trail(scene, moves or history.last_moves(scene.frames, scene.shown))
        return self._picture(screen, Moment.of(scene.state), trail=trail)

    def shots(self, screen: Screen, beat: Beat) -> Sequence[Shot]:
        now = beat.what
        assert isinstance(now, Moment)
        match now.act:
            case Escape() as escape:
                return self._escape(screen, now, escape, beat.seconds)
            case BarMoved(_, source, target):
                start = self._bar(source, now.bars[source])
                end = replace(start, at=_off(start.at, -40, 260), turn=start.turn + 70, opacity=0)
                if target is not None:
                    end = self._bar(target, now.bars[target])
                picture = self._picture(screen, now, replace(end, key="thrown", via=(start.at,)))
            case Emptied(windows):
                marks = (Text("?", self._centre(one), 150, Tone.NOTE, Lettering.HALO) for one in windows)
                picture = self._picture(screen, now, *marks)
            case act:
                picture = replace(self._picture(screen, now), rolling=isinstance(act, Rolled))
        return [Shot(beat.seconds, picture)]

    def card_art(self, card: Card) -> str:
        return Mood.HOPEFUL.art(card)

    def claim_words(self, name: str, count: int) -> tuple[str, str]:
        sentence = tr_count(
            "When a window was emptied, {name} proved “a brother of mine is still behind bars” without "
            "naming him.",
            "{count} times a window was emptied, and each time {name} proved “a brother of mine is still "
            "behind bars” without naming him.",
            count,
        )
        return tr("Not yet free"), sentence.format(name=name, count=count)

    def ending(self, table: Table) -> Sequence[Tile]:
        return unmasking(table)

    def _picture(self, screen: Screen, now: Moment, *over: Shape, trail: Iterable[Shape] = ()) -> Picture:
        state, lit = screen.scene.state, {target.tap: target for target in screen.targets}
        spots = tuple(
            Spot(
                Window(window),
                _off(self._centre(window), 0, 18),
                (_ACROSS - 10, _DOWN - 12),
                Light.FRAME if Window(window) in lit else None,
                label=lit[Window(window)].label if Window(window) in lit else "",
            )
            for window in WINDOWS
        )
        cells = (shape for window in WINDOWS for shape in self._cell(window, now, window == screen.selection))
        counts = (shape for one in WINDOWS if one not in now.closed for shape in self._count(one, now))
        return Picture(
            (*cells, *trail, *counts, *over),
            spots,
            () if state.phase in (Phase.SHUFFLE, Phase.DEAL, Phase.LOT) else (now.number,),
            summary="; ".join(window_name(state, window) for window in WINDOWS),
        )

    def _cell(self, window: int, now: Moment, is_lifted: bool) -> Iterator[Shape]:
        centre, bars, size = self._centre(window), now.bars[window], (_OPENING, _OPENING)
        if window in now.closed:
            yield Sprite("brothers/dark", centre, size)
            yield Sprite("brothers/rope", _off(centre, 56, 60), (24, 84))
            return
        yield Sprite("brothers/lit", centre, size)
        yield Sprite(Mood.behind(bars).art(window), centre, size)
        yield from (self._bar(window, slot) for slot in range(min(bars - is_lifted, len(_BARS))))
        if is_lifted:
            yield Sprite("brothers/lifted", centre, (210, 16), turn=-24, motion=Motion.HOP)

    def _count(self, window: int, now: Moment) -> Iterator[Shape]:
        bars = now.bars[window]
        disc, is_low = _off(self._centre(window), 86, -84), bars <= WITHIN_REACH
        if is_low:
            yield Sprite("brothers/flag", _off(disc, 12, 46), (34, 60))
        yield Plate(
            disc, (56, 56), "#c9303c" if is_low else NIGHT, 28, Tone.PLAIN if is_low else Tone.QUIET, 3
        )
        yield Text(str(bars), disc, 31)

    def _bar(self, window: int, slot: int) -> Sprite:
        middle, length, angle = _BARS[min(slot, len(_BARS) - 1)]
        return Sprite("brothers/bar", _off(self._centre(window), *middle), (length, 7), turn=angle)

    def _trail(self, scene: Scene[State], moves: Sequence[BarMoved]) -> Iterator[Shape]:
        """Each arrow bows to its own left, so that opposite ones keep apart."""
        for move, count in Counter(moves).items():
            start, ink = self._centre(move.source), seat_ink(scene.badge(move.seat))
            if move.target is None:
                tag, label = _off(start, -78, -84), "−1"
            else:
                end = self._centre(move.target)
                length = math.dist(start, end)
                x, y = (end[0] - start[0]) / length, (end[1] - start[1]) / length
                tail, pull, head, tag = (
                    _off(start, x * along + y * aside, y * along - x * aside)
                    for along, aside in ((60, 40), (length / 2, 90), (length - 76, 44), (length / 2, 66))
                )
                yield Stroke((tail, pull, head), ink, 8, arrow=True, curved=True)
                label = f"×{count}" if count > 1 else ""
            if label:
                yield Plate(tag, (58, 38), NIGHT, 19, ink, 3)
                yield Text(label, tag, 25, ink)

    def _escape(self, screen: Screen, now: Moment, escape: Escape, seconds: float) -> Sequence[Shot]:
        """He climbs down and runs off, and then his card is turned up."""
        scene, (width, height) = screen.scene, self._size
        out = replace(now, closed=now.closed | set(escape.convicts))
        dusk = Plate((width / 2, height / 2), (width * 4, height * 4), "#0a111f88")
        runners = []
        for convict in escape.convicts:
            window = self._centre(convict)
            way = (window, _off(window, 0, 40), (window[0], height - 100))
            art, goal = f"brothers/runner-{convict}", (width + 160, height - 100)
            runners.append(Sprite(art, goal, (150, 220), art, way, motion=Motion.HOP))
        title = tr("{name} wins!") if escape.wins else tr("{name} is through!")
        proof = tr("The laptop has checked the proof: it is the very card that was dealt.")
        fanfare = Fanfare(
            title.format(name=scene.names[escape.seat]),
            proof if scene.proved else "",
            cards=escape.convicts,
            seal=tr("CHECKED") if scene.proved else "",
            confetti=escape.wins,
        )
        return [
            Shot(0.35 * seconds, self._picture(screen, out, dusk, *runners)),
            Shot(0.65 * seconds, replace(self._picture(screen, out), fanfare=fanfare)),
        ]


PAINTER = BrothersPainter
