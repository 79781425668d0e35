"""Convict Brothers: clear the bars from your secret convict's window before the others guess who he is."""

from rules.brothers.game import Brothers

GAME = Brothers()
