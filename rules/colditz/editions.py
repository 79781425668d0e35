"""What differs between the versions of the rules. A state carries its edition, so one code plays them all."""

from msgspec import Struct

from rules.colditz.gear import ALL_GEAR, Gear

__all__ = ["EDITIONS", "Edition"]


class Edition(Struct, frozen=True):
    piles: Gear
    """All the equipment that there is."""
    crew_first: bool
    """The far end of a new tunnel stays shut until its whole crew is inside."""
    risky_dash: bool
    """A game has one Do or Die dash. It starts in the inner courtyard, and one bad die ends it."""


EDITIONS = {
    1: Edition(ALL_GEAR, crew_first=False, risky_dash=False),
    2: Edition(Gear(ropes=7, keys=6, passes=7, cutters=7), crew_first=True, risky_dash=True),
}
"""By version."""
