"""Joins a board to its presenter: carries taps one way, and screens and their animations the other."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from gui.board import Board
from gui.guided import GuidedBoard, guide_of
from gui.look import Lesson, find_look
from gui.settings import Settings
from gui.widgets.speech import announce, is_heard
from gui.workers import in_background
from p2p.updates import Nudged, Table, Trouble
from present.commentary import Commentary
from present.guide import Guide
from present.hot_seat import HotSeat
from present.presenter import Presenter, Response
from present.scene import Beat, Scene
from present.screen import Command, Screen, Tap
from present.words import tr


class Director(QObject):
    changed = Signal()
    played = Signal(object)
    """An intent."""
    refused = Signal(str)
    remarked = Signal(str)
    cued = Signal(object)

    board: Board[Any]

    def __init__(
        self, table: Table, settings: Settings, lesson: Lesson | None, *, watching: bool = False
    ) -> None:
        """One that is only `watching` is offered no seat, and says nothing to a screen reader."""
        super().__init__()
        self.table = table
        self.coaching = lesson.coaching if lesson else None
        self._settings = settings
        self._beats: tuple[Beat, ...] = ()
        self._watching = watching
        self._commentary: Commentary | None = None
        look = find_look(table.charter.game)

        def guide(scene: Scene[Any]) -> Guide[Any]:
            self.board = (self.coaching.board if self.coaching else look.board)(scene)
            return guide_of(self.board)

        def presenter(seen: Table) -> Presenter:
            return Presenter(
                seen,
                guide=guide,
                name="" if watching else settings.name,
                proved=not lesson,
                hints=not self.coaching,
            )

        self._viewer = HotSeat(table, presenter, secrets=look.secrets)
        self.screen: Screen = self._viewer.screen
        self.setParent(self.board)
        if isinstance(self.board, GuidedBoard):
            self.board.tap = self.tap
        else:
            self.board.changed.connect(lambda: self.tap(None))
        self.board.acted.connect(lambda action: self.tap(action))
        self.board.peeked.connect(self.peek)
        self.board.refused.connect(self.refused)
        self.board.timeline.finished.connect(lambda: self.tap(Command.SHOWN))

    @property
    def ended(self) -> bool:
        return bool(self.screen.status.result)

    def follow(self, table: Table) -> None:
        self.table = table
        self._carry_out(self._viewer.follow(table))

    def hear(self, news: Trouble | Nudged) -> None:
        self._carry_out(self._viewer.follow(news))

    def tap(self, tap: Tap) -> None:
        self._carry_out(self._viewer.tap(tap))

    def peek(self, peeking: bool) -> None:
        if peeking != self.screen.scene.peeking:
            self.tap(Command.PEEK if peeking else Command.HIDE)

    def _carry_out(self, response: Response) -> None:
        responses = [response]
        self._draw(response.screen)
        while self.screen.beats and not self.board.timeline.running:  # The pace may leave no time for them.
            responses.append(self._viewer.tap(Command.SHOWN))
            self._draw(responses[-1].screen)
        self.changed.emit()
        if is_heard() and not self._watching:
            self._comment()
        for one in responses:
            for intent in one.intents:
                self.played.emit(intent)
            for cue in one.cues:
                self.cued.emit(cue)
            if one.refusal:
                self.refused.emit(one.refusal)
            if one.remark:
                self.remarked.emit(one.remark)
            if one.thinking:
                in_background(self, one.thinking, self.tap)

    def _comment(self) -> None:
        if self._commentary:
            announce(self.board, *self._commentary.follow(self.screen))
        elif self.board.isVisible():
            self._commentary = Commentary()
            keys = tr("F3 tells the position, and F1 has the rules and the keys.")
            announce(self.board, keys, *self._commentary.follow(self.screen))

    def _draw(self, screen: Screen) -> None:
        board, is_new = self.board, screen.beats is not self._beats
        self.screen, self._beats = screen, screen.beats
        if is_new:
            board.timeline.play()
            board.timeline.speed = self._settings.pace.value * screen.haste
        if isinstance(board, GuidedBoard):
            board.draw(screen)
        if is_new and screen.beats:
            (board.act_out if isinstance(board, GuidedBoard) else board.timeline.play)(screen.beats)
