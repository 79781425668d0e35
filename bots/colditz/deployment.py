"""How a sharp Security Officer shares out his Guards and his Appels: most for whoever could still win."""

from collections import defaultdict
from collections.abc import Container

from bots.colditz.atlas import INNER, march_to
from bots.colditz.marching import send
from bots.colditz.position import Position
from bots.colditz.threats import Menace, is_leading, menaces
from bots.colditz.watch import FROM_A_POST, search_risks
from rules.colditz import appel
from rules.colditz.actions import Recall
from rules.colditz.cards import CARDS, Deck, Effect
from rules.colditz.castle import INNER_POSTS, POSTS
from rules.colditz.plan import Space
from rules.colditz.state import HAND_LIMIT, Off, Pow, State
from rules.game import Action, Seat

__all__ = ["call_appel", "gravest", "restock", "search_posts"]

_LEADER = 1.5
_LEAST_TRAILER, _MOST_TRAILER = 0.15, 0.7
_TOO_LATE, _AMPLE_TIME = 10, 45
"""In rounds, for two escapes."""
_LIKELY_CAR = 3
"""Few go to the trouble of reaching the staff car without its card."""

_DETERRENT = 0.3
"""The risk of a search at which a POW had better report."""
_GOOD_APPEL, _FAIR_APPEL = 0.5, 0.35
"""The share of the POWs whom it disturbs, each counted by his nation's chances."""
_CLOSING_ROUNDS = 8
_RESERVE = 3


def _concern(state: State, seat: Seat) -> float:
    """Once a nation has a POW out, the others matter less, and ever less as their time runs short."""
    if is_leading(state, seat):
        return _LEADER
    if not any(is_leading(state, rival) for rival in state.officers):
        return 1
    return max(_LEAST_TRAILER, min(_MOST_TRAILER, (state.round - _TOO_LATE) / (_AMPLE_TIME - _TOO_LATE)))


def gravest(state: State) -> list[Menace]:
    """The menaces, weighed by their nations' chances and by the discards."""
    discarded = {CARDS[card].effect for card in state.stocks[Deck.OPPORTUNITY].discards}
    return [
        Menace(
            weight * _concern(state, state.owners[pow]) * (_LIKELY_CAR if course.by_car else 1), pow, course
        )
        for weight, pow, course in menaces(state)
        if not (course.by_car and Effect.STAFF_CAR in discarded)
    ]


def _worth(state: State, pow: Pow) -> float:
    seat = state.owners[pow]
    return _concern(state, seat) * (2 if is_leading(state, seat) else 1)


def _called(state: State) -> list[Pow]:
    return [pow for seat in state.officers for pow in appel.called(state, seat)]


def search_posts(at: Position) -> dict[Space, float]:
    """With an Appel in hand, the inner posts from which a search would find POWs, and their worth."""
    state, worth = at.state, defaultdict[Space, float](float)
    for pow in _called(state) if at.card(Effect.APPEL) else ():
        if (space := state.pows[pow]) in INNER:
            worth[min(INNER_POSTS, key=march_to(space).__getitem__)] += _worth(state, pow)
    return worth


def call_appel(at: Position) -> Action | None:
    """An Appel that no search backs up is simply refused, so only the POWs within range count."""
    state, card = at.state, at.card(Effect.APPEL)
    if not card or state.turn.may_search or not (called := _called(state)):
        return None
    risks = zip(called, search_risks(state, called), strict=True)
    disturbed = sum(_worth(state, pow) * min(1, risk / _DETERRENT) for pow, risk in risks)
    everyone = sum(_worth(state, pow) for seat in state.officers for pow in state.on_board(seat))
    is_pressed = len(at.hand) >= HAND_LIMIT or state.round < _CLOSING_ROUNDS
    return card if disturbed >= (_FAIR_APPEL if is_pressed else _GOOD_APPEL) * everyone else None


def restock(at: Position, stations: Container[Space]) -> Action | None:
    """Bring idle Guards in from the inner courtyard: from the Barracks, every post is one point away.

    Only as a turn's first move, or a Guard who was just posted to make an arrest would be called back.
    """
    guards = at.state.guards
    if at.mp < at.state.turn.total or guards.count(Off.BARRACKS) + guards.count(Off.OFFICE) >= _RESERVE:
        return None
    idle = [space for space in sorted(at.watch.guards & INNER) if space not in stations]
    vacant = [post for post in POSTS if post not in at.taken]
    for space in sorted(idle, key=FROM_A_POST.__getitem__):
        if space in POSTS:
            return Recall(guards.index(space))
        if vacant and (action := send(at, space, min(vacant, key=march_to(space).__getitem__))):
            return action
    return None
