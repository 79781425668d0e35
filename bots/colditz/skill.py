"""What a sharp player knows and a casual one does not."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Skill:
    combines: bool
    """An Escape Officer thinks out runs that take two cards, or a card and a decoy."""
    reckons_rolls: bool
    """He plans by the roll that each course would take and the wait for it, and rolls on when he is ready."""
    lies_low: bool
    """He sends POWs to a safe area near a target, kit or no kit, to wait there for a sure roll."""
    least_chance: float
    """He stakes his equipment on no worse a chance than this, however good the roll."""
    thrifty: bool
    """He swaps errands between POWs to save steps, and makes only the one spare card that a decoy costs."""
    guards_in_depth: bool
    """A Security Officer mans the foot of a threatened window and the road beyond, as well as the exits."""


CASUAL = Skill(
    combines=False,
    reckons_rolls=False,
    lies_low=False,
    least_chance=0.2,
    thrifty=False,
    guards_in_depth=False,
)
SHARP = Skill(
    combines=True, reckons_rolls=True, lies_low=True, least_chance=0.5, thrifty=True, guards_in_depth=True
)
