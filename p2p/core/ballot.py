"""The votes in progress, and this peer's part in them.

Invariant: honest peers that keep each other never build on different heads, unless someone equivocates.
It holds because a peer's rounds only go up, it votes only on its best head, and it builds on a log only
while that log holds its latest vote.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from p2p.core import drops
from p2p.core.drops import Proposal
from p2p.core.position import Position
from p2p.core.statements import Notice, Signed, Step, Vote

# How far a peer follows others' rounds in one heartbeat. However high and often a cheat bids, it cannot use
# the rounds up, or push one peer further ahead than the rest can climb in the same time.
_STRIDE = 1000


@dataclass(frozen=True, slots=True)
class Cast:
    signed: Signed
    round: int
    proposal: Proposal


class Ballot:
    def __init__(self) -> None:
        self.latest: dict[int, Cast] = {}
        self.notices: dict[int, tuple[Signed, Notice]] = {}
        self._reach = _STRIDE

    def add_vote(self, signed: Signed, vote: Vote, position: Position) -> bool:
        """Keep an authenticated vote if it is its author's latest. True if it is worth passing on.

        Of a cheat's two votes in one round, all keep the same one. Otherwise they would swap them for ever.
        """
        kept = self.latest.get(vote.author)
        if not vote.round or (kept and (vote.round, signed.signature) <= (kept.round, kept.signed.signature)):
            return False
        self.latest[vote.author] = Cast(signed, vote.round, drops.proposal_of(vote, position))
        return vote.author in position.active

    def add_notice(self, signed: Signed, notice: Notice, position: Position) -> bool:
        """Keep an author's first notice, unless only a second one counts. True if it was kept."""
        if notice.author in self.notices:
            _, first = self.notices[notice.author]
            if drops.counts(first, position) or not drops.counts(notice, position):
                return False
        self.notices[notice.author] = (signed, notice)
        return True

    def round_of(self, peer: int) -> int:
        return self.latest[peer].round if peer in self.latest else 0

    def is_settled(self, peer: int, position: Position) -> bool:
        """Whether the log holds the peer's latest vote. Every vote on it has all its active peers' votes."""
        return self.round_of(peer) <= position.round

    def certificates(self, position: Position) -> Iterator[Step]:
        """Each set of votes that all its stayers signed alike, in a round above this log's."""
        for round, proposal in {(cast.round, cast.proposal): None for cast in self.latest.values()}:
            casts = [self.latest.get(peer) for peer in proposal.stayers]
            alike = [
                cast.signed for cast in casts if cast and (cast.round, cast.proposal) == (round, proposal)
            ]
            if round > position.round and alike and len(alike) == len(casts):
                yield tuple(alike)

    def open_votes(self, position: Position) -> dict[int, Cast]:
        return {peer: self.latest[peer] for peer in position.active if not self.is_settled(peer, position)}

    def leavers(self, position: Position) -> frozenset[int]:
        counted = (peer for peer, (_, notice) in self.notices.items() if drops.counts(notice, position))
        return frozenset(counted).intersection(position.active)

    def proposal_without(self, position: Position, unwanted: Collection[int]) -> Proposal | None:
        """The proposal to drop these peers and any leavers, if there are any and enough would stay."""
        leavers = self.leavers(position)
        stayers = tuple(peer for peer in position.active if peer not in unwanted and peer not in leavers)
        proposal = Proposal(position.head, stayers, leavers)
        return proposal if stayers != position.active and drops.is_valid(position, proposal) else None

    def allow_stride(self, me: int) -> None:
        """To be called at each heartbeat."""
        self._reach = self.round_of(me) + _STRIDE

    def next_vote(self, me: int, position: Position, unwanted: Collection[int]) -> Vote | None:
        """What an active peer should sign now on its best head, if anything."""
        votes = self.open_votes(position)
        keep_all = Proposal(position.head, position.active, frozenset())
        proposal = self.proposal_without(position, unwanted) if votes or not position.over else None
        if proposal is None:
            if me not in votes and all(cast.proposal != keep_all for cast in votes.values()):
                return None
            proposal = keep_all
        agreeing = {peer: cast.round for peer, cast in votes.items() if cast.proposal == proposal}
        highest = min(max(agreeing.get(peer, 0) for peer in proposal.stayers), self._reach)
        lowest = max(self.round_of(me), position.round) + 1
        if me in agreeing and highest < lowest:
            return None
        notices = tuple(self.notices[peer][0] for peer in sorted(proposal.leavers))
        return Vote(position.table, me, max(lowest, highest), position.head, proposal.stayers, notices)
