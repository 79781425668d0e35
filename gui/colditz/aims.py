"""What can be done with a card in hand, and the questions that aim it. All of this gives the card away."""

from collections.abc import Sequence
from typing import NamedTuple

from gui.colditz.art.emblems import Emblem, emblem_of
from gui.colditz.offers import cell_label
from gui.colditz.pawns import Pawn
from gui.colditz.questions import Answer, Option, Question, Step, narrow, pawn_option
from present.words import say, tr
from rules.colditz import actions as do
from rules.colditz import playing
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.do_or_die import dash_route
from rules.colditz.refusals import Refused
from rules.colditz.state import HAND_LIMIT, Off, Phase, State
from rules.game import Action, Card, Slot
from rules.phrases import Refusal
from rules.play import Draft


class Uses(NamedTuple):
    options: tuple[Option, ...] = ()
    obstacle: str = ""
    """Why the card cannot be played now."""


def uses(draft: Draft[State] | None, slot: Slot, card: Card, names: Sequence[str]) -> Uses:
    if not draft or draft.complete:
        return Uses()
    state = draft.view.state
    if state.phase is Phase.INTERRUPT:
        interrupt = do.Interrupt(slot, card)
        if _refusal(draft, interrupt, names):
            return Uses(obstacle=say(Refused.WRONG_INTERRUPT))
        return Uses((Option(tr("Interrupt"), (interrupt,), urgent=True),))
    if state.phase is not Phase.TURN:
        return Uses()
    if CARDS[card].effect is Effect.DO_OR_DIE:
        return _dash(state, slot, card)
    too_many = len(state.mover.hand) > HAND_LIMIT
    discard = (Option(tr("Discard"), (do.Discard(slot, card),)),) if too_many else ()
    if plays := list(playing.plays(state, slot, card)):
        aimed = narrow(plays, *_steps(state, card, names), insist=True)
        return Uses((Option(tr("Play"), aimed, urgent=True), *discard))
    if _steps(state, card, names):
        return Uses(discard, tr("There is nobody to play it on now."))
    return Uses(discard, _refusal(draft, do.Play(slot, card), names))


def _refusal(draft: Draft[State], action: Action, names: Sequence[str]) -> str:
    try:
        draft.push(action)
    except Refusal as refusal:
        return say(refusal.reason, names)
    return ""


def _steps(state: State, card: Card, names: Sequence[str]) -> list[Step[do.Play]]:
    def pow(play: do.Play) -> Option:
        return pawn_option(state, Pawn(play.pow or 0))

    def guard(play: do.Play) -> Option:
        return pawn_option(state, Pawn(play.guard or 0, is_guard=True))

    def area(play: do.Play) -> Option:
        cells = tuple(SPOTS[space].cell for space in CASTLE.areas[play.area or 0].spaces)
        return Option(tr("Send him here"), cells=cells)

    def cell(play: do.Play) -> Option:
        return Option(cell_label(Off(state.pows[play.pow or 0])), emblem=Emblem.OPEN_DOOR)

    def loot(play: do.Play) -> Option:
        assert play.seat is not None and play.item is not None, "Confiscation names both."
        label = tr("{name}: {item}").format(name=names[play.seat], item=say(play.item.label))
        return Option(label, emblem=emblem_of(play.item))

    whom = tr("Click the POW to play the card on.")
    match CARDS[card].effect:
        case Effect.RELEASE:
            return [(tr("Choose the cell to open."), cell)]
        case Effect.MOVE_FREELY:
            return [(whom, pow), (tr("Click the room that he goes to."), area)]
        case Effect.HIDEAWAY:
            return [(whom, pow), (tr("Click the safe area that he goes to."), area)]
        case Effect.STAFF_CAR | Effect.SHOOT_TO_KILL | Effect.ROOM_SEARCH | Effect.DETAIN:
            return [(whom, pow)]
        case Effect.DIVERSION:
            return [(tr("Click the Guard to send away."), guard)]
        case Effect.CONFISCATION:
            return [(tr("Choose what to confiscate."), loot)]
    return []


def _dash(state: State, slot: Slot, card: Card) -> Uses:
    if not state.turn.fresh:
        return Uses(obstacle=say(Refused.DASH_TOO_LATE))
    runners = tuple(
        Option(
            Pawn(pow).name(state), _stake(state, do.DoOrDie(slot, card, pow)), cells=(Pawn(pow).cell(state),)
        )
        for pow in state.on_board(state.turn.seat)
    )
    if not runners:
        return Uses(obstacle=tr("There is nobody to play it on now."))
    question = Question(tr("Click the POW who runs for it."), runners)
    return Uses((Option(tr("Play"), question),))


def _stake(state: State, dash: do.DoOrDie) -> Answer:
    """Failing puts the player out of the game, so the odds are shown first."""
    route, dice = dash_route(state, dash.pow), 2 * CARDS[dash.card].rolls
    if route:
        text = tr("He needs {mp} from {dice} dice, which average {mean}. If he fails, you are out.")
    else:
        text = tr("He has no way to a target. If he tries, you are out.")
    option = Option(tr("Do or die!"), (dash,), Emblem.DIE, route=route, urgent=True)
    return Question(text.format(mp=route and route.mp, dice=dice, mean=dice * 7 // 2), (option,))
