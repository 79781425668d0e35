"""Joins boards to guides: a board that only draws screens, and a guide for one that does more."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QRect

from gui.board import Board, Tip
from gui.table.sidebar import Panels
from present.commentary import cards_in_sight
from present.guide import Closing, Guide
from present.scene import Beat, Scene
from present.screen import Advice, Command, Screen, Tap, TipText
from present.words import tr
from rules.game import S, Seat
from rules.phrases import Message
from rules.play import Draft

__all__ = ["GuidedBoard", "guide_of"]


class GuidedBoard(Board[S]):
    """Draws screens, and sends taps. In a replay there is no presenter, and it asks its guide directly."""

    def __init__(self, guide: Guide[S]) -> None:
        super().__init__(guide.scene)
        self.guide = guide
        self.panels: Panels | None = None
        """Those of a wide board, which whoever shows it lays out beside it."""
        self.shown = guide.screen()
        self.tap: Callable[[Tap], None] = self._tap_guide

    def draw(self, screen: Screen) -> None:
        """Show any screen at all. Until this is called, `shown` and `scene` are the last one's."""
        self.shown, self.scene = screen, screen.scene
        self.update()

    def act_out(self, beats: Sequence[Beat]) -> None:
        """They lead to the screen just drawn."""
        self.timeline.play(beats)

    def dress_for_stage(self, scale: float) -> None:
        """Do without controls, and make what does not grow by itself this much larger."""

    def position_in_words(self) -> Sequence[str]:
        """The game's own part of `in_words`."""
        return ()

    def in_words(self) -> Sequence[str]:
        cards, seats = cards_in_sight(self.shown), self.shown.status.seats
        return (
            self.shown.prompt.text,
            f"{tr('Your secret cards')}: {cards}" if cards else "",
            *self.position_in_words(),
            *(", ".join(filter(None, (seat.name, seat.summary, seat.note))) for seat in seats),
        )

    def place(self, tip: TipText) -> Tip | None:
        """Where a tip stands, if what it is about is in sight."""
        return Tip(tip.key, tip.text, QRect(self.rect().center(), self.rect().center()), True, tip.fleeting)

    def tips(self) -> Sequence[Tip]:
        placed = (self.place(tip) for tip in self.shown.tips if not isinstance(tip.about, Command))
        return [tip for tip in placed if tip]

    def present(self, scene: Scene[S]) -> None:
        self.guide.follow(scene)
        self.draw(self.guide.screen())

    def _tap_guide(self, tap: Tap) -> None:
        if isinstance(tap, Command):
            if tap in (Command.PEEK, Command.HIDE):
                self.peeked.emit(tap is Command.PEEK)
            return
        effect = self.guide.tap(tap)
        self.draw(self.guide.screen())
        if effect.peek is not None:
            self.peeked.emit(effect.peek)
        if effect.refusal:
            self.refused.emit(effect.refusal)
        for action in effect.actions:
            self.acted.emit(action)
        self.changed.emit()

    def beats(self, before: S, events: Sequence[Message]) -> Sequence[Beat]:
        return self.guide.beats(before, events)

    def prompt(self) -> str:
        return self.guide.prompt()

    def needs_confirming(self, draft: Draft[S]) -> bool:
        return self.guide.needs_confirming(draft)

    def closing(self) -> Closing | None:
        return self.guide.closing()

    def active(self, state: S) -> tuple[Seat, ...]:
        return self.guide.active(state)

    def seat_note(self, seat: Seat) -> str:
        return self.guide.seat_note(self.scene.state, seat)

    def advice(self) -> Advice | None:
        return self.guide.advice()


class _AskingGuide(Guide[S]):
    def __init__(self, board: Board[S]) -> None:
        super().__init__(board.scene)
        self._board = board

    def follow(self, scene: Scene[S]) -> None:
        if scene != self.scene:
            self.scene = scene
            self._board.present(scene)

    def beats(self, before: S, events: Sequence[Message]) -> Sequence[Beat]:
        return self._board.beats(before, events)

    def prompt(self) -> str:
        return self._board.prompt()

    def needs_confirming(self, draft: Draft[S]) -> bool:
        return self._board.needs_confirming(draft)

    def closing(self) -> Closing | None:
        return self._board.closing()

    def active(self, state: S) -> tuple[Seat, ...]:
        return self._board.active(state)

    def seat_note(self, state: S, seat: Seat) -> str:
        return self._board.seat_note(seat)

    def advice(self) -> Advice | None:
        return self._board.advice()


def guide_of(board: Board[Any]) -> Guide[Any]:
    return board.guide if isinstance(board, GuidedBoard) else _AskingGuide(board)
