"""Escape from Colditz: how much more often `sharp` wins than `casual`, on each side, against casual bots."""

from math import sqrt
from statistics import fmean, stdev

from benchmarks._colditz import SEAT_COUNTS, escapers_won, games, timed
from benchmarks._stats import share
from bots.bot import Bot, Level
from bots.colditz import BOTS

GAMES = 200
"""For each line-up and each number of seats."""


def _results(security: Bot, escape: Bot) -> list[bool]:
    return [escapers_won(dealer) for seats in SEAT_COUNTS for dealer in games(security, escape, seats, GAMES)]


def _lead(sharp: list[bool], casual: list[bool]) -> str:
    """In percentage points, with a 95% interval. Games of the same seed are paired."""
    leads = [100 * (a - b) for a, b in zip(sharp, casual, strict=True)]
    mean, margin = fmean(leads), 1.96 * stdev(leads) / sqrt(len(leads))
    return f"{mean:+.1f} ({mean - margin:+.1f} to {mean + margin:+.1f})"


def run() -> dict[str, float | int | str]:
    """On the escaping side, every Escape Officer is of the level in question."""
    decisions: list[float] = []
    casual, sharp = BOTS[Level.CASUAL], timed(BOTS[Level.SHARP], decisions)
    usual = _results(casual, casual)
    sides = {
        "escape": (_results(casual, sharp), usual),
        "security": ([not won for won in _results(sharp, casual)], [not won for won in usual]),
    }
    figures: dict[str, float | int | str] = {"games_a_line_up": len(usual)}
    for side, (sharp_wins, casual_wins) in sides.items():
        figures[f"casual_{side}_wins"] = share(sum(casual_wins), len(casual_wins))
        figures[f"sharp_{side}_wins"] = share(sum(sharp_wins), len(sharp_wins))
        figures[f"sharp_{side}_lead"] = _lead(sharp_wins, casual_wins)
        for index, seats in enumerate(SEAT_COUNTS):
            part = slice(index * GAMES, (index + 1) * GAMES)
            figures[f"sharp_{side}_lead_{seats}_seats"] = _lead(sharp_wins[part], casual_wins[part])
    figures["sharp_decision_longest_ms"] = max(decisions)
    return figures
