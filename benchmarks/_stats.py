"""The few statistics that benchmarks report."""

from collections.abc import Sequence
from math import ceil, sqrt

_Z95 = 1.96


def share(wins: int, games: int) -> str:
    """A rate with its 95% Wilson interval, such as `41.2% (39.8 to 42.6)`."""
    rate, weight = wins / games, _Z95**2 / games
    middle = (rate + weight / 2) / (1 + weight)
    spread = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return f"{rate:.1%} ({100 * max(0.0, middle - spread):.1f} to {100 * (middle + spread):.1f})"


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[max(0, ceil(len(values) * percent / 100) - 1)]
