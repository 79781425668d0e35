"""What can be done with a card in hand, and the questions that aim it. All of this gives the card away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from present.colditz.emblems import Emblem, emblem_of
from present.colditz.offers import cell_label
from present.colditz.pawns import Pawn
from present.colditz.questions import Answer, Choice, Question, Step, narrow, pawn_choice
from present.colditz.taps import Use
from present.scene import Scene
from present.screen import Offer
from present.words import say, tr, tr_count
from rules.colditz import actions as do
from rules.colditz import playing
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.do_or_die import dash_chance, dash_route, may_dash
from rules.colditz.refusals import Refused
from rules.colditz.state import HAND_LIMIT, Off, Phase, State
from rules.game import Action, Card, Slot
from rules.phrases import Refusal
from rules.play import Draft

__all__ = ["Uses", "uses"]


class Uses(NamedTuple):
    play: Choice | None = None
    discard: Choice | None = None
    obstacle: str = ""
    """Why the card cannot be played now."""

    def offers(self, slot: Slot) -> Iterator[Offer]:
        if self.play:
            yield replace(self.play.button, tap=Use(slot))
        elif self.obstacle:
            yield Offer(Use(slot), tr("Play"), enabled=False, detail=self.obstacle)
        if self.discard:
            yield replace(self.discard.button, tap=Use(slot, discards=True))


def uses(scene: Scene[State], slot: Slot) -> Uses:
    """None at all, unless the viewer is peeking at that card and is to move."""
    draft, state, names, card = scene.draft, scene.state, scene.names, scene.faces.get(slot)
    if not draft or draft.complete or card is None or slot not in scene.game.hand(state, draft.view.seat):
        return Uses()
    if state.phase is Phase.INTERRUPT:
        interrupt = do.Interrupt(slot, card)
        if _refusal(draft, interrupt, names):
            return Uses(obstacle=say(Refused.WRONG_INTERRUPT))
        return Uses(Choice(tr("Interrupt"), (interrupt,), urgent=True))
    if state.phase is not Phase.TURN:
        return Uses()
    if CARDS[card].effect is Effect.DO_OR_DIE:
        return _dash(draft, slot, card, names)
    too_many = len(state.mover.hand) > HAND_LIMIT
    discard = Choice(tr("Discard"), (do.Discard(slot, card),)) if too_many else None
    if plays := list(playing.plays(state, slot, card)):
        aimed = narrow(plays, *_steps(state, card, names), insist=True)
        return Uses(Choice(tr("Play"), aimed, urgent=True), discard)
    if _steps(state, card, names):
        return Uses(None, discard, tr("There is nobody to play it on now."))
    return Uses(None, discard, _refusal(draft, do.Play(slot, card), names))


def _refusal(draft: Draft[State], action: Action, names: Sequence[str]) -> str:
    try:
        draft.push(action)
    except Refusal as refusal:
        return say(refusal.reason, names)
    return ""


def _steps(state: State, card: Card, names: Sequence[str]) -> list[Step[do.Play]]:
    def pow(play: do.Play) -> Choice:
        return pawn_choice(state, Pawn(play.pow or 0))

    def guard(play: do.Play) -> Choice:
        return pawn_choice(state, Pawn(play.guard or 0, is_guard=True))

    def area(play: do.Play) -> Choice:
        cells = tuple(SPOTS[space].cell for space in CASTLE.areas[play.area or 0].spaces)
        return Choice(tr("Send him here"), cells=cells)

    def cell(play: do.Play) -> Choice:
        return Choice(cell_label(Off(state.pows[play.pow or 0])), emblem=Emblem.OPEN_DOOR)

    def loot(play: do.Play) -> Choice:
        assert play.seat is not None and play.item is not None, "Confiscation names both."
        label = tr("{name}: {item}").format(name=names[play.seat], item=say(play.item.label))
        return Choice(label, emblem=emblem_of(play.item))

    whom = tr("Pick the POW to play the card on.")
    match CARDS[card].effect:
        case Effect.RELEASE:
            return [(tr("Choose the cell to open."), cell)]
        case Effect.MOVE_FREELY:
            return [(whom, pow), (tr("Pick the room that he goes to."), area)]
        case Effect.HIDEAWAY:
            return [(whom, pow), (tr("Pick the safe area that he goes to."), area)]
        case Effect.STAFF_CAR | Effect.SHOOT_TO_KILL | Effect.ROOM_SEARCH | Effect.DETAIN:
            return [(whom, pow)]
        case Effect.DIVERSION:
            return [(tr("Pick the Guard to send away."), guard)]
        case Effect.CONFISCATION:
            return [(tr("Choose what to confiscate."), loot)]
    return []


def _dash(draft: Draft[State], slot: Slot, card: Card, names: Sequence[str]) -> Uses:
    state = draft.view.state
    if not state.turn.fresh:
        return Uses(obstacle=say(Refused.DASH_TOO_LATE))
    runners = tuple(
        Choice(
            Pawn(pow).name(state), _stake(state, do.DoOrDie(slot, card, pow)), cells=(Pawn(pow).cell(state),)
        )
        for pow in state.on_board(state.turn.seat)
        if may_dash(state, pow)
    )
    if not runners:
        why = (_refusal(draft, do.DoOrDie(slot, card, pow), names) for pow in state.on_board(state.turn.seat))
        return Uses(obstacle=next(why, tr("There is nobody to play it on now.")))
    question = Question(tr("Pick the POW who runs for it."), runners)
    return Uses(Choice(tr("Play"), question))


def _stake(state: State, dash: do.DoOrDie) -> Answer:
    """Failing puts the player out of the game, so the odds are shown first."""
    route, dice = dash_route(state, dash.pow), 2 * CARDS[dash.card].rolls
    if route and state.edition.risky_dash:
        odds = dash_chance(state, route.mp, CARDS[dash.card].rolls)
        chance = tr("less than 1") if 0 < odds < 0.01 else round(100 * odds)
        text = tr(
            "He needs {mp} before any die shows a 1: a chance of {chance} in 100. If he fails, you are out."
        ).format(mp=route.mp, chance=chance)
    elif route:
        text = tr_count(
            "He needs {mp} from {dice} die, which averages {mean}. If he fails, you are out.",
            "He needs {mp} from {dice} dice, which average {mean}. If he fails, you are out.",
            dice,
        )
    else:
        text = tr("He has no way to a target. If he tries, you are out.")
    choice = Choice(tr("Do or die!"), (dash,), Emblem.DIE, route=route, urgent=True)
    return Question(text.format(mp=route and route.mp, dice=dice, mean=dice * 7 // 2), (choice,))
