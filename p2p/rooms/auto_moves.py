"""Moves that nobody clicks: those of bots, of stand-ins, and of the turn timer."""

import asyncio
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bots.bot import Level, random_move
from bots.registry import find_bot, find_stand_in, pause_share
from p2p.core.table import TableCore
from p2p.rooms.clock import Clock
from p2p.rooms.room import Machine
from rules.game import AnyGame, Move, Seat, View
from rules.play import check_claims, judge

__all__ = ["AutoMoves", "think"]


async def think(machine: Machine, game: AnyGame, level: Level | None, view: View[object]) -> Move:
    """A bot's move, or with no level that of the stand-in, which keeps a person's secret."""

    def choose() -> Move:
        return (find_bot(game, level) if level else find_stand_in(game))(view, Random())

    try:
        move = await asyncio.to_thread(choose)
        check_claims(judge(game, view.state, view.seat, move), view)
    except Exception as error:  # A bot's bug must not stall the table.
        machine.report_bug(error)
        return random_move(game, view, Random())
    return move


class _Order(NamedTuple):
    level: Level | None
    """None for a person's seat."""
    deadline: float | None = None
    """Set for the turn timer's move."""


@dataclass(frozen=True, slots=True)
class _Job:
    state: object
    order: _Order
    task: asyncio.Task[None]


class AutoMoves:
    def __init__(self, core: TableCore, machine: Machine, moved: Callable[[], None]) -> None:
        self._core = core
        self._machine = machine
        self._moved = moved
        self._charter = charter = core.ledger.log.charter
        self.clock = Clock(core, time.monotonic())
        self.own = [
            number for number, seat in enumerate(charter.seats) if seat.peer == core.me and not seat.bot
        ]
        by_hand = machine.habits.by_hand(charter) if machine.habits.autopilot else self.own
        self.people = tuple(seat for seat in self.own if seat in by_hand)
        """Those of the charter whose moves are not the autopilot's."""
        self.lent: Collection[Seat] = ()
        """The bots' seats that people play, at any machine."""
        self.stand_ins: Collection[Seat] = ()
        self.urgent: Collection[Seat] = ()
        """Those whose stand-ins move even in a pause."""
        self._jobs: dict[Seat, _Job] = {}

    @property
    def deadline(self) -> float | None:
        return min((job.order.deadline for job in self._jobs.values() if job.order.deadline), default=None)

    def update(self) -> None:
        """Have a job running for exactly the moves that are awaited."""
        self.clock.update(now := time.monotonic())
        state = self._core.shown.last.position.state
        orders = {seat: self._order(seat) for seat in self._core.to_move()}
        for seat, job in list(self._jobs.items()):
            if job.order != orders.get(seat) or job.state is not state:
                self._jobs.pop(seat).task.cancel()
        for seat, order in orders.items():
            if order and seat not in self._jobs:
                due = order.deadline or now + self._pause(order)
                self._jobs[seat] = _Job(state, order, asyncio.create_task(self._play(seat, order, due)))

    def person_moved(self, seat: Seat) -> None:
        """As released. The clock now reads from the log who made a move, so it need not be told."""

    def stop(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()

    def _pause(self, order: _Order) -> float:
        """A stand-in takes the whole of it, so that its person can get a word in."""
        habits = self._machine.habits
        return habits.pace * (pause_share(self._charter.game) if habits.pace_by_game and order.level else 1)

    def _order(self, seat: Seat) -> _Order | None:
        habits = self._machine.habits
        if seat not in self.people and seat not in self.lent:
            autopilot = habits.autopilot if seat in self.own else None
            return _Order(self._charter.seats[seat].bot or autopilot or Level.CASUAL)
        if self.clock.stopped_at is not None and seat not in self.urgent:
            return None
        if seat in self.stand_ins:
            return _Order(None)
        deadline = self.clock.deadline(seat, habits.pace)
        return None if deadline is None else _Order(None, deadline)

    async def _play(self, seat: Seat, order: _Order, due: float) -> None:
        core, plans = self._core, enumerate(self._charter.seats)
        people = {other for other, plan in plans if plan.bot is None or other in self.lent}
        view = replace(core.view(seat), against_people=bool(people - {seat}))
        # Thinking happens within the pause, so that its length gives nothing away.
        move = await think(self._machine, self._charter.game, order.level, view)
        await asyncio.sleep(due - time.monotonic())
        if seat in core.to_move() and view.state is core.shown.last.position.state:
            timed = order.deadline is not None
            core.play(seat, view.state, move, timed=timed, stood_in=not (timed or order.level))
            self._moved()
