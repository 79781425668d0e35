"""Serves one viewer at a table: takes updates and taps, and answers each with a screen and any intents."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from p2p.intents import GiveUp, Intent, SeatIntent, WishForTimer
from p2p.updates import Nudged, Table, Trouble
from present.attendance import Dismiss, banners, nudge_words
from present.composer import compose
from present.guide import Guide, Suggestion, guide_for
from present.languages import speaking, spoken
from present.playback import Playback
from present.proof.reveal import reveal_by
from present.scene import Scene
from present.screen import Command, Reveal, Screen, Tap
from present.story import Story
from present.words import say
from rules.game import Action, Seat
from rules.phrases import Refusal
from rules.play import BadMove, Draft

__all__ = ["Cue", "Presenter", "Response"]


class Cue(Enum):
    """A moment that deserves a sound, or a buzz."""

    TURN = auto()
    NUDGE = auto()
    WIN = auto()


@dataclass(frozen=True, slots=True)
class Response:
    screen: Screen
    intents: tuple[Intent, ...] = ()
    """For the client."""
    refusal: str = ""
    """Why the viewer's try was no good."""
    cues: tuple[Cue, ...] = ()
    thinking: Callable[[], Tap] | None = None
    """Slow work. Run it on another thread, and tap what it returns."""
    remark: str = ""
    """Passing news, such as a nudge."""


@dataclass(frozen=True, slots=True, eq=False)
class _Thought:
    start: Draft[Any]
    suggestion: Suggestion


class Presenter:
    """It is handed tables that `Table.seen_by` has cut down, which also says who the viewer is."""

    def __init__(
        self,
        table: Table,
        language: str | None = None,
        guide: Callable[[Scene[Any]], Guide[Any]] = guide_for,
        *,
        name: str = "",
        proved: bool = True,
        hints: bool = True,
    ) -> None:
        """A viewer with a `name` may take over a bot's seat.

        `proved` is False in a lesson, and `hints` where a coach has another plan.
        """
        self._language = language or spoken()
        self._name = name
        self._hints = hints
        self._dismissed: set[object] = set()
        self._story = Story()
        self._intents: list[Intent] = []
        self._is_thinking = self._has_cheered = self._has_folded = False
        self._called_at = -2
        self._answered_at = -1
        with speaking(self._language):
            self._play = Playback(table, guide, proved=proved)
            self.screen = self._compose()
        self._turn = self._play.turn

    @property
    def due(self) -> tuple[Seat, ...]:
        """The seats at this machine that could move now."""
        return self._turn.due

    @property
    def is_in_turn(self) -> bool:
        """Whether the viewer's turn is still going on, if only because dice are rolling for it."""
        play, turn = self._play, self._turn
        return bool(turn.draft) or turn.has_sent or turn.seat in play.guide.active(play.settled_state)

    def follow(self, update: Table | Trouble | Nudged) -> Response:
        with speaking(self._language):
            if isinstance(update, Table):
                is_called = not update.stand_in_calls.keys().isdisjoint(update.mine)
                rings = is_called and update.stand_in_calls != self._play.table.stand_in_calls
                self._play.follow(update)
                return self._respond(rings=rings)
            if isinstance(update, Nudged):
                response = self._respond(rings=update.seat in self._play.table.mine)
                return replace(response, remark=nudge_words(self._play.table, update))
            self._turn.unsend(update.seat)
            is_mine = update.seat is not None and update.seat == self._turn.seat
            return self._respond(say(update.reason, self._play.table.names) if is_mine else "")

    def tap(self, tap: Tap) -> Response:
        with speaking(self._language):
            try:
                return self._ask_for_hint() if tap is Command.HINT else self._respond(self._take(tap))
            except Refusal as refusal:
                return self._respond(say(refusal.reason, self._play.table.names))

    @property
    def _gives_hints(self) -> bool:
        """Only where nobody but bots could mind."""
        table = self._play.table
        return self._hints and table.bots.count(None) == len(table.mine) == 1

    def _take(self, tap: Tap) -> str:
        """Returns the guide's refusal, and raises that of the rules."""
        play, draft = self._play, self._turn.draft
        match tap:
            case Command.SHOWN:
                play.beats = ()
            case Command.SKIP:
                play.skip(to_own_move=play.is_alone)
            case Command.PEEK | Command.HIDE:
                play.peeking = tap is Command.PEEK
            case Command.UNDO if draft and draft.previous:
                self._turn.draft, play.beats = draft.previous, ()
            case Command.CONFIRM if draft and draft.complete:
                self._intents.append(self._turn.send(draft))
            case Command.CONFIRM if draft and (closing := play.guide.closing()):
                self._act(closing.action, confirmed=True)
            case Command():
                pass
            case _Thought():
                self._suggest(tap)
            case Dismiss(about):
                self._dismissed.add(about)
            case _ if isinstance(tap, SeatIntent | GiveUp | WishForTimer):
                self._intents.append(tap)
            case _:
                effect = play.guide.tap(tap)
                play.peeking = play.peeking if effect.peek is None else effect.peek
                for action in effect.actions:
                    self._act(action)
                return effect.refusal
        return ""

    def _act(self, action: Action, *, confirmed: bool = False) -> None:
        if not (before := self._turn.draft):
            raise Refusal(BadMove.NOT_YOUR_TURN())
        after = before.push(action)
        if after.complete and (confirmed or not self._play.guide.needs_confirming(after)):
            self._intents.append(self._turn.send(after))
        else:
            self._turn.draft = after
            self._play.act_out(before.view.state, after.events[len(before.events) :])

    def _ask_for_hint(self) -> Response:
        """Bots think in whole moves, so a move in the making is taken back, unless it is the hint's own."""
        start, guide = self._turn.draft, self._play.guide
        if not start or not self._gives_hints or self._is_thinking or self._turn.hint:
            return self._respond()
        while start.previous:
            start = start.previous
        self._is_thinking = True
        return replace(self._respond(), thinking=lambda: _Thought(start, guide.suggest(start.view)))

    def _suggest(self, thought: _Thought) -> None:
        self._is_thinking, turn, view = False, self._turn, thought.start.view
        if turn.draft and (turn.seat, self._play.pacer.frame.state) == (view.seat, view.state):
            turn.suggestion = thought.suggestion
            if thought.suggestion.move[: len(turn.draft.move)] != turn.draft.move:
                turn.draft, self._play.beats = thought.start, ()

    def _compose(self) -> Screen:
        asked = banners(self._play.table, self._name, self._dismissed)
        screen = compose(self._play, self._story, asked, gives_hints=self._gives_hints)
        return replace(screen, reveal=self._reveal())

    def _reveal(self) -> Reveal | None:
        """It makes way as soon as anybody could be kept waiting by it."""
        play, turn = self._play, self._play.turn
        reveal = reveal_by(play.table, play.settled)
        if reveal is None or any(reveal.dismiss == Dismiss(one) for one in self._dismissed):
            return None
        has_leisure = play.is_alone and not play.table.deadline and not (turn.draft and turn.draft.move)
        self._has_folded |= bool(turn.due) and not has_leisure
        return replace(reveal, folded=self._has_folded)

    def _respond(self, refusal: str = "", *, rings: bool = False) -> Response:
        self._play.go_on()
        self._answer_unasked()
        if self._play.shows_drafts and (shown := self._turn.show()):
            self._intents.append(shown)
        self.screen = self._compose()
        intents, self._intents = tuple(self._intents), []
        return Response(self.screen, intents, refusal, (Cue.NUDGE,) * rings + self._cues())

    def _answer_unasked(self) -> None:
        """Once only, so that an answer that the table hands back is left to the player."""
        play = self._play
        may_answer = play.guide.scene.open_hand and not play.beats and self._answered_at != play.pacer.shown
        if may_answer and self._turn.draft and (action := play.guide.foregone()):
            self._answered_at = play.pacer.shown
            self._act(action)
            play.go_on()

    def _cues(self) -> tuple[Cue, ...]:
        """The move's coming is signalled, but not again for a move that follows straight on."""
        cues, shown = [], self._play.pacer.shown
        if self._turn.due:
            cues += [Cue.TURN] * (shown not in (self._called_at, self._called_at + 1))
            self._called_at = shown
        if self._play.has_winner and not self._has_cheered:
            self._has_cheered = True
            cues.append(Cue.WIN)
        return tuple(cues)
