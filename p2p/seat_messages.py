"""The link messages about who is at a seat. None of them is part of the log."""

from typing import TypeAlias

from p2p.wire import Count, Tagged

__all__ = ["SeatMessage"]


class Ring(Tagged, frozen=True, tag="ring"):
    seat: Count


SeatMessage: TypeAlias = Ring
