"""The charter: everything that the machines agree on, and sign, before a game starts."""

from hashlib import sha256
from typing import Annotated, Any

from msgspec import Meta

from bots.bot import Level
from crypto import signing
from p2p import limits, wire
from p2p.text import check_text, printable, tell_apart
from p2p.wire import Bytes16, Bytes32, Bytes64, Count, Plain
from rules.game import AnyGame, Outcome
from rules.phrases import Phrase, Refusal
from rules.play import begin
from rules.registry import find_game
from rules.setup import check_options, check_role

_LABEL = b"curtains/charter"


class BadCharter(Phrase):
    THEY_ARE_NEWER = (
        "That table uses version {theirs} of {part}, and this copy has {ours}. Upgrade this copy."
    )
    THEY_ARE_OLDER = (
        "That table uses version {theirs} of {part}, and this copy has {ours}. They should upgrade."
    )
    PROTOCOL = "the protocol"
    RULES = "the rules"
    MALFORMED = "The table’s charter cannot be read: {detail}"
    KEYS = "The charter lists a key twice, or a key that anyone could sign for."
    SEATS = "The charter has a seat without a machine, or a machine without a seat."
    SPELLING = "The charter spells its game, options or roles in an unusual way."
    SIGNATURE = "A signature on the charter is wrong or missing."


class Peer(Plain, frozen=True):
    key: Bytes32
    nonce: Bytes16


class SeatPlan(Plain, frozen=True):
    name: str
    peer: Count
    """The machine that hosts the seat, as an index into the charter's peers."""
    bot: Level | None = None
    role: str | None = None


class Terms(Plain, frozen=True):
    """What the opener of a table decides."""

    name: str
    game: str
    options: tuple[tuple[str, str], ...] = ()
    timer: Annotated[int, Meta(ge=0, le=limits.TURN_TIMER_SECONDS)] = 0
    """Seconds that a person has for a move before their own machine makes it. 0 is no limit."""
    spectators: bool = True


class Charter(Plain, frozen=True):
    protocol: Count
    rules: Count
    room: Bytes16
    """Names the table on the network, from its lobby on."""
    terms: Terms
    peers: Annotated[tuple[Peer, ...], Meta(min_length=1, max_length=limits.PEERS)]
    seats: Annotated[tuple[SeatPlan, ...], Meta(max_length=limits.PEERS)]

    @property
    def game(self) -> AnyGame:
        return find_game(self.terms.game)

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name for showing, with equal names told apart."""
        return tell_apart([seat.name for seat in self.seats])

    def peer_name(self, peer: int) -> str:
        """A machine goes by the name of its first seat."""
        return next(
            (name for name, seat in zip(self.names, self.seats, strict=True) if seat.peer == peer), ""
        )

    def peer_of(self, key: bytes) -> int | None:
        return next((index for index, peer in enumerate(self.peers) if peer.key == key), None)

    def check_plan(self) -> None:
        """Refuse what no honest lobby would show. A plan may still lack seats."""
        check_version(BadCharter.PROTOCOL, self.protocol, wire.PROTOCOL)
        game = find_game(printable(self.terms.game))
        check_version(BadCharter.RULES, self.rules, game.version)
        check_text(self.terms.name, limits.TABLE_NAME_CHARACTERS)
        keys = [peer.key for peer in self.peers]
        if len(set(keys)) < len(keys) or not all(map(signing.is_sound, keys)):
            raise Refusal(BadCharter.KEYS())
        for seat in self.seats:
            check_text(seat.name, limits.NAME_CHARACTERS)
            if seat.peer >= len(self.peers):
                raise Refusal(BadCharter.SEATS())
        try:
            proper = self.terms == spell_terms(self.terms) and all(
                seat.role == check_role(game.roles, seat.role) for seat in self.seats
            )
        except Refusal:
            proper = False  # The refusal would quote the peer's text.
        if not proper:
            raise Refusal(BadCharter.SPELLING())

    def opening(self) -> Outcome[Any]:
        """The game's first state, or the reason why it cannot start like this."""
        self.check_plan()
        if {seat.peer for seat in self.seats} != set(range(len(self.peers))):
            raise Refusal(BadCharter.SEATS())
        return begin(self.game, [seat.role for seat in self.seats], dict(self.terms.options))


class Founding(Plain, frozen=True):
    """A charter as it was sent, with every peer's signature."""

    charter: Annotated[bytes, Meta(max_length=limits.SIGNED_BYTES)]
    signatures: tuple[Bytes64, ...]

    def open(self) -> tuple[Charter, Outcome[Any]]:
        """The charter and the game's first state, once it and its signatures have been checked."""
        charter, table = decode_charter(self.charter), table_id(self.charter)
        opening = charter.opening()
        if len(self.signatures) != len(charter.peers) or not all(
            signed_charter(peer.key, table, signature)
            for peer, signature in zip(charter.peers, self.signatures, strict=True)
        ):
            raise Refusal(BadCharter.SIGNATURE())
        return charter, opening


def decode_charter(data: bytes) -> Charter:
    """Checks its shape alone."""
    try:
        return wire.decode(data, Charter)
    except wire.Malformed as error:
        raise Refusal(BadCharter.MALFORMED(detail=str(error))) from None


def read_charter(data: bytes) -> Charter:
    """A charter under which a game can start."""
    charter = decode_charter(data)
    charter.opening()
    return charter


def spell_terms(terms: Terms) -> Terms:
    """The terms with every option present and properly spelled, or a refusal."""
    game = find_game(terms.game)
    options = tuple(check_options(game.options, dict(terms.options)).items())
    return Terms(terms.name, game.code, options, terms.timer, terms.spectators)


def check_version(part: Phrase, theirs: int, ours: int) -> None:
    if theirs != ours:
        problem = BadCharter.THEY_ARE_NEWER if theirs > ours else BadCharter.THEY_ARE_OLDER
        raise Refusal(problem(part=part, theirs=theirs, ours=ours))


def table_id(charter: bytes) -> bytes:
    return sha256(_LABEL + charter).digest()


def sign_charter(identity: signing.Identity, table: bytes) -> bytes:
    return identity.sign(_LABEL + table)


def signed_charter(key: bytes, table: bytes, signature: bytes) -> bool:
    return signing.verify(key, _LABEL + table, signature)


def fingerprint(value: bytes) -> str:
    """A key or a table id, short enough to read aloud."""
    return sha256(value).digest()[:8].hex("-", 2)
