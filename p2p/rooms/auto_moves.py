"""Moves that nobody clicks: bots' moves, and those that the turn timer makes for people."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from bots.bot import Level, random_move
from bots.registry import find_bot
from p2p.core.table import TableCore
from p2p.rooms.room import Machine
from rules.game import Seat
from rules.play import check_claims, judge

__all__ = ["AutoMoves"]


@dataclass(frozen=True, slots=True)
class _Job:
    state: object
    task: asyncio.Task[None]
    due: float
    timer: int


class AutoMoves:
    def __init__(self, core: TableCore, machine: Machine, moved: Callable[[], None]) -> None:
        self._core = core
        self._machine = machine
        self._moved = moved
        self._charter = charter = core.ledger.log.charter
        own = [number for number, seat in enumerate(charter.seats) if seat.peer == core.me and not seat.bot]
        self.people: tuple[Seat, ...] = () if machine.habits.autopilot else tuple(own)
        self._own = own
        self._jobs: dict[Seat, _Job] = {}
        self._overdue: set[Seat] = set()

    @property
    def deadline(self) -> float | None:
        return min((job.due for seat, job in self._jobs.items() if seat in self.people), default=None)

    def update(self) -> None:
        """Have a job running for exactly the moves that are awaited."""
        position, awaited = self._core.shown.last.position, self._core.to_move()
        timer, pace = self._core.ledger.timer(self._core.shown.last), self._machine.habits.pace
        for seat, job in list(self._jobs.items()):
            if seat not in awaited or job.state is not position.state or job.timer != timer:
                self._jobs.pop(seat).task.cancel()
        if deciding := self._core.deciding():
            self._overdue.intersection_update(deciding)
        for seat in awaited:
            if seat not in self._jobs and (timer or seat not in self.people):
                # A turn can take several moves, and an absent player is waited for only once in it.
                waits = seat in self.people and seat not in self._overdue
                due = time.monotonic() + (timer if waits else pace)
                self._jobs[seat] = _Job(
                    position.state, asyncio.create_task(self._play(seat, due)), due, timer
                )

    def person_moved(self, seat: Seat) -> None:
        self._overdue.discard(seat)

    def stop(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()

    def _level(self, seat: Seat) -> Level:
        autopilot = self._machine.habits.autopilot if seat in self._own else None
        return self._charter.seats[seat].bot or autopilot or Level.CASUAL

    async def _play(self, seat: Seat, due: float) -> None:
        game, level = self._charter.game, self._level(seat)
        others = (plan for other, plan in enumerate(self._charter.seats) if other != seat)
        view = replace(self._core.view(seat), against_people=any(plan.bot is None for plan in others))
        try:
            # Thinking happens within the pause, so that its length gives nothing away.
            move = await asyncio.to_thread(lambda: find_bot(game, level)(view, Random()))
            check_claims(judge(game, view.state, seat, move), view)
        except Exception as error:  # A bot's bug must not stall the table.
            self._machine.report_bug(error)
            move = random_move(game, view, Random())
        await asyncio.sleep(due - time.monotonic())
        if seat in self._core.to_move() and view.state is self._core.shown.last.position.state:
            self._core.play(seat, view.state, move, timed=seat in self.people)
            self._overdue.add(seat)
            self._moved()
