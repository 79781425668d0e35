"""The coach of the decoy: one POW gives himself up, so that another gets past a sentry."""

from present.colditz.coaching import HELPER, PUPIL, RUNNER, CoachingGuide, has_won, towards
from present.screen import Goal
from present.words import tr
from rules.colditz import actions as do
from rules.colditz import outlook
from rules.colditz.castle import SPOTS
from rules.colditz.gear import Item
from rules.colditz.plan import Zone
from rules.colditz.state import Off, Phase, State
from rules.game import Action

__all__ = ["DecoyGuide"]


class DecoyGuide(CoachingGuide):
    phases = (Phase.TURN, Phase.FORFEIT)

    def plan(self, state: State) -> Action | None:
        if state.phase is Phase.FORFEIT:
            return do.Forfeit(Item.ROPE)
        if has_won(state):
            return do.EndTurn()
        if state.pows[RUNNER] < 0:
            return None
        ways = (way for way in outlook.ways_out(state, RUNNER) if not way.spent.ropes)
        if not (way := next((way for way in ways if state.mover.gear.covers(way.spent)), None)):
            return None
        sentry = next((space for space in way.path if space in state.guards), None)
        if sentry is not None and state.pows[HELPER] < 0:
            return None
        if not state.turn.rolled:
            return do.RollDice()
        return towards(state, RUNNER, {way.end}) if sentry is None else towards(state, HELPER, {sentry})

    def prompt(self) -> str:
        if self._selection.pointed_out == do.Forfeit(Item.ROPE):
            return tr("Give up the rope, and keep the cutters.")
        return super().prompt()

    def goals(self, state: State) -> tuple[Goal, ...]:
        won, place = has_won(state), state.pows[RUNNER]
        return (
            Goal(tr("Draw the Guard off"), state.count(PUPIL, Off.OUTER_SOLITARY) > 0),
            Goal(tr("Get through the wire"), won or (place >= 0 and SPOTS[place].zone is Zone.OUTSIDE)),
            Goal(tr("Reach a flag"), won),
        )

    def reason(self, state: State) -> str:
        match self._selection.suggestion:
            case None if state.phase is Phase.OVER:
                return tr("A decoy costs a man and a piece of equipment, so save it for the run that counts.")
            case do.RollDice() if state.round == self.scene.frames[0].state.round:
                return tr(
                    "POW 1 has cutters, but a Guard stands on the weak spot in the wire, and nobody can pass "
                    "a Guard. POW 2 will be the decoy."
                )
            case do.Walk(pow) if pow == HELPER:
                return tr(
                    "A POW who steps onto a Guard forces an arrest. He goes to solitary, but the Guard must "
                    "leave the map to report it."
                )
            case do.Forfeit():
                return tr("An arrest beyond the inner courtyard costs one piece of equipment. Bring a spare.")
            case do.Walk(path=path) if SPOTS[path[0]].zone is not Zone.OUTSIDE:
                return tr("The way is clear. Run in this same turn, before another Guard takes his place.")
        return super().reason(state)
