"""Computer players for Convict Brothers."""

from collections.abc import Mapping

from bots.bot import Bot, Level
from bots.brothers.casual import casual
from bots.brothers.sharp import sharp

BOTS: Mapping[Level, Bot] = {Level.CASUAL: casual, Level.SHARP: sharp}
