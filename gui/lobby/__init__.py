"""The lobby, where seats and terms are settled before a game."""
