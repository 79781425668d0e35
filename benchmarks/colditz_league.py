"""Escape from Colditz: how often each level of Escape Officer beats Security Officers who know one trick."""

from benchmarks._colditz import LEAGUE_GAMES, against, lead
from benchmarks._colditz_league import LEAGUE
from bots.bot import Level
from rules.colditz import GAME


def run() -> dict[str, float | int | str]:
    figures: dict[str, float | int | str] = {"games_each": LEAGUE_GAMES}
    for name in LEAGUE:
        won: dict[Level, list[bool]] = {Level.CASUAL: [], Level.SHARP: []}
        for level, results in won.items():
            for seats in GAME.seats:
                results += (played := against(name, level, seats).won)
                figures[f"{level}_beats_{name}_{seats}_seats"] = sum(played)
        figures[f"sharp_lead_against_{name}"] = lead(won[Level.SHARP], won[Level.CASUAL])
    return figures
