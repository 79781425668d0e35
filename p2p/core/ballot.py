"""The votes in progress, and this peer's part in them.

Invariant: honest peers that keep each other never build on different heads, unless someone equivocates.
It holds because a peer's rounds only go up, it votes only on its best head, and it builds on a log only
while that log holds its latest vote.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from math import inf

from p2p.core import drops
from p2p.core.drops import Proposal
from p2p.core.position import Position
from p2p.core.statements import Notice, Signed, Step, Vote
from p2p.recent import Recent

# How far a peer follows others' rounds in one heartbeat. However high and often a cheat bids, it cannot use
# the rounds up, or push one peer further ahead than the rest can climb in the same time.
_STRIDE = 1000
# How many withdrawals a peer seconds for any one other: at once, and then one more for every so many steps.
# Each adds a step to the record. Whoever needs more holds the table up, and can be dropped for that.
_WITHDRAWALS = 50
_STEPS_PER_WITHDRAWAL = 20
_HEADS_REMEMBERED = 256


@dataclass(frozen=True, slots=True)
class Cast:
    signed: Signed
    round: int
    proposal: Proposal


class Ballot:
    def __init__(self, counts: Callable[[Notice, Position], bool] = drops.counts) -> None:
        self._counts = counts
        self.latest: dict[int, Cast] = {}
        self.notices: dict[int, tuple[Signed, Notice]] = {}
        self._reach = _STRIDE
        self._is_outbid = False
        """Whether a withdrawal is out of reach. That then grows, as the bid may be an honest peer's."""
        self._seconded = Counter[tuple[int, tuple[int, ...]]]()
        self._arrivals = defaultdict[int, Recent[bytes, int]](lambda: Recent(_HEADS_REMEMBERED))
        """For each peer and head, when its first vote there came, even one that was not its latest."""
        self._clock = count()

    def add_vote(self, signed: Signed, vote: Vote, position: Position) -> bool:
        """Keep an authenticated vote if it is its author's latest. True if it is worth passing on.

        Of a cheat's two votes in one round, all keep the same one. Otherwise they would swap them for ever.
        """
        if vote.head not in (arrivals := self._arrivals[vote.author]):
            arrivals[vote.head] = next(self._clock)
        kept = self.latest.get(vote.author)
        if not vote.round or (kept and (vote.round, signed.signature) <= (kept.round, kept.signed.signature)):
            return False
        self.latest[vote.author] = Cast(signed, vote.round, drops.proposal_of(vote, position))
        return vote.author in position.active

    def add_notice(self, signed: Signed, notice: Notice, position: Position) -> bool:
        """Keep an author's first notice, unless only a second one counts. True if it was kept."""
        if notice.author in self.notices:
            _, first = self.notices[notice.author]
            if self._counts(first, position) or not self._counts(notice, position):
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
        return {
            peer: cast
            for peer, cast in self.latest.items()
            if peer in position.active and not self.is_settled(peer, position)
        }

    def leavers(self, position: Position) -> frozenset[int]:
        return frozenset(
            peer
            for peer, (_, notice) in self.notices.items()
            if peer in position.active and self._counts(notice, position)
        )

    def holdouts(self, me: int, position: Position) -> frozenset[int]:
        """Those whom this peer's open vote would keep, but who do not join it, lag, or bid out of reach."""
        mine = self.latest[me]
        votes = self.open_votes(position).items()
        rounds = {peer: cast.round for peer, cast in votes if cast.proposal == mine.proposal}
        highest = max(rounds.values(), default=0)
        if highest > mine.round + 2 * _STRIDE:
            # The rest are climbing after that bid, and some may have begun long before others.
            joined = [peer for peer, round in rounds.items() if round < highest]
        else:
            joined = [peer for peer, round in rounds.items() if round >= mine.round]
        return frozenset(mine.proposal.stayers).difference(joined)

    def proposal_without(self, position: Position, unwanted: Collection[int]) -> Proposal | None:
        """The proposal to drop these peers and any leavers, if there are any and enough would stay."""
        leavers = self.leavers(position)
        stayers = tuple(peer for peer in position.active if peer not in unwanted and peer not in leavers)
        proposal = Proposal(position.head, stayers, leavers)
        return proposal if stayers != position.active and drops.is_valid(position, proposal) else None

    def allow_stride(self, me: int) -> None:
        """To be called at each heartbeat."""
        self._reach = (self._reach if self._is_outbid else self.round_of(me)) + _STRIDE
        self._is_outbid = False

    def next_vote(self, me: int, position: Position, unwanted: Collection[int]) -> Vote | None:
        """What an active peer should sign now on its best head, if anything."""
        votes = self.open_votes(position)
        if not (votes or unwanted or self.notices):
            return None
        keep_all = Proposal(position.head, position.active, frozenset())
        # In protocol 2, leavers must be counted out before the rest can be enough to countersign.
        matters = votes or not position.over or (position.charter.protocol > 1 and self.leavers(position))
        proposal = self.proposal_without(position, unwanted) if matters else None
        if proposal is None:
            # Of two, neither can drop the other for a bid that would keep it climbing for ever.
            reach = self._reach if len(position.active) == 2 else inf
            bids = [cast.round for cast in votes.values() if cast.proposal == keep_all]
            is_asked = any(bid <= reach for bid in bids)
            self._is_outbid = bool(bids) and not is_asked
            if me not in votes and not (is_asked and self._second(position, votes)):
                return None
            proposal = keep_all
        agreeing = {peer: cast.round for peer, cast in votes.items() if cast.proposal == proposal}
        highest = min(max(agreeing.get(peer, 0) for peer in proposal.stayers), self._reach)
        carried = [self.notices[peer] for peer in sorted(proposal.leavers)]
        lowest = max(self.round_of(me), position.round, *(notice.round for _, notice in carried)) + 1
        if me in agreeing and highest < lowest:
            return None
        notices = tuple(signed for signed, _ in carried)
        return Vote(position.table, me, max(lowest, highest), position.head, proposal.stayers, notices)

    def _second(self, position: Position, voters: Iterable[int]) -> bool:
        """Charge a withdrawal to the first who voted on its head and may. The others only followed."""
        arrivals = {peer: self._arrivals[peer].get(position.head) for peer in voters}
        allowed = _WITHDRAWALS + (position.step - position.withdrawals) // _STEPS_PER_WITHDRAWAL
        for _, peer in sorted((when, peer) for peer, when in arrivals.items() if when is not None):
            if self._seconded[peer, position.active] < allowed:
                self._seconded[peer, position.active] += 1
                return True
        return False
