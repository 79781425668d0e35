"""The short game: fewer rounds, and a head start that skips the slow opening."""

from rules.colditz.gear import Gear

__all__ = ["EXTRA_MP", "HEAD_START", "KIT_WAIVERS", "MOST_ROUNDS"]

MOST_ROUNDS = 20
EXTRA_MP = 2
"""What an Escape Officer adds to his roll. It does not count towards drawing a card."""
KIT_WAIVERS = 3
"""How many components fewer a new kit takes."""
HEAD_START = {
    2: Gear(ropes=3, keys=2, passes=2, cutters=3),
    3: Gear(ropes=3, keys=1, passes=1, cutters=2),
    4: Gear(ropes=2, keys=1, passes=1, cutters=2),
    5: Gear(ropes=1, keys=1, passes=1, cutters=1),
    6: Gear(ropes=1, keys=1, passes=1, cutters=1),
}
"""What each Escape Officer starts with, by the number of seats."""
