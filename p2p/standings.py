"""An evening's standings, worked out from checked tables alone.

A game earns each seat the percentage of the other seats that it beat, and a tie counts half. So a game is
worth 50 points a seat on average, whatever the number of seats, and to either of two evenly matched sides.

The same tables give the same figures in any order. Only names and badges follow the last one given.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bots.bot import Level
from crypto.hashing import digest
from p2p.charter import Charter
from p2p.rooms.seating import ids_of, seats_of
from p2p.text import tell_apart
from p2p.updates import Checked, Person, Table, Verdict
from rules.game import Decide, Over, Seat
from rules.phrases import Message, Phrase

__all__ = ["NotCounted", "Result", "Score", "Standing", "Standings", "points_for", "standings_of"]


class NotCounted(Phrase):
    UNFINISHED = "The game is not finished."
    CHEATED = "Somebody cheated in the game."
    SEQUEL = "The game goes on from another one, with cards and dice of its own."
    DISPUTED = "The records of the game give different results."


@dataclass(frozen=True, slots=True)
class Score:
    """What one seat of one game counts for, and for whom."""

    seat: Seat
    person: Person
    place: int
    points: int


@dataclass(frozen=True, slots=True)
class Result:
    table: Table
    scores: tuple[Score, ...]
    """Nobody has two, so a seat may have none."""


@dataclass(frozen=True, slots=True)
class Standing:
    id: bytes
    name: str
    """For showing: equal names are told apart."""
    badge: int
    bot: Level | None
    rank: int
    """From 1, by points and then by wins. Equals share one."""
    games: int
    wins: int
    points: int


@dataclass(frozen=True, slots=True)
class Standings:
    people: tuple[Standing, ...] = ()
    """Best first."""
    bots: tuple[Standing, ...] = ()
    """Ranked among themselves."""
    results: tuple[Result, ...] = ()
    """One for each table that counts, in the order given."""
    skipped: tuple[tuple[bytes, Message], ...] = ()
    """Each other table's id, and why it does not count."""


def standings_of(tables: Iterable[Table]) -> Standings:
    """`tables` are in the order of play, and may hold one table many times, at any stage."""
    copies: defaultdict[bytes, list[Table]] = defaultdict(list)
    for table in tables:
        copies[table.id].append(table)
    results, skipped = [], []
    for table_id, several in copies.items():
        match _settle(several):
            case Table() as table:
                results.append(Result(table, _scores(table)))
            case Message() as reason:
                skipped.append((table_id, reason))
    return Standings(
        _ranked(results, bots=False), _ranked(results, bots=True), tuple(results), tuple(skipped)
    )


def points_for(places: Sequence[int]) -> tuple[int, ...]:
    """Each seat's points, from each seat's place."""
    rivals = len(places) - 1
    beaten = (sum(other > place for other in places) + (places.count(place) - 1) / 2 for place in places)
    return tuple(round(100 * number / rivals) for number in beaten)


def _settle(copies: Sequence[Table]) -> Table | Message:
    """The copy of a table that counts, or why none does."""
    if copies[0].charter.particulars.origin:
        return NotCounted.SEQUEL()
    convicted = {finding.peer for table in copies for finding in table.cheats}
    ended = [table for table in copies if _stands(table)]
    if not ended:
        return NotCounted.CHEATED() if convicted else NotCounted.UNFINISHED()
    if not convicted and len(set(map(_places, ended))) > 1:
        return NotCounted.DISPUTED()

    def preference(table: Table) -> tuple[int, bytes, int]:
        # Only a cheat can bring two results about, and it gets the one that is worse for it.
        points = points_for(_places(table))
        gain = sum(points[seat] for seat, plan in enumerate(table.charter.seats) if plan.peer in convicted)
        return gain, table.frames[-1].head, -len(table.opened)

    return min(ended, key=preference)


def _stands(table: Table) -> bool:
    """Whether a table is fair, or would be but for a loser's foul once every step had been checked.

    Any machine can convict itself at any time, and not every other will hear of it. So that must change
    no figure, or whoever lost could void the game, or split the party's standings.
    """
    if table.verdict is not Verdict.CHEATED:
        return table.verdict is Verdict.FAIR
    if not isinstance(table.charter.game.waiting(table.frames[-1].state), Over):
        return False
    seats = zip(table.charter.seats, _places(table), strict=True)
    winners = {plan.peer for plan, place in seats if place == 1 and not plan.bot}
    return winners.isdisjoint(finding.peer for finding in table.cheats)


def _places(table: Table) -> tuple[int, ...]:
    """Of a game that is over, in which every seat has one."""
    return tuple(place for place in table.charter.game.places(table.frames[-1].state) if place)


def _scores(table: Table) -> tuple[Score, ...]:
    places, seated = _places(table), _seated(table.charter)
    points, dropped = points_for(places), {finding.peer for finding in table.dropped}
    plans = table.charter.seats
    own = {one.id: seat for seat, one in enumerate(seated) if not one.bot and plans[seat].peer not in dropped}
    claims = []
    for seat, steps in enumerate(_moves(table)):
        person, moves = _main_player(_players(table, seat, seated[seat]), steps)
        if own.get(person.id, seat) == seat:  # Nobody who is still at the table can borrow.
            claims.append((moves, Score(seat, person, places[seat], points[seat])))
    # Of one machine's seats, she keeps the one that she played more. Between machines she keeps the better,
    # as any of them can name her for a seat that is losing.
    claims.sort(key=lambda claim: claim[0])
    by_machine = {(score.person.id, table.hosts[score.seat]): score for _, score in claims}
    kept = {score.person.id: score for score in sorted(by_machine.values(), key=lambda score: score.points)}
    return tuple(sorted(kept.values(), key=lambda score: score.seat))


def _seated(charter: Charter) -> list[Person]:
    """Who sat down in each seat. Protocol 1 has no ids, so they are worked out as a lobby would today."""
    derived = [iter(ids_of(peer.key, seats_of(charter, peer.key))) for peer in charter.peers]
    ids = charter.particulars.people or [next(derived[plan.peer]) for plan in charter.seats]
    return [
        _bot(shown, plan.bot) if plan.bot else Person(one, plan.name)
        for one, plan, shown in zip(ids, charter.seats, charter.names, strict=True)
    ]


def _bot(name: str, level: Level) -> Person:
    """A bot is the same one on whichever machine it runs."""
    return Person(digest("standings", name.encode(), level.value.encode())[:16], name, level)


def _moves(table: Table) -> list[list[int]]:
    """For each seat, the steps at which it chose a move."""
    steps: list[list[int]] = [[] for _ in table.charter.seats]
    game = table.charter.game
    for before, frame in pairwise(table.frames):
        if frame.checked in (Checked.MOVE, Checked.CLAIM):
            waiting = game.waiting(before.state)
            for seat in waiting.seats if isinstance(waiting, Decide) and not waiting.automatic else ():
                steps[seat].append(frame.step)
    return steps


def _players(table: Table, seat: Seat, first: Person) -> Mapping[int, Person]:
    """Who played a seat, by the step from which they did."""
    players = {0: first}
    peer = table.charter.seats[seat].peer
    if table.hosts[seat] != peer:
        gone = next(finding.step for finding in table.dropped if finding.peer == peer)
        players[gone] = first if first.bot else _bot(first.name, Level.CASUAL)
    for takeover in table.takeovers:
        if takeover.seat == seat:
            person = takeover.person
            players[takeover.step] = _bot(person.name, person.bot) if person.bot else person
    return players


def _main_player(players: Mapping[int, Person], steps: Sequence[int]) -> tuple[Person, int]:
    """Who made most of these moves, and how many. Of equals, whoever moved first."""
    movers = [players[max(since for since in players if since <= step)] for step in steps]
    if not movers:
        return players[0], 0
    [(main, moves)] = Counter(mover.id for mover in movers).most_common(1)
    return next(mover for mover in movers if mover.id == main), moves


def _ranked(results: Sequence[Result], *, bots: bool) -> tuple[Standing, ...]:
    scores: defaultdict[bytes, list[Score]] = defaultdict(list)
    badges: dict[bytes, int] = {}
    signed: dict[bytes, str] = {}
    for result in results:
        charter = result.table.charter
        for score in result.scores:
            if bool(score.person.bot) == bots:
                scores[score.person.id].append(score)
                badges.setdefault(score.person.id, charter.badges[score.seat])
        # Who took a seat over goes by its badge only until she has one of her own.
        badges |= zip(charter.particulars.people, charter.badges, strict=False)
        signed |= {one.id: one.name for one in _seated(charter)}
    totals = {
        one: (sum(score.points for score in own), sum(score.place == 1 for score in own))
        for one, own in scores.items()
    }
    ids = sorted(scores)
    # A name that she has signed for outranks one that a lender has given her.
    names = tell_apart([signed.get(one, scores[one][-1].person.name) for one in ids])
    lines = [
        Standing(
            one,
            name,
            badges[one],
            scores[one][-1].person.bot,
            rank=1 + sum(other > totals[one] for other in totals.values()),
            games=len(scores[one]),
            wins=totals[one][1],
            points=totals[one][0],
        )
        for one, name in zip(ids, names, strict=True)
    ]
    return tuple(sorted(lines, key=lambda line: (line.rank, line.games, line.name)))
