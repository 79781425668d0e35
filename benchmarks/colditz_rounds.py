"""Escape from Colditz at four seats: whom other numbers of rounds favour, as the lobby says."""

from benchmarks._colditz import games
from benchmarks._colditz_tally import Tally
from bots.bot import Level
from bots.colditz import BOTS

GAMES = 40
SEATS = 4
_LENGTHS = (("short", 15), ("classic", 30), ("classic", 40), ("classic", 65))


def run() -> dict[str, float | int | str]:
    casual = BOTS[Level.CASUAL]
    figures: dict[str, float | int | str] = {"games_each": GAMES}
    for scenario, rounds in _LENGTHS:
        played = Tally(games(casual, casual, SEATS, GAMES, {"scenario": scenario, "rounds": str(rounds)}))
        figures[f"escapers_win_{scenario}_{rounds}_rounds"] = played.wins
    return figures
