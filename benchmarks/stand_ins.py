"""What the moves of the turn timer and of a stand-in tell an observer, beside those of the other bots."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean

from benchmarks._stats import share
from benchmarks.brothers_bots import bluffing, contest
from bots.bot import Bot, Level
from bots.registry import find_bot, find_stand_in
from rules import brothers, colditz
from rules.game import AnyGame, Decide, Move, View
from rules.plain_dealer import PlainDealer
from rules.play import begin, forced_move, judge

__all__ = ["hands_guessed", "positions", "run", "with_other_cards"]

HANDS = 4
_BROTHERS_GAMES = 2000
_COLDITZ_GAMES = 10


def run() -> dict[str, float | int | str]:
    figures: dict[str, float | int | str] = {}
    casual = find_bot(brothers.GAME, Level.CASUAL)
    for name, bot in (("casual", casual), ("bluffing", bluffing), ("stand_in", find_stand_in(brothers.GAME))):
        wins, guesses = contest(bot, casual, 4, _BROTHERS_GAMES)
        figures[f"brothers_{name}_guessed"] = share(sum(guesses), len(guesses))
        figures[f"brothers_{name}_wins"] = share(wins, _BROTHERS_GAMES)
    views = list(positions(colditz.GAME, _COLDITZ_GAMES))
    bots = {level.value: find_bot(colditz.GAME, level) for level in (Level.CASUAL, Level.SHARP)}
    for name, bot in (bots | {"stand_in": find_stand_in(colditz.GAME)}).items():
        figures[f"colditz_{name}_guessed"] = f"{hands_guessed(colditz.GAME, bot, views):.1%}"
    figures["colditz_positions"] = len(views)
    return figures


def positions(game: AnyGame, games: int) -> Iterator[View[object]]:
    """From seeded games of three casual bots: each choice of a seat that holds a card."""
    bot, chance = find_bot(game, Level.CASUAL), Random(0)
    for number in range(games):
        dealer = PlainDealer(game, begin(game, [None] * 3, {}), Random(number))
        while isinstance(waiting := game.waiting(dealer.state), Decide):
            views = [dealer.view(seat) for seat in waiting.seats]
            yield from (view for view in views if view.faces and not waiting.automatic)
            dealer.play({view.seat: forced_move(game, view) or bot(view, chance) for view in views})


def with_other_cards(game: AnyGame, view: View[object], chance: Random) -> View[object]:
    """Each card drawn afresh from its deck."""
    left, faces = list(range(len(game.cards))), {}
    for slot, card in view.faces.items():
        faces[slot] = chance.choice([one for one in left if game.cards[one].deck == game.cards[card].deck])
        left.remove(faces[slot])
    return replace(view, faces=faces)


def hands_guessed(game: AnyGame, bot: Bot, views: list[View[object]]) -> float:
    """How often the best observer picks the true hand out of `HANDS`, from one move that shows no card.

    He knows the bot and even its coin tosses, so he can rule out each hand that would have moved otherwise.
    """
    chance, right = Random(0), []
    for number, view in enumerate(views):
        others = [with_other_cards(game, view, chance) for _ in range(HANDS - 1)]
        made: Move = bot(view, Random(number))
        if not judge(game, view.state, view.seat, made).claims:
            right.append(1 / (1 + sum(bot(other, Random(number)) == made for other in others)))
    return fmean(right)
