"""What the table's frame and a game's board know of each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from gui.timeline import Timeline
from gui.widgets.speech import announce
from present.guide import Closing, Guide
from present.scene import Beat, Scene
from present.screen import Advice, Goal
from present.words import tr
from rules.game import S, Seat
from rules.phrases import Message
from rules.play import Draft

__all__ = ["Advice", "Board", "Closing", "Goal", "Scene", "Tip"]


@dataclass(frozen=True, slots=True)
class Tip:
    key: str
    """One word, under which it is remembered as seen."""
    text: str
    target: QRect
    """What it points at, in the board's coordinates."""
    beside: bool = False
    """Stand to its left, or failing that to its right, rather than above or below it."""
    fleeting: bool = False
    """Needs nothing done: it counts as seen once it has been up long enough to read, and goes by itself."""


class Board(QWidget, Generic[S]):
    """Draws a scene and turns input into actions. A `GuidedBoard` leaves all but the drawing to `present/`.

    Keys that it ignores go on to the frame: Space peeks, Enter confirms, Backspace undoes, and so on.
    """

    acted = Signal(object)
    """Try this `Action`. The frame answers with a new scene, or tells the player why not."""
    refused = Signal(str)
    """Tell the player why a try is no good, where there is no action to put to the rules."""
    peeked = Signal(bool)
    """The mouse is held on the secret cards, or let go."""
    changed = Signal()
    """`prompt` or `tips` would answer differently now, though the scene is the same."""

    def __init__(self, scene: Scene[S]) -> None:
        super().__init__()
        self.scene = scene
        self.timeline = Timeline(self)
        self.timeline.ticked.connect(self.update)
        self.timeline.moved_on.connect(self.update)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        QShortcut(QKeySequence(Qt.Key.Key_F3), self).activated.connect(self._tell_position)

    def landmark(self) -> QWidget:
        """A child that is unpainted and transparent to the mouse, for screen readers to name."""
        landmark = QWidget(self)
        landmark.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return landmark

    def point_out(self, landmark: QWidget) -> None:
        """The keyboard's cursor is there now. If the focus is too, a screen reader would say nothing."""
        if landmark.hasFocus():
            announce(landmark, landmark.accessibleName(), landmark.accessibleDescription())
        landmark.setFocus()

    def in_words(self) -> Sequence[str]:
        """All that the board shows, for a screen reader to say on F3."""
        return ()

    def _tell_position(self) -> None:
        announce(self, *self.in_words())

    def present(self, scene: Scene[S]) -> None:
        """Show any scene at all: the next, an earlier one, or the same with a card peeked at."""
        self.scene = scene
        self.update()

    def warm_up(self) -> Iterator[None]:
        """Fill caches before the board is first shown, at its real size. Yield every 20 ms of work or so."""
        self.grab()
        yield

    def beats(self, before: S, events: Sequence[Message]) -> Sequence[Beat]:
        """How to animate the way from `before` to the scene just presented. No event is offered twice."""
        return ()

    def prompt(self) -> str:
        """What the player may do, in one sentence. Asked only while there is an unfinished draft."""
        return tr("It is your turn.")

    def needs_confirming(self, draft: Draft[S]) -> bool:
        """Whether a complete move waits for Confirm.

        If not, it is sent at once, and its last action is shown only when the table has accepted it.
        """
        return True

    def closing(self) -> Closing | None:
        """For a move that the player ends at will."""
        return None

    def active(self, state: S) -> tuple[Seat, ...]:
        """The seats whose turn it is."""
        return Guide(self.scene).active(state)

    def seat_note(self, seat: Seat) -> str:
        """A few public words under a seat's name, such as its score."""
        return ""

    def tips(self) -> Sequence[Tip]:
        """The tips that fit this moment. The first that has not been seen is shown until it stops fitting."""
        return ()

    def advice(self) -> Advice | None:
        """In a lesson. None leaves the last advice standing."""
        return None
