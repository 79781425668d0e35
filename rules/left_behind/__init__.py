"""No Man Left Behind: one prisoner runs for the exit past three guards, and may dare to run back."""

from rules.left_behind.game import LeftBehind

GAME = LeftBehind()
