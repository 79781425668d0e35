"""When to play Do or Die."""

from bots.colditz.atlas import ON_FOOT, measure
from bots.colditz.position import Position
from rules.colditz.actions import DoOrDie
from rules.colditz.cards import CARDS
from rules.colditz.castle import TARGETS
from rules.colditz.do_or_die import dash_chance, dash_route, may_dash
from rules.colditz.state import ESCAPES_TO_WIN, Off
from rules.game import Action

_TO_A_TARGET = measure(TARGETS, ON_FOOT)
_SAFE_BET = 0.9
_CLOSING_ROUNDS = 15
_WITH_A_MAN_OUTSIDE = 0.5
"""The chance that is thrown away if a dash fails while another POW is on his way."""


def do_or_die(at: Position) -> Action | None:
    """Failure ends the seat's game, so the dash must be nearly sure, or there must be little to lose."""
    state, slot = at.state, at.player.do_or_die
    if slot is None or slot not in at.view.faces or not state.turn.fresh:
        return None
    escaped, rounds = state.count(at.seat, Off.ESCAPED), at.rounds_left
    runners = [pow for pow in at.men if may_dash(state, pow)]
    if not runners or escaped >= ESCAPES_TO_WIN or (not escaped and not rounds):
        return None
    # A first escape leaves a second to be made, so a gamble on it is never quite free.
    wanted = _SAFE_BET * min(1, (rounds if escaped else rounds + 5) / _CLOSING_ROUNDS)
    if at.outside and at.player.kit:
        wanted = max(wanted, _WITH_A_MAN_OUTSIDE)
    card, pow = at.view.faces[slot], min(runners, key=lambda pow: _TO_A_TARGET[at.men[pow]])
    rolls = CARDS[card].rolls
    if dash_chance(state, _TO_A_TARGET[at.men[pow]], rolls) <= wanted:
        return None
    route = dash_route(state, pow)
    return DoOrDie(slot, card, pow) if route and dash_chance(state, route.mp, rolls) > wanted else None
