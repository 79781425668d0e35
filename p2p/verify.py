"""Checking a record from its bytes alone, with the same ledger that checks a live game."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from p2p.core.ledger import Ledger
from p2p.core.log import Log, Node
from p2p.core.statements import Entry, FinalKey, Step, Unproven, Vote, read
from p2p.core.story import Story
from p2p.received import read_record
from p2p.record import Exhibit, Record
from p2p.updates import Table, Verdict
from p2p.versions import TooNew
from rules.game import Slot
from rules.phrases import Message, Phrase, Refusal


class Damage(Phrase):
    IN_STEP = "At step {step}, {detail}."
    IN_KEYS = "Among the final keys, {detail}."
    IN_EVIDENCE = "In the evidence, {detail}."


@dataclass(frozen=True, slots=True)
class Report:
    verdict: Verdict
    table: Table | None = None
    """None if damaged. Its `opened` cards include those turned up in an unfinished game."""
    signed_by_me: bool = False
    problem: Message | None = None
    proved: frozenset[Slot] = frozenset()
    """The slots that their holders turned up in play, with a proof."""


def verify(
    data: bytes, keys: Collection[bytes] = (), progress: Callable[[int, int], None] | None = None
) -> Report:
    """`keys` are this machine's own. `progress` is told the steps checked so far, and their number.

    Raises `TooNew` for a record that only a later copy can judge.
    """
    try:
        story = _replay(Record.from_bytes(data), progress)
    except TooNew:
        raise
    except Refusal as refusal:
        return Report(Verdict.DAMAGED, problem=refusal.reason)
    return report_on(story, keys)


def verify_file(
    path: Path, keys: Collection[bytes] = (), progress: Callable[[int, int], None] | None = None
) -> Report:
    """Raises `Refusal` if there is no file to read, or no one record in a zip archive."""
    return verify(read_record(path), keys, progress)


def report_on(story: Story, keys: Collection[bytes]) -> Report:
    table = replace(story.table(), opened=story.opened())
    proved = frozenset(slot for node in story.nodes for slot, _ in node.progress.revealed)
    return Report(table.verdict, table, any(peer.key in keys for peer in table.charter.peers), proved=proved)


def _replay(record: Record, progress: Callable[[int, int], None] | None) -> Story:
    ledger = Ledger(record.founding)
    tip = ledger.log.best
    for number, step in enumerate(record.steps, 1):
        try:
            node = _extend(ledger.log, tip, step)
        except Unproven as error:
            raise Refusal(Damage.IN_STEP(step=number, detail=str(error))) from None
        if node is None:
            break  # A signed, invalid entry is evidence wherever it stands, and nothing can follow it.
        tip = node
        if progress:
            progress(number, len(record.steps))
    try:
        for signed in record.keys:
            statement = ledger.log.authenticate(signed)
            if not isinstance(statement, FinalKey) or not ledger.add(signed, statement):
                raise Unproven("something is no key, or is there twice")
    except Unproven as error:
        if not ledger.log.evidence:
            raise Refusal(Damage.IN_KEYS(detail=str(error))) from None
    try:
        _examine(ledger.log, tip, record.exhibits)
    except Unproven as error:
        raise Refusal(Damage.IN_EVIDENCE(detail=str(error))) from None
    story = Story(ledger)
    story.follow(tip)
    return story


def _extend(log: Log, tip: Node, step: Step) -> Node | None:
    first = read(step[0])
    if not isinstance(first, Entry | Vote) or first.head != tip.position.head:
        raise Unproven("a step does not follow from the one before it")
    return log.add_step(step)


def _examine(log: Log, tip: Node, exhibits: Iterable[Exhibit]) -> None:
    for exhibit in exhibits:
        for step in exhibit.branch:
            log.add_step(step)
        for signed in exhibit.entries:
            entry = log.authenticate(signed)
            if not isinstance(entry, Entry) or entry.head not in log.nodes:
                raise Unproven("an entry lacks the history that it builds on")
            log.add_entry(signed, entry)
        if all(evidence.finding.peer != entry.author for evidence in log.cheats(tip)):
            raise Unproven("an accusation proves nothing")
