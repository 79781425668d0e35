"""Bots against each other under the plain dealer."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from bots.bot import Bot
from rules.game import Decide, Game, S
from rules.plain_dealer import PlainDealer
from rules.play import begin, forced_move


def play_out(dealer: PlainDealer[S], players: Sequence[Bot], chance: Random) -> None:
    """Play the dealer's game to its end."""
    game = dealer.game
    while isinstance(waiting := game.waiting(dealer.state), Decide):
        views = [dealer.view(seat) for seat in waiting.seats]
        dealer.play({one.seat: forced_move(game, one) or players[one.seat](one, chance) for one in views})


def play_games(
    game: Game[S], players: Sequence[Bot], options: Mapping[str, str], games: int, seed: int
) -> Iterator[PlainDealer[S]]:
    """Finished games, each fixed by the seed and its number. The first player takes the first role."""
    roles = [game.roles[0].code if game.roles and seat == 0 else None for seat in range(len(players))]
    for number in range(games):
        dealer = PlainDealer(game, begin(game, roles, options), Random(f"dealer {seed} {number}"))
        play_out(dealer, players, Random(f"players {seed} {number}"))
        yield dealer
