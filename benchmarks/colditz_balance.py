"""Escape from Colditz between casual bots: who wins, by which ways out, and whether parking Guards pays."""

from collections import Counter

from benchmarks._colditz import SEAT_COUNTS, escapers_won, games, parker
from benchmarks._stats import share
from bots.bot import Level
from bots.colditz import BOTS
from rules.colditz import GAME
from rules.colditz.cards import CARDS, Deck
from rules.colditz.story import Told
from rules.colditz.words import Way

GAMES = 200
PARKED_GAMES = 100
"""Both for each number of seats that is tried."""


def run() -> dict[str, float | int | str]:
    casual = BOTS[Level.CASUAL]
    figures: dict[str, float | int | str] = {"games_each": GAMES}
    ways: Counter[object] = Counter()
    played: Counter[object] = Counter()
    for seats in GAME.seats:
        wins = 0
        for dealer in games(casual, casual, seats, GAMES):
            wins += escapers_won(dealer)
            ways.update(event.values["way"] for event in dealer.events if event.code is Told.ESCAPED)
            shown = (event for event in dealer.events if event.code in (Told.PLAYED, Told.CANCELLED))
            played.update(event.values["card"] for event in shown)
        figures[f"escapers_win_{seats}_seats"] = share(wins, GAMES)

    figures["escapes"] = ways.total()
    for way in (Way.TUNNEL, Way.ROPE, Way.WIRE, Way.GATE, Way.CAR):
        figures[f"by_{way.name.lower()}"] = share(ways[way], ways.total())
    cards = [card for card, printed in enumerate(CARDS) if printed.deck is not Deck.DO_OR_DIE]
    figures["cards_played"] = f"{sum(card in played for card in cards)} of {len(cards)}"
    figures["plays_of_the_rarest"] = min(played[card] for card in cards)

    figures["parked_games_each"] = PARKED_GAMES
    for seats in SEAT_COUNTS:
        wins = sum(map(escapers_won, games(parker, casual, seats, PARKED_GAMES)))
        figures[f"escapers_beat_parker_{seats}_seats"] = share(wins, PARKED_GAMES)
    return figures
