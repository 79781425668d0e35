"""The Security Officer's turn, in order of urgency."""

from bots.colditz import arrests, orders, patrols
from bots.colditz.atlas import INNER
from bots.colditz.position import Position
from bots.colditz.threats import Menace, menaces
from rules.colditz.actions import EndTurn, RollDice, Search, Stand
from rules.colditz.cards import ALARM_MP, Effect
from rules.colditz.castle import UNDERGROUND
from rules.colditz.state import HAND_LIMIT, Phase
from rules.colditz.turns import DRAWS_A_CARD
from rules.game import Action


def decide(at: Position) -> Action:
    turn = at.state.turn
    if at.state.phase is Phase.POSTING:
        return patrols.post_guards(at)
    if at.state.phase is Phase.REROLL:
        draws = turn.total <= DRAWS_A_CARD and len(at.hand) < HAND_LIMIT
        return Stand() if draws and not _at_large(at) else RollDice()
    if not turn.rolled:
        if turn.may_search and orders.should_search(at):
            return Search()
        return orders.call_appel(at) or RollDice()
    found = menaces(at)
    moving = _move(at, found) if turn.rolls else None
    return moving or orders.shoot(at) or orders.raid(at, found) or orders.shed(at) or EndTurn()


def _at_large(at: Position) -> list[int]:
    """The POWs who are beyond the inner courtyard and not on their way back."""
    homeward = {walker.pow for walker in at.state.homeward}
    return [
        pow
        for pow, space in enumerate(at.state.pows)
        if space >= 0 and space not in INNER and space not in UNDERGROUND and pow not in homeward
    ]


def _move(at: Position, found: list[Menace]) -> Action | None:
    state = at.state
    runners = _at_large(at)
    within_reach = arrests.prey(at)
    for pow in sorted(runners, key=lambda pow: -arrests.worth(at, pow)):
        space = state.pows[pow]
        if pow in within_reach and (action := arrests.arrest(at, pow)):
            return action
        if at.mp < at.watch.steps(space) <= at.mp + ALARM_MP and (alarm := at.card(Effect.ALARM)):
            return alarm
    if not at.mp:
        return None
    running = [m for m in found if m.pow in runners and m.weight >= 0.3]
    chases = [
        (m.weight * at.watch.promise(m.course, state.pows[m.pow], 7), -m.course.field[state.pows[m.pow]], m)
        for m in running
    ]
    if chases:
        hope, _, runner = max(chases, key=lambda chase: chase[:2])
        if hope >= at.skill.chase and (action := arrests.chase(at, runner)):
            return action
    if at.skill.inner:
        for pow in sorted(
            within_reach, key=lambda pow: at.watch.steps(state.pows[pow]) / arrests.worth(at, pow)
        ):
            if action := arrests.arrest(at, pow):
                return action
    return patrols.patrol(at, patrols.stations(at, found))
