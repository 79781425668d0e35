"""The counting that is done for the player: where a pawn can go, at what cost and at what risk."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from present.colditz.pawns import Pawn
from present.screen import Tone
from present.words import say, tr
from rules.colditz import GAME, appel, arrest, outlook
from rules.colditz.actions import Walk
from rules.colditz.castle import CASTLE, POSTS, SPOTS, TARGETS
from rules.colditz.guards import guard_routes, in_range
from rules.colditz.paths import ANY_DISTANCE, Route
from rules.colditz.plan import Cell, Space
from rules.colditz.refusals import Refused
from rules.colditz.scene import StateEdit
from rules.colditz.solitary import is_immune
from rules.colditz.state import DIE, Phase, Pow, State, Turn
from rules.colditz.turns import MOST_ROLLS
from rules.colditz.walking import pow_routes
from rules.game import Seat

__all__ = [
    "Arrivals",
    "Remark",
    "danger",
    "dangers",
    "mp_of",
    "percent",
    "price",
    "prospects",
    "risk_tone",
    "routes_by_cell",
]

_BEST_ROLL = 2 * DIE[-1] * MOST_ROLLS


class Remark(NamedTuple):
    text: str
    tone: Tone = Tone.QUIET
    brief: str = ""
    """The same in a word or two, for a list, if the text is longer."""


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
        return Remark(text.format(percent=percent(_search_odds(state).get(pow, 0))), Tone.NOTE)
    return _exposure(state, pow, outlook.guard_reach(state, limit=_BEST_ROLL))


def _exposure(state: State, pow: Pow, reach: Mapping[Space, int]) -> Remark:
    match arrest.protection(state, pow):
        case Refused.NO_EQUIPMENT:
            return Remark(tr("Safe from Guards while his side has no equipment."), Tone.GOOD, tr("safe"))
        case Refused():
            return Remark(tr("Safe from arrest."), Tone.GOOD, tr("safe"))
    if (mp := reach.get(state.pows[pow])) is None:
        return Remark(tr("No Guard can reach him there."), Tone.GOOD, tr("safe"))
    chance = _chance(state, mp)
    text = tr("Risk of arrest: {percent}%. A Guard needs {mp} MP.").format(percent=percent(chance), mp=mp)
    return Remark(text, risk_tone(chance), tr("{percent}% risk").format(percent=percent(chance)))


def risk_tone(chance: float) -> Tone:
    return Tone.BAD if chance > 0.1 else Tone.NOTE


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
        remarks.append(Remark(text.format(mp=route.mp - mp), Tone.BAD))
        if route.end in TARGETS:
            return remarks
    arrival = Arrivals(state, pawn).by(route)
    return [*remarks, arrival] if arrival else remarks


class Arrivals:
    """What awaits one pawn at the ends of his routes. Hundreds of them share a few searches."""

    def __init__(self, state: State, pawn: Pawn) -> None:
        self._state = state
        self._pawn = pawn
        self._aftermaths: dict[Hashable, tuple[State, Mapping[Space, int]]] = {}

    def by(self, route: Route) -> Remark | None:
        state, pawn, end = self._state, self._pawn, route.end
        if pawn.is_guard:
            return Remark(tr("Arrests this POW."), Tone.GOOD) if end in state.pows else None
        if end in state.guards:
            return Remark(tr("Forces an arrest, which takes this Guard away."), Tone.BAD)
        if end in TARGETS:
            return Remark(tr("He escapes!"), Tone.GOOD)
        crossings = frozenset(map(CASTLE.crossing_at.get, pairwise(route.path)))
        traces = route.spent, crossings, end if end in POSTS else None
        if traces not in self._aftermaths:
            self._aftermaths[traces] = self._aftermath(route)
        after, reach = self._aftermaths[traces]
        arrived = StateEdit(after)
        arrived.put_pow(pawn.number, end)
        return _exposure(arrived.state, pawn.number, reach)

    def _aftermath(self, route: Route) -> tuple[State, Mapping[Space, int]]:
        """The walk is tried for real: it may leave a marker, use the last equipment, or block a post."""
        pow, seat = self._pawn.number, self._pawn.seat(self._state)
        supposed = replace(self._state, phase=Phase.TURN, turn=Turn(seat, rolls=1, mp=route.mp))
        walked = GAME.act(supposed, seat, Walk(pow, route.path)).state
        after = replace(supposed, markers=walked.markers, players=walked.players)
        return after, outlook.guard_reach(walked, None if route.end in POSTS else pow, _BEST_ROLL)
