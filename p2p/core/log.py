"""The signed log of a table: every valid step that this machine has seen, and any evidence of cheating.

Steps form a tree, as a vote can race with the late entry that completes the same step. The best log is the
branch with the highest last round, then the longest, then the one with the lowest head.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from crypto.hashing import digest
from p2p.charter import Founding, table_id
from p2p.core import drops
from p2p.core.position import Position
from p2p.core.referee import AnyTask, judge_entry, open_task
from p2p.core.statements import Entry, Signed, Statement, Step, Unproven, Vote, authenticate, read
from p2p.core.tasks.task import Foul, Progress
from p2p.updates import Checked, Finding
from rules.phrases import Message, Refusal

# Only a peer that signs two entries for a step can fork it. Two forks are enough to follow either side.
_MOST_FORKS = 4


@dataclass(slots=True, eq=False)
class Node:
    """A head, the step that led to it, and the entries so far for the step after it."""

    parent: "Node | None"
    step: Step
    authors: tuple[int, ...]
    progress: Progress
    position: Position
    task: AnyTask | None
    entries: dict[int, tuple[Signed, object]] = field(default_factory=dict)
    forks: int = 0

    @property
    def owing(self) -> frozenset[int]:
        return frozenset(self.task.owing if self.task else ()).difference(self.entries)

    def history(self) -> Iterator["Node"]:
        """This node and its ancestors, latest first."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent


@dataclass(frozen=True, slots=True)
class Evidence:
    """One invalid entry on a node's head, or two different ones by the same author."""

    finding: Finding
    node: Node
    entries: tuple[Signed, ...]


class Log:
    def __init__(self, founding: Founding) -> None:
        """Raises `Refusal` unless the charter is sound and signed by all."""
        self.founding = founding
        charter, opening = founding.open()
        self.charter, self.table = charter, table_id(founding.charter)
        peers, hosts = tuple(range(len(charter.peers))), tuple(seat.peer for seat in charter.seats)
        position = Position(charter, charter.game, self.table, self.table, opening.state, peers, hosts)
        progress = Progress(position, Checked.CHARTER, opening.events)
        self.best = Node(None, (), (), progress, position, open_task(position))
        self.nodes = {self.table: self.best}
        self.evidence: dict[int, Evidence] = {}

    def authenticate(self, signed: Signed) -> Statement:
        return authenticate(signed, self.charter, self.table)

    def cheats(self, node: Node) -> list[Evidence]:
        """The evidence against peers that are still at the table on a node's branch."""
        return [proof for peer, proof in sorted(self.evidence.items()) if not node.position.is_dropped(peer)]

    def add_entry(self, signed: Signed, entry: Entry) -> bool:
        """Take an authenticated entry on a known head. True if it was news, as an entry or as evidence."""
        node, convicted = self.nodes[entry.head], len(self.evidence)
        checked = self._check(node, signed, entry)
        if checked is None or entry.author in node.entries:
            return len(self.evidence) > convicted
        self.add_judged_entry(signed, entry, checked[1])
        return True

    def add_judged_entry(self, signed: Signed, entry: Entry, value: object) -> None:
        """Take an author's first entry on a head, which `judge_entry` has just passed."""
        node = self.nodes[entry.head]
        node.entries[entry.author] = (signed, value)
        if not node.owing:
            self._complete(node, node.entries)

    def add_step(self, step: Step) -> Node | None:
        """Take a whole step. Returns its node, or None if it convicts an author. Raises `Unproven`."""
        first = read(step[0])
        if not isinstance(first, Entry | Vote) or first.head not in self.nodes:
            raise Unproven("a step does not follow from the one before it")
        node = self.nodes[first.head]
        if isinstance(first, Vote):
            return self._add_votes(node, step)
        if known := self.nodes.get(_next_head(node, step)):
            return known
        statements = [self.authenticate(signed) for signed in step]
        entries = [entry for entry in statements if isinstance(entry, Entry) and entry.head == first.head]
        owed = node.task.owing if node.task else ()
        if len(entries) < len(step) or tuple(entry.author for entry in entries) != owed:
            raise Unproven("a step does not hold exactly the entries that were owed")
        if node.forks >= _MOST_FORKS:
            raise Unproven("a step has been forked too often")
        checked = {}
        for signed, entry in zip(step, entries, strict=True):
            if (one := self._check(node, signed, entry)) is None:
                return None
            checked[entry.author] = one
        # Only now: a refused step is not stored, so it must leave nothing that a stored row could build on.
        node.entries = checked | node.entries
        return self._complete(node, checked)

    def _check(self, node: Node, signed: Signed, entry: Entry) -> tuple[Signed, object] | None:
        """The entry with its value if it is valid. Any foul becomes evidence."""
        first = node.entries.get(entry.author)
        if first and first[0].payload == signed.payload:
            return first
        if first:
            self._convict(node, entry, Foul.TWO_ENTRIES(), (first[0], signed))
        try:
            return signed, judge_entry(node.task, entry)
        except Refusal as foul:
            self._convict(node, entry, foul.reason, (signed,))
            return None

    def _convict(self, node: Node, entry: Entry, foul: Message, entries: tuple[Signed, ...]) -> None:
        finding = Finding(entry.author, node.position.step + 1, foul)
        self.evidence.setdefault(entry.author, Evidence(finding, node, entries))

    def _complete(self, node: Node, entries: Mapping[int, tuple[Signed, object]]) -> Node:
        assert node.task
        authors = node.task.owing
        step = tuple(entries[peer][0] for peer in authors)
        node.forks += 1
        progress = node.task.finish({peer: entries[peer][1] for peer in authors})
        return self._grow(node, _next_head(node, step), step, authors, progress)

    def _add_votes(self, node: Node, step: Step) -> Node:
        position = node.position
        votes = [vote for vote in map(self.authenticate, step) if isinstance(vote, Vote)]
        proposal, round = drops.proposal_of(votes[0], position), votes[0].round
        if (
            len(votes) < len(step)
            or tuple(vote.author for vote in votes) != proposal.stayers
            or any((drops.proposal_of(vote, position), vote.round) != (proposal, round) for vote in votes[1:])
        ):
            raise Unproven("a vote is not signed alike by all who stay")
        notices = (notice for vote in votes for notice in drops.notices_in(vote, position))
        if not all(drops.counts(notice, position) for notice in notices):
            raise Unproven("a vote counts a leave notice from a later log")
        if round <= position.round or not drops.is_valid(position, proposal):
            raise Unproven("a vote lacks a majority or a new round")
        head = drops.head_after(proposal, round)
        if known := self.nodes.get(head):
            return known
        return self._grow(node, head, step, proposal.stayers, drops.carry_out(position, proposal, round))

    def _grow(
        self, parent: Node, head: bytes, step: Step, authors: tuple[int, ...], progress: Progress
    ) -> Node:
        position = replace(progress.position, head=head, step=parent.position.step + 1)
        node = Node(parent, step, authors, progress, position, open_task(position))
        node = self.nodes.setdefault(head, node)
        if self._beats_best(node):
            self.best = node
        return node

    def _beats_best(self, node: Node) -> bool:
        new, old = node.position, self.best.position
        if new.round != old.round:
            return new.round > old.round
        if self.cheats(self.best):
            # A cheat must not undo places already won by offering a fork.
            return node.parent is self.best
        return (new.step, old.head) > (old.step, new.head)


def _next_head(node: Node, step: Step) -> bytes:
    return digest("head", node.position.head, *(signed.payload for signed in step))
