"""What the table's frame and a game's board know of each other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtWidgets import QWidget

from gui.timeline import Beat, Timeline
from p2p.updates import Frame
from present.words import tr
from rules.game import Action, Card, Decide, Game, Move, S, Seat, Slot
from rules.phrases import Message
from rules.play import Draft


@dataclass(frozen=True, slots=True)
class Scene(Generic[S]):
    """All that a board is shown."""

    game: Game[S]
    state: S
    """With the move in the making already applied."""
    names: tuple[str, ...]
    """For showing: each is `isolated`, and so may stand anywhere in a sentence."""
    frames: Sequence[Frame]
    shown: int
    """The index of the frame that `state` builds on. Later frames have yet to be seen."""
    seat: Seat | None = None
    """The person at the keyboard. None for a spectator, in a replay, and behind the curtain."""
    draft: Draft[S] | None = None
    """Set while that person is to move. Its view holds their cards: draw nothing that depends on those."""
    faces: Mapping[Slot, Card] = field(default_factory=dict)
    """The cards that may be drawn face up: one's own while peeking, and those opened at the end."""
    peeking: bool = False
    hint: Move = ()
    """What is left of the suggested move."""
    proved: bool = True
    """False in a lesson, where nothing is checked."""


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


class Goal(NamedTuple):
    text: str
    reached: bool


class Advice(NamedTuple):
    """What the coach of a lesson has to say."""

    text: str
    goals: tuple[Goal, ...]


class Closing(NamedTuple):
    """How the player ends a move at will."""

    label: str
    """What Confirm is called."""
    action: Action
    due: bool
    """Whether nothing much is left to do. Until then, the button does not call for a click."""


class Board(QWidget, Generic[S]):
    """Draws a scene and turns input into actions.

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

    def landmark(self) -> QWidget:
        """A child that is unpainted and transparent to the mouse, for screen readers to name."""
        landmark = QWidget(self)
        landmark.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return landmark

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
        waiting = self.scene.game.waiting(state)
        return waiting.seats if isinstance(waiting, Decide) and not waiting.automatic else ()

    def seat_note(self, seat: Seat) -> str:
        """A few public words under a seat's name, such as its score."""
        return ""

    def tips(self) -> Sequence[Tip]:
        """The tips that fit this moment. The first that has not been seen is shown until it stops fitting."""
        return ()

    def advice(self) -> Advice | None:
        """In a lesson. None leaves the last advice standing."""
        return None
