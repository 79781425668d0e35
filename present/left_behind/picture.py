"""The chase for a hand-held screen: the pieces on the floor plan, the score, and the big moments."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from p2p.updates import Table
from present.left_behind import history, speech
from present.left_behind.floor import SQUARE, centre, floor_plan, size
from present.left_behind.guide import Pieces
from present.left_behind.moments import Moment
from present.left_behind.turning_points import headline, meaning
from present.picture import (
    NIGHT,
    Backdrop,
    Fact,
    Fanfare,
    Figure,
    Light,
    Motion,
    Painter,
    Picture,
    Plate,
    Shape,
    Shot,
    Spot,
    Sprite,
    Stroke,
    Tile,
    badge_art,
)
from present.scene import Beat, Scene
from present.screen import Screen, Tone
from present.story import actor
from present.words import isolated, tr
from rules.left_behind.board import Board, Square
from rules.left_behind.events import RoundBegun, Stride
from rules.left_behind.state import Go, Phase, State
from rules.left_behind.words import Told
from rules.phrases import Message

__all__ = ["PAINTER"]

_RUNNING_OUT = 8
_MOST_MAPS = 4
_FREE = (Told.ESCAPED, Told.RETURNED, Told.CALLED)


def _prisoner(board: Board, square: Square, mood: str = "sly") -> Sprite:
    return Sprite(f"left_behind/prisoner-{mood}", centre(board, square), (120, 120), "prisoner")


def _guards(board: Board, squares: Sequence[Square]) -> Iterator[Sprite]:
    for guard, square in enumerate(squares):
        yield Sprite(f"left_behind/guard-{guard}", centre(board, square), (120, 120), f"guard-{guard}")


def _ring(board: Board, square: Square, tone: Tone) -> Plate:
    return Plate(centre(board, square), (94, 94), "#0a111f44", 47, tone, 7)


class LeftBehindPainter(Painter[State]):
    def backdrop(self, scene: Scene[State]) -> Backdrop:
        return floor_plan(scene.state.board)

    def picture(self, screen: Screen) -> Picture:
        pieces: Pieces = screen.selection
        state, board = pieces.position, pieces.position.board
        under: list[Shape] = [
            Stroke(
                (centre(board, track.source), centre(board, track.target)),
                "#eef2f999" if track.guard is None else "#ffb3b899",
                9,
                dashed=True,
            )
            for track in pieces.tracks
        ]
        if state.called:
            under.append(_ring(board, board.start, Tone.NOTE))
        if state.phase in (Phase.PRISONER, Phase.GUARDS) and (screen.targets or not screen.scene.draft):
            under.append(_ring(board, state.mover, Tone.ACT if screen.targets else Tone.PLAIN))
        over: list[Shape] = [
            Sprite("left_behind/risk", centre(board, target.tap.target), (56, 56))
            for target in screen.targets
            if target.tone is Tone.BAD and isinstance(target.tap, Go)
        ]
        if screen.scene.hint and isinstance(hinted := screen.scene.hint[0], Go):
            way = (centre(board, state.mover), centre(board, hinted.target))
            under.append(Stroke(way, Tone.NOTE, 12, arrow=True))
        figures = (_prisoner(board, state.prisoner), *_guards(board, state.guards))
        return self._picture(screen, state, *under, *figures, *over)

    def shots(self, screen: Screen, beat: Beat) -> Sequence[Shot]:
        moment = beat.what
        assert isinstance(moment, Moment)
        state, board = moment.state, moment.state.board
        if isinstance(moment.act, Message):
            return [Shot(beat.seconds, self._turning_point(screen, state, moment.act))]
        figures = [_prisoner(board, state.prisoner), *_guards(board, state.guards)]
        if isinstance(stride := moment.act, Stride):
            piece = 0 if stride.guard is None else stride.guard + 1
            figures[piece] = replace(figures[piece], at=centre(board, stride.target))
        return [Shot(beat.seconds, self._picture(screen, state, *figures))]

    def ending(self, table: Table) -> Sequence[Tile]:
        board: Board = table.frames[0].state.board
        rounds = history.rounds(event for frame in table.frames for event in frame.events)
        return [self._recap(table, board, played) for played in rounds[-_MOST_MAPS:]]

    def _picture(self, screen: Screen, state: State, *shapes: Shape) -> Picture:
        board, lit = state.board, {target.tap: target for target in screen.targets}

        def spot(square: Square) -> Spot:
            plain = Spot(Go(square), centre(board, square), SQUARE)
            target = lit.get(plain.tap)
            return replace(plain, size=(86, 86), light=Light.FRAME, label=target.label) if target else plain

        spots = tuple(map(spot, board.squares)) if screen.scene.seat is not None else ()
        summary = "; ".join(speech.square_name(state, one) for one in (state.prisoner, *state.guards))
        return Picture(shapes, spots, facts=tuple(self._facts(screen.scene, state)), summary=summary)

    def _facts(self, scene: Scene[State], state: State) -> Iterator[Fact]:
        yield Fact(speech.round_title(state), tone=Tone.NOTE)
        for index, (name, score) in enumerate(speech.scores(state, scene.names)):
            side = "left_behind/guard-0" if index else "left_behind/prisoner-sly"
            yield Fact(name, str(score), badge_art(scene.badge(index)) if state.swap else side)
        label = (
            tr("Moves left to get back to the bunk") if state.called else tr("Moves left before lights out")
        )
        tone = Tone.BAD if state.moves_left <= _RUNNING_OUT else Tone.PLAIN
        yield Fact(label, str(state.moves_left), "table/lamp", tone)

    def _turning_point(self, screen: Screen, state: State, event: Message) -> Picture:
        board, code = state.board, event.code
        text = meaning(code).format(name=screen.scene.names[actor(event) or 0])
        if isinstance(event.detail, RoundBegun):
            start = (_prisoner(board, board.start), *_guards(board, board.posts))
            fanfare = Fanfare(tr("Round {number}").format(number=event.detail.number), text)
            return replace(self._picture(screen, state, *start), fanfare=fanfare)
        here, (width, height) = centre(board, state.prisoner), size(board)
        dusk = "#03060dd0" if code is Told.LIGHTS_OUT else "#03060d80"
        shapes: list[Shape] = [Plate((width / 2, height / 2), (width, height), dusk, 14)]
        if code in _FREE:
            shapes.append(Sprite("left_behind/rays", here, (760, 760), motion=Motion.SPIN))
        hero = _prisoner(board, state.prisoner, "glad" if code in _FREE else "aghast")
        shapes += [
            *_guards(board, state.guards),
            replace(hero, motion=Motion.HOP if code in _FREE else Motion.SHAKE),
        ]
        if code is Told.CAUGHT:
            shapes.append(Sprite("left_behind/cage", here, (130, 130), "cage", ((here[0], here[1] - 90),)))
        title, tone = headline(code)
        fanfare = Fanfare(title, text, tone, confetti=code is Told.RETURNED, high=here[1] > height / 2)
        return replace(self._picture(screen, state, *shapes), fanfare=fanfare)

    def _recap(self, table: Table, board: Board, played: history.Round) -> Tile:
        route, guards = [board.start], list(board.posts)
        for stride in played.strides:
            if stride.guard is None:
                route.append(stride.target)
            else:
                guards[stride.guard] = stride.target
        way = tuple(centre(board, square) for square in route)
        shapes: tuple[Shape, ...] = (
            Stroke(way, NIGHT, 28),
            Stroke(way, Tone.NOTE, 16),
            *_guards(board, guards),
            _prisoner(board, route[-1], "glad" if played.ending in _FREE else "aghast"),
        )
        name = isolated(table.names[played.prisoner_seat])
        title, tone = headline(played.ending)
        line = tr("Round {number}: {name}").format(number=played.number, name=name)
        return Tile(title, (line,), tone=tone, figure=Figure(size(board), shapes, on_board=True))


PAINTER = LeftBehindPainter
