"""The counting that the window does for the player: where a pawn can go, at what cost and at what risk."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gui import theme
from gui.colditz.pawns import Pawn
from present.words import say, tr
from rules.colditz import GAME, appel, arrest, outlook
from rules.colditz.actions import Walk
from rules.colditz.castle import SPOTS, TARGETS
from rules.colditz.guards import guard_routes, in_range
from rules.colditz.paths import ANY_DISTANCE, Route
from rules.colditz.plan import Cell
from rules.colditz.refusals import Refused
from rules.colditz.solitary import is_immune
from rules.colditz.state import DIE, Phase, Pow, State, Turn
from rules.colditz.turns import MOST_ROLLS
from rules.colditz.walking import pow_routes
from rules.game import Seat

_BEST_ROLL = 2 * DIE[-1] * MOST_ROLLS


class Remark(NamedTuple):
    text: str
    colour: str = theme.MIST


def routes_by_cell(state: State, pawn: Pawn) -> Mapping[Cell, Sequence[Route]]:
    """However far they go, shortest first. A cell with a tunnel below has the routes to both."""
    found = defaultdict(list)
    for route in (guard_routes if pawn.is_guard else pow_routes)(state, pawn.number, ANY_DISTANCE):
        found[SPOTS[route.end].cell].append(route)
    return dict(found)


def mp_of(state: State, seat: Seat) -> int | None:
    """What a seat has left to spend, or None if it has yet to roll."""
    rolled = state.turn.seat == seat and state.turn.rolled
    return state.turn.mp if rolled else None


def percent(chance: float) -> int:
    """Rounded, but never to a certainty that is not one."""
    return round(100 * chance) if round(chance, 9) in (0, 1) else max(1, min(99, round(100 * chance)))


def _chance(state: State, mp: int) -> float:
    left = mp_of(state, state.security)
    return outlook.odds(mp) if left is None or state.phase is Phase.REROLL else float(mp <= left)


def _search_odds(state: State) -> dict[Pow, float]:
    """For each POW whom the Appel calls, the chance that a general search would find him."""
    ranges, rolls = in_range(state, 2 * DIE[-1]), [first + second for first in DIE for second in DIE]
    called = (
        pow for seat in state.officers for pow in appel.called(state, seat) if not is_immune(state, pow)
    )
    return {
        pow: sum(total >= ranges[state.pows[pow]] for total in rolls) / len(rolls)
        for pow in called
        if state.pows[pow] in ranges
    }


def dangers(state: State) -> dict[Pow, float]:
    """For each POW whom a Guard may arrest and could reach, the chance that the dice allow it."""
    if state.phase is Phase.APPEL:
        return _search_odds(state)
    exposed = [
        pow for pow, place in enumerate(state.pows) if place >= 0 and not arrest.protection(state, pow)
    ]
    reach = outlook.guard_reach(state, limit=_BEST_ROLL) if exposed else {}
    chances = {pow: _chance(state, reach[state.pows[pow]]) for pow in exposed if state.pows[pow] in reach}
    return {pow: chance for pow, chance in chances.items() if chance >= 0.005}


def danger(state: State, pow: Pow) -> Remark:
    if state.phase is Phase.APPEL:
        text = tr("Chance that a general search finds him: {percent}%.")
        return Remark(text.format(percent=percent(_search_odds(state).get(pow, 0))), theme.LAMP)
    match arrest.protection(state, pow):
        case Refused.NO_EQUIPMENT:
            return Remark(tr("Safe from Guards while his side has no equipment."), theme.GOOD)
        case Refused():
            return Remark(tr("Safe from arrest."), theme.GOOD)
    mp = outlook.guard_reach(state, limit=_BEST_ROLL).get(state.pows[pow])
    if mp is None:
        return Remark(tr("No Guard can reach him there."), theme.GOOD)
    chance = _chance(state, mp)
    text = tr("Risk of arrest: {percent}%. A Guard needs {mp} MP.")
    return Remark(text.format(percent=percent(chance), mp=mp), theme.BAD if chance > 0.1 else theme.LAMP)


def price(route: Route) -> str:
    if any(route.spent):
        return tr("{mp} MP, {items}").format(mp=route.mp, items=say(route.spent.labels))
    return tr("{mp} MP").format(mp=route.mp)


def prospects(state: State, pawn: Pawn, route: Route) -> list[Remark]:
    """Whether the dice cover a route, and what awaits the pawn at its end."""
    remarks, mp = [], mp_of(state, pawn.seat(state))
    if mp is None:
        text = tr("Chance of rolling that much: {percent}%.")
        remarks.append(Remark(text.format(percent=percent(outlook.odds(route.mp)))))
    elif route.mp > mp:
        text = tr("Too far for this turn, by {mp} MP.")
        remarks.append(Remark(text.format(mp=route.mp - mp), theme.BAD))
        if route.end in TARGETS:
            return remarks
    return [*remarks, *_arrival(state, pawn, route)]


def _arrival(state: State, pawn: Pawn, route: Route) -> list[Remark]:
    end = route.end
    if pawn.is_guard:
        return [Remark(tr("Arrests this POW."), theme.GOOD)] if end in state.pows else []
    if end in state.guards:
        return [Remark(tr("Forces an arrest, which takes this Guard away."), theme.BAD)]
    if end in TARGETS:
        return [Remark(tr("He escapes!"), theme.GOOD)]
    # The walk is tried for real, as it may leave a marker for Guards to follow, or use the last equipment.
    seat = pawn.seat(state)
    supposed = replace(state, phase=Phase.TURN, turn=Turn(seat, rolls=1, mp=route.mp))
    return [danger(GAME.act(supposed, seat, Walk(pawn.number, route.path)).state, pawn.number)]
