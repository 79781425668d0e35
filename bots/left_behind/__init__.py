"""Computer players for No Man Left Behind, and the exact solver behind the sharp one and the hint."""

from collections.abc import Mapping

from bots.bot import Bot, Level
from bots.left_behind.casual import casual
from bots.left_behind.sharp import sharp

BOTS: Mapping[Level, Bot] = {Level.CASUAL: casual, Level.SHARP: sharp}
