"""One screen for all the people at a machine: decides whose cards its presenter is handed."""

from collections.abc import Callable
from dataclasses import replace

from p2p.updates import Nudged, Table, Trouble
from present.presenter import Presenter, Response
from present.screen import Command, Screen, Tap
from rules.game import Seat

__all__ = ["HotSeat"]


class HotSeat:
    """Between the turns of people who have secrets, the viewer is a spectator."""

    def __init__(self, table: Table, presenter: Callable[[Table], Presenter], *, secrets: bool) -> None:
        self._table = table
        self._secrets = secrets
        self._holder: Seat | None = None
        """Whoever took the machine last."""
        self._seat = table.mine[0] if len(table.mine) == 1 else None
        self._presenter = presenter(table.seen_by(self._seat))

    @property
    def screen(self) -> Screen:
        screen = self._presenter.screen
        if self._seat is not None or not self._presenter.due:
            return screen
        return replace(screen, status=replace(screen.status, next_up=self._presenter.due[0]), tips=())

    def follow(self, update: Table | Trouble | Nudged) -> Response:
        if isinstance(update, Table):
            self._table = update
            self._seat = self._seat if self._seat in update.mine else None
            update = update.seen_by(self._seat)
        return self._hand_over(self._presenter.follow(update))

    def tap(self, tap: Tap) -> Response:
        if tap is Command.READY and (next_up := self.screen.status.next_up) is not None:
            self._holder = next_up
        return self._hand_over(self._presenter.tap(tap))

    def _hand_over(self, response: Response) -> Response:
        if (seat := self._viewer()) != self._seat:
            self._seat = seat
            cues = self._presenter.follow(self._table.seen_by(seat)).cues
            response = replace(response, cues=response.cues + cues)
        return replace(response, screen=self.screen)

    def _viewer(self) -> Seat | None:
        mine, due = self._table.mine, self._presenter.due
        if len(mine) == 1:
            return mine[0]
        if not self._secrets:
            return due[0] if due and self._seat not in due else self._seat
        if due:
            return self._holder if self._holder in due else None
        return self._seat if self._presenter.is_in_turn else None
