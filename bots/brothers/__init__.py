"""Computer players for Convict Brothers."""

from collections.abc import Mapping

from bots.bot import Bot, Level
from bots.brothers.casual import casual
from bots.brothers.sharp import sharp
from bots.brothers.stand_in import stand_in

BOTS: Mapping[Level, Bot] = {Level.CASUAL: casual, Level.SHARP: sharp}
STAND_IN: Bot = stand_in
