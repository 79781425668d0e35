"""An Escape Officer's turn, in order of urgency, and his answers in other seats' turns."""

from random import Random

from bots.colditz import breakout, chores, opportunities, running, trading
from bots.colditz.errands import COVER, errands
from bots.colditz.last_resort import do_or_die
from bots.colditz.planning import make_plan
from bots.colditz.position import Position
from bots.colditz.watch import MEAN_ROLL, search_risks
from rules.colditz import appel
from rules.colditz.actions import Allow, Defy, EndTurn, Forfeit, Interrupt, Report, RollDice, Stand
from rules.colditz.cards import Effect
from rules.colditz.gear import Item
from rules.colditz.state import HAND_LIMIT, Peril, Phase
from rules.colditz.workshop import assemblies
from rules.game import Action

_WALK_BACK = 7
"""The movement points that a POW loses by reporting to the Appel."""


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
    return (
        breakout.drive_off(at)
        or at.card(Effect.KIT_PART)
        or chores.make_kit(at)
        or breakout.break_out(at)
        or opportunities.free_prisoner(at)
        or _prepare(at)
        or opportunities.hide(at)
        or opportunities.shed(at)
        or EndTurn()
    )


def _prepare(at: Position) -> Action | None:
    """Work towards the next run."""
    if not (at.mp or at.card(Effect.MOVE_FREELY) or any(assemblies(at.state, at.seat))):
        return None
    plan = make_plan(at)
    work = errands(at, plan)
    return (
        chores.dig(at, plan)
        or chores.come_home(at)
        or opportunities.move_freely(at, work)
        or chores.make_equipment(at, work)
        or chores.walk(at, work)
    )


def _reroll(at: Position) -> Action:
    """A low double is worth a card, unless a POW is on the run."""
    on_the_run = any(running.is_committed(at, pow) for pow in at.men)
    poised = at.skill.reckons_rolls and any(running.starts(at, round(MEAN_ROLL)))
    return Stand() if at.would_draw and not (on_the_run or poised) else RollDice()


def _interrupt(at: Position) -> Action:
    """While there is room in the hand, a Bribe is kept for a POW on the run."""
    threat = at.state.threat
    assert threat, "Only a threat can be interrupted."
    card = at.card(threat.peril.stopped_by)
    petty = (
        threat.peril is Peril.ARREST and threat.pow is not None and not running.is_committed(at, threat.pow)
    )
    if card is None or (petty and len(at.hand) < HAND_LIMIT):
        return Allow()
    return Interrupt(card.slot, card.card)


def _forfeit(at: Position) -> Action:
    """Keep what a run in this same turn needs, and after that what the plan does."""

    def loss(item: Item) -> tuple[float, float]:
        then = at.after(Forfeit(item))
        goes_on = then.state.phase is Phase.TURN and then.state.turn.seat == at.seat
        run = running.best_run(then) if goes_on else None
        return -(run.chance if run else 0), make_plan(then).cost

    return Forfeit(min(at.player.gear.kinds, key=loss))


def _answer_appel(at: Position) -> Action:
    """Report whoever is not worth the risk of a search, and whoever has no business where he is."""
    called = appel.called(at.state, at.seat)
    busy = {errand.pow for errand in errands(at, make_plan(at)) if errand.goal is not COVER}
    for pow, risk in zip(called, search_risks(at.state, called), strict=True):
        needed = pow in busy or running.is_committed(at, pow)
        if not needed or risk * at.arrest_cost > (1 - risk) * _WALK_BACK:
            return Report(pow)
    return Defy()
