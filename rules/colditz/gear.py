"""Escape Equipment, counted by kind."""

from enum import IntEnum
from typing import NamedTuple

from rules.colditz.words import ItemName, Several
from rules.phrases import Value, listed


class Item(IntEnum):
    ROPE = 0
    KEY = 1
    PASS = 2
    CUTTERS = 3

    @property
    def label(self) -> ItemName:
        return ItemName[self.name]

    def counted(self, count: int) -> Value:
        return self.label if count == 1 else Several[self.name](count=count)


class Gear(NamedTuple):
    """Some equipment cards. An `Item` indexes its own count."""

    ropes: int = 0
    keys: int = 0
    passes: int = 0
    cutters: int = 0

    @staticmethod
    def of(*items: Item) -> "Gear":
        return Gear(*(items.count(item) for item in Item))

    @property
    def items(self) -> tuple[Item, ...]:
        """One entry for each card."""
        return tuple(item for item in Item for _ in range(self[item]))

    @property
    def kinds(self) -> tuple[Item, ...]:
        return tuple(item for item in Item if self[item])

    @property
    def labels(self) -> Value:
        """Such as “2 ropes and a key”."""
        return listed([item.counted(self[item]) for item in self.kinds])

    def plus(self, other: "Gear") -> "Gear":
        return Gear(self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3])

    def minus(self, other: "Gear") -> "Gear":
        return Gear(self[0] - other[0], self[1] - other[1], self[2] - other[2], self[3] - other[3])

    def beyond(self, other: "Gear") -> "Gear":
        """The cards that the other does not have."""
        return Gear(*(max(0, more) for more in self.minus(other)))

    def covers(self, other: "Gear") -> bool:
        return self[0] >= other[0] and self[1] >= other[1] and self[2] >= other[2] and self[3] >= other[3]


NOTHING = Gear()
ALL_GEAR = Gear(ropes=7, keys=14, passes=4, cutters=2)
"""The piles of version 1. A game's own are in its `Edition`."""
