"""Lets a bot decide at a table that a test has arranged."""

from random import Random

from bots.bot import Level
from bots.colditz import BOTS
from bots.colditz.courses import COURSES, trail
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.plan import Obstacle, Zone
from rules.colditz.state import Phase
from rules.colditz.words import RoomName
from tests.rules.colditz.scenario import started

LEVELS = (Level.CASUAL, Level.SHARP)


def move(table, level=Level.CASUAL, seed=0):
    """Play the deciding seat's next move, and return it."""
    actions = BOTS[level](table.view, Random(seed))
    table.do(*actions)
    return actions


def finish_turn(table, level=Level.CASUAL):
    """Play on from after the roll until the turn passes, with every other seat answering as a bot does."""
    seat, actions = table.state.turn.seat, []
    while table.state.turn.seat == seat and table.state.phase not in (Phase.OVER, Phase.SHOT_ROLL):
        actions += move(table, level)
    return actions


def kinds(actions):
    return [type(action) for action in actions]


def room(name):
    return next(area for area in CASTLE.areas if area.name is name)


def zone_of(table, pow):
    place = table.state.pows[pow]
    return SPOTS[place].zone if place >= 0 else None


OVER_THE_WALL = min(
    (
        course
        for course in COURSES[Zone.INNER]
        if course.stages[0] in room(RoomName.SICK_BAY).spaces
        and course.passages[-1].needs == Obstacle.LONG_DROP.value
    ),
    key=lambda course: course.field[course.stages[0]],
)
"""Out of the Sick Bay's window, and down the north wall into a safe area."""
WALL = OVER_THE_WALL.passages[-1]
LAST_STEPS = trail(OVER_THE_WALL, WALL.outside)


def poised(mp, runners=1, spare=0, **options):
    """POWs at the Sick Bay's window, with the ropes for the north wall."""
    table = started(mp=mp, **options)
    table.equip(ropes=OVER_THE_WALL.gear.ropes, keys=spare)
    return table, [table.put(OVER_THE_WALL.stages[index], index=index) for index in range(runners)]
