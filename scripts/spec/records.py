"""Small whole records of protocol 2, played by real table cores with seeded keys."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import astuple, replace

from bots.bot import Bot
from crypto.signing import Identity
from p2p import wire
from p2p.charter import (
    FullCharter,
    Origin,
    Particulars,
    SignedCharter,
    decode_charter,
    sign_charter,
    table_id,
)
from p2p.core.ledger import Ledger
from p2p.core.messages import Item
from p2p.core.secrets import PeerSecrets
from p2p.core.statements import Entry, Vote, read, sign
from p2p.core.table import TableCore
from p2p.core.tasks.moves import MakeMoves, MoveBody, SeatMove
from p2p.core.tasks.retell import RetellBody
from p2p.record import Record
from p2p.updates import Person
from p2p.versions import rules_digest
from rules.colditz.actions import EndTurn
from rules.game import Move
from rules.registry import find_game
from scripts.pin.party import Party, Plan
from scripts.pin.players import resigning
from scripts.spec.players import whole_move

__all__ = ["records"]

_CHASE = {"board": "BB.G..X\nBP.G...\n1.2#3..", "rounds": "1", "swap": "yes"}


@dataclass(frozen=True, slots=True)
class _FullPlan(Plan):
    origin: Origin | None = None

    def found(self, identities: Sequence[Identity]) -> SignedCharter:
        plain = decode_charter(Plan.found(self, identities).charter)
        given = Particulars(rules_digest(plain.game), origin=self.origin)
        charter = wire.encode(replace(FullCharter(*astuple(plain)), given=given))
        return SignedCharter(charter, tuple(sign_charter(one, table_id(charter)) for one in identities))


def records() -> Iterator[tuple[str, Record]]:
    yield from _brothers()
    yield from _left_behind()
    yield from _colditz()


def _player(game: str) -> Bot:
    return partial(whole_move, find_game(game))


def _party(game: str, name: str, hosts: tuple[int, ...], options: dict[str, str]) -> Party:
    return Party(_FullPlan(name, game, hosts, options), _player(game))


def _brothers() -> Iterator[tuple[str, Record]]:
    party = _party("brothers", "Lent", (0, 1, 1), {"bars": "2"})
    for core, seat in ((party.cores[0], 0), (party.cores[1], 2)):
        core.lend(seat, Person(party.plan.secret("person", seat)[:16], f"Guest {seat}"))
    yield "brothers-lent", party.run().record()


def _left_behind() -> Iterator[tuple[str, Record]]:
    def party(name: str, *hosts: int) -> Party:
        return _party("left-behind", name, hosts, _CHASE)

    yield "left-behind-left", party("Left", 0, 1, 2).leave(1, step=4).record()
    closed = party("Closed", 0, 1).lose(1, step=4)
    closed.cores[0].leave(closing=True)
    yield "left-behind-closed", closed.wait().record()

    brief = Party(_FullPlan("Brief", "left-behind", (0, 1, 2), _CHASE), resigning(_player("left-behind"), 2))
    whole = brief.run().record()
    yield "left-behind-not-countersigned", replace(whole, remarks=())
    early = brief.cores[0].shown.nodes[1].position
    places = brief.cores[0].shown.last.position.state.places
    for name, place in (("harmless-foul", 3), ("late-vote", 1)):
        vote = Vote(early.table, places.index(place), 1, early.head, (0, 1, 2), ())
        yield f"left-behind-{name}", _with(brief, len(whole.steps), vote)


def _colditz() -> Iterator[tuple[str, Record]]:
    short = {"scenario": "short", "rounds": "2", "do-or-die": "yes"}
    yield (
        "colditz-rebuilt",
        _party("colditz", "Rebuilt", (0, 1, 2), short).lose(0, step=12).vote_out(0).record(),
    )
    alone = _party("colditz", "Short", (0, 0, 0), short | {"rounds": "8"}).run()
    yield "colditz-short", alone.record()
    node = next(node for node in alone.cores[0].shown.nodes if isinstance(node.task, MakeMoves))
    position = node.position
    early = Entry(position.table, 0, position.step + 1, position.head, _moving((EndTurn(),)))
    yield "colditz-illegal-move", _with(alone, position.step, early)
    yield "colditz-retold", _retold(alone, 30)


def _moving(move: Move) -> bytes:
    return wire.encode(MoveBody((SeatMove(wire.encode(move), ()),)))


def _with(party: Party, steps: int, statement: Entry | Vote) -> Record:
    """What a machine would hold that had so many of the party's steps, and was then sent this."""
    record = party.record()
    ledger = Ledger(record.founding)
    for step in record.steps[:steps]:
        ledger.log.add_step(step)
    extras = record.remarks if steps == len(record.steps) else ()
    for signed in (*extras, sign(party.identities[statement.author], statement)):
        ledger.add(signed, read(signed))
    return Record.of(ledger)


def _retold(other: Party, step: int) -> Record:
    """Goes on from that step of a game of one machine, with one seat abandoned on the way."""
    nodes = other.cores[0].shown.nodes[: step + 1]
    answers = [node.progress.answer for node in nodes[2:]]
    told = [RetellBody(tuple(map(wire.encode, one.moves)), one.dice, ()) for one in answers]
    told.append(RetellBody((), (), (0,)))
    origin = Origin(nodes[-1].position.table, nodes[-1].position.head, len(told))
    plan = _FullPlan("Retold", other.plan.game, other.plan.hosts, other.plan.options, origin=origin)
    party = Party(plan, resigning(_player(plan.game), 12))
    secrets, ledger, rows = PeerSecrets(0, party.identities[0], party.seeds[0]), Ledger(party.founding), []
    assert ledger.log.best.task
    for body in (ledger.log.best.task.write(secrets, {}), *told):
        position = ledger.log.best.position
        entry = Entry(position.table, 0, position.step + 1, position.head, wire.encode(body))
        rows.append(Item(signed := sign(secrets.identity, entry)))
        ledger.add(signed, entry)
    party.cores[0] = TableCore(party.founding, secrets, 0.0, rows)
    return party.wait().record()
