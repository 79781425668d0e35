"""Checking a record from its bytes alone, with the same ledger that checks a live game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from p2p.core.gossip import Gossip
from p2p.core.ledger import Ledger
from p2p.core.log import Log, Node
from p2p.core.shown import ShownLog
from p2p.core.statements import (
    Countersignature,
    Entry,
    FinalKey,
    HeadNotice,
    Remark,
    Signed,
    Statement,
    Step,
    Unproven,
    Vote,
    read,
)
from p2p.flaws import flaw_in
from p2p.record import Exhibit, Record
from p2p.store.received import read_record
from p2p.store.replay import replay
from p2p.updates import Checked, Table, Verdict
from p2p.versions import TooNew
from rules.game import Slot
from rules.phrases import Message, Phrase, Refusal


class Damage(Phrase):
    IN_STEP = "The fault is at step {step}. {detail}"
    IN_KEYS = "The fault is among the final keys. {detail}"
    IN_EVIDENCE = "The fault is in the evidence. {detail}"
    IN_REMARKS = "The fault is among the countersignatures. {detail}"
    IN_FILE = "In the file {name}: {why}"
    TWO_RESULTS = (
        "The records give different results, so neither can be relied on. "
        "Protocol 1 cannot show whose fault that is."
    )


class Apart(Phrase):
    OTHER_TABLE = "{first} and {other} are records of different tables. Check them one at a time."


@dataclass(frozen=True, slots=True)
class Report:
    verdict: Verdict
    table: Table | None = None
    """None if damaged. Its `opened` cards include those turned up in an unfinished game."""
    signed_by_me: bool = False
    problem: Message | None = None
    proved: frozenset[Slot] = frozenset()
    """The slots that their holders turned up in play, with a proof."""
    record: bytes = field(default=b"", compare=False, repr=False)
    """The record that gives this report, if it was made from any and is not damaged."""
    disputed: bool = False
    """Whether it pools records with different results. Then `record` alone may not give this verdict."""


def verify(
    data: bytes,
    keys: Collection[bytes] = (),
    progress: Callable[[int, int], None] | None = None,
    *,
    in_memory: bool = False,
) -> Report:
    """`keys` are this machine's own. `progress` is told the steps checked so far, and their number.

    A long record's signatures go to a second process through a temporary file, unless `in_memory` is set.
    Raises `TooNew` for a record that only a later copy can judge.
    """
    try:
        story, _ = _check(Record.from_bytes(data), progress, in_memory=in_memory)
    except TooNew:
        raise
    except Refusal as refusal:
        return Report(Verdict.DAMAGED, problem=refusal.reason)
    return replace(report_on(story, keys), record=data)


def checked_log(data: bytes, progress: Callable[[int, int], None] | None = None) -> tuple[ShownLog, Ledger]:
    """All that checking a record works out, step by step. Raises `Refusal` if it is damaged."""
    return _check(Record.from_bytes(data), progress)


def verify_file(
    path: Path, keys: Collection[bytes] = (), progress: Callable[[int, int], None] | None = None
) -> Report:
    """Raises `Refusal` if there is no file to read, or no one record in a zip archive or a page."""
    return verify(read_record(path), keys, progress)


def report_on(story: ShownLog, keys: Collection[bytes]) -> Report:
    table = replace(story.table(), opened=story.opened())
    played = (node.progress for node in story.nodes if node.progress.checked is not Checked.RETOLD)
    proved = frozenset(slot for progress in played for slot, _ in progress.revealed)
    return Report(table.verdict, table, any(peer.key in keys for peer in table.charter.peers), proved=proved)


def verify_together(
    records: Mapping[str, bytes],
    keys: Collection[bytes] = (),
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """One report on several records of one table, each under its name. What they hold is pooled.

    Raises `Refusal` if they are of different tables, and `TooNew`.
    """
    replayed: list[tuple[ShownLog, Ledger, Record]] = []
    for name, data in records.items():
        try:
            record = Record.from_bytes(data)
            story, ledger = _check(record, progress)
            replayed.append((story, ledger, record))
        except TooNew:
            raise
        except Refusal as refusal:
            return Report(Verdict.DAMAGED, problem=Damage.IN_FILE(name=name, why=refusal.reason))
        if ledger.log.table != replayed[0][1].log.table:
            raise Refusal(Apart.OTHER_TABLE(first=next(iter(records)), other=name))
    results = {_places(story.last) for story, _, _ in replayed if story.last.has_result}
    (story, ledger, _), *others = sorted(replayed, key=lambda one: _weight(one[0].last), reverse=True)
    log = ledger.log
    log.best, log.disputed = story.last, len(results) > 1
    gossip = Gossip(ledger, None, 0.0)
    for _, _, record in others:
        for row in record.rows():
            gossip.learn(row)
    if log.disputed and not log.evidence:
        return Report(Verdict.DAMAGED, problem=Damage.TWO_RESULTS())
    story.follow(log.best)
    return replace(report_on(story, keys), record=Record.of(ledger).to_bytes(), disputed=log.disputed)


def _places(node: Node) -> tuple[int | None, ...]:
    return node.position.game.places(node.position.state)


def _weight(node: Node) -> tuple[bool, tuple[int, int], bytes]:
    """So that the order in which the records are given does not matter."""
    return node.has_result, node.position.rank, node.position.head


def _check(
    record: Record, progress: Callable[[int, int], None] | None, *, in_memory: bool = False
) -> tuple[ShownLog, Ledger]:
    def run(vouched: Mapping[Signed, Statement]) -> tuple[ShownLog, Ledger]:
        ledger = Ledger(record.founding)
        ledger.log.vouched = vouched
        return _replay(ledger, record, progress), ledger

    record.founding.check_signatures()
    return run({}) if in_memory else replay(record.founding, record.rows(), run)


def _replay(ledger: Ledger, record: Record, progress: Callable[[int, int], None] | None) -> ShownLog:
    tip, is_whole = ledger.log.best, True
    for number, step in enumerate(record.steps, 1):
        try:
            node = _extend(ledger.log, tip, step)
        except Unproven as error:
            raise Refusal(Damage.IN_STEP(step=number, detail=flaw_in(error))) from None
        if node is None:
            is_whole = False
            break  # A signed, invalid entry is evidence wherever it stands, and nothing can follow it.
        tip = node
        if progress:
            progress(number, len(record.steps))
    try:
        if is_whole:
            _read_remarks(ledger, tip, record.remarks)
    except Unproven as error:
        raise Refusal(Damage.IN_REMARKS(detail=flaw_in(error))) from None
    try:
        for signed in record.keys:
            statement = ledger.log.authenticate(signed)
            if not isinstance(statement, FinalKey) or not ledger.add(signed, statement):
                raise Unproven("something is no key, or is there twice")
    except Unproven as error:
        if is_whole:
            raise Refusal(Damage.IN_KEYS(detail=flaw_in(error))) from None
    try:
        _examine(ledger, tip, record.exhibits)
    except Unproven as error:
        raise Refusal(Damage.IN_EVIDENCE(detail=flaw_in(error))) from None
    story = ShownLog(ledger)
    story.follow(tip)
    return story


def _extend(log: Log, tip: Node, step: Step) -> Node | None:
    first = read(step[0])
    if not isinstance(first, Entry | Vote) or first.head != tip.position.head:
        raise Unproven("a step does not follow from the one before it")
    return log.add_step(step)


def _read_remarks(ledger: Ledger, tip: Node, remarks: Sequence[Signed]) -> None:
    for signed in remarks:
        statement = ledger.log.authenticate(signed)
        if isinstance(statement, Countersignature) and statement.head != tip.position.head:
            continue  # A record that was cut back to an earlier step is merely unfinished.
        if not isinstance(statement, Remark) or not ledger.add(signed, statement):
            raise Unproven("something is no countersignature, close or timer, or is there twice")


def _examine(ledger: Ledger, tip: Node, exhibits: Iterable[Exhibit]) -> None:
    log = ledger.log
    for exhibit in exhibits:
        for step in exhibit.branch:
            log.add_step(step)
        for signed in exhibit.entries:
            statement = log.authenticate(signed)
            if isinstance(statement, Entry) and statement.head in log.nodes:
                log.add_entry(signed, statement)
            elif isinstance(statement, Vote | HeadNotice | Countersignature) and log.charter.protocol > 1:
                ledger.add(signed, statement)
            else:
                raise Unproven("an entry lacks the history that it builds on")
        if all(evidence.finding.peer != statement.author for evidence in log.exhibits(tip)):
            raise Unproven("an accusation proves nothing")
