"""A picked POW's ways out, each with what it still needs and who stands in it."""

from functools import lru_cache
from typing import NamedTuple

from present.colditz.pawns import Pawn, on_board
from present.words import say, tr
from rules.colditz import outlook, workshop
from rules.colditz.cards import CARDS
from rules.colditz.castle import CASTLE
from rules.colditz.escape import is_kitted
from rules.colditz.gear import Gear
from rules.colditz.paths import Route, blockers, spread
from rules.colditz.plan import Space
from rules.colditz.state import Pow, State
from rules.colditz.walking import pow_toll
from rules.colditz.words import Component
from rules.game import Seat

__all__ = ["WayOut", "remark_on", "ways_out"]

_SHORT_DETOUR = 4
"""A way that is blocked is not worth a line of its own if a detour costs no more MP than this."""


class WayOut(NamedTuple):
    route: Route
    held: Gear
    has_kit: bool
    blocker: str = ""
    """The pawn who stands in the way."""
    tunnel: str = ""
    """The one that must be opened first."""

    @property
    def lacking(self) -> Gear:
        return self.route.spent.beyond(self.held)

    @property
    def is_ready(self) -> bool:
        return self.has_kit and not (any(self.lacking) or self.blocker or self.tunnel)

    @property
    def target(self) -> str:
        return say(CASTLE.targets[self.route.end])

    @property
    def distance(self) -> str:
        return tr("{mp} MP").format(mp=self.route.mp)

    @property
    def need(self) -> str:
        hindrances = (
            self.blocker and tr("Blocked by {pawn}").format(pawn=self.blocker),
            self.tunnel and tr("Open the {name} tunnel").format(name=self.tunnel),
            tr("Needs {items}").format(items=say(self.lacking.labels)) if any(self.lacking) else "",
        )
        otherwise = tr("Equipped for it") if self.has_kit else tr("Needs an Escape Kit")
        return " · ".join(filter(None, hindrances)) or otherwise


def ways_out(state: State, pow: Pawn) -> list[WayOut]:
    """Those that lack least come first, and among them the shortest."""
    ways = (
        _way(state, pow, route)._replace(tunnel="" if tunnel is None else say(CASTLE.tunnels[tunnel].name))
        for tunnel, route in _routes(state, pow.number)
    )
    return sorted(
        ways, key=lambda way: (sum(way.lacking) + bool(way.blocker) + 2 * bool(way.tunnel), way.route.mp)
    )


@lru_cache(maxsize=8)
def _routes(state: State, pow: Pow) -> tuple[tuple[int | None, Route], ...]:
    """Each with the closed tunnel that it takes."""
    clear = outlook.ways_out(state, pow, around_pawns=True)
    blocked = (
        route
        for route in outlook.ways_out(state, pow)
        if not any(route.spent.covers(way.spent) and way.mp <= route.mp + _SHORT_DETOUR for way in clear)
    )
    return (*((None, route) for route in (*clear, *blocked)), *outlook.ways_by_tunnel(state, pow))


def _way(state: State, pow: Pawn, route: Route) -> WayOut:
    way = WayOut(route, state.owner(pow.number).gear, is_kitted(state, pow.seat(state)))
    if (space := _obstruction(state, pow.number, route)) is None:
        return way
    pawn = next(pawn for pawn in on_board(state) if pawn.place(state) == space)
    is_rival = not pawn.is_guard and pawn.seat(state) != pow.seat(state)
    return way._replace(blocker=tr("another POW") if is_rival else pawn.name(state))


def _obstruction(state: State, pow: Pow, route: Route) -> Space | None:
    """Of the pawns on a route, the first whom he cannot simply step around."""
    blocked, path = blockers(state), route.path
    taken = [index for index, space in enumerate(path) if index and space in blocked]
    for index in taken:
        around = spread(pow_toll(state, pow), {path[index - 1]: 0}, blocked, _SHORT_DETOUR)
        if around.keys().isdisjoint(set(path[index + 1 :]) - blocked):
            return path[index]
    return path[taken[0]] if taken else None


def remark_on(ways: list[WayOut], state: State, seat: Seat) -> str:
    if not ways:
        return tr("No way leads out from here.")
    return "" if is_kitted(state, seat) else _kit_advice(state, seat)


def _kit_advice(state: State, seat: Seat) -> str:
    player = state.players[seat]
    at_hand = {
        *(workshop.makes(state, pow) for pow in player.pows),
        *(CARDS[part].component for part in player.parts),
    }
    missing = tuple(component for component in Component if component not in at_hand)
    if workshop.stand_ins(state, seat, missing) is not None:
        return tr("Every way also needs an Escape Kit, which is ready to be assembled.")
    return tr("Every way also needs an Escape Kit. It lacks: {components}.").format(components=say(missing))
