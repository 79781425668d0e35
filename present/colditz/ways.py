"""A picked POW's ways out, each with what it still needs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from present.colditz.pawns import Pawn
from present.words import say, tr
from rules.colditz import outlook, workshop
from rules.colditz.cards import CARDS
from rules.colditz.castle import CASTLE
from rules.colditz.escape import is_kitted
from rules.colditz.gear import Gear
from rules.colditz.paths import Route
from rules.colditz.state import State
from rules.colditz.words import Component
from rules.game import Seat

__all__ = ["WayOut", "remark_on", "ways_out"]


class WayOut(NamedTuple):
    route: Route
    held: Gear

    @property
    def lacking(self) -> Gear:
        return self.route.spent.beyond(self.held)

    @property
    def target(self) -> str:
        return say(CASTLE.targets[self.route.end])

    @property
    def distance(self) -> str:
        return tr("{mp} MP").format(mp=self.route.mp)

    @property
    def need(self) -> str:
        if any(self.lacking):
            return tr("Needs {items}").format(items=say(self.lacking.labels))
        return tr("Equipped for it")


@lru_cache(maxsize=8)
def ways_out(state: State, pow: Pawn) -> tuple[WayOut, ...]:
    """Those that lack least come first."""
    ways = (WayOut(route, state.owner(pow.number).gear) for route in outlook.ways_out(state, pow.number))
    return tuple(sorted(ways, key=lambda way: sum(way.lacking)))


def remark_on(ways: Sequence[WayOut], state: State, seat: Seat) -> str:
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
