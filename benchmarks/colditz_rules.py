"""Escape from Colditz: the time to find a pawn's reachable spaces, and whether random games ever stick."""

from random import Random
from time import process_time

from benchmarks._stats import percentile
from bots.bot import random_move
from rules.colditz import GAME
from rules.colditz.castle import POW_STOPS, TARGETS, UNDERGROUND
from rules.colditz.gear import Gear
from rules.colditz.scene import StateEdit
from rules.colditz.state import State
from rules.colditz.walking import pow_routes
from rules.phrases import Refusal
from rules.plain_dealer import PlainDealer
from rules.play import begin

GAMES = 1000
ROUNDS = 50
MOST_DECISIONS_A_ROUND = 200
REPEATS = 5


def _dealer(seats: int, options: dict[str, str], seed: int) -> PlainDealer[State]:
    return PlainDealer(GAME, begin(GAME, [None] * seats, options), Random(seed))


def _reach_ms(mp: int) -> list[float]:
    """From every stop above ground, for a POW with enough equipment to have a choice of routes."""
    scene = StateEdit(_dealer(6, {}, 0).state)
    scene.change_player(scene.state.owners[0], gear=Gear(ropes=3, keys=1, passes=2, cutters=1))
    times = []
    for space in sorted(POW_STOPS.difference(TARGETS, UNDERGROUND, scene.state.pows)):
        scene.put_pow(0, space)
        start = process_time()
        for _ in range(REPEATS):
            list(pow_routes(scene.state, 0, mp))
        times.append(1000 * (process_time() - start) / REPEATS)
    return times


def _finishes(number: int) -> bool:
    options = {"rounds": str(ROUNDS), "do-or-die": "yes" if number % 11 == 1 else "no"}
    dealer, chance = _dealer(GAME.seats[number % len(GAME.seats)], options, number), Random(-number)
    for _ in range(ROUNDS * MOST_DECISIONS_A_ROUND):
        if not dealer.deciding:
            return 1 in GAME.places(dealer.state)
        try:
            dealer.play({seat: random_move(GAME, dealer.view(seat), chance) for seat in dealer.deciding})
        except (Refusal, IndexError):  # An action that is listed but refused, or no action at all.
            break
    return False


def run() -> dict[str, float | int | str]:
    figures: dict[str, float | int | str] = {}
    for mp in (12, 36):
        times = _reach_ms(mp)
        figures[f"reach_{mp}_mp_median_ms"] = round(percentile(times, 50), 2)
        figures[f"reach_{mp}_mp_p99_ms"] = round(percentile(times, 99), 2)
    figures["random_games"] = GAMES
    figures["stuck"] = sum(not _finishes(number) for number in range(GAMES))
    return figures
