"""An Escape Officer's turn, in order of urgency, and his answers in other seats' turns."""

from random import Random

from bots.colditz import chores, opportunities, running, trading
from bots.colditz.atlas import INNER
from bots.colditz.last_resort import at_least, do_or_die
from bots.colditz.planning import errands, make_plan
from bots.colditz.position import Position
from rules.colditz import appel
from rules.colditz.actions import Allow, Defy, EndTurn, Forfeit, Interrupt, Report, RollDice, Stand
from rules.colditz.gear import Gear, Item
from rules.colditz.guards import in_range
from rules.colditz.state import HAND_LIMIT, Peril, Phase
from rules.colditz.turns import DRAWS_A_CARD
from rules.game import Action

_SEARCH_RISK = 0.35
"""A POW stays away from the Appel if a search is less likely than this to find him."""


def decide(at: Position, chance: Random) -> Action:
    match at.state.phase:
        case Phase.REROLL:
            return _reroll(at)
        case Phase.TRADE:
            return trading.answer(at)
        case Phase.INTERRUPT:
            return _interrupt(at)
        case Phase.FORFEIT:
            return _forfeit(at)
        case Phase.APPEL:
            return _answer_appel(at)
    if not at.state.turn.rolled:
        return do_or_die(at) or trading.offer(at, chance) or RollDice()
    return _take_turn(at)


def _take_turn(at: Position) -> Action:
    if action := running.drive_off(at) or opportunities.lay_part(at) or running.run(at):
        return action
    if action := opportunities.free_prisoner(at):
        return action
    plan = make_plan(at)
    work = errands(at, plan)
    return (
        chores.dig(at, plan)
        or chores.assemble(at, plan, work)
        or opportunities.move_freely(at, work)
        or chores.come_home(at)
        or chores.walk(at, work)
        or opportunities.hide(at)
        or opportunities.shed(at, plan)
        or EndTurn()
    )


def _reroll(at: Position) -> Action:
    """A low double is worth a card, unless a POW is on the run."""
    hurried = any(running.is_committed(at, pow) for pow in at.men)
    draws = at.state.turn.total <= DRAWS_A_CARD and len(at.hand) < HAND_LIMIT
    return Stand() if draws and not hurried else RollDice()


def _interrupt(at: Position) -> Action:
    threat = at.state.threat
    assert threat, "The phase is INTERRUPT."
    card = at.card(threat.peril.stopped_by)
    if threat.peril is Peril.ARREST and threat.pow is not None and len(at.hand) < HAND_LIMIT:
        # A Bribe is kept for a POW on the run, while there is room in the hand.
        card = card if running.is_committed(at, threat.pow) else None
    return Interrupt(card.slot, card.card) if card else Allow()


def _forfeit(at: Position) -> Action:
    def loss(item: Item) -> tuple[float, float]:
        less = at.means.minus(Gear.of(item))
        chance = 0.0
        if at.state.turn.seat == at.seat:
            then = Position(at.view, at.skill)
            then.means = less
            run = running.best_run(then, at.mp, at.watch, at.blocked)
            chance = run.chance if run else 0.0
        return -chance, make_plan(at, less).cost

    return Forfeit(min(at.player.gear.kinds, key=loss))


def _answer_appel(at: Position) -> Action:
    """Report whoever a search would probably find, and whoever has no business where he is."""
    ranges = in_range(at.state, 12)
    busy = {pow for pow, _ in errands(at, make_plan(at))}
    for pow in appel.called(at.state, at.seat):
        space = at.men[pow]
        needed = pow in busy or (space not in INNER and running.is_committed(at, pow))
        if not needed or at_least(ranges.get(space, 13), 2) > _SEARCH_RISK:
            return Report(pow)
    return Defy()
