"""What taps on the floor plan mean, and what its player is told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bots.left_behind.hint import hint
from bots.left_behind.sight import threatened
from present.guide import Effect, Guide, Suggestion
from present.left_behind import speech
from present.left_behind.history import last_strides
from present.left_behind.moments import stage, unconfirmed
from present.scene import Beat, Scene
from present.screen import Offer, Tap, Target, TipText, Tone
from present.touch import by_touch
from present.words import say, tr
from rules.game import Action, Seat, View
from rules.left_behind.board import Square, Tile
from rules.left_behind.events import Stride
from rules.left_behind.state import Call, Escape, Go, Phase, State
from rules.phrases import Message
from rules.play import BadMove

__all__ = ["GUIDE", "Pieces", "choices"]


@dataclass(frozen=True, slots=True)
class Pieces:
    """The pieces once every animation has ended, and the way that each came."""

    position: State
    tracks: tuple[Stride, ...]


def choices(*, enabled: bool = True) -> tuple[Offer, Offer]:
    """The prisoner's, on the exit."""
    stakes = tr("The guards move next. Reach your bunk to win the whole match, or else lose this round.")
    return (
        Offer(Escape(), tr("Escape"), Tone.GOOD, enabled, tr("Walk out now, and the round is yours.")),
        Offer(Call(), tr("No Man Left Behind!"), Tone.BAD, enabled, stakes),
    )


class LeftBehindGuide(Guide[State]):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene)
        self._pieces = Pieces(scene.state, ())
        self.follow(scene)

    def follow(self, scene: Scene[State]) -> None:
        super().follow(scene)
        # A state that is neither a draft's nor a frame's is a move on its way, which stays as it was drawn.
        if (draft := scene.draft) or scene.state == scene.frames[scene.shown].state:
            tracks = last_strides(scene.frames, scene.shown, draft.events if draft else ())
            self._pieces = Pieces(unconfirmed(draft) if draft else scene.state, tracks)

    def selection(self) -> Pieces:
        return self._pieces

    def tap(self, tap: Tap) -> Effect:
        scene, state = self.scene, self.scene.state
        if not isinstance(tap, Action) or scene.seat is None:
            return Effect()
        if not scene.draft:
            return Effect(refusal=say(BadMove.NOT_YOUR_TURN))
        if scene.draft.complete:
            return Effect(refusal=tr("Your move is made. Confirm it, or undo it to choose again."))
        if tap == Go(state.mover):
            return Effect()  # Clicking the piece first is a habit, not a mistake.
        if isinstance(tap, Go) and state.phase is Phase.GUARDS and tap.target in state.guards:
            text = tr("The guards move in order, and guard {number} is next.")
            return Effect(refusal=text.format(number=state.guard + 1))
        return Effect((tap,))

    @property
    def _squares(self) -> Sequence[Square]:
        return self.scene.state.targets if self.scene.deciding else ()

    def _is_risky(self, square: Square) -> bool:
        state = self.scene.state
        return state.phase is Phase.PRISONER and threatened(state.board, square, state.guards)

    def targets(self) -> Sequence[Target]:
        state = self.scene.state
        return [
            Target(Go(one), speech.square_name(state, one), Tone.BAD if self._is_risky(one) else Tone.ACT)
            for one in self._squares
        ]

    def buttons(self) -> Sequence[Offer]:
        """They stay, disabled, while the choice is made but not confirmed."""
        draft = self.scene.draft
        at_the_exit = draft is not None and (draft.previous or draft).view.state.phase is Phase.EXIT
        return choices(enabled=self.scene.deciding) if at_the_exit else ()

    def prompt(self) -> str:
        return speech.prompt(self.scene.state, self.scene.names)

    def seat_note(self, state: State, seat: Seat) -> str:
        return speech.seat_note(state, seat)

    def beats(self, before: State, events: Sequence[Message]) -> Sequence[Beat]:
        """A move made here travels at once, but gets its banner only when the table has accepted it."""
        scene = self.scene
        if scene.draft and scene.draft.move:
            return tuple(stage(before, events, [one for one in events if isinstance(one.detail, Stride)]))
        index = next(index for index in range(scene.shown, -1, -1) if scene.frames[index].events)
        told = scene.frames[index].events
        wanted = [one for one in told if one in events or not isinstance(one.detail, Stride)]
        return tuple(stage(scene.frames[index - 1].state, told, wanted))

    def suggest(self, view: View[State]) -> Suggestion:
        """With a hint comes the solver's word on who wins."""
        return Suggestion(super().suggest(view).move, hint(view).outlook)

    def tips(self) -> Sequence[TipText]:
        return tuple(self._tips(tuple(self._squares))) if self._squares else ()

    def _tips(self, targets: tuple[Square, ...]) -> Iterator[TipText]:
        state = self.scene.state
        if state.phase is Phase.GUARDS:
            text = tr(
                "Your guards move in order, one square each, diagonals too. Step onto the prisoner before "
                "he reaches the handcuffs."
            )
            yield TipText("left-behind-guards", text, targets)
            return
        if state.called:
            text = tr("Now get back to the bunk in the golden ring, and the whole match is yours.")
            yield TipText("left-behind-back", text, targets)
        elif state.prisoner == state.board.start:
            text = (
                tr("Get the prisoner to the handcuffs, uncaught. Tap an orange square.")
                if by_touch()
                else tr(
                    "Get the prisoner to the handcuffs, uncaught. Click an orange square, or drag him there."
                )
            )
            yield TipText("left-behind-run", text, targets)
        if risky := tuple(filter(self._is_risky, targets)):
            text = tr("A warning sign means that a guard could catch you there at once.")
            yield TipText("left-behind-risk", text, risky)
        if state.board.tiles[state.prisoner] is Tile.GRASS:
            yield TipText("left-behind-grass", tr("From grass you can run three squares."), targets)


GUIDE = LeftBehindGuide
