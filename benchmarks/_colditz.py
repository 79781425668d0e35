"""What the Colditz benchmarks share: seeded games, their tallies, and a stopwatch."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from benchmarks._colditz_league import LEAGUE
from benchmarks._colditz_tally import Tally
from bots.arena import play_games
from bots.bot import Bot, Level
from bots.colditz import BOTS
from rules.colditz import GAME
from rules.colditz.state import State
from rules.game import Move, View
from rules.plain_dealer import PlainDealer

SEED, DASH_SEED, SHARP_SEED = 1941, 2001, 2002
"""No tuning was done on these. Do or Die and `sharp` each have one that had no say in them either."""
GAMES, LEAGUE_GAMES = 80, 10
"""For each number of seats."""


def games(
    security: Bot,
    escape: Bot,
    seats: int,
    count: int,
    options: Mapping[str, str] | None = None,
    seed: int = SEED,
) -> Iterator[PlainDealer[State]]:
    """Finished games, by default classic ones of 50 rounds. Every line-up is dealt from the same seeds."""
    return play_games(GAME, [security] + [escape] * (seats - 1), options or {}, count, seed)


def usual(seats: int, seed: int = SEED) -> Tally:
    """Classic games with `casual` on both sides."""
    return Tally(games(BOTS[Level.CASUAL], BOTS[Level.CASUAL], seats, GAMES, seed=seed))


@cache
def against(opponent: str, level: Level, seats: int) -> Tally:
    """Classic games against a Security Officer of the league."""
    return Tally(games(LEAGUE[opponent], BOTS[level], seats, LEAGUE_GAMES, seed=SHARP_SEED))


def lead(sharp: Sequence[bool], casual: Sequence[bool]) -> str:
    """In percentage points, with a 95% interval. Games of the same seed are paired."""
    leads = [100 * (a - b) for a, b in zip(sharp, casual, strict=True)]
    mean, margin = fmean(leads), 1.96 * stdev(leads) / sqrt(len(leads))
    return f"{mean:+.1f} ({mean - margin:+.1f} to {mean + margin:+.1f})"


def timed(bot: Bot, times: list[float]) -> Bot:
    """The same bot, noting the milliseconds of processor time that each decision takes."""

    def decide(view: View[State], chance: Random) -> Move:
        asked = process_time()
        move = bot(view, chance)
        times.append(1000 * (process_time() - asked))
        return move

    return decide
