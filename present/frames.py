"""Comparing two updates' frames. Later ones only add to earlier ones, unless a vote voids the last steps."""

from collections.abc import Sequence

from p2p.updates import Frame

__all__ = ["still_standing"]


def still_standing(before: Sequence[Frame], after: Sequence[Frame]) -> int:
    """How many of the earlier frames the later ones begin with. The rest have been voided."""
    length = min(len(before), len(after))
    while length and before[length - 1].head != after[length - 1].head:
        length -= 1
    return length
