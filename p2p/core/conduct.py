"""The fouls that take two statements: what one peer has signed that does not fit together. From protocol 2.

An honest peer's rounds only go up, it votes on its best head, it builds only while that log holds its latest
vote, and after a leave notice it signs nothing. Each foul is a pair that cannot come about that way, in
either order. So a peer that is counted in two majorities has signed such a pair.
"""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple, TypeAlias

from p2p.core.drops import Proposal
from p2p.core.statements import HeadNotice, Signed
from p2p.core.tasks.task import Foul
from p2p.recent import Recent
from rules.phrases import Message

__all__ = ["Clash", "Conduct", "Mark"]

Rank: TypeAlias = tuple[int, int]
"""The round and the step of a head."""

_LOOSE_VOTES = 256


class Mark(NamedTuple):
    """An entry or a countersignature: its author has built on this head."""

    signed: Signed
    head: bytes
    rank: Rank


class _Ballot(NamedTuple):
    signed: Signed
    round: int
    proposal: Proposal


class Clash(NamedTuple):
    foul: Message
    statements: tuple[Signed, Signed]
    heads: tuple[bytes, ...]
    """Those that the two name. The first is where the foul is reported."""


class Conduct:
    """Of one peer. Each method is told of a statement, and gives any foul that it completes."""

    def __init__(self, rank_of: Callable[[bytes], Rank | None]) -> None:
        self._rank_of = rank_of
        self._marks: dict[int, Mark] = {}
        """The highest in each round of the log."""
        self._counted: dict[int, _Ballot] = {}
        self._stored = Recent[int, _Ballot](_LOOSE_VOTES)
        self._unstored = Recent[int, _Ballot](_LOOSE_VOTES)
        """Votes that are in no step. There may be any number, and they harm nobody until they are.

        These must not crowd out the stored ones, or a replay could find a foul that the live log missed.
        """
        self._highest_round = 0
        self._notices: list[tuple[Signed, HeadNotice]] = []

    @property
    def highest_mark(self) -> Rank:
        return self._marks[max(self._marks)].rank if self._marks else (0, 0)

    def built(self, mark: Mark) -> Clash | None:
        round = mark.rank[0]
        if round not in self._marks or self._marks[round].rank < mark.rank:
            self._marks[round] = mark
        votes = self._votes() if self._highest_round > round else ()
        return self._first_clash([mark], votes)

    def voted(
        self, signed: Signed, round: int, proposal: Proposal, *, in_step: bool, stored: bool
    ) -> Clash | None:
        vote = _Ballot(signed, round, proposal)
        twin = self._counted.get(round) or self._stored.get(round) or self._unstored.get(round)
        if twin and twin.proposal != proposal:
            return Clash(Foul.TWO_VOTES(), (twin.signed, signed), (proposal.head,))
        (self._counted if in_step else self._stored if stored else self._unstored)[round] = vote
        self._highest_round = max(self._highest_round, round)
        return self._first_clash(self._marks.values(), [vote])

    def left(self, signed: Signed, notice: HeadNotice) -> Clash | None:
        """Two notices are no foul. Those that forbid the most are kept."""
        notices = [*self._notices, (signed, notice)]
        self._notices = [
            min(notices, key=lambda one: one[1].round),
            min(notices, key=lambda one: (one[1].head_round, one[1].head_step)),
        ]
        return self._first_clash(self._marks.values(), self._votes())

    def _votes(self) -> list[_Ballot]:
        return [*self._counted.values(), *self._stored.values(), *self._unstored.values()]

    def _first_clash(self, marks: Collection[Mark], votes: Collection[_Ballot]) -> Clash | None:
        return next(self._clashes(marks, votes), None)

    def _clashes(self, marks: Collection[Mark], votes: Collection[_Ballot]) -> Iterator[Clash]:
        for vote in votes:
            head = vote.proposal.head
            if (rank := self._rank_of(head)) is not None:
                for mark in marks:
                    if rank < mark.rank and mark.rank[0] < vote.round:
                        yield Clash(Foul.LATE_VOTE(), (mark.signed, vote.signed), (head, mark.head))
        for signed, notice in self._notices:
            for vote in votes:
                if vote.round > notice.round:
                    yield Clash(Foul.AFTER_LEAVING(), (signed, vote.signed), (vote.proposal.head,))
            for mark in marks:
                if mark.rank > (notice.head_round, notice.head_step):
                    yield Clash(Foul.AFTER_LEAVING(), (signed, mark.signed), (mark.head,))
