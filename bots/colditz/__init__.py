"""Computer players for Escape from Colditz."""

from collections.abc import Mapping
from functools import partial

from bots.bot import Bot, Level
from bots.colditz.player import play
from bots.colditz.skill import CASUAL, SHARP
from bots.colditz.stand_in import stand_in

BOTS: Mapping[Level, Bot] = {Level.CASUAL: partial(play, CASUAL), Level.SHARP: partial(play, SHARP)}
STAND_IN: Bot = stand_in
PAUSE_SHARE = 0.1
"""A turn takes several moves, and a round up to six turns."""
