"""What a sharp player knows and a casual one does not."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Skill:
    combines: bool
    """An Escape Officer thinks out runs that take cards and decoys, and prepares more than one."""
    reckons_rolls: bool
    """He plans, and runs or waits, by his chance of winning in time, and rolls on when he is ready."""
    lies_low: bool
    """He sends POWs to a safe area near a target, kit or no kit, and has two of them share a kit."""
    thrifty: bool
    """He saves steps, makes and keeps only what serves his plan, and does not race a rival for the ropes."""
    guards_in_depth: bool
    """A Security Officer mans the windows and the roads as well as the exits, and bears down on leaders."""


CASUAL = Skill(combines=False, reckons_rolls=False, lies_low=False, thrifty=False, guards_in_depth=False)
SHARP = Skill(combines=True, reckons_rolls=True, lies_low=True, thrifty=True, guards_in_depth=True)
HASTY = Skill(combines=True, reckons_rolls=False, lies_low=False, thrifty=False, guards_in_depth=True)
"""A sharp Escape Officer when the Guards leave the walls for the targets: every wait lets them get there."""
