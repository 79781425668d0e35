"""Tools for those who work on the project. None is installed with the game."""
