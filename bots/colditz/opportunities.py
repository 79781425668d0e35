"""How an Escape Officer uses doubles and the cards that are not part of a run, and which he gives up."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bots.colditz.assignment import Assignment
from bots.colditz.atlas import AREA_STOPS, FAR, HAVENS, INNER
from bots.colditz.chores import HOME, danger
from bots.colditz.courses import Course, courses_from
from bots.colditz.planning import make_plan
from bots.colditz.position import Position
from bots.colditz.watch import FROM_A_POST
from rules.colditz.actions import Discard, Free, Play
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import BY_OUTER_SOLITARY, CASTLE, SPOTS
from rules.colditz.opportunity import HIDEAWAYS
from rules.colditz.playing import plays
from rules.colditz.state import HAND_LIMIT, SOLITARY, Off
from rules.colditz.words import Component
from rules.game import Action

_LEAST_WANTED_FIRST = (
    *(Effect.KIT_PART, Effect.HIDEAWAY, Effect.MOVE_FREELY, Effect.TALISMAN, Effect.ADVANCE_WARNING),
    *(Effect.CACHE, Effect.RELEASE, Effect.DIVERSION, Effect.SPRINT, Effect.BRIBE),
    *(Effect.TUNNEL, Effect.STAFF_CAR),
)
_THRIFTY_ORDER = (
    *(Effect.KIT_PART, Effect.HIDEAWAY, Effect.TALISMAN, Effect.STAFF_CAR, Effect.BRIBE, Effect.MOVE_FREELY),
    *(Effect.TUNNEL, Effect.RELEASE, Effect.ADVANCE_WARNING, Effect.CACHE, Effect.SPRINT, Effect.DIVERSION),
)
_ADD_UP = (Effect.CACHE, Effect.SPRINT, Effect.DIVERSION)
"""A second copy of these is as good as the first."""
_WORTH_A_CARD = 5
"""In movement points."""


def free_prisoner(at: Position) -> Action | None:
    """Inner solitary first. From the outer cells, a POW who does not get home at once risks a forfeit."""
    pows = at.state.pows
    jailed = [pow for pow in at.player.pows if pows[pow] in SOLITARY]
    if not jailed:
        return None
    pow = min(jailed, key=lambda pow: pows[pow] == Off.OUTER_SOLITARY)
    risky = (
        pows[pow] == Off.OUTER_SOLITARY and any(at.player.gear) and at.mp <= HOME.field[BY_OUTER_SOLITARY[0]]
    )
    if risky and len(at.men) > len(Component):
        return None
    if at.state.turn.doubles and at.mp:
        return Free(pow)
    release = at.card(Effect.RELEASE)
    return replace(release, pow=pow) if release and at.mp >= _WORTH_A_CARD else None


def move_freely(at: Position, errands: Sequence[Assignment]) -> Action | None:
    """Save the longest walk to a room."""
    if not (card := at.card(Effect.MOVE_FREELY)):
        return None
    trips = [
        (goal.field[at.men[pow]], pow, goal.room)
        for pow, goal, urgent in errands
        if goal.room is not None
        and (urgent or len(at.hand) > HAND_LIMIT)
        and at.men[pow] in INNER
        and SPOTS[at.men[pow]].area != goal.room
        and at.has_room(goal.room)
    ]
    steps, pow, room = max(trips, default=(0, 0, 0))
    return replace(card, pow=pow, area=room) if steps >= _WORTH_A_CARD else None


def hide(at: Position) -> Action | None:
    """At the end of a turn, whisk a POW who is in danger to the safe area that is best for going on."""
    if not (card := at.card(Effect.HIDEAWAY)):
        return None

    def steps_to_go(area: int) -> int:
        space = AREA_STOPS[area][0]
        courses = (
            course for course in courses_from(space) if at.means.covers(course.needs(at.state, at.seat))
        )
        return min((course.field[space] for course in courses if not course.by_car), default=FAR)

    for pow, space in at.men.items():
        areas = [
            area for area in HIDEAWAYS if CASTLE.areas[area].zone is SPOTS[space].zone and at.has_room(area)
        ]
        if areas and pow not in at.homeward and danger(at, space) >= _WORTH_A_CARD:
            return replace(card, pow=pow, area=min(areas, key=steps_to_go))
    return None


def _rough_worth(at: Position, play: Play) -> int:
    effect = CARDS[play.card].effect
    return _LEAST_WANTED_FIRST.index(effect) - 3 * (len(at.cards(effect)) - 1)


def _thrifty_worth(at: Position, course: Course | None, play: Play) -> int:
    card = CARDS[play.card]
    if card.effect is Effect.CACHE and any(at.player.gear) and at.state.supply[card.item]:
        return -1  # Opening it loses nothing, and makes room.
    opens = card.effect is Effect.TUNNEL and course and course.tunnel == card.tunnel
    if opens or (card.effect is Effect.STAFF_CAR and course and course.by_car):
        return len(_THRIFTY_ORDER)
    copies = 1 if card.effect in _ADD_UP else len(at.cards(card.effect))
    return _THRIFTY_ORDER.index(card.effect) - 3 * (copies - 1)


def shed(at: Position) -> Action | None:
    """With a card too many, play the least wanted if that does some good, and else discard it."""
    if len(at.hand) <= HAND_LIMIT:
        return None
    if at.skill.thrifty:
        card = min(at.hand, key=partial(_thrifty_worth, at, make_plan(at).course))
    else:
        card = min(at.hand, key=partial(_rough_worth, at))
    legal = list(plays(at.state, card.slot, card.card))
    match CARDS[card.card].effect:
        case Effect.RELEASE | Effect.SPRINT if legal:
            return legal[0]
        case Effect.CACHE if legal and (any(at.player.gear) or HAVENS.issuperset(at.men.values())):
            return legal[0]
        case Effect.DIVERSION if legal:
            hardest_to_replace = max(sorted(at.watch.guards), key=FROM_A_POST.__getitem__)
            return replace(card, guard=at.state.guards.index(hardest_to_replace))
    return Discard(card.slot, card.card)
