"""How long the open turn and the open move have been awaited. Every machine keeps its own such clock."""

from p2p import limits
from p2p.core.log import Node
from p2p.core.table import TableCore
from p2p.core.tasks.moves import MakeMoves
from rules.game import Seat

__all__ = ["Clock", "milliseconds"]


class Clock:
    """It counts in playing time, which leaves the pauses out, and answers in `time.monotonic()`."""

    def __init__(self, core: TableCore, now: float) -> None:
        self._core = core
        self.stopped_at: float | None = None
        self._paused_for = 0.0
        self.turn_step = 0
        """The step at which the open turn began."""
        self._turn_began = self._move_began = now
        self._step = -1
        self._state: object = None
        self._timer = 0
        self._deciding: tuple[Seat, ...] = ()
        self._rolls = 0
        self._overdue = frozenset[Seat]()

    def read(self, now: float) -> float:
        """The playing time."""
        return (now if self.stopped_at is None else self.stopped_at) - self._paused_for

    def when(self, reading: float) -> float:
        """The `time.monotonic()` of a playing time, unless another pause ends first."""
        return reading + self._paused_for

    def run(self, running: bool, now: float) -> None:
        if running and self.stopped_at is not None:
            self._paused_for, self.stopped_at = self._paused_for + now - self.stopped_at, None
        elif not running and self.stopped_at is None:
            self.stopped_at = now

    def update(self, now: float) -> None:
        nodes, reading = self._core.shown.nodes, self.read(now)
        for node in nodes[min(self._step + 1, len(nodes)) :]:
            self._follow(node, reading)
        self._step, timer = len(nodes) - 1, self._core.ledger.timer(nodes[-1])
        self.turn_step = min(self.turn_step, self._step)
        if nodes[-1].position.state is not self._state or timer != self._timer:
            self._state, self._timer, self._move_began = nodes[-1].position.state, timer, reading

    @property
    def turn_began(self) -> float:
        return self.when(self._turn_began)

    def deadline(self, seat: Seat, pace: float) -> float | None:
        """A turn can take several moves, and an absent player is waited for only once in it."""
        if not self._timer:
            return None
        return self.when(self._move_began + (pace if seat in self._overdue else self._timer))

    def elapsed(self, now: float) -> tuple[int, int]:
        """In the turn and in the move, as another machine is told."""
        reading = self.read(now)
        return milliseconds(reading - self._turn_began), milliseconds(reading - self._move_began)

    def set_back(self, turn: int, move: int | None, now: float) -> None:
        """Take another machine's word for what has elapsed."""
        self._turn_began = min(self._turn_began, self.read(now) - turn / 1000)
        if move is not None:
            self._move_began = self.read(now) - move / 1000

    def _follow(self, node: Node, reading: float) -> None:
        """A turn lasts while the same seats decide. Two rolls with no choice between skip somebody's."""
        progress, task = node.progress, node.task
        self._rolls += bool(progress.dice)
        if progress.answer.moves:
            self._overdue = progress.timed
        if isinstance(task, MakeMoves) and not task.decide.automatic:
            if task.decide.seats != self._deciding or self._rolls > 1:
                self._deciding, self._overdue = task.decide.seats, frozenset()
                self.turn_step, self._turn_began = node.position.step, reading
            self._rolls = 0


def milliseconds(seconds: float) -> int:
    return round(1000 * min(max(seconds, 0), limits.ELAPSED_SECONDS))
