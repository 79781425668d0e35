"""What taps on the castle and its buttons mean, and what the player is told."""

from collections.abc import Sequence
from dataclasses import replace

from present.colditz import hints, moments, moves, places, story, trade
from present.colditz.aims import uses
from present.colditz.emblems import Emblem
from present.colditz.pawns import Pawn, on_board, standing_on
from present.colditz.questions import Answer, Bargain, Choice, Question
from present.colditz.selection import FollowUp, Selection, select
from present.colditz.taps import Call, Choose, Control, Pick, Use
from present.colditz.targets import targets
from present.colditz.tips import first_game_tips
from present.guide import Closing, Effect, Guide, Suggestion
from present.scene import Beat, Scene
from present.screen import HandCard, Offer, Tap, Target, TipText, Tone
from present.words import say, tr
from rules.colditz import actions as do
from rules.colditz.cards import CARDS
from rules.colditz.guards import posting_fault
from rules.colditz.plan import Cell
from rules.colditz.state import HAND_LIMIT, Phase, State
from rules.game import Action, Seat, View
from rules.phrases import Message
from rules.play import Draft

__all__ = ["GUIDE", "ColditzGuide"]

_NOBODYS_TURN = (Phase.ROLE_LOT, Phase.OVER)


class ColditzGuide(Guide[State]):
    shows_drafts = opens_hand = True
    easy_backlog = 25  # A round of five bots.

    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene)
        self._select(None)

    def follow(self, scene: Scene[State]) -> None:
        old, now = self.scene, self._selection
        super().follow(scene)
        moved_on = scene.draft is not old.draft or scene.state != old.state or scene.seat != old.seat
        moved_on |= scene.shown != old.shown and not scene.draft
        if moved_on:
            self._select(now.picked if now.picked and self._stays_picked(now.picked, old) else None)
        elif now.secret and not scene.sees_cards:
            self._select(now.picked)
        elif self.suggestion() != now.suggestion:
            self._select(now.picked, now.follow_up)

    def _stays_picked(self, pawn: Pawn, old: Scene[State]) -> bool:
        """While others move he does, and so does one's own pawn for as long as nobody has moved."""
        scene, state = self.scene, self.scene.state
        if not state.pows or pawn.place(state) < 0:
            return False
        if not (scene.deciding or old.draft) and scene.seat == old.seat:
            return True
        return pawn.seat(state) == scene.seat and (old.state.pows, old.state.guards) == (
            state.pows,
            state.guards,
        )

    def _select(self, pawn: Pawn | None, follow_up: FollowUp | None = None) -> Effect:
        self._selection = select(self.scene, pawn, follow_up, self.suggestion())
        self._targets = targets(self._selection, self.scene.names)
        return Effect()

    def suggestion(self) -> Action | None:
        """The action to point out on the map."""
        return self.scene.hint[0] if self.scene.hint else None

    # What the player does

    def tap(self, tap: Tap) -> Effect:
        now, scene = self._selection, self.scene
        match tap:
            case Pick(cell):
                return self._pick(cell if now.choices_on(cell) else now.meant_by(cell))
            case Call(pawn) if pawn in on_board(scene.state):
                cell = pawn.cell(scene.state)
                return self._pick(cell) if now.asking or now.choices_on(cell) else self._select(pawn)
            case Choose():
                return self._answer(next((choice.then for choice in now.choices if choice.tap == tap), ()))
            case Use(slot, discards):
                play, discard, obstacle = uses(scene, slot)
                chosen = discard if discards else play
                return self._answer(chosen.then, secret=True) if chosen else Effect(refusal=obstacle)
            case Control():
                return self._control(tap)
            case Action():
                return self._answer((tap,))
        return Effect()

    def _control(self, control: Control) -> Effect:
        match control:
            case Control.OPEN_HAND:
                return Effect(peek=True)
            case Control.TRADE:
                return self._answer(trade.open_trade(self.scene))
            case Control.FOLLOW_HINT:
                return self._answer(self.scene.hint[:1])
            case Control.CANCEL:
                return self._select(self._selection.picked if self._selection.asking else None)

    def _pick(self, cell: Cell) -> Effect:
        now, state = self._selection, self.scene.state
        here, picked = standing_on(state, cell), now.picked
        if choices := now.choices_on(cell):
            buttons = tuple(replace(choice, cells=()) for choice in choices)
            return self._answer(choices[0].then if len(choices) == 1 else Question(tr("Which one?"), buttons))
        if now.asking:
            return Effect(refusal=tr("Choose one of the marked options, or cancel."))
        if picked and (routes := now.affordable(cell)):
            return self._answer(moves.take(state, picked, routes, self.scene.names))
        if picked in here:
            return self._select(next(iter(here[here.index(picked) + 1 :]), None))
        if own := [pawn for pawn in here if now.owns(pawn)]:
            return self._select(own[0])
        if picked and now.owns(picked) and now.deciding:
            return self._try(picked, cell)
        return self._select(here[0] if here else None)

    def _try(self, pawn: Pawn, cell: Cell) -> Effect:
        if action := moves.doomed_try(self.scene.state, pawn, cell):
            return self._answer((action,))
        if places.crossing_at(cell) is not None:
            return Effect(refusal=tr("To cross here, pick a space on the other side."))
        return self._select(None)

    def _answer(self, answer: Answer, *, secret: bool = False) -> Effect:
        """Whoever acts puts their cards away."""
        now = self._selection
        match answer:
            case Question():
                return self._select(now.picked, FollowUp(answer, now.secret or secret))
            case Bargain():
                return self._answer(trade.haggle(self.scene.state, answer, self.scene.names))
            case Control():
                return self._control(answer)
            case _:
                return Effect(answer, peek=False) if answer else Effect()

    # What the player is shown

    def selection(self) -> Selection:
        return self._selection

    def targets(self) -> Sequence[Target]:
        return self._targets

    def buttons(self) -> Sequence[Offer]:
        now = self._selection
        offers = [choice.button for choice in now.choices if self.has_button(choice)]
        if now.asking:
            return [*offers, Offer(Control.CANCEL, tr("Cancel"))]
        if self.scene.hint:
            offers.append(Offer(Control.FOLLOW_HINT, tr("Follow the hint")))
        if trade.open_trade(self.scene):
            offers.append(Offer(Control.TRADE, tr("Trade"), emblem=Emblem.SWAP))
        if now.picked:
            offers.append(Offer(Control.CANCEL, tr("Deselect"), Tone.QUIET))
        return offers

    def has_button(self, choice: Choice) -> bool:
        return not choice.cells

    def hand(self) -> Sequence[HandCard]:
        """While a card is aimed, all lie face down again, so as not to cover the map."""
        return [
            HandCard(held.slot) if self._selection.secret else self._readable(held) for held in super().hand()
        ]

    def _readable(self, held: HandCard) -> HandCard:
        if held.card is None:
            return held
        return replace(
            held, text=say(CARDS[held.card].text), uses=tuple(uses(self.scene, held.slot).offers(held.slot))
        )

    def tips(self) -> Sequence[TipText]:
        scene, now = self.scene, self._selection
        return () if scene.peeking or now.asking else tuple(first_game_tips(now, open_hand=scene.open_hand))

    def prompt(self) -> str:
        now = self._selection
        if self.scene.hint and not now.asking:
            return hints.sentence(self.scene)
        return now.question.text if now.question else ""

    def suggest(self, view: View[State]) -> Suggestion:
        move = super().suggest(view).move
        return Suggestion(move, reasons=tuple(hints.reasons(Draft(self.scene.game, view), move)))

    def beats(self, before: State, events: Sequence[Message]) -> Sequence[Beat]:
        return tuple(moments.stage(self.scene, before.turn, events))

    def foregone(self) -> Action | None:
        scene = self.scene
        if not scene.draft or scene.state.phase is not Phase.INTERRUPT:
            return None
        can_interrupt = any(isinstance(action, do.Interrupt) for action in scene.draft.actions())
        return None if can_interrupt else do.Allow()

    @staticmethod
    def retell(event: Message, state: State, names: Sequence[str]) -> tuple[str, Tone]:
        return story.retell(event, state, names), story.TONES.get(event.code, Tone.PLAIN)

    def needs_confirming(self, draft: Draft[State]) -> bool:
        """A slip on the map must not start an arrest that cannot be taken back."""
        return isinstance(draft.move[-1], do.Walk | do.March | do.Surrender)

    def closing(self) -> Closing | None:
        state = self.scene.state
        if state.phase is Phase.POSTING and not posting_fault(state):
            return Closing(tr("Begin"), do.EndTurn(), due=True)
        if state.phase is Phase.TURN and state.turn.rolled:
            return Closing(tr("End turn"), do.EndTurn(), self.turn_is_done())
        return None

    def turn_is_done(self) -> bool:
        state = self.scene.state
        return not state.turn.mp and len(state.mover.hand) <= HAND_LIMIT

    def active(self, state: State) -> tuple[Seat, ...]:
        return super().active(state) or (() if state.phase in _NOBODYS_TURN else (state.turn.seat,))


GUIDE = ColditzGuide
