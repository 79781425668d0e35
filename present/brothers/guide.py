"""What taps on the prison wall mean, and what its player is told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from present.brothers.history import revealed
from present.brothers.moments import Moment, stage
from present.guide import Effect, Guide
from present.scene import Beat, Scene
from present.screen import Offer, Tap, Target, TipText, Tone
from present.touch import by_touch
from present.words import say, tr, tr_count
from rules.brothers.events import Rolled
from rules.brothers.state import CAP, DIE, WINDOWS, BreakOut, Phase, Remove, Shift, State
from rules.brothers.words import CONVICTS, Refused
from rules.game import Action, Seat
from rules.phrases import Message
from rules.play import BadMove, Draft

__all__ = ["GUIDE", "WITHIN_REACH", "Lift", "Part", "Window", "die_caption", "window_name"]

WITHIN_REACH = DIE[-1]
"""One roll can clear a window with no more bars than this."""


@dataclass(frozen=True, slots=True)
class Window:
    """Takes a bar from there, or puts the held one there. The first of a turn leaves the game at once."""

    number: int


@dataclass(frozen=True, slots=True)
class Lift:
    """Only picks a bar up, as the start of a drag does. None lets go of it."""

    window: int | None


class Part(Enum):
    """Of the board, besides its windows."""

    CARDS = auto()
    DIE = auto()
    BREAK_OUT = auto()


def window_name(state: State, window: int) -> str:
    bars = state.bars[window]
    text = tr_count("{convict}, {count} bar", "{convict}, {count} bars", bars)
    return (tr("{convict} is free") if window in state.closed else text).format(
        convict=say(CONVICTS[window]), count=bars
    )


def die_caption(number: int) -> tuple[str, ...]:
    """What a roll asks for."""
    if number == CAP:
        return tr("The guard!"), tr("No move")
    return (tr("1 bar out"), tr("{count} to move").format(count=number - 1))[: 1 if number == 1 else 2]


class BrothersGuide(Guide[State]):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene)
        self._held: int | None = None

    def follow(self, scene: Scene[State]) -> None:
        if scene.draft is not self.scene.draft:
            self._held = None
        super().follow(scene)

    def selection(self) -> int | None:
        """The window from which the player has lifted a bar, without yet putting it down."""
        return self._held

    def tap(self, tap: Tap) -> Effect:
        held, self._held = self._held, None
        match tap:
            case Window(target) if held is not None:
                return Effect(() if target == held else (Shift(held, target),))
            case Window(int(window)) | Lift(int(window)) if window in WINDOWS:
                if refusal := self._why_not_lift(window):
                    return Effect(refusal=refusal)
                if isinstance(tap, Window) and not self.scene.state.spent:
                    return Effect((Remove(window),))
                self._held = window
            case Part.BREAK_OUT:
                return self._break_out()
            case Action():
                return Effect((tap,))
        return Effect()

    def _why_not_lift(self, window: int) -> str:
        if not self.scene.draft:
            return say(BadMove.NOT_YOUR_TURN)
        if self.scene.draft.complete:
            return tr("Your roll is used up. Confirm your move, or undo it.")
        return "" if self.scene.state.bars[window] else say(Refused.NO_BARS(convict=CONVICTS[window]))

    def _break_out(self) -> Effect:
        if not (draft := self.scene.draft):
            return Effect(refusal=say(BadMove.NOT_YOUR_TURN))
        if draft.move:
            return Effect(refusal=say(Refused.BREAK_OUT_FIRST))
        if action := next((action for action in draft.actions() if isinstance(action, BreakOut)), None):
            return Effect((action,))
        # The rules' own refusal counts his bars, which would tell a neighbour who he is.
        return Effect(refusal=tr("This roll is not enough to free your brother."))

    @property
    def _someone_could_break_out(self) -> bool:
        """Judged on public facts, so that the button tells a neighbour nothing."""
        state, draft = self.scene.state, self.scene.draft
        if not draft or draft.move:
            return False
        lowest = sorted(state.bars[window] for window in state.open_windows)
        return sum(lowest[: len(state.hands[draft.view.seat])]) <= state.number

    def targets(self) -> Sequence[Target]:
        state, held = self.scene.state, self._held
        windows = state.barred if held is None else [one for one in state.open_windows if one != held]
        return [Target(Window(one), window_name(state, one)) for one in windows if self.scene.deciding]

    def buttons(self) -> Sequence[Offer]:
        return [Offer(Part.BREAK_OUT, tr("Break out!"), Tone.ACT)] if self._someone_could_break_out else []

    def prompt(self) -> str:
        state = self.scene.state
        left = state.number - state.spent
        if any(isinstance(action, BreakOut) for action in self.scene.hint):
            return tr("Hint: break out!")
        if self._held is not None and state.spent:
            return tr("Put the bar on another window.")
        if self._someone_could_break_out:
            text = tr("You rolled a {number}: break out if you can, or take one bar out.")
        elif state.number == 1:
            text = tr("You rolled a 1: take one bar out of the game.")
        elif not state.spent:
            text = tr("You rolled a {number}: first take one bar out of the game.")
        else:
            text = tr("Now move a bar to another window ({left} to go).")
        return text.format(number=state.number, left=left)

    def prompt_during(self, beats: Sequence[Beat]) -> str:
        acts = (beat.what.act for beat in beats if isinstance(beat.what, Moment))
        return tr("Your turn: the die is rolling.") if any(isinstance(act, Rolled) for act in acts) else ""

    def beats(self, before: State, events: Sequence[Message]) -> Sequence[Beat]:
        draft = self.scene.draft
        return tuple(stage(before, self.scene.state, events, by_hand=bool(draft and draft.move)))

    def needs_confirming(self, draft: Draft[State]) -> bool:
        return not isinstance(draft.move[-1], BreakOut)

    def active(self, state: State) -> tuple[Seat, ...]:
        return (state.turn,) if state.phase in (Phase.ROLL, Phase.MOVE) else ()

    def seat_note(self, state: State, seat: Seat) -> str:
        freed = revealed(self.scene.frames, self.scene.shown) if seat in state.freed else {}
        return say(tuple(CONVICTS[one] for one, holder in freed.items() if holder == seat))

    def tips(self) -> Sequence[TipText]:
        return tuple(self._tips())

    def _tips(self) -> Iterator[TipText]:
        scene, state, hand = self.scene, self.scene.state, self.hand()
        is_dealt = bool(hand) and state.phase not in (Phase.SHUFFLE, Phase.DEAL)
        if is_dealt and not (scene.peeking or state.closed or self._someone_could_break_out):
            text = tr_count(
                "This is the brother you must free. Press and hold the card to peek. Tell nobody!",
                "You must free both of these. Press and hold them to peek. Tell nobody!",
                len(hand),
            )
            yield TipText("brothers-peek", text, Part.CARDS)
        low = [window for window in state.open_windows if state.bars[window] <= WITHIN_REACH]
        if low and not scene.draft and not state.closed:
            text = tr("A flag means that one roll could free him. If he is not yours, bar him up again!")
            yield TipText("brothers-flag", text, Window(low[0]), fleeting=True)
        if not scene.deciding or scene.peeking:
            return
        if self._someone_could_break_out:
            text = tr("If your roll covers all your brother’s bars, break out and show your card.")
            yield TipText("brothers-out", text, Part.BREAK_OUT)
        elif not state.spent:
            text = tr("Pick a window to take a bar out. Always helping your own man gives him away!")
            yield TipText("brothers-remove", text, Part.DIE)
        else:
            text = (
                tr("The rest of your roll moves bars: tap one window and then another.")
                if by_touch()
                else tr("The rest of your roll moves bars: click one window and then another, or drag.")
            )
            yield TipText("brothers-shift", text, Part.DIE)


GUIDE = BrothersGuide
