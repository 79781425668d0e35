"""How an Escape Officer uses the cards that are not part of a run, and which he gives up."""

from collections.abc import Sequence

from msgspec.structs import replace as aimed

from bots.colditz.atlas import AREA_STOPS, INNER, march_to
from bots.colditz.chores import danger
from bots.colditz.courses import courses_from
from bots.colditz.planning import Errand, Plan
from bots.colditz.position import Position
from rules.colditz.actions import Discard, Free, Play
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, POSTS, SHELTER, SPOTS
from rules.colditz.opportunity import HIDEAWAYS
from rules.colditz.playing import plays
from rules.colditz.state import HAND_LIMIT, SOLITARY
from rules.game import Action

_LEAST_WANTED_FIRST = (
    *(Effect.KIT_PART, Effect.HIDEAWAY, Effect.MOVE_FREELY, Effect.TALISMAN, Effect.ADVANCE_WARNING),
    *(
        Effect.CACHE,
        Effect.RELEASE,
        Effect.DIVERSION,
        Effect.SPRINT,
        Effect.BRIBE,
        Effect.TUNNEL,
        Effect.STAFF_CAR,
    ),
)
_WORTH_A_CARD = 5
"""In movement points."""


def free_prisoner(at: Position) -> Action | None:
    """Inner solitary first: from there a POW has no gate to pass."""
    turn, pows = at.state.turn, at.state.pows
    jailed = [pow for pow in at.player.pows if pows[pow] in SOLITARY]
    if not jailed:
        return None
    pow = max(jailed, key=pows.__getitem__)
    if turn.doubles and at.mp:
        return Free(pow)
    release = at.card(Effect.RELEASE)
    return aimed(release, pow=pow) if release and at.mp >= _WORTH_A_CARD else None


def lay_part(at: Position) -> Action | None:
    return at.card(Effect.KIT_PART)


def move_freely(at: Position, errands: Sequence[Errand]) -> Action | None:
    if not (card := at.card(Effect.MOVE_FREELY)):
        return None
    trips = [
        (job.field[at.men[pow]], pow, job.room)
        for pow, job in errands
        if job.room is not None
        and at.men[pow] in INNER
        and SPOTS[at.men[pow]].area != job.room
        and not at.taken.issuperset(AREA_STOPS[job.room])
    ]
    steps, pow, room = max(trips, default=(0, 0, 0))
    return aimed(card, pow=pow, area=room) if steps >= _WORTH_A_CARD else None


def hide(at: Position) -> Action | None:
    """At the end of a turn, whisk a POW who is in danger to the safe area that is best for going on."""
    if not (card := at.card(Effect.HIDEAWAY)):
        return None
    homeward = {walker.pow for walker in at.state.homeward}
    for pow, space in at.men.items():
        if space in SHELTER or pow in homeward or danger(at, space) < _WORTH_A_CARD:
            continue
        areas = [
            area
            for area in HIDEAWAYS
            if CASTLE.areas[area].zone is SPOTS[space].zone and not at.taken.issuperset(AREA_STOPS[area])
        ]
        if areas:
            return aimed(
                card, pow=pow, area=min(areas, key=lambda area: _steps_to_go(at, AREA_STOPS[area][0]))
            )
    return None


def _steps_to_go(at: Position, space: int) -> int:
    courses = (c for c in courses_from(space) if not c.by_car and at.means.covers(c.needs(at.state, at.seat)))
    return min((course.field[space] for course in courses), default=99)


def shed(at: Position, plan: Plan) -> Action | None:
    """With a card too many, play the least wanted if that does some good, and else discard it."""
    if len(at.hand) <= HAND_LIMIT:
        return None

    def worth(play: Play) -> float:
        effect = CARDS[play.card].effect
        return _LEAST_WANTED_FIRST.index(effect) - 3 * (len(at.cards(effect)) - 1)

    card = min(at.hand, key=worth)
    effect, legal = CARDS[card.card].effect, list(plays(at.state, card.slot, card.card))
    if legal and effect in (Effect.CACHE, Effect.RELEASE, Effect.SPRINT):
        return legal[0]
    if legal and effect is Effect.DIVERSION:
        guards = at.state.guards
        return max(legal, key=lambda play: min(march_to(post)[guards[play.guard or 0]] for post in POSTS))
    return Discard(card.slot, card.card)
