"""Runs a live board: paces the frames onto it, and turns what the player does there into moves."""

from collections.abc import Sequence
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from bots.bot import Level
from bots.registry import find_bot
from gui.board import Scene
from gui.look import Lesson, find_look
from gui.settings import Settings
from gui.table.pacer import Pacer
from gui.table.turns import Turns
from gui.workers import in_background
from p2p.updates import Frame, Table, Trouble, Verdict
from present.words import isolated, say
from rules.game import Action, Move, Over
from rules.phrases import Message, Refusal
from rules.play import BadMove, Draft

_HASTE_AGAINST_THE_CLOCK = 4


class Director(QObject):
    changed = Signal()
    played = Signal(object)
    refused = Signal(str)
    someone_won = Signal()

    def __init__(self, table: Table, settings: Settings, lesson: Lesson | None) -> None:
        super().__init__()
        self.table = table
        self._settings = settings
        self._proved = lesson is None
        self.coaching = lesson.coaching if lesson else None
        self._game = table.charter.game
        self._peeking = False
        self._thinking = False
        self.pacer = Pacer(table.frames)
        look = find_look(self._game)
        self.turns = Turns(table, self.pacer.frame, look.secrets)
        self.settled = self.pacer.shown
        """The last frame whose animation has ended. The story and the seats stop there, and spoil nothing."""
        make_board = self.coaching.board if self.coaching else look.board
        self.board = make_board(self._scene())
        self.setParent(self.board)
        self.board.acted.connect(lambda action: self._act(action))
        self.board.peeked.connect(self.peek)
        self.board.refused.connect(self.refused)
        self.board.changed.connect(self.changed)
        self.board.timeline.finished.connect(self._go_on)

    @property
    def behind(self) -> bool:
        """Whether the player is awaited while earlier moves are still being shown."""
        return bool(self.table.to_move and self.pacer.backlog)

    @property
    def ended(self) -> bool:
        """Whether the game is over, and all of it has been shown."""
        seen = not self.pacer.backlog and not self.board.timeline.running
        return bool(self.table.cheats) or (self.table.verdict is not Verdict.UNFINISHED and seen)

    @property
    def gives_hints(self) -> bool:
        """Only where nobody but bots could mind, and no coach has another plan."""
        people = sum(plan.bot is None for plan in self.table.charter.seats)
        return people == len(self.table.mine) == 1 and not self.coaching

    def follow(self, table: Table) -> None:
        self.table = table
        if self.pacer.follow(table.frames) or table.cheats:
            self.skip()
        else:
            self._go_on()

    def skip(self) -> None:
        self.pacer.skip()
        self.settled = self.pacer.shown
        self.board.timeline.play()
        self._go_on()

    def peek(self, peeking: bool) -> None:
        if peeking != self._peeking:
            self._peeking = peeking
            self._present()

    def take_over(self) -> None:
        self._peeking = False
        self.turns.take_over()
        self._present()

    def undo(self) -> None:
        if self.turns.draft and self.turns.draft.previous:
            self.turns.draft = self.turns.draft.undo()
            self.board.timeline.play()
            self._present()

    def confirm(self) -> None:
        draft = self.turns.draft
        if draft and draft.complete:
            self._send(draft)
        elif draft and (closing := self.board.closing()):
            self._act(closing.action, confirmed=True)

    def hear(self, trouble: Trouble) -> None:
        if trouble.seat is not None:
            self.refused.emit(say(trouble.reason))
        self.turns.unsend()
        self._present()

    def ask_for_hint(self) -> None:
        """Bots think in whole moves, so a move in the making is taken back first."""
        draft = self.turns.draft
        if not draft or not self.gives_hints or self._thinking or self.turns.hint:
            return
        while draft.previous:
            draft = draft.previous
        self._thinking, start = True, draft
        in_background(
            self,
            lambda: find_bot(self._game, Level.SHARP)(start.view, Random()),
            lambda move: self._suggest(start, move),
        )

    def hinted(self) -> str:
        """The next suggested action in words, unless those would give a card away."""
        draft, hint = self.turns.draft, self.turns.hint
        if not draft or not hint:
            return ""
        outcome = self._game.act(draft.view.state, draft.view.seat, hint[0])
        if not outcome.events or (outcome.claims and not self._peeking):
            return ""
        return say(outcome.events[0], self.table.charter.names)

    def _suggest(self, start: Draft[Any], move: Move) -> None:
        self._thinking = False
        if (draft := self.turns.draft) and self.pacer.frame.state == start.view.state:
            self.turns.suggest(move)
            if move[: len(draft.move)] != draft.move:
                self.turns.draft = start
                self.board.timeline.play()
            self._present()

    def _act(self, action: Action, confirmed: bool = False) -> None:
        before = self.turns.draft
        try:
            if not before:
                raise Refusal(BadMove.NOT_YOUR_TURN())
            after = before.push(action)
        except Refusal as refusal:
            self.refused.emit(say(refusal.reason, self.table.charter.names))
            return
        if after.complete and (confirmed or not self.board.needs_confirming(after)):
            self._send(after)
        else:
            self.turns.draft = after
            self._animate(before.view.state, after.events[len(before.events) :], 1)
            self.changed.emit()

    def _send(self, complete: Draft[Any]) -> None:
        self.played.emit(self.turns.send(complete))
        self._present()

    def _go_on(self) -> None:
        while not self.board.timeline.running and self.pacer.backlog:
            self._show_next()
        if not self.board.timeline.running:
            self.settled = self.pacer.shown
        self._present()

    def _show_next(self) -> None:
        pacer = self.pacer
        undecided = 1 not in self._game.places(pacer.frame.state)

        def brings_a_winner(frame: Frame) -> bool:
            return undecided and 1 in self._game.places(frame.state)

        pacer.catch_up(brings_a_winner)
        self.settled = pacer.shown
        if not pacer.backlog:
            return
        self.turns.follow(self.table, pacer.frame, caught_up=False)
        before, haste = self.turns.state, pacer.haste
        events = self.turns.unseen(pacer.advance())
        if brings_a_winner(pacer.frame):
            haste = 1
            self.someone_won.emit()
        self._animate(before, events, _HASTE_AGAINST_THE_CLOCK if self.table.deadline else haste)

    def _animate(self, before: Any, events: Sequence[Message], haste: float) -> None:
        timeline = self.board.timeline
        timeline.play()
        self._show_scene()
        timeline.speed = self._settings.pace.value * haste
        timeline.play(self.board.beats(before, events))

    def _present(self) -> None:
        self._show_scene()
        self.changed.emit()

    def _show_scene(self) -> None:
        self.turns.follow(self.table, self.pacer.frame, not self.pacer.backlog)
        self.board.present(self._scene())

    def _scene(self) -> Scene[Any]:
        table, turns = self.table, self.turns
        faces = dict(table.opened) if isinstance(self._game.waiting(self.pacer.frame.state), Over) else {}
        peeking = self._peeking and turns.seat is not None
        if peeking and turns.seat is not None:
            faces.update(table.view(turns.seat, turns.state).faces)
        return Scene(
            self._game,
            turns.state,
            tuple(map(isolated, table.charter.names)),
            table.frames,
            self.pacer.shown,
            turns.seat,
            turns.draft,
            faces,
            peeking,
            turns.hint,
            self._proved,
        )
