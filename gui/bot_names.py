"""What the window calls the bots that it seats."""

from collections.abc import Collection

_NAMES = ("Rusty", "Knuckles", "Whisper", "Fingers", "Mumbles", "Lefty", "Ferret")


def bot_names(taken: Collection[str]) -> list[str]:
    """More free names than any table has free seats."""
    return [name for name in _NAMES if name not in taken]
