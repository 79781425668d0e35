"""Brings a table's frames onto one viewer's board, one by one, and knows what is being acted out."""

from collections.abc import Callable, Sequence
from typing import Any

from p2p.updates import Frame, Table, Verdict
from present.guide import Guide
from present.pacer import Pacer
from present.scene import Beat, Scene
from present.turn import Turn
from present.words import isolated
from rules.game import Over
from rules.phrases import Message

__all__ = ["Playback"]

_HASTE_AGAINST_THE_CLOCK = 4


class Playback:
    def __init__(self, table: Table, guide: Callable[[Scene[Any]], Guide[Any]], *, proved: bool) -> None:
        self.table = table
        self.pacer = Pacer(table.frames)
        self.turn = Turn(self.pacer.frame)
        self.settled = self.pacer.shown
        """The last frame that has been acted out. The story and the seats stop there, and spoil nothing."""
        self.beats: tuple[Beat, ...] = ()
        self.haste = 1.0
        self.peeking = False
        self.has_winner = False
        """Whether the frame that brings the first winner has been played, rather than skipped."""
        self._proved = proved
        self.guide = guide(self._scene())

    @property
    def settled_state(self) -> Any:
        return self.table.frames[self.settled].state

    @property
    def has_ended(self) -> bool:
        """Whether the game is over, and all of it has been shown."""
        seen = not self.pacer.backlog and not self.beats
        return bool(self.table.cheats) or (self.table.verdict is not Verdict.UNFINISHED and seen)

    def follow(self, table: Table) -> None:
        self.peeking &= table.faces.keys() == self.table.faces.keys()
        self.table = table
        if self.pacer.follow(table.frames) or table.cheats:
            self.skip()

    def skip(self) -> None:
        self.pacer.skip()
        self.beats = ()

    def go_on(self) -> None:
        """Up to the next frame that has something to act out, unless one is being acted out."""
        while not self.beats and self.pacer.backlog:
            self._show_next()
        if not self.beats:
            self.settled = self.pacer.shown
        self.guide.follow(self._scene())

    def act_out(self, before: Any, events: Sequence[Message], haste: float = 1) -> None:
        self.guide.follow(self._scene())
        self.beats, self.haste = tuple(self.guide.beats(before, events)), haste

    def _show_next(self) -> None:
        pacer, game = self.pacer, self.table.charter.game
        undecided = 1 not in game.places(pacer.frame.state)

        def brings_a_winner(frame: Frame) -> bool:
            return undecided and 1 in game.places(frame.state)

        pacer.catch_up(brings_a_winner)
        self.settled = pacer.shown
        if not pacer.backlog:
            return
        self.turn.follow(self.table, pacer.frame, caught_up=False)
        before, haste = self.turn.state, pacer.haste
        events = self.turn.unseen(pacer.advance())
        if brings_a_winner(pacer.frame):
            haste, self.has_winner = 1, True
        self.act_out(before, events, _HASTE_AGAINST_THE_CLOCK if self.table.deadline else haste)

    def _scene(self) -> Scene[Any]:
        table, turn, frame = self.table, self.turn, self.pacer.frame
        turn.follow(table, frame, not self.pacer.backlog)
        game = table.charter.game
        faces = dict(table.opened) if isinstance(game.waiting(frame.state), Over) else {}
        peeking = self.peeking and turn.seat is not None
        if peeking and turn.seat is not None:
            faces.update(table.view(turn.seat, turn.state).faces)
        return Scene(
            game,
            turn.state,
            tuple(map(isolated, table.names)),
            table.frames,
            self.pacer.shown,
            turn.seat,
            turn.draft,
            faces,
            peeking,
            turn.hint,
            self._proved,
            turn.suggestion.outlook if turn.hint else None,
            table.charter.badges,
        )
