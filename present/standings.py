"""The evening's standings and its podium, in words for any screen."""

from collections.abc import Collection
from dataclasses import dataclass

from p2p.standings import Standing, Standings
from present.awards import Award, awards_of
from present.words import isolated, say, tr, tr_count
from rules.phrases import listed

__all__ = ["Ceremony", "Ranking", "Row", "ceremony_of", "ranking_of"]


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    name: str
    badge: int | None
    """None for a bot."""
    games: int
    wins: int
    points: int
    score: str
    """The points, in words."""
    tally: str
    """The wins and games, in words."""
    mine: bool = False

    @property
    def sentence(self) -> str:
        return f"{self.rank}. {isolated(self.name)}: {self.score}, {self.tally}"


@dataclass(frozen=True, slots=True)
class Ranking:
    title: str
    progress: str
    """How many games have counted, or that none has."""
    columns: tuple[str, str, str]
    """Over the games, the wins and the points."""
    people: tuple[Row, ...]
    bots_title: str
    bots: tuple[Row, ...]
    rule: str


@dataclass(frozen=True, slots=True)
class Ceremony:
    headline: str
    progress: str
    podium: tuple[Row, ...]
    """The first three, best first. Equal ranks stand equally high."""
    others: tuple[Row, ...]
    awards: tuple[Award, ...]


def ranking_of(standings: Standings, mine: Collection[bytes] = ()) -> Ranking:
    """`mine` are the ids of the people at this screen."""
    return Ranking(
        tr("Standings"),
        _progress(standings),
        (tr("Games"), tr("Wins"), tr("Points")),
        tuple(_row(one, mine) for one in standings.people),
        tr("Bots"),
        tuple(_row(one, mine) for one in standings.bots),
        tr("A game earns you the percentage of the other players that you beat, and a tie counts half."),
    )


def ceremony_of(standings: Standings, mine: Collection[bytes] = ()) -> Ceremony:
    rows = tuple(_row(one, mine) for one in standings.people)
    winners = [row.name for row in rows if row.rank == 1]
    if len(winners) > 1:
        headline = tr("{names} share the evening!").format(names=say(listed(winners)))
    elif winners:
        headline = tr("{name} wins the evening!").format(name=isolated(winners[0]))
    else:
        headline = tr("Nobody has scored yet")
    return Ceremony(headline, _progress(standings), rows[:3], rows[3:], awards_of(standings))


def _progress(standings: Standings) -> str:
    if not (count := len(standings.results)):
        return tr("No game has counted yet")
    return tr_count("After {count} game", "After {count} games", count).format(count=count)


def _row(one: Standing, mine: Collection[bytes]) -> Row:
    score = tr_count("{count} point", "{count} points", one.points).format(count=one.points)
    tally = tr_count("won {wins} of {count} game", "won {wins} of {count} games", one.games)
    return Row(
        one.rank,
        one.name,
        None if one.bot else one.badge,
        one.games,
        one.wins,
        one.points,
        score,
        tally.format(wins=one.wins, count=one.games),
        one.id in mine,
    )
