"""Escape from Colditz: how much more often `sharp` wins than `casual`, on each side, against casual bots."""

from benchmarks._colditz import GAMES, SHARP_SEED, games, lead, timed, usual
from benchmarks._colditz_tally import Tally
from benchmarks._stats import share
from bots.bot import Level
from bots.colditz import BOTS
from rules.colditz import GAME


def run() -> dict[str, float | int | str]:
    """On the escaping side, every Escape Officer is of the level in question."""
    decisions: list[float] = []
    casual, sharp = BOTS[Level.CASUAL], timed(BOTS[Level.SHARP], decisions)
    figures: dict[str, float | int | str] = {"games_a_line_up": GAMES * len(GAME.seats)}
    baseline = {seats: usual(seats, SHARP_SEED) for seats in GAME.seats}
    for side, line_up in {"escape": (casual, sharp), "security": (sharp, casual)}.items():
        escaping = side == "escape"
        sharp_wins: list[bool] = []
        casual_wins: list[bool] = []
        for seats in GAME.seats:
            played = Tally(games(*line_up, seats, GAMES, seed=SHARP_SEED))
            sharp_wins += (won == escaping for won in played.won)
            casual_wins += (won == escaping for won in baseline[seats].won)
            figures[f"sharp_{side}_lead_{seats}_seats"] = lead(sharp_wins[-GAMES:], casual_wins[-GAMES:])
            figures[f"casual_{side}_wins_{seats}_seats"] = sum(casual_wins[-GAMES:])
            figures[f"sharp_{side}_wins_{seats}_seats"] = sum(sharp_wins[-GAMES:])
            if escaping:
                figures[f"commonest_target_{seats}_seats"] = played.commonest(played.targets)
                figures[f"commonest_way_{seats}_seats"] = played.commonest(played.ways)
                figures[f"longest_tunnel_crowd_{seats}_seats"] = played.longest_crowd
        figures[f"casual_{side}_wins"] = share(sum(casual_wins), len(casual_wins))
        figures[f"sharp_{side}_wins"] = share(sum(sharp_wins), len(sharp_wins))
        figures[f"sharp_{side}_lead"] = lead(sharp_wins, casual_wins)
    figures["sharp_decision_longest_ms"] = max(decisions)
    return figures
