"""Keeping the ledgers of linked machines alike: relaying, heartbeats and catching up.

Any message may be lost, repeated or late. Relaying makes the table quick; the heartbeat makes it right.
"""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

from p2p import limits
from p2p.core.ledger import Ledger
from p2p.core.log import Node
from p2p.core.messages import Item, Status, Steps, TableMessage, Want, mark
from p2p.core.presence import Presence
from p2p.core.statements import Countersignature, Entry, Signed, Statement, Step, Unproven, Vote
from p2p.recent import Recent

_BATCH_STEPS = 64
_BATCH_BYTES = limits.FRAME_BYTES // 8
_REMEMBERED_ITEMS = 256
_ANSWER_SECONDS = 2.0

Row: TypeAlias = Item | Steps
"""What is stored. Taking the rows again, in order, restores the ledger."""


@dataclass(slots=True)
class Effects:
    """What the core wants done. If `durable`, all rows so far must be on disk before anything is sent."""

    rows: list[Row] = field(default_factory=list)
    durable: bool = False
    sends: list[tuple[bytes, TableMessage]] = field(default_factory=list)
    """Each with the key of the link that it goes to."""


@dataclass(frozen=True, slots=True)
class _Early:
    """A statement on a head that is not known yet."""

    signed: Signed
    entry: Entry | Countersignature | Vote
    sender: bytes


class Gossip:
    def __init__(self, ledger: Ledger, me: int | None, now: float) -> None:
        self._ledger = ledger
        self._log = ledger.log
        self._me = me
        self._peer_of = {peer.key: index for index, peer in enumerate(self._log.charter.peers)}
        self._links: dict[bytes, Status | None] = {}
        self._early = [deque[_Early](maxlen=limits.EARLY_ENTRIES_PER_PEER) for _ in self._peer_of]
        self._recent = Recent[Signed, None](_REMEMBERED_ITEMS)
        self._counted = Recent[Step, None](limits.PEERS)
        self._source: tuple[bytes, float] | None = None
        """The one link from which steps are being fetched, and until when it is waited for."""
        self._slow: set[bytes] = set()
        """Links that have let that time pass. They are still asked, but nobody waits for them."""
        self.presence = Presence(len(self._peer_of), me, now)
        self.effects = Effects()
        self.caught_up = False
        """Whether some peer has been found to know nothing that this one signed and has forgotten."""

    def restore(self, row: Row) -> None:
        """Take a stored row again. Raises `Unproven` if it was damaged."""
        if isinstance(row, Steps):
            for step in row.steps:
                self._log.add_step(step)
            return
        statement = self._log.authenticate(row.signed)
        if isinstance(statement, Entry) and statement.head not in self._log.nodes:
            raise Unproven("an entry follows a step that is missing")
        self._ledger.add(row.signed, statement)

    def learn(self, row: Row) -> None:
        """Take a row from elsewhere, such as a record, and have it stored if it is news."""
        with suppress(Unproven):
            if isinstance(row, Steps):
                for step in row.steps:
                    self._add_step(step)
            else:
                self._take(row.signed, self._log.authenticate(row.signed), b"")

    def link(self, key: bytes, now: float) -> None:
        self._links[key] = None
        self._release(key)
        self.beat(now, to=key)

    def unlink(self, key: bytes, now: float) -> None:
        self._links.pop(key, None)
        self._slow.discard(key)
        self._release(key)
        if key in self._peer_of:
            self.beat(now)

    def beat(self, now: float, to: bytes | None = None) -> None:
        best = self._log.best
        status = Status(
            best.position.head,
            frozenset(map(mark, self._ledger.loose())),
            frozenset(best.entries),
            frozenset(self._peer_of[key] for key in self._links if key in self._peer_of),
            self.presence.silences(now),
        )
        self.effects.sends += [(key, status) for key in self._links if to in (None, key)]

    def someone_lags(self) -> bool:
        """Whether a linked machine has yet to report this head, with every item that is held here."""
        head, items = self._log.best.position.head, set(map(mark, self._ledger.loose()))
        return not all(
            status and status.head == head and items <= status.items for status in self._links.values()
        )

    def ask_for_histories(self, now: float = 0.0) -> None:
        """Ask, once each, about the heads of the entries that are still waiting for theirs."""
        asked = {(early.sender, early.entry.head): early.entry for queue in self._early for early in queue}
        for (sender, head), statement in asked.items():
            # A vote can name a head that its bearer lacks, and then no answer comes.
            self._want(sender, head, now, waiting=not isinstance(statement, Vote))
        for queue in self._early:
            queue.clear()

    def receive(self, sender: bytes, message: TableMessage, now: float) -> None:
        if sender not in self._links:
            return
        if (peer := self._peer_of.get(sender)) is not None:
            self.presence.hear(peer, now)
        with suppress(Unproven):
            match message:
                case Item(signed) if signed not in self._recent:
                    self._take(signed, self._log.authenticate(signed), sender)
                case Status():
                    self._compare(sender, message, now)
                case Want():
                    self._send_steps(sender, message)
                case Steps():
                    self._take_steps(sender, message, now)

    def publish(self, signed: Signed) -> None:
        """Store and send a statement of this peer's own, which the ledger already holds."""
        self.effects.rows.append(Item(signed))
        self.effects.durable = True
        self.effects.sends += [(key, Item(signed)) for key in self._links]

    def digest(self) -> None:
        """Take what has become ready: early entries whose heads are known by now, and completed votes."""
        while self._take_early_entry() or self._take_certificate():
            pass

    def _take_early_entry(self) -> bool:
        for queue in self._early:
            for early in queue:
                if early.entry.head in self._log.nodes:
                    queue.remove(early)
                    with suppress(Unproven):
                        self._take(early.signed, early.entry, early.sender)
                    return True
        return False

    def _take_certificate(self) -> bool:
        for votes in self._ledger.ballot.certificates(self._log.best.position):
            if votes not in self._counted:
                with suppress(Unproven):
                    self._add_step(votes)
                    self._counted[votes] = None  # It may not have become the best log.
                    return True
        return False

    def _take(self, signed: Signed, statement: Statement, sender: bytes) -> None:
        if isinstance(statement, Entry | Countersignature | Vote) and statement.head not in self._log.nodes:
            is_vote = isinstance(statement, Vote)
            # A vote is taken at once. From protocol 2 it is taken again with its head, which may show a foul.
            if not is_vote or self._log.charter.protocol > 1:
                self._early[statement.author].append(_Early(signed, statement, sender))
            if not is_vote:
                return
        convicted = len(self._log.evidence)
        news = self._ledger.add(signed, statement)
        self._recent[signed] = None
        exposed = self._expose(convicted, sender)
        if not news or signed in exposed:
            return
        self.effects.rows.append(Item(signed))
        if self._me is None:
            return
        # The author itself sends an ordinary entry to everyone that it is linked with.
        routine = isinstance(statement, Entry) and not exposed
        author = self._log.charter.peers[statement.author].key
        for key, status in self._links.items():
            if key not in (sender, author) and not (routine and status and statement.author in status.links):
                self.effects.sends.append((key, Item(signed)))

    def _add_step(self, step: Step) -> Node | None:
        nodes, convicted = len(self._log.nodes), len(self._log.evidence)
        node = self._log.add_step(step)
        if self._expose(convicted, b"") or len(self._log.nodes) > nodes:
            self.effects.rows.append(Steps(self._log.table, (step,)))
        return node

    def _expose(self, convicted: int, sender: bytes) -> list[Signed]:
        """Store and pass on the evidence that has just come together. Part of it may not be stored yet."""
        found = list(self._log.evidence.values())[convicted:]
        statements = [signed for evidence in found for signed in evidence.entries]
        self.effects.rows += map(Item, statements)
        if self._me is not None:
            others = [key for key in self._links if key != sender]
            self.effects.sends += [(key, Item(signed)) for key in others for signed in statements]
        return statements

    def _compare(self, sender: bytes, status: Status, now: float) -> None:
        self._links[sender] = status
        if sender in self._peer_of:
            self.presence.hear_of(status.silences, now)
        node = self._log.nodes.get(status.head)
        if node is None:
            self._want(sender, status.head, now)
            return
        if sender in self._peer_of and (self._me not in status.entered or self._me in node.entries):
            self.caught_up = True
        lacking = (signed for signed in self._ledger.loose() if mark(signed) not in status.items)
        self.effects.sends += [(sender, Item(signed)) for signed in lacking]

    def _release(self, key: bytes) -> None:
        if self._source and self._source[0] == key:
            self._source = None

    def _want(
        self, sender: bytes, head: bytes, now: float, reached: Node | None = None, *, waiting: bool = True
    ) -> None:
        """Ask one link at a time, or each would send the whole log.

        Our heads are named at doubling distances, so that even a fork is found in one question.
        """
        if self._source and now >= self._source[1]:
            self._slow.add(self._source[0])
            self._source = None
        if sender not in self._links or (self._source and not (reached and self._source[0] == sender)):
            return
        if waiting and not self._source and sender not in self._slow:
            self._source = (sender, now + _ANSWER_SECONDS)
        history = enumerate(self._log.best.history(), 1)
        known = {node.position.head for back, node in history if back.bit_count() == 1}
        if reached:
            known.add(reached.position.head)
        self.effects.sends.append((sender, Want(head, frozenset(known))))

    def _send_steps(self, sender: bytes, want: Want) -> None:
        missing: list[Step] = []
        for node in self._log.nodes[want.head].history() if want.head in self._log.nodes else ():
            if node.parent is None or node.position.head in want.known:
                break
            missing.append(node.step)
        batch: list[Step] = []
        size = 0
        while missing and len(batch) < _BATCH_STEPS and size < _BATCH_BYTES:
            batch.append(missing.pop())
            size += sum(len(signed.payload) for signed in batch[-1])
        if batch:
            self.effects.sends.append((sender, Steps(want.head, tuple(batch))))

    def _take_steps(self, sender: bytes, message: Steps, now: float) -> None:
        reached, known = None, len(self._log.nodes)
        for step in message.steps[:_BATCH_STEPS]:
            if (reached := self._add_step(step)) is None:
                return
        if message.head in self._log.nodes:
            self._release(sender)
            self.beat(now, to=sender)
            return
        size = sum(len(signed.payload) for step in message.steps for signed in step)
        if len(self._log.nodes) > known and (len(message.steps) >= _BATCH_STEPS or size >= _BATCH_BYTES):
            self._release(sender)  # A full batch that brought news earns its sender more time.
        self._want(sender, message.head, now, reached)
