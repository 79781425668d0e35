"""Convict Brothers: how often the sharp bot comes first, and how well it hides its convict."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from benchmarks._brothers_ceiling import ceiling
from benchmarks._stats import share
from bots.arena import play_games
from bots.bot import Bot
from bots.brothers.casual import casual
from bots.brothers.sharp import sharp
from bots.brothers.suspicion import drained
from bots.brothers.turn import own_windows, play_turn
from rules.brothers import GAME
from rules.brothers.state import WINDOWS, State
from rules.brothers.words import CONVICTS, Told
from rules.game import Move, View
from rules.phrases import Message, Who

BARS = 10
GAMES = 5000
FEWER_GAMES = 2000


def bluffing(view: View[State], chance: Random) -> Move:
    """`sharp` as it plays against people."""
    return sharp(replace(view, against_people=True), chance)


def scatterer(view: View[State], chance: Random) -> Move:
    """Takes every bar from its own window, and puts it on any other."""
    mine = own_windows(view)
    return play_turn(
        view,
        source=lambda _, allowed: chance.choice([window for window in allowed if window in mine]),
        target=lambda _, allowed: chance.choice([window for window in allowed if window not in mine]),
    )


def blocker(view: View[State], chance: Random) -> Move:
    """Also drains its own window, but bars the low window that a rival has drained most, as people do."""
    state, mine = view.state, own_windows(view)
    drains = [drained(state, seat) for seat in state.playing if seat != view.seat]
    most = [max(drain[window] for drain in drains) for window in WINDOWS]
    return play_turn(
        view,
        source=lambda _, allowed: chance.choice([window for window in allowed if window in mine]),
        target=lambda bars, allowed: max(
            allowed, key=lambda w: (w not in mine, most[w] - bars[w], chance.random())
        ),
    )


def run() -> dict[str, float | int | str]:
    figures: dict[str, float | int | str] = {}
    contests: list[tuple[str, Bot, Bot, int, int]] = [
        ("sharp_v_3_scatterers", sharp, scatterer, 4, GAMES),
        ("bluffing_v_3_scatterers", bluffing, scatterer, 4, GAMES),
        ("blocker_v_3_scatterers", blocker, scatterer, 4, GAMES),
        ("sharp_v_3_blockers", sharp, blocker, 4, FEWER_GAMES),
        ("bluffing_v_3_blockers", bluffing, blocker, 4, FEWER_GAMES),
        *((f"sharp_v_{seats - 1}_casual", sharp, casual, seats, FEWER_GAMES) for seats in GAME.seats),
        *((f"bluffing_v_{seats - 1}_casual", bluffing, casual, seats, FEWER_GAMES) for seats in GAME.seats),
    ]
    for name, player, rival, seats, games in contests:
        wins, guesses = contest(player, rival, seats, games)
        figures[name] = share(wins, games)
        if player is bluffing:
            figures[f"{name}_guessed"] = share(sum(guesses), len(guesses))
    figures["best_possible_v_3_scatterers"] = f"{ceiling(BARS):.1%}"
    return figures


def contest(player: Bot, rival: Bot, seats: int, games: int) -> tuple[int, list[bool]]:
    """How often the player came first, and for each guess of the observer whether it was right."""
    wins, guesses, chance = 0, [], Random(0)
    options = {"bars": str(BARS), "until": "first"}
    for dealer in play_games(GAME, [player] + [rival] * (seats - 1), options, games, seed=0):
        wins += dealer.state.places[0] == 1
        if (guess := _observe(dealer.events, chance)) is not None:
            guesses.append(guess in own_windows(dealer.view(0)))
    return wins, guesses


def _observe(story: Iterable[Message], chance: Random) -> int | None:
    """The window that seat 0 has drained most after its second numbered turn, if the game got that far."""
    drain: Counter[object] = Counter()
    turns = 0
    for event in story:
        if turns == 2 and event.code in (Told.ROLLED, Told.CAP):
            return max(WINDOWS, key=lambda window: (drain[CONVICTS[window]], chance.random()))
        if event.values.get("seat") != Who(0):
            continue
        if event.code is Told.ROLLED:
            turns += 1
        elif event.code is Told.REMOVED:
            drain[event.values["convict"]] += 1
        elif event.code is Told.SHIFTED:
            drain[event.values["source"]] += 1
            drain[event.values["target"]] -= 1
    return None
