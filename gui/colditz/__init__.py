"""Escape from Colditz in the window."""

from gui.colditz.look import ColditzLook

LOOK = ColditzLook()
