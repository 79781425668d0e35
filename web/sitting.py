"""One phone at one table: its presenter, and the clock by which beats are acted out."""

import asyncio
from collections.abc import Callable
from enum import Enum
from functools import cached_property
from math import inf

from p2p.updates import Nudged, Table, Trouble
from present.picture import Backdrop, Shot, painter_for
from present.presenter import Presenter, Response
from present.scene import Beat
from present.screen import Command, Screen, Tap
from present.touch import touching

__all__ = ["Pace", "Sitting"]


class Pace(Enum):
    NORMAL = 1.0
    BRISK = 2.0
    INSTANT = inf


class Sitting:
    """The laptop keeps the time, so a page that sleeps holds nothing up."""

    def __init__(
        self, table: Table, name: str, language: str, pace: Pace, answered: Callable[[Response], None]
    ) -> None:
        self.table = table
        self.pace = pace
        self.painter = painter_for(table.charter.game)
        with touching():
            self._presenter = Presenter(table, language, name=name)
        self._answered = answered
        self._beats: tuple[Beat, ...] = ()
        self._beat = self._shot = 0
        self._timer: asyncio.TimerHandle | None = None
        self._thinking: asyncio.Future[Tap] | None = None

    @property
    def screen(self) -> Screen:
        return self._presenter.screen

    @cached_property
    def backdrop(self) -> Backdrop:
        return self.painter.backdrop(self.screen.scene)

    def fit(self, *, tall: bool) -> None:
        if tall != self.painter.tall:
            self.painter = painter_for(self.table.charter.game, tall=tall)
            self.__dict__.pop("backdrop", None)

    def shot(self) -> Shot:
        """What is on the board now, and for how long. Its time runs from the first call."""
        screen = self.screen
        if not self._beats:
            return Shot(0, self.painter.picture(screen))
        shots = self.painter.shots(screen, self._beats[self._beat])
        seconds, picture = shots[self._shot]
        seconds /= self.pace.value * screen.haste
        if not self._timer:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._run_out, len(shots))
        return Shot(seconds, picture)

    def go_on(self) -> None:
        """Past beats that have all been acted out."""
        if self._beats and self._beat == len(self._beats):
            self.tap(Command.SHOWN)

    @touching()
    def follow(self, update: Table | Trouble | Nudged) -> None:
        if isinstance(update, Table):
            self.table = update
        self._carry_out(self._presenter.follow(update))

    @touching()
    def tap(self, tap: Tap) -> None:
        self._carry_out(self._presenter.tap(tap))

    def close(self) -> None:
        for pending in (self._timer, self._thinking):
            if pending:
                pending.cancel()

    def _carry_out(self, response: Response) -> None:
        responses = [response]
        while self.screen.beats and self.pace is Pace.INSTANT:
            responses.append(self._presenter.tap(Command.SHOWN))
        if self.screen.beats is not self._beats:
            self._beats, self._beat, self._shot = self.screen.beats, 0, 0
            self._stop_timer()
        for one in responses:
            if one.thinking:
                self._thinking = asyncio.ensure_future(asyncio.to_thread(one.thinking))
                self._thinking.add_done_callback(
                    lambda done: None if done.cancelled() else self.tap(done.result())
                )
            self._answered(one)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _run_out(self, shots: int) -> None:
        """It only counts, as every phone's timer runs out at once."""
        self._timer = None
        self._beat, self._shot = divmod(self._beat * shots + self._shot + 1, shots)
        self._answered(Response(self.screen))
