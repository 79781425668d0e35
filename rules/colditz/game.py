"""Escape from Colditz behind the game interface: what is awaited, and which rule answers what."""

from collections.abc import Sequence

from rules.colditz import actions as do
from rules.colditz import (
    appel,
    arrest,
    do_or_die,
    guards,
    hands,
    interrupts,
    leaving,
    opening,
    playing,
    security,
    solitary,
    trading,
    turns,
    walking,
    workshop,
)
from rules.colditz.cards import CARDS, Deck
from rules.colditz.choices import choices
from rules.colditz.facts import facts
from rules.colditz.options import OPTIONS, ROLES
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit
from rules.colditz.state import DIE, Phase, State
from rules.colditz.words import Label
from rules.game import (
    Action,
    Decide,
    Face,
    Fact,
    Game,
    Outcome,
    Over,
    Resign,
    Roll,
    Seat,
    Slot,
    View,
    Waiting,
)
from rules.phrases import Phrase, Refusal
from rules.setup import Setup

# A card's point on the curve is hashed from the name of its deck.
_DECK_NAMES = {Deck.OPPORTUNITY: "opportunity", Deck.SECURITY: "security", Deck.DO_OR_DIE: "do-or-die"}
_FIRST = {
    Phase.POSTING: Refused.POST_FIRST,
    Phase.REROLL: Refused.REROLL_FIRST,
    Phase.TRADE: Refused.TRADE_FIRST,
    Phase.INTERRUPT: Refused.INTERRUPT_FIRST,
    Phase.FORFEIT: Refused.FORFEIT_FIRST,
    Phase.APPEL: Refused.APPEL_FIRST,
}
_ESCAPE_ONLY = (do.Walk, do.Free, do.Surrender, do.Make, do.MakeKit, do.Offer, do.DoOrDie)
_SECURITY_ONLY = (do.Post, do.March, do.Recall, do.Search)


class Colditz(Game[State]):
    code = "colditz"
    version = 2
    title = Label.TITLE
    seats = range(2, 7)
    action_types = do.ACTION_TYPES
    options = OPTIONS
    roles = ROLES
    cards = tuple(Face(_DECK_NAMES[printed.deck], printed.name) for printed in CARDS)

    def facts(self) -> Sequence[Fact]:
        return facts(self.version)

    def start(self, setup: Setup) -> Outcome[State]:
        return _outcome(opening.start(setup, self.version))

    def waiting(self, state: State) -> Waiting:
        match state.phase:
            case Phase.POSTING | Phase.TURN | Phase.REROLL:
                return Decide((state.turn.seat,))
            case Phase.TRADE | Phase.INTERRUPT | Phase.FORFEIT | Phase.APPEL:
                return Decide(state.asked[:1])
            case Phase.MOVEMENT_ROLL | Phase.SEARCH_ROLL | Phase.SHOT_ROLL:
                return Roll((DIE, DIE))
            case Phase.DASH_ROLL:
                return Roll((DIE,) * do_or_die.dice_count(state))
            case Phase.ROLE_LOT:
                return Roll((range(len(state.asked)),), lot=True)
            case Phase.PART_LOT:
                return Roll((range(len(state.spare_parts)),), lot=True)
            case Phase.SHUFFLE:
                return hands.next_shuffle(state)
            case Phase.DEAL:
                return hands.next_deal(state)
            case Phase.OVER:
                return Over()

    def actions(self, view: View[State]) -> Sequence[Action]:
        return choices(view)

    def act(self, state: State, seat: Seat, action: Action) -> Outcome[State]:
        scene = StateEdit(state)
        if isinstance(action, Resign):
            leaving.resign(scene, seat)
        elif state.phase is Phase.TURN:
            _take_turn(scene, action)
        else:
            _answer(scene, action)
        # A move goes on for as long as nothing is revealed and nobody else, chance included, has a say.
        return _outcome(scene, ends_move=bool(scene.claims) or self.waiting(scene.state) != Decide((seat,)))

    def rolled(self, state: State, values: tuple[int, ...]) -> Outcome[State]:
        scene = StateEdit(state)
        match state.phase:
            case Phase.ROLE_LOT:
                opening.seat_officers(scene, state.asked[values[0]])
            case Phase.PART_LOT:
                workshop.draw_part(scene, values[0])
                do_or_die.wind_up(scene)
            case Phase.MOVEMENT_ROLL:
                turns.roll(scene, values)
            case Phase.SEARCH_ROLL:
                appel.search(scene, values)
            case Phase.SHOT_ROLL:
                security.shoot(scene, values)
            case Phase.DASH_ROLL:
                do_or_die.run(scene, values)
        return _outcome(scene)

    def dealt(self, state: State) -> Outcome[State]:
        scene = StateEdit(state)
        if state.phase is Phase.SHUFFLE:
            hands.shuffled(scene)
        else:
            hands.dealt(scene)
        return _outcome(scene)

    def abandon(self, state: State, seat: Seat) -> Outcome[State]:
        scene = StateEdit(state)
        leaving.abandon(scene, seat)
        return _outcome(scene)

    def places(self, state: State) -> tuple[int | None, ...]:
        return tuple(player.place for player in state.players)

    def hand(self, state: State, seat: Seat) -> tuple[Slot, ...]:
        player = state.players[seat]
        return player.hand if player.do_or_die is None else (*player.hand, player.do_or_die)

    def deals_again(self, state: State) -> bool:
        return state.phase is not Phase.OVER

    def role(self, state: State, seat: Seat) -> Phrase | None:
        return None if state.phase is Phase.ROLE_LOT else state.players[seat].nation or Label.SECURITY


def _outcome(scene: StateEdit, *, ends_move: bool = True) -> Outcome[State]:
    return Outcome(scene.state, tuple(scene.events), tuple(scene.claims), ends_move)


def _take_turn(scene: StateEdit, action: Action) -> None:
    if scene.seat == scene.state.security:
        require(not isinstance(action, _ESCAPE_ONLY), Refused.ESCAPE_ONLY)
    else:
        require(not isinstance(action, _SECURITY_ONLY), Refused.SECURITY_ONLY)
    if scene.state.turn.fresh and not isinstance(action, do.DoOrDie):
        scene.change_turn(fresh=False)
    match action:
        case do.RollDice():
            turns.call_for_dice(scene)
        case do.EndTurn():
            turns.end(scene)
        case do.Play():
            playing.play(scene, action)
        case do.Discard():
            hands.discard(scene, action)
        case do.Walk():
            walking.walk(scene, action)
        case do.Free():
            solitary.free(scene, action)
        case do.Surrender():
            walking.surrender(scene, action)
        case do.Make():
            workshop.make(scene, action)
        case do.MakeKit():
            workshop.make_kit(scene, action)
        case do.Offer():
            trading.offer(scene, action)
        case do.DoOrDie():
            do_or_die.declare(scene, action)
        case do.Post():
            guards.post(scene, action)
        case do.March():
            guards.march(scene, action)
        case do.Recall():
            guards.recall(scene, action)
        case do.Search():
            appel.order_search(scene)
        case _:
            raise Refusal(Refused.NOT_ASKED())


def _answer(scene: StateEdit, action: Action) -> None:
    match scene.state.phase, action:
        case Phase.POSTING, do.Post() as post:
            guards.post(scene, post)
        case Phase.POSTING, do.EndTurn():
            opening.finish_posting(scene)
        case Phase.REROLL, do.RollDice():
            turns.call_for_dice(scene)
        case Phase.REROLL, do.Stand():
            turns.stand(scene)
        case Phase.TRADE, do.Accept() | do.Decline():
            trading.answer(scene, accepted=isinstance(action, do.Accept))
        case Phase.INTERRUPT, do.Interrupt() as interrupt:
            interrupts.interrupt(scene, interrupt)
        case Phase.INTERRUPT, do.Allow():
            interrupts.allow(scene)
        case Phase.FORFEIT, do.Forfeit() as forfeit:
            arrest.forfeit(scene, forfeit)
        case Phase.APPEL, do.Report() as report:
            appel.report(scene, report)
        case Phase.APPEL, do.Defy():
            appel.defy(scene)
        case phase, _:
            raise Refusal(_FIRST.get(phase, Refused.NOT_ASKED)())
