"""Who plays this machine's seats: the people at it, and its bots."""

from collections.abc import Callable
from dataclasses import replace

from p2p.core.table import TableCore
from p2p.intents import GiveUp, Intent, Play, WishForTimer
from p2p.messages import LinkMessage
from p2p.rooms.auto_moves import AutoMoves
from p2p.rooms.room import Machine, NotNow
from p2p.updates import Table
from rules.phrases import Refusal
from rules.play import BadMove

__all__ = ["Attendance"]


class Attendance:
    def __init__(self, core: TableCore, machine: Machine, name: str, changed: Callable[[], None]) -> None:
        self._core = core
        self._auto_moves = AutoMoves(core, machine, changed)

    def link(self, key: bytes) -> None:
        pass

    def unlink(self, key: bytes) -> None:
        pass

    def take(self, key: bytes, message: LinkMessage) -> None:
        pass

    def do(self, intent: Intent) -> None:
        """Raises `Refusal`."""
        core, people = self._core, self._auto_moves.people
        match intent:
            case Play(seat, step, move) if seat in people:
                if step not in range(len(core.shown.nodes)):
                    raise Refusal(BadMove.NOT_YOUR_TURN())
                core.play(seat, core.shown.nodes[step].position.state, move)
                self._auto_moves.person_moved(seat)
            case GiveUp(seat) if seat in people:
                core.give_up(seat)
            case WishForTimer(seconds):
                core.wish_for_timer(seconds)
            case _:
                raise Refusal(NotNow.NOT_HERE())

    def update(self) -> None:
        """The core has advanced."""
        self._auto_moves.update()

    def table(self, now: float) -> Table:
        return replace(self._core.table(self._auto_moves.people, now), deadline=self._auto_moves.deadline)

    def stop(self) -> None:
        self._auto_moves.stop()
