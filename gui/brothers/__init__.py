"""Convict Brothers in the window."""

from gui.brothers.look import BrothersLook

LOOK = BrothersLook()
