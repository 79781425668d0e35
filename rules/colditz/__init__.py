"""Escape from Colditz: get two POWs out of the castle in time, or see to it that nobody does."""

from rules.colditz.game import Colditz

GAME = Colditz()
