"""How a convict feels about his bars."""

from enum import StrEnum

from present.brothers.guide import WITHIN_REACH

__all__ = ["Mood"]


class Mood(StrEnum):
    GLUM = "glum"
    WARY = "wary"
    HOPEFUL = "hopeful"
    THRILLED = "thrilled"

    @classmethod
    def behind(cls, bars: int) -> "Mood":
        if bars <= WITHIN_REACH:
            return cls.THRILLED if bars <= 2 else cls.HOPEFUL
        return cls.WARY if bars <= 8 else cls.GLUM

    def art(self, convict: int) -> str:
        """The name of his picture in this mood."""
        return f"brothers/{convict}-{self.value}"
