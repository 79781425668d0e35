"""Escape from Colditz: the processor time of a bot's decision, and of a whole simulated game."""

from time import process_time

from benchmarks._colditz import games, timed
from benchmarks._stats import percentile
from bots.bot import Bot, Level
from bots.colditz import BOTS

GAMES = 10
SEATS = 6


def _time(bot: Bot) -> tuple[list[float], list[float]]:
    """The milliseconds of each decision, and the seconds of each game."""
    decisions: list[float] = []
    whole = []
    bot = timed(bot, decisions)
    started = process_time()
    for _ in games(bot, bot, SEATS, GAMES):
        whole.append(process_time() - started)
        started = process_time()
    return decisions, whole


def run() -> dict[str, float | int | str]:
    figures: dict[str, float | int | str] = {"games": GAMES, "seats": SEATS}
    for level in (Level.CASUAL, Level.SHARP):
        decisions, whole = _time(BOTS[level])
        figures[f"{level}_decision_median_ms"] = percentile(decisions, 50)
        figures[f"{level}_decision_p99_ms"] = percentile(decisions, 99)
        figures[f"{level}_decision_longest_ms"] = max(decisions)
        figures[f"{level}_game_median_s"] = percentile(whole, 50)
        figures[f"{level}_game_longest_s"] = max(whole)
        figures[f"{level}_moves_a_game"] = len(decisions) // GAMES
    return figures
