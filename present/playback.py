"""Brings a table's frames onto one viewer's board, one by one, and knows what is being acted out."""

from collections.abc import Callable, Sequence
from typing import Any

from p2p.updates import Frame, Table, Verdict
from present.guide import Guide, guide_type
from present.pacer import Pacer
from present.scene import Beat, Scene
from present.turn import Turn
from present.watching import Watching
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
        self._opens_hand = proved and guide_type(table.charter.game).opens_hand
        self._watching = Watching(self.pacer.frame)
        self._is_skipping = False
        self.guide = guide(self._scene())
        self.pacer.easy_backlog = self.guide.easy_backlog

    @property
    def is_alone(self) -> bool:
        """Whether the viewer plays bots only, with nobody watching or waiting for a seat."""
        table = self.table
        is_only_person = table.bots.count(None) == len(table.mine) == 1 and self.turn.seat is not None
        return is_only_person and not (table.has_company or table.requests)

    @property
    def shows_drafts(self) -> bool:
        """Whether others can watch the viewer's move while she makes it."""
        return self.guide.shows_drafts and self._proved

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

    def skip(self, *, to_own_move: bool = False) -> None:
        """With `to_own_move`, what the bots have yet to do before that is skipped too."""
        self.pacer.skip()
        self.beats, self._is_skipping = (), to_own_move
        self._watching.begin(self.pacer.frame)

    def go_on(self) -> None:
        """Up to the next frame that has something to act out, unless one is being acted out."""
        if self._is_skipping:
            self.skip(to_own_move=self.is_alone and not self.table.to_move)
        while not self.beats and self.pacer.backlog:
            self._show_next()
        if not self.beats:
            self.settled = self.pacer.shown
            self._watch()
        self.guide.follow(self._scene())

    def act_out(self, before: Any, events: Sequence[Message], haste: float = 1) -> None:
        self.guide.follow(self._scene())
        self.beats, self.haste = tuple(self.guide.beats(before, events)), haste

    def _watch(self) -> None:
        before, events = self._watching.follow(self.table, self.pacer.frame, self.turn.seat)
        if events:
            self.act_out(before, events)

    def _show_next(self) -> None:
        pacer, game = self.pacer, self.table.charter.game
        undecided = 1 not in game.places(pacer.frame.state)

        def brings_a_winner(frame: Frame) -> bool:
            return undecided and 1 in game.places(frame.state)

        shown = pacer.shown
        pacer.catch_up(brings_a_winner)
        self.settled = pacer.shown
        if pacer.shown != shown:
            self._watching.begin(pacer.frame)
        if not pacer.backlog:
            return
        self.turn.follow(self.table, pacer.frame, caught_up=False)
        before, haste = self._state, pacer.haste
        events = self._watching.unseen(self.turn.unseen(pacer.advance()))
        self._watching.begin(pacer.frame)
        if brings_a_winner(pacer.frame):
            haste, self.has_winner = 1, True
        self.act_out(before, events, _HASTE_AGAINST_THE_CLOCK if self.table.deadline else haste)

    @property
    def _state(self) -> Any:
        return self._watching.state if self._watching.events and not self.turn.draft else self.turn.state

    def _scene(self) -> Scene[Any]:
        table, turn, frame = self.table, self.turn, self.pacer.frame
        turn.follow(table, frame, not self.pacer.backlog)
        game = table.charter.game
        faces = dict(table.opened) if isinstance(game.waiting(frame.state), Over) else {}
        peeking = self.peeking and turn.seat is not None
        open_hand = self._opens_hand and self.is_alone
        if (peeking or open_hand) and turn.seat is not None:
            faces.update(table.view(turn.seat, turn.state).faces)
        return Scene(
            game,
            self._state,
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
            turn.events or self._watching.events,
            frozenset(seat for seat, bot in enumerate(table.bots) if bot),
            open_hand,
            turn.reason,
        )
