"""The coach of the Security Officer: he posts his Guards, and makes an arrest in each courtyard."""

from present.colditz.coaching import HELPER, RUNNER, CoachingGuide
from present.colditz.pawns import Pawn
from present.screen import Goal
from present.words import tr
from rules.colditz import actions as do
from rules.colditz import arrest, guards
from rules.colditz.castle import OUTER_POSTS, SPOTS
from rules.colditz.paths import blockers, spread
from rules.colditz.plan import Space, Zone
from rules.colditz.state import GUARDS, SOLITARY, Off, Phase, State
from rules.game import Action

__all__ = ["GuardingGuide"]

_SUSPECTS = (HELPER, RUNNER)
"""One is in the inner courtyard, and the other in the outer one."""


def _catch(state: State, prey: Space) -> Action | None:
    """The next step of the cheapest arrest that the roll covers."""
    mp = state.turn.mp
    options: list[tuple[int, Action]] = [
        (route.mp, do.March(guard, route.path))
        for guard in GUARDS
        if state.guards[guard] >= 0
        for route in guards.guard_routes(state, guard, mp)
        if route.end == prey
    ]
    for post in guards.open_posts(state):
        if steps := spread(guards.guard_toll(state), {post: 1}, blockers(state), mp).get(prey):
            options.append((steps, do.Post(post)))
    return min(options, key=lambda option: option[0])[1] if options else None


class GuardingGuide(CoachingGuide):
    phases = (Phase.POSTING, Phase.TURN)

    def plan(self, state: State) -> Action | None:
        if state.phase is Phase.POSTING:
            return None if guards.posting_fault(state) else do.EndTurn()
        if not state.turn.rolled:
            return do.RollDice()
        exposed = (pow for pow in _SUSPECTS if state.pows[pow] >= 0 and not arrest.protection(state, pow))
        if step := next(filter(None, (_catch(state, state.pows[pow]) for pow in exposed)), None):
            return step
        vacant = [post for post in guards.open_posts(state) if post in OUTER_POSTS]
        manned = sum(post in state.guards for post in OUTER_POSTS)
        is_short = manned < guards.OUTER_GUARDS[-1] and Off.OFFICE in state.guards
        return do.Post(vacant[0]) if is_short and vacant and state.turn.mp else do.EndTurn()

    def prompt(self) -> str:
        state = self.scene.state
        match self._selection.pointed_out:
            case None if state.phase is Phase.POSTING and not self._selection.asking:
                return tr("Click the ringed posts, or press “Post them for me”.")
            case do.EndTurn() if state.phase is Phase.POSTING:
                return tr("Press Begin.")
            case do.March(guard) if self._selection.picked == Pawn(guard, is_guard=True):
                return tr("Now click the green ring at the end of the arrow.")
            case do.March(guard):
                return tr("Click {pawn}, where the arrow begins.").format(pawn=Pawn(guard, True).name(state))
            case do.Post():
                return tr("Click the post under the green arrow.")
        return super().prompt()

    def goals(self, state: State) -> tuple[Goal, ...]:
        return (
            Goal(tr("Post your Guards"), state.phase is not Phase.POSTING),
            Goal(tr("Make two arrests"), all(state.pows[pow] in SOLITARY for pow in _SUSPECTS)),
            Goal(tr("Outlast the clock"), state.players[state.security].place == 1),
        )

    def reason(self, state: State) -> str:
        if state.phase is Phase.POSTING:
            return tr(
                "You are the Security Officer, and win if no side gets two POWs out in time. Your Guards "
                "start on posts. Always cover the main gate: it is a quick way out."
            )
        match self._selection.suggestion:
            case do.RollDice():
                return tr(
                    "Two POWs have left the Appel area. The figure over each is your chance to reach him."
                )
            case do.March(path=path) if SPOTS[path[-1]].zone is Zone.INNER:
                return tr(
                    "Step onto a POW to arrest him. In the inner courtyard that works only while his side "
                    "holds equipment, as the list at the right shows."
                )
            case do.March():
                return tr(
                    "In the outer courtyard any POW can be arrested, and his side loses equipment. But each "
                    "arrest takes your Guard off the map, so beware of decoys."
                )
            case do.Post():
                return tr(
                    "A Guard from the Barracks reaches any empty post for 1 MP. That is your quickest way."
                )
            case do.EndTurn():
                return tr("You need not catch them all. Every round that passes is on your side.")
        return tr("In a real game, watch what each side makes: ropes mean a drop, and passes the gate.")
