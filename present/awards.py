"""The evening's awards. A game may offer some: its `awards` module then has a function `feats`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec

from p2p.standings import Standings
from p2p.updates import Table
from present.words import name_list, say
from rules.game import Seat
from rules.phrases import Message, Phrase, Plural
from rules.registry import FOLDERS

__all__ = ["Award", "Feat", "awards_of"]

_MOST_HOLDERS = 2
"""What more people share than this singles nobody out."""


class Honour(Phrase):
    ALL_ROUNDER = "All-rounder"
    GAMES_WON = Plural("Won at {count} different games", one="Won at {count} game")


@dataclass(frozen=True, slots=True)
class Feat:
    """Something that a finished game's record shows."""

    title: Phrase
    merit: tuple[float, ...]
    """The highest gets the award of that title. Equal merits must have equal reasons."""
    reason: Message


@dataclass(frozen=True, slots=True)
class Award:
    title: str
    holders: str
    badges: tuple[int, ...]
    reason: str


def awards_of(standings: Standings) -> tuple[Award, ...]:
    """For people alone, and whatever the order of the games."""
    people = {one.id: one for one in standings.people}
    contests: defaultdict[Phrase, list[tuple[bytes, Feat]]] = defaultdict(list)
    for person, feat in (*_feats_in_games(standings), *_all_rounders(standings)):
        if person in people:
            contests[feat.title].append((person, feat))
    awards = []
    for title in sorted(contests, key=lambda title: (_position(title), title.value)):
        best = max((feat for _, feat in contests[title]), key=lambda feat: feat.merit)
        ids = {person for person, feat in contests[title] if feat.merit == best.merit}
        holders = [one for one in standings.people if one.id in ids]
        if len(holders) <= _MOST_HOLDERS:
            names, badges = name_list(one.name for one in holders), tuple(one.badge for one in holders)
            awards.append(Award(say(title), names, badges, say(best.reason)))
    return tuple(awards)


def _position(title: Phrase) -> tuple[bool, int]:
    """Each game's first award comes before any game's second, as a screen may have room for only a few."""
    return title is Honour.ALL_ROUNDER, list(type(title)).index(title)


def _feats_in_games(standings: Standings) -> Iterator[tuple[bytes, Feat]]:
    for result in standings.results:
        players = {score.seat: score.person.id for score in result.scores}
        yield from ((players[seat], feat) for seat, feat in _feats(result.table) if seat in players)


def _feats(table: Table) -> Iterable[tuple[Seat, Feat]]:
    package = f"present.{FOLDERS[table.charter.game.code]}"
    if not (find_spec(package) and find_spec(f"{package}.awards")):
        return ()
    feats: Iterable[tuple[Seat, Feat]] = import_module(f"{package}.awards").feats(table)
    return feats


def _all_rounders(standings: Standings) -> Iterator[tuple[bytes, Feat]]:
    won: defaultdict[bytes, set[str]] = defaultdict(set)
    for result in standings.results:
        for score in result.scores:
            if score.place == 1:
                won[score.person.id].add(result.table.charter.game.code)
    for person, games in won.items():
        if len(games) > 1:
            yield person, Feat(Honour.ALL_ROUNDER, (len(games),), Honour.GAMES_WON(count=len(games)))
