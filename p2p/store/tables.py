"""A stored table: as it is resumed, and as it is listed even when it cannot be."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from p2p import limits, wire
from p2p.charter import FullCharter, SignedCharter
from p2p.core.gossip import Row
from p2p.messages import Contact
from p2p.text import printable
from p2p.updates import Verdict
from p2p.versions import TooNew
from rules.game import Seat
from rules.phrases import Message, Refusal

__all__ = ["TableData", "TableState", "TableSummary", "describe"]

_TIMES = (86_400.0, 2.0**33)
"""What every system can turn into a date."""


@dataclass(frozen=True, slots=True)
class TableSummary:
    """A table as it is listed."""

    id: bytes
    name: str
    game: str
    players: tuple[str, ...]
    updated: float
    verdict: Verdict | None
    """None if it needs a newer copy."""
    resumable: bool
    winners: tuple[str, ...]
    problem: Message | None = None
    """Why it cannot be read. Its name, game and players are then what can still be made out."""
    party: bytes | None = None
    """The same for all the games of one evening. A table of protocol 1 has its own, and a sequel none."""
    room: bytes | None = None

    @property
    def may_go_on(self) -> bool:
        """Whether forgetting it could cost more than a finished game's record."""
        return self.resumable or self.verdict in (Verdict.UNFINISHED, None)


@dataclass(frozen=True, slots=True)
class TableState:
    """What the list of tables shows of a game, kept beside its rows so that listing need not check them."""

    verdict: Verdict
    winners: tuple[Seat, ...]
    resumable: bool


@dataclass(frozen=True, slots=True)
class TableData:
    """A table as it is resumed."""

    founding: SignedCharter
    """Without signatures while this peer has signed the charter but not yet seen everyone else do so."""
    seed: bytes | None = field(repr=False)
    """None for a spectator."""
    passcode: str = field(repr=False)
    contacts: tuple[Contact, ...] = ()
    rows: Sequence[Row] = ()


def describe(
    table: bytes, founding: bytes, updated: float | None, state: TableState | Refusal
) -> TableSummary:
    """Takes whatever a damaged file holds."""
    try:
        charter = wire.decode(wire.decode(founding, SignedCharter).charter, FullCharter)
        name, game = printable(charter.terms.name), printable(charter.terms.game)
        players = tuple(printable(player, 2 * limits.NAME_CHARACTERS) for player in charter.names)
        room = charter.room
        party = room if charter.protocol == 1 else charter.particulars.party
    except (wire.Malformed, TypeError):
        name, game, players, party, room = "", "", (), None, None
    when = min(max(updated or 0.0, _TIMES[0]), _TIMES[1])
    if isinstance(state, Refusal):
        verdict = None if isinstance(state, TooNew) else Verdict.DAMAGED
        return TableSummary(table, name, game, players, when, verdict, False, (), state.reason, party)
    winners = tuple(player for seat, player in enumerate(players) if seat in state.winners)
    return TableSummary(
        table, name, game, players, when, state.verdict, state.resumable, winners, party=party, room=room
    )
