"""The charter: everything that the machines agree on, and sign, before a game starts."""

from hashlib import sha256
from typing import Annotated, Any

from msgspec import Meta

from bots.bot import Level
from crypto import signing
from p2p import limits, wire
from p2p.flaws import flaw_in
from p2p.text import check_text, tell_apart
from p2p.versions import BadCharter as BadCharter
from p2p.versions import TooNew, check_protocol, find_rules, rules_digest
from p2p.versions import check_version as check_version
from p2p.wire import Bytes16, Bytes32, Bytes64, Count, Plain
from rules.game import AnyGame, Outcome
from rules.phrases import Refusal
from rules.play import begin
from rules.registry import find_game
from rules.setup import check_options, check_role

_LABEL = b"curtains/charter"
_Badge = Annotated[int, Meta(ge=0, lt=limits.PARTY_PEOPLE)]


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


class Origin(Plain, frozen=True):
    """The head of another table, from which a game of one machine goes on."""

    table: Bytes32
    head: Bytes32
    retold: Count
    """How many steps it takes to retell the other game up to there."""


class Particulars(Plain, frozen=True):
    """What protocol 2 adds to a charter."""

    rules_digest: Bytes32 | None = None
    party: Bytes16 | None = None
    """The same for all the games of one evening."""
    people: Annotated[tuple[Bytes16, ...], Meta(max_length=limits.PEERS)] = ()
    """For each seat, who sits there. The id outlasts the game, and tells equal names apart."""
    origin: Origin | None = None
    badges: Annotated[tuple[_Badge, ...], Meta(max_length=limits.PEERS)] = ()
    """For each seat, the colour and shape that whoever sits there has all evening."""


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
        return find_rules(self.terms.game, self.rules)

    @property
    def particulars(self) -> Particulars:
        return Particulars()

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name for showing, with equal names told apart."""
        return tell_apart([seat.name for seat in self.seats])

    @property
    def badges(self) -> tuple[int, ...]:
        """Each seat's colour and shape, as a number."""
        return self.particulars.badges or tuple(range(len(self.seats)))

    def peer_name(self, peer: int) -> str:
        """A machine goes by the name of its first seat."""
        return next(
            (name for name, seat in zip(self.names, self.seats, strict=True) if seat.peer == peer), ""
        )

    def peer_of(self, key: bytes) -> int | None:
        return next((index for index, peer in enumerate(self.peers) if peer.key == key), None)

    def check_plan(self) -> None:
        """Refuse what no honest lobby would show. A plan may still lack seats."""
        check_protocol(self.protocol)
        game = self.game
        if self.particulars.rules_digest not in (None, rules_digest(game)):
            raise TooNew(BadCharter.OTHER_RULES(game=game.title, version=self.rules))
        people, badges = self.particulars.people, self.badges
        if len(people) not in (0, len(self.seats)) or not len(set(badges)) == len(badges) == len(self.seats):
            raise Refusal(BadCharter.SEATS())
        if self.particulars.origin and len(self.peers) > 1:
            raise Refusal(BadCharter.SHARED_SEQUEL())
        check_text(self.terms.name, limits.TABLE_NAME_CHARACTERS)
        keys = [peer.key for peer in self.peers]
        if len(set(keys)) < len(keys) or not all(map(signing.is_sound, keys)):
            raise Refusal(BadCharter.KEYS())
        for seat in self.seats:
            check_text(seat.name, limits.NAME_CHARACTERS)
            if seat.peer >= len(self.peers):
                raise Refusal(BadCharter.SEATS())
        try:
            proper = self.terms == spell_terms(self.terms, self.rules) and all(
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


class FullCharter(Charter, frozen=True):
    """A charter from protocol 2 on."""

    given: Particulars = Particulars()

    @property
    def particulars(self) -> Particulars:
        return self.given


class SignedCharter(Plain, frozen=True):
    """A charter as it was sent, with every peer's signature."""

    charter: Annotated[bytes, Meta(max_length=limits.SIGNED_BYTES)]
    signatures: tuple[Bytes64, ...]

    def open(self) -> tuple[Charter, Outcome[Any]]:
        """The charter and the game's first state, once it and its signatures have been checked."""
        self.check_signatures()
        charter = decode_charter(self.charter)
        return charter, charter.opening()

    def check_signatures(self) -> None:
        """Works for any version, and so tells a charter that is too new from one that was changed."""
        table, signers = table_id(self.charter), _decode(self.charter, _Outline).peers
        if len(self.signatures) != len(signers) or not all(
            signed_charter(signer.key, table, signature)
            for signer, signature in zip(signers, self.signatures, strict=True)
        ):
            raise Refusal(BadCharter.SIGNATURE())


class _Versioned(Plain, frozen=True, forbid_unknown_fields=False):
    protocol: Count


class _Signer(Plain, frozen=True, forbid_unknown_fields=False):
    key: Bytes32


class _Outline(_Versioned, frozen=True):
    """What no later protocol may move: its own number, and the keys that signed."""

    rules: Any
    room: Any
    terms: Any
    peers: Annotated[tuple[_Signer, ...], Meta(min_length=1)]


def decode_charter(data: bytes) -> Charter:
    """Checks its protocol and its shape alone."""
    check_protocol(protocol := protocol_of(data))
    return _decode(data, Charter if protocol == 1 else FullCharter)


def protocol_of(charter: bytes) -> int:
    return _decode(charter, _Versioned).protocol


def _decode(data: bytes, kind: type[wire.T]) -> wire.T:
    try:
        return wire.decode(data, kind)
    except wire.Malformed as error:
        raise Refusal(BadCharter.MALFORMED(detail=flaw_in(error))) from None


def read_charter(data: bytes) -> Charter:
    """A charter under which a game can start."""
    charter = decode_charter(data)
    charter.opening()
    return charter


def spell_terms(terms: Terms, rules: int | None = None) -> Terms:
    """The terms with every option of that version of the rules, by default the newest, properly spelled."""
    game = find_game(terms.game, rules)
    options = tuple(check_options(game.options, dict(terms.options)).items())
    return Terms(terms.name, game.code, options, terms.timer, terms.spectators)


def table_id(charter: bytes) -> bytes:
    return sha256(_LABEL + charter).digest()


def sign_charter(identity: signing.Identity, table: bytes) -> bytes:
    return identity.sign(_LABEL + table)


def signed_charter(key: bytes, table: bytes, signature: bytes) -> bool:
    return signing.verify(key, _LABEL + table, signature)


def fingerprint(value: bytes) -> str:
    """A key or a table id, short enough to read aloud."""
    return sha256(value).digest()[:8].hex("-", 2)


Founding = SignedCharter  # As released.
