"""No Man Left Behind in the window."""

from gui.left_behind.look import LeftBehindLook

LOOK = LeftBehindLook()
