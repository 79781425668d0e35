"""Escape from Colditz between casual bots: who wins each kind of game, and how varied the play is."""

from collections import Counter

from benchmarks._colditz import DASH_SEED, GAMES, LEAGUE_GAMES, against, games, usual
from benchmarks._colditz_tally import Tally
from benchmarks._stats import share
from bots.bot import Level
from bots.colditz import BOTS
from rules.colditz import GAME
from rules.colditz.cards import CARDS, Deck
from rules.colditz.gear import Item
from rules.colditz.story import Told
from rules.colditz.words import Way

_CASUAL = BOTS[Level.CASUAL]
_Figures = dict[str, float | int | str]


def _classic(played: Tally) -> _Figures:
    return {
        "escapers_win": played.wins,
        "commonest_target": played.commonest(played.targets),
        "commonest_way": played.commonest(played.ways),
        "ropes_made": played.made[Item.ROPE.label] / GAMES,
        "all_made": played.each(Told.MADE),
        "trades": played.each(Told.ACCEPTED),
        "security_idles": share(played.idle_turns, played.told[Told.ROUND]),
        "turns": played.each(Told.TURN),
        "openings": len(played.openings),
        "refused_appels": played.each(Told.DEFIED),
        "searches": played.each(Told.SEARCHED),
        "longest_tunnel_crowd": played.longest_crowd,
    }


def _short(seats: int) -> _Figures:
    played = Tally(games(_CASUAL, _CASUAL, seats, GAMES, {"scenario": "short"}))
    return {
        "short_escapers_win": played.wins,
        "short_commonest_target": played.commonest(played.targets),
        "short_commonest_way": played.commonest(played.ways),
        "short_turns": played.each(Told.TURN),
    }


def _do_or_die(seats: int) -> _Figures:
    played = Tally(games(_CASUAL, _CASUAL, seats, GAMES, {"do-or-die": "yes"}, DASH_SEED))
    return {
        "do_or_die_escapers_win": played.wins,
        "dashes_failed": f"{played.told[Told.DASH_FAILED]} of {played.told[Told.DASH]}",
    }


def run() -> _Figures:
    figures: _Figures = {"games_each": GAMES}
    ways, shown = Counter[object](), Counter[object]()
    for seats in GAME.seats:
        played = usual(seats)
        ways += played.ways
        shown += played.cards
        found = _classic(played) | _short(seats) | _do_or_die(seats)
        figures.update({f"{name}_{seats}_seats": value for name, value in found.items()})

    figures["escapes"] = ways.total()
    for way in (Way.TUNNEL, Way.ROPE, Way.WIRE, Way.GATE, Way.CAR):
        figures[f"by_{way.name.lower()}"] = share(ways[way], ways.total())
    cards = [card for card, printed in enumerate(CARDS) if printed.deck is not Deck.DO_OR_DIE]
    figures["cards_played"] = f"{sum(card in shown for card in cards)} of {len(cards)}"
    figures["plays_of_the_rarest"] = min(shown[card] for card in cards)

    figures["parked_games_each"] = LEAGUE_GAMES
    for seats in (2, 4, 6):
        figures[f"escapers_beat_parker_{seats}_seats"] = against("parker", Level.CASUAL, seats).wins
    return figures
