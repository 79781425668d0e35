"""When a vote is valid, and what it does to the table."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from crypto.hashing import digest
from p2p.core.position import Position
from p2p.core.statements import Notice, Unproven, Vote, authenticate
from p2p.core.tasks.rebuild import begin_rebuild
from p2p.core.tasks.task import Answer, Progress
from p2p.core.view import Checked, Finding
from rules.phrases import Message, Phrase


class Gone(Phrase):
    LEFT = "It left the game."
    VOTED_OUT = "The others voted to play on without it."
    FOULED = "It was caught cheating when its own game was over, which spoils nobody else’s. {why}"


class Proposal(NamedTuple):
    """What the stayers must agree on, besides the round."""

    head: bytes
    stayers: tuple[int, ...]
    leavers: frozenset[int]


def notices_in(vote: Vote, position: Position) -> list[Notice]:
    """Any position of the table will do: it only supplies the keys for checking the notices."""
    statements = [authenticate(signed, position.charter, position.table) for signed in vote.notices]
    notices = [statement for statement in statements if isinstance(statement, Notice)]
    if len(notices) < len(statements):
        raise Unproven("a vote carries something other than leave notices")
    return notices


def proposal_of(vote: Vote, position: Position) -> Proposal:
    leavers = frozenset(notice.author for notice in notices_in(vote, position))
    return Proposal(vote.head, vote.stayers, leavers)


def counts(notice: Notice, position: Position) -> bool:
    """In protocol 1. Otherwise a dropped minority could become a majority, as those who dropped it left."""
    return notice.round <= position.round


def quorum(position: Position, leavers: Collection[int]) -> int:
    """A strict majority of all who count, not of those present, so that a split leaves at most one table."""
    return len(position.counted.difference(leavers)) // 2 + 1


def witnesses(position: Position) -> int:
    """How many must countersign an end: so many that the rest are no majority, and cannot vote it away."""
    return (len(position.counted) + 1) // 2


def is_valid(position: Position, proposal: Proposal) -> bool:
    stayers, leavers = proposal.stayers, proposal.leavers
    willing = [peer for peer in position.active if peer not in leavers]
    if stayers != tuple(peer for peer in willing if peer in stayers) or not leavers <= set(position.active):
        return False
    # Keeping everyone needs no majority, or a table that has shrunk could never withdraw a vote.
    return stayers == position.active or len(stayers) >= quorum(position, leavers)


def head_after(proposal: Proposal, round: int) -> bytes:
    """It hashes what was agreed, not the votes' bytes.

    Two spellings of a vote are no foul, so a cheat could otherwise fork the log by spelling its vote
    anew, and make another move on the fork once it had seen what followed the first.
    """
    return digest("vote head", proposal.head, round, bytes(proposal.stayers), bytes(sorted(proposal.leavers)))


def carry_out(position: Position, proposal: Proposal, round: int) -> Progress:
    gone = [peer for peer in position.active if peer not in proposal.stayers]
    position = replace(position, round=round)
    if not gone:
        return Progress(replace(position, withdrawals=position.withdrawals + 1), Checked.VOTE)

    game, state, events = position.game, position.state, list[Message]()
    abandoned = []
    for seat, host in enumerate(position.hosts):
        if host in gone and game.places(state)[seat] is None:
            abandoned.append(seat)
            outcome = game.abandon(state, seat)
            state = outcome.state
            events += outcome.events
    places = game.places(state)
    findings = (
        Finding(peer, position.step + 1, Gone.LEFT() if peer in proposal.leavers else Gone.VOTED_OUT())
        for peer in gone
    )
    position = replace(
        position,
        state=state,
        active=proposal.stayers,
        hosts=tuple(
            proposal.stayers[0] if host in gone and place is None else host
            for host, place in zip(position.hosts, places, strict=True)
        ),
        excused=position.excused | proposal.leavers,
        dropped=(*position.dropped, *findings),
        dice=None,
        work=None,
    )
    if position.cards.keys and game.deals_again(state) and not position.over:
        position = begin_rebuild(position)
    return Progress(position, Checked.VOTE, tuple(events), answer=Answer(abandoned=tuple(abandoned)))
