"""The castle, its pawns and its cards as vector drawings."""
