"""A game's part in a presenter: what taps on its board mean, and what the viewer is told about it."""

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, Generic, NamedTuple

from bots.bot import Level
from bots.registry import find_bot
from present.pacer import EASY_BACKLOG
from present.scene import Beat, Scene
from present.screen import Advice, HandCard, Offer, Prompt, Screen, Tap, Target, TipText, Tone
from present.words import say, tr
from rules.game import Action, Decide, Game, Move, S, Seat, View
from rules.phrases import Message
from rules.play import Draft
from rules.registry import FOLDERS

__all__ = ["Closing", "Effect", "Guide", "Suggestion", "guide_for", "guide_type"]


class Effect(NamedTuple):
    """What a tap comes to, besides a change of the selection."""

    actions: Move = ()
    """To be tried on the draft, in order."""
    refusal: str = ""
    """Why a try is no good, where there is no action to put to the rules."""
    peek: bool | None = None
    """Turns the viewer's cards up, or down."""


class Closing(NamedTuple):
    """How the player ends a move at will."""

    label: str
    """What Confirm is called."""
    action: Action
    due: bool
    """Whether nothing much is left to do. Until then, the button does not call for a click."""


class Suggestion(NamedTuple):
    move: Move
    outlook: Message | None = None
    reasons: tuple[Message, ...] = ()
    """One for each action, if the game gives any."""


class Guide(Generic[S]):
    """Holds one viewer's selection. Unless the scene `sees_cards`, what it shows depends on no card."""

    shows_drafts = False
    """Whether the table watches a move while it is being made."""
    opens_hand = False
    """Whether somebody who is alone against bots has her cards face up."""
    easy_backlog = EASY_BACKLOG
    """How many frames may be waiting before they are played faster."""

    def __init__(self, scene: Scene[S]) -> None:
        self.scene = scene

    def follow(self, scene: Scene[S]) -> None:
        """Take any scene at all: the next, an earlier one, or the same with a card peeked at."""
        self.scene = scene

    def tap(self, tap: Tap) -> Effect:
        """Anything that the screen did not offer changes nothing, or says why not."""
        return Effect((tap,)) if isinstance(tap, Action) else Effect()

    def screen(self) -> Screen:
        """As far as the game fills it. A presenter adds the rest."""
        return Screen(
            self.scene,
            self.selection(),
            tuple(self.targets()),
            Prompt(self.prompt() if self.scene.deciding else ""),
            tuple(self.buttons()),
            tuple(self.hand()),
            tips=tuple(self.tips()),
            advice=self.advice(),
        )

    def selection(self) -> Any:
        return None

    def targets(self) -> Sequence[Target]:
        return ()

    def buttons(self) -> Sequence[Offer]:
        return ()

    def hand(self) -> Sequence[HandCard]:
        scene = self.scene
        slots = () if scene.seat is None else scene.game.hand(scene.state, scene.seat)
        return [
            HandCard(slot, card, "" if card is None else say(scene.game.cards[card].name))
            for slot, card in zip(slots, map(scene.faces.get, slots), strict=True)
        ]

    def tips(self) -> Sequence[TipText]:
        return ()

    def advice(self) -> Advice | None:
        return None

    def prompt(self) -> str:
        """What the player may do, in one sentence. Asked only while there is an unfinished draft."""
        return tr("It is your turn.")

    def prompt_during(self, beats: Sequence[Beat]) -> str:
        """What to say instead, if the prompt would spoil these."""
        return ""

    def beats(self, before: S, events: Sequence[Message]) -> Sequence[Beat]:
        """How to act out the way from `before` to the present scene. No event is offered twice."""
        return ()

    def needs_confirming(self, draft: Draft[S]) -> bool:
        """Whether a complete move waits for Confirm.

        If not, it is sent at once, and its last action is shown only when the table has accepted it.
        """
        return True

    def foregone(self) -> Action | None:
        """With an open hand: the only answer that its cards allow, to be given unasked."""
        return None

    @staticmethod
    def retell(event: Message, state: S, names: Sequence[str]) -> tuple[str, Tone]:
        """An event's line in the story, given the state after it."""
        return say(event, names), Tone.PLAIN

    def closing(self) -> Closing | None:
        return None

    def active(self, state: S) -> tuple[Seat, ...]:
        """The seats whose turn it is."""
        waiting = self.scene.game.waiting(state)
        return waiting.seats if isinstance(waiting, Decide) and not waiting.automatic else ()

    def seat_note(self, state: S, seat: Seat) -> str:
        """A few public words under a seat's name, such as its score."""
        return ""

    def suggest(self, view: View[S]) -> Suggestion:
        """Slow, and called on another thread."""
        return Suggestion(find_bot(self.scene.game, Level.SHARP)(view, Random()))


def guide_type(game: Game[S]) -> type[Guide[S]]:
    guide: type[Guide[S]] = import_module(f"present.{FOLDERS[game.code]}.guide").GUIDE
    return guide


def guide_for(scene: Scene[S]) -> Guide[S]:
    return guide_type(scene.game)(scene)
