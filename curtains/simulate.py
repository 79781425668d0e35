"""The `simulate` command: bots against each other under the plain dealer."""

import time

import click

from bots.arena import play_games
from bots.bot import Level
from bots.registry import find_bot
from curtains import flags
from curtains.terminal import Terminal
from rules.game import AnyGame


@click.command()
@flags.game
@click.option(
    "--players", required=True, metavar="L1,L2,...", help="Each seat's level: random, casual or sharp."
)
@click.option("--games", type=click.IntRange(1), required=True, help="How many games to play.")
@click.option("--seed", type=int, default=0, help="The same seed plays the same games.")
@flags.option
@flags.as_json
def simulate(
    game: AnyGame, players: str, games: int, seed: int, options: tuple[str, ...], as_json: bool
) -> None:
    """Let bots play each other, and count their wins. The first player takes the first role."""
    terminal = Terminal(as_json)
    levels = [Level(flags.LEVEL.convert(level.strip(), None, None)) for level in players.split(",")]
    bots = [find_bot(game, level) for level in levels]
    wins, start = [0] * len(bots), time.perf_counter()
    with terminal.progress("Playing") as progress:
        for done, dealer in enumerate(
            play_games(game, bots, flags.read_options(game, options), games, seed), 1
        ):
            wins = [won + (place == 1) for won, place in zip(wins, game.places(dealer.state), strict=True)]
            progress(done, games)
    seconds = time.perf_counter() - start
    for seat, (level, won) in enumerate(zip(levels, wins, strict=True), 1):
        terminal.say(f"Seat {seat}, {level.value:<6}  {won:>6} wins  {won / games:6.1%}")
    terminal.say(f"{games} games in {seconds:.1f} s. A shared first place is a win for each.")
    terminal.result({"games": games, "wins": wins, "seconds": round(seconds, 3)})
