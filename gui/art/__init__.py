"""The vector art that every game shares."""
