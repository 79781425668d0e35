"""Records that must never pass: an honest game up to some step, and then one thing wrong."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bots.bot import Level
from p2p import wire
from p2p.core.ledger import Ledger
from p2p.core.statements import Entry, Signed, Vote, read, sign
from p2p.core.tasks.moves import MoveBody, SeatMove
from p2p.record import Record
from p2p.updates import Checked, Verdict
from rules.game import AnyGame, Move, Resign
from scripts.pin.course import moves_after
from scripts.pin.party import Party, Plan
from scripts.pin.players import bots
from scripts.pin.scenes import SHORT

__all__ = ["forgeries"]

# In each kind of body, a byte of the proof or of the opened value, counted from the end.
_PROVED = {
    Checked.KEYS: 40,
    Checked.SHUFFLE: 1,
    Checked.DEAL: 1,
    Checked.BLIND: 1,
    Checked.ROLL: 40,
    Checked.CLAIM: 1,
}


class _Forger:
    def __init__(self, party: Party) -> None:
        self.party, self.record = party, party.record()
        self.table = party.cores[min(party.present)].story.table()

    def first(self, kind: Checked) -> Entry:
        """The last entry of the first step of that kind."""
        step = next(frame.step for frame in self.table.frames if frame.checked is kind)
        entry = read(self.record.steps[step - 1][-1])
        assert isinstance(entry, Entry)
        return entry

    def sign(self, statement: Entry | Vote) -> Signed:
        return sign(self.party.identities[statement.author], statement)

    def with_entries(self, *entries: Entry) -> Record:
        """What a machine would hold that was sent these entries in place of the honest step."""
        ledger = Ledger(self.record.founding)
        for step in self.record.steps[: entries[0].step - 1]:
            ledger.log.add_step(step)
        for entry in entries:
            ledger.add(self.sign(entry), entry)
        return Record.of(ledger)

    def with_step(self, number: int, step: Sequence[Signed]) -> Record:
        return replace(self.record, steps=(*self.record.steps[: number - 1], tuple(step)), keys=())


def forgeries(game: AnyGame) -> Iterator[tuple[str, Record, Verdict]]:
    plan = Plan(f"{game.code}-forged", game.code, range(4), SHORT[game.code])
    forger = _Forger(Party(plan, bots(game, [Level.CASUAL])).lose(0, step=2).vote_out(0))
    for name, record in _cheats(forger):
        yield f"{game.code}-cheat-{name}", record, Verdict.CHEATED
    if game.code == "brothers":
        for name, record in _false_steps(forger):
            yield f"{game.code}-cheat-{name}", record, Verdict.CHEATED
        for name, record in _damage(forger):
            yield f"{game.code}-damaged-{name}", record, Verdict.DAMAGED


def _moving(entry: Entry, move: Move) -> Entry:
    return replace(entry, body=wire.encode(MoveBody((SeatMove(wire.encode(move), ()),))))


def _cheats(forger: _Forger) -> Iterator[tuple[str, Record]]:
    entry = forger.first(Checked.MOVE)
    [move] = moves_after(forger.table, entry.step - 1)
    yield "two-entries", forger.with_entries(entry, _moving(entry, (Resign(),)))
    yield "action-too-many", forger.with_entries(_moving(entry, (*move, Resign())))


def _false_steps(forger: _Forger) -> Iterator[tuple[str, Record]]:
    """These are the same in every game, so the smallest will do."""
    entry = forger.first(Checked.MOVE)
    [move] = moves_after(forger.table, entry.step - 1)
    yield "action-too-few", forger.with_entries(_moving(entry, move[:-1]))
    yield "out-of-turn", forger.with_entries(replace(entry, author=entry.author % 3 + 1))
    for kind, back in _PROVED.items():
        entry = forger.first(kind)
        body = bytearray(entry.body)
        body[-back] ^= 1
        yield kind.name.lower(), forger.with_entries(replace(entry, body=bytes(body)))


def _damage(forger: _Forger) -> Iterator[tuple[str, Record]]:
    entry = forger.first(Checked.MOVE)
    unsigned = replace(forger.sign(entry), signature=forger.record.steps[0][0].signature)
    yield "signature", forger.with_step(entry.step, [unsigned])
    entry, half = forger.first(Checked.SHUFFLE), (0, 1)
    votes = [forger.sign(Vote(entry.table, peer, 1, entry.head, half, ())) for peer in half]
    yield "vote-of-half", forger.with_step(entry.step, votes)
