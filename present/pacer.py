"""Decides which frame to show next, since they can arrive far faster than people can follow."""

from collections.abc import Callable, Sequence
from itertools import islice

from p2p.updates import Frame
from present.frames import still_standing
from rules.phrases import Message

__all__ = ["EASY_BACKLOG", "FAR_BEHIND", "Pacer"]

FAR_BEHIND = 40
_ARRIVED_LATE = 6
EASY_BACKLOG = 3


class Pacer:
    """Only frames with events take time to show; the others are passed at once."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        self._frames = frames
        self.shown = 0
        self.easy_backlog = EASY_BACKLOG
        if self.backlog > _ARRIVED_LATE:
            self.skip()

    @property
    def frame(self) -> Frame:
        return self._frames[self.shown]

    @property
    def backlog(self) -> int:
        """How many frames with events are waiting, counted no further than matters."""
        later = (index for index in range(self.shown + 1, len(self._frames)) if self._frames[index].events)
        return sum(1 for _ in islice(later, FAR_BEHIND + 1))

    @property
    def haste(self) -> float:
        """How much faster than usual to play, so as to catch up."""
        return 1 + 0.2 * max(0, self.backlog - self.easy_backlog)

    def follow(self, frames: Sequence[Frame]) -> bool:
        """Take the newest frames. True after a jump, because a vote voided the frame on show."""
        before, self._frames = self._frames, frames
        if self.shown >= still_standing(before, frames):
            self.skip()
            return True
        self._pass_quiet_frames()
        return False

    def advance(self) -> tuple[Message, ...]:
        """Go on to the next frame with events, and give those. There must be a backlog."""
        self._pass_quiet_frames()
        self.shown += 1
        events = self.frame.events
        self._pass_quiet_frames()
        return events

    def catch_up(self, unmissable: Callable[[Frame], bool]) -> None:
        """When far behind, jump to the end, or to just before a frame that must be seen."""
        if self.backlog > FAR_BEHIND:
            later = range(self.shown + 1, len(self._frames))
            self.shown = next((one for one in later if unmissable(self._frames[one])), len(self._frames)) - 1

    def skip(self) -> None:
        self.shown = len(self._frames) - 1

    def _pass_quiet_frames(self) -> None:
        while self.shown + 1 < len(self._frames) and not self._frames[self.shown + 1].events:
            self.shown += 1
