"""The signed log of a table: every valid step that this machine has seen, and any evidence of cheating.

Steps form a tree, as a vote can race with the late entry that completes the same step. The best log is the
branch with the highest last round, then the longest, then the one with the lowest head. From protocol 2,
an end that enough peers have countersigned is the best for good.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from crypto.hashing import digest
from p2p.charter import SignedCharter, table_id
from p2p.core import drops
from p2p.core.conduct import Clash, Conduct, Mark
from p2p.core.position import Position, Retelling
from p2p.core.referee import AnyTask, judge_entry, open_task
from p2p.core.statements import (
    Countersignature,
    Entry,
    HeadNotice,
    Notice,
    Signed,
    Statement,
    Step,
    Unproven,
    Vote,
    authenticate,
    read,
)
from p2p.core.tasks.moves import SignOff
from p2p.core.tasks.task import Foul, Progress
from p2p.core.view import Checked, Finding
from rules.phrases import Message, Refusal

# Only a peer that signs two entries for a step can fork it. Two forks are enough to follow either side.
_MOST_FORKS = 4
# A vote must outbid the notices that it carries. One that bids higher than this would use the rounds up.
_NOTICE_LEAD = 1000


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
    countersigned: dict[int, Signed] = field(default_factory=dict)

    @property
    def owing(self) -> frozenset[int]:
        return frozenset(self.task.owing if self.task else ()).difference(self.entries)

    @property
    def is_final(self) -> bool:
        """Whether the game has ended here, beyond any vote. In protocol 1, no end is."""
        return self.task is None and len(self.countersigned) >= drops.witnesses(self.position)

    @property
    def has_result(self) -> bool:
        return self.task is None if self.position.charter.protocol == 1 else self.is_final

    @property
    def awaited(self) -> frozenset[int]:
        """The peers whose entries, or whose countersignatures, are lacking."""
        if self.task or self.has_result:
            return self.owing
        return frozenset(self.position.active).difference(self.countersigned)

    @property
    def contenders(self) -> frozenset[int]:
        """The active peers whose seats play on here, or played to the very end."""
        playing = next((node.position.playing for node in self.history() if node.task), frozenset[int]())
        return playing.intersection(self.position.active)

    def history(self) -> Iterator["Node"]:
        """This node and its ancestors, latest first."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent


@dataclass(frozen=True, slots=True)
class Evidence:
    """One invalid entry on a node's head, or two statements by one author that do not fit together."""

    finding: Finding
    node: Node
    entries: tuple[Signed, ...]
    other_node: Node | None = None
    """If the two statements name different heads."""


class Log:
    def __init__(self, founding: SignedCharter) -> None:
        """Raises `Refusal` unless the charter is sound and signed by all."""
        self.founding = founding
        charter, opening = founding.open()
        self.charter, self.table = charter, table_id(founding.charter)
        peers, hosts = tuple(range(len(charter.peers))), tuple(seat.peer for seat in charter.seats)
        position = Position(charter, charter.game, self.table, self.table, opening.state, peers, hosts)
        if origin := charter.particulars.origin:
            position = replace(position, retelling=Retelling(origin.retold))
        progress = Progress(position, Checked.CHARTER, opening.events)
        self.best = Node(None, (), (), progress, position, open_task(position))
        self.nodes = {self.table: self.best}
        self.evidence: dict[int, Evidence] = {}
        self.vouched: Mapping[Signed, Statement] = {}
        """Statements of this table whose signatures are checked elsewhere, while a stored log is replayed."""
        self.disputed = False
        """Set where two records of this table give different results. Then no foul is harmless."""
        self._conduct = [Conduct(self._rank_of) for _ in peers] if charter.protocol > 1 else []

    def authenticate(self, signed: Signed) -> Statement:
        return self.vouched.get(signed) or authenticate(signed, self.charter, self.table)

    def cheats(self, node: Node) -> list[Evidence]:
        """The evidence that spoils the game on a node's branch."""
        proofs = [proof for _, proof in sorted(self.evidence.items())]
        if self.disputed or not proofs:
            return proofs
        if self.charter.protocol == 1:
            return [proof for proof in proofs if not node.position.is_dropped(proof.finding.peer)]
        return [proof for proof in proofs if proof.finding.peer in node.contenders]

    def exhibits(self, node: Node) -> list[Evidence]:
        """The evidence that is passed on and recorded. From protocol 2 that is all, harmless fouls too."""
        return [proof for _, proof in sorted(self.evidence.items())] if self._conduct else self.cheats(node)

    def counts(self, notice: Notice, position: Position) -> bool:
        """Whether a vote on a position may count the notice's author out."""
        if not isinstance(notice, HeadNotice):
            return drops.counts(notice, position)
        if notice.round > position.round + _NOTICE_LEAD:
            return False
        if notice.head_round != position.round:
            return notice.head_round < position.round  # Then a vote has overtaken its author's log.
        since = (node.position for node in self.nodes[position.head].history())
        named = next(one for one in since if one.step <= notice.head_step)
        # With too high a step, its author could go on from that head and commit no foul.
        return (named.head, named.step) == (notice.head, notice.head_step)

    def is_behind(self, peer: int) -> bool:
        """Whether the peer has built beyond the best head, so that a vote or notice there is a foul."""
        return bool(self._conduct) and self._conduct[peer].highest_mark > self.best.position.rank

    def witness(
        self, signed: Signed, statement: Vote | Notice, *, in_step: bool = False, stored: bool = False
    ) -> None:
        """Hold an authenticated vote or notice against all else that its author has signed."""
        if not self._conduct:
            return
        conduct = self._conduct[statement.author]
        if isinstance(statement, HeadNotice):
            self._note(statement.author, conduct.left(signed, statement))
        elif isinstance(statement, Vote):
            notices = drops.notices_in(statement, self.best.position)
            for carried, notice in zip(statement.notices, notices, strict=True):
                self.witness(carried, notice)
            proposal = drops.Proposal(
                statement.head, statement.stayers, frozenset(one.author for one in notices)
            )
            self._note(
                statement.author,
                conduct.voted(signed, statement.round, proposal, in_step=in_step, stored=stored),
            )

    def add_countersignature(self, signed: Signed, statement: Countersignature) -> bool:
        """Take an authenticated one. True if it was news. Raises `Unproven`."""
        node = self.nodes.get(statement.head)
        if node is None or node.task or statement.author not in node.position.active:
            raise Unproven("a countersignature is not on an end at which its author played")
        if statement.author in node.countersigned:
            return False
        node.countersigned[statement.author] = signed
        self._mark(node, signed, statement.author)
        if node.is_final and self._ends_better(node):
            self.best = node
        return True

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
        self._mark(node, signed, entry.author)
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
        for author, (signed, _) in checked.items():
            self._mark(node, signed, author)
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

    def _mark(self, node: Node, signed: Signed, author: int) -> None:
        if self._conduct:
            round, step = node.position.rank
            # A farewell ranks as the head after it, or its author could also vote on the head before.
            mark = Mark(signed, node.position.head, (round, step + isinstance(node.task, SignOff)))
            self._note(author, self._conduct[author].built(mark))

    def _note(self, author: int, clash: Clash | None) -> None:
        if clash and author not in self.evidence:
            node, *others = (self.nodes.get(head, self.nodes[self.table]) for head in clash.heads)
            finding = Finding(author, node.position.step + 1, clash.foul)
            self.evidence[author] = Evidence(finding, node, clash.statements, *others)

    def _rank_of(self, head: bytes) -> tuple[int, int] | None:
        return self.nodes[head].position.rank if head in self.nodes else None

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
        if not all(self.counts(notice, position) and notice.round < round for notice in notices):
            raise Unproven("a vote counts a leave notice from another log")
        if round <= position.round or not drops.is_valid(position, proposal):
            raise Unproven("a vote lacks a majority or a new round")
        for signed, vote in zip(step, votes, strict=True):
            self.witness(signed, vote, in_step=True)  # Before the logs are compared.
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
        if self.best.is_final:
            return False
        if node.parent is self.best:
            return True
        if new.round != old.round:
            is_tainted = self._conduct and not self.evidence.keys().isdisjoint(new.active)
            return new.round > old.round and not is_tainted
        # A cheat must not undo places already won by offering a fork.
        return not self.cheats(self.best) and (new.step, old.head) > (old.step, new.head)

    def _ends_better(self, node: Node) -> bool:
        """Withdrawn votes can give one result several final heads. All machines settle on the same one."""
        new, old = node.position, self.best.position
        if not self.best.is_final:
            return not self.cheats(node)
        is_same = new.game.places(new.state) == old.game.places(old.state)
        return is_same and (new.rank, old.head) > (old.rank, new.head)


def _next_head(node: Node, step: Step) -> bytes:
    return digest("head", node.position.head, *(signed.payload for signed in step))
