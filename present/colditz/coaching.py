"""The coach of the first escape: a plan that is worked out from any position, and the guide that tells it."""

from collections.abc import Sequence
from functools import lru_cache

from present.colditz.guide import ColditzGuide
from present.colditz.pawns import Pawn
from present.colditz.questions import Choice
from present.screen import Advice, Goal, TipText
from present.words import tr
from rules.colditz import actions as do
from rules.colditz import outlook, workshop
from rules.colditz.castle import CASTLE, SPOTS, TARGETS
from rules.colditz.gear import Gear, Item
from rules.colditz.paths import ANY_DISTANCE
from rules.colditz.plan import Space, Zone
from rules.colditz.state import ESCAPES_TO_WIN, Off, Phase, Pow, State
from rules.colditz.walking import pow_routes
from rules.game import Action

__all__ = ["FREE_MAN", "HELPER", "PUPIL", "RUNNER", "WORKER", "CoachingGuide", "has_won", "towards"]

PUPIL = 0
RUNNER, HELPER, WORKER, FREE_MAN = range(4)


def has_won(state: State) -> bool:
    return state.count(PUPIL, Off.ESCAPED) >= ESCAPES_TO_WIN


@lru_cache(maxsize=1)
def next_step(state: State) -> Action | None:
    """What the pupil should do in his turn. None once cutters can no longer get the runner out."""
    ways = outlook.ways_out(state, RUNNER) if state.pows[RUNNER] >= 0 else []
    held = state.mover.gear
    if not (has_won(state) or any(held.plus(Gear(cutters=1)).covers(way.spent) for way in ways)):
        return None
    if not state.turn.rolled:
        return do.RollDice()
    if has_won(state):
        return do.EndTurn()
    if way := next((way for way in ways if held.covers(way.spent)), None):
        return towards(state, RUNNER, {way.end})
    for make in workshop.assemblies(state, PUPIL):
        if isinstance(make, do.Make) and make.item is Item.CUTTERS:
            return make
    benches = {space for area in CASTLE.areas if area.makes is Item.CUTTERS for space in area.spaces}
    idle = (pow for pow in state.on_board(PUPIL) if pow != RUNNER and state.pows[pow] not in benches)
    return towards(state, next(idle, RUNNER), benches)


def towards(state: State, pow: Pow, goals: set[Space]) -> Action:
    """As far as the roll goes. He walks into a Guard only if that is where he is sent."""
    routes = [
        route
        for route in pow_routes(state, pow, ANY_DISTANCE)
        if route.end in goals or route.end not in state.guards
    ]
    way = next((route.path for route in routes if route.end in goals), ())
    legs = [route for route in routes if route.mp <= state.turn.mp and route.end in way]
    return do.Walk(pow, way[: way.index(legs[-1].end) + 1]) if legs else do.EndTurn()


class CoachingGuide(ColditzGuide):
    """The prompt says what to do next, and the advice says why. Other lessons build on this one."""

    phases: tuple[Phase, ...] = (Phase.TURN,)
    """Those in which the coach has something to say."""

    @property
    def _coached(self) -> bool:
        return self.scene.deciding and self.scene.state.phase in self.phases

    def suggestion(self) -> Action | None:
        return self.plan(self.scene.state) if self._coached else None

    def plan(self, state: State) -> Action | None:
        return next_step(state)

    @property
    def card_is_due(self) -> bool:
        """Whether the pupil should play his card before he ends the turn."""
        state = self.scene.state
        return self._selection.suggestion == do.EndTurn() and bool(state.mover.hand) and not has_won(state)

    def turn_is_done(self) -> bool:
        if self._selection.suggestion is None:
            return super().turn_is_done()
        return self._selection.suggestion == do.EndTurn() and not self.card_is_due

    def has_button(self, choice: Choice) -> bool:
        """The runner counts as stranded until he has cutters, but giving him up is no part of the lesson."""
        return super().has_button(choice) and choice.then != (do.Surrender(RUNNER),)

    def tips(self) -> Sequence[TipText]:
        return ()

    def prompt(self) -> str:
        match self._selection.pointed_out:
            case do.Make():
                return tr("Press the orange button to make the cutters.")
            case do.Walk(pow) if self._selection.picked == Pawn(pow):
                return tr("Now click the green ring at the end of the arrow.")
            case do.Walk(pow):
                return tr("Click POW {number}, in the orange ring.").format(
                    number=Pawn(pow).numeral(self.scene.state)
                )
            case do.EndTurn() if self.card_is_due:
                return tr("Click your card at the right, and play it.")
            case do.EndTurn():
                return tr("End your turn.")
        return super().prompt()

    def advice(self) -> Advice | None:
        state = self.scene.state
        if not self._coached and state.phase is not Phase.OVER:
            return None
        return Advice(self.reason(state), self.goals(state))

    def goals(self, state: State) -> tuple[Goal, ...]:
        won, place = has_won(state), state.pows[RUNNER]
        through = won or (place >= 0 and SPOTS[place].zone is Zone.OUTSIDE)
        return (
            Goal(tr("Make wire cutters"), through or state.players[PUPIL].gear.cutters > 0),
            Goal(tr("Get through the wire"), through),
            Goal(tr("Reach a flag"), won),
        )

    def reason(self, state: State) -> str:
        match self._selection.suggestion:
            case None if state.phase is Phase.OVER:
                return tr(
                    "There is more to find: ropes, keys, passes and tunnels. Try the decoy next, under More "
                    "lessons."
                )
            case do.RollDice() if state.round == self.scene.frames[0].state.round:
                return tr(
                    "The blue men are your prisoners of war, or POWs. Get two out to win. One is free "
                    "already. Number 1 waits at the wire with nothing to cut it, and the red figure is his "
                    "risk of arrest."
                )
            case do.RollDice():
                return tr("The Guards slept through your turn. Real ones will give chase!")
            case do.Make():
                return tr(
                    "Two POWs in rooms with the same round sign can make that equipment. Afterwards they go "
                    "back to the Appel area, in the middle of the yard."
                )
            case do.Walk(pow, path):
                return self._reason_to_walk(pow, path)
            case do.EndTurn() if has_won(state):
                return tr("He is free, and it cost your Escape Kit. You win when this round is over.")
            case do.EndTurn() if self.card_is_due:
                return tr(
                    "The roll takes you no further, but you hold a card. It lies face down, so that your "
                    "neighbour cannot read it."
                )
            case do.EndTurn():
                return tr("That is all for this turn. Until you end it, Undo takes your moves back.")
        return tr("My plan needed POW 1 and the wire. Undo your move, start again, or play on as you like.")

    def _reason_to_walk(self, pow: Pow, path: Sequence[Space]) -> str:
        if pow != RUNNER:
            return tr(
                "It takes two men to make cutters, in a room with the cutters sign. Each step costs one of "
                "the movement points (MP) that you rolled."
            )
        if path[-1] in TARGETS:
            return tr(
                "The flag is within reach. An escape also takes an Escape Kit: you have been given one, but "
                "in a real game you assemble it first."
            )
        if SPOTS[path[0]].zone is not Zone.OUTSIDE and SPOTS[path[-1]].zone is Zone.OUTSIDE:
            return tr(
                "One roll can be shared among your men. Going through the wire spends the cutters, and "
                "leaves a gap that Guards can use too."
            )
        return tr(
            "Keep running for the flag. Point at a space before you click, to see the risk of arrest there."
        )
