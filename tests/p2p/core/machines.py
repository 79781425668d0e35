"""A machine in memory: the real table core, a list for a disk, and keys that the tests know."""

from contextlib import ExitStack, contextmanager
from functools import cache, lru_cache
from hashlib import sha256
from random import Random
from unittest.mock import patch

from bots.bot import random_move
from crypto import signing
from crypto.cards import CardKey, decrypt
from p2p import wire
from p2p.charter import Charter, Peer, SeatPlan, SignedCharter, Terms, sign_charter, spell_terms, table_id
from p2p.core import statements
from p2p.core.secrets import PeerSecrets
from p2p.core.statements import Entry, Signed, sign
from p2p.core.table import TableCore
from p2p.core.tasks import deck, dice, moves, rebuild
from p2p.record import Record
from rules.registry import find_game


@cache
def identity(number):
    return signing.Identity(sha256(b"identity %d" % number).digest())


def found(peers, seed=0, game="larder", hosts=None, protocol=None, **options):
    """A signed charter. `hosts` gives each seat's peer, and by default each peer has one seat."""
    terms = spell_terms(Terms("Test", game, tuple((key, str(value)) for key, value in options.items())))
    members = tuple(Peer(identity(peer).key, seed.to_bytes(16)) for peer in range(peers))
    seats = tuple(SeatPlan(f"Seat {seat}", peer) for seat, peer in enumerate(hosts or range(peers)))
    data = wire.encode(
        Charter(protocol or wire.PROTOCOL, find_game(game).version, bytes(16), terms, members, seats)
    )
    return SignedCharter(data, tuple(sign_charter(identity(peer), table_id(data)) for peer in range(peers)))


class HoldingCore(TableCore):
    """Signs no entry at a node that `holds` picks, so that a test can sign another in its place."""

    holds = None

    def _owes_entry(self):
        return super()._owes_entry() and not (self.holds and self.holds(self.ledger.log.best))


class Machine:
    def __init__(self, founding, number, seed=0):
        """A number beyond the charter's peers makes a spectator."""
        self.founding = founding
        self.number = number
        self.key = identity(number).key
        self.seed = sha256(b"seed %d %d" % (seed, number)).digest()
        self.player = (
            PeerSecrets(number, identity(number), self.seed) if number < len(founding.signatures) else None
        )
        self.chance = Random(self.seed)
        self.choose = lambda view: random_move(self.position.game, view, self.chance)
        self.disk = []
        self.start(0.0)

    def start(self, now):
        """From the disk alone, as after a crash."""
        self.unsaved = []
        self.core = HoldingCore(self.founding, self.player, now, self.disk)

    def save(self):
        self.disk += self.unsaved
        self.unsaved = []

    def move(self):
        for seat in self.core.to_move():
            view = self.core.view(seat)
            self.core.play(seat, view.state, self.choose(view))

    @property
    def best(self):
        return self.core.ledger.log.best

    @property
    def position(self):
        return self.best.position

    @property
    def verdict(self):
        return self.core.shown.verdict

    def record(self):
        return Record.of(self.core.ledger).to_bytes()

    def honest_body(self):
        """What this peer owes at its open step."""
        task = self.best.task
        seats = task.seats_of(self.number) if isinstance(task, moves.MakeMoves) else ()
        return task.write(self.player, {seat: self.choose(self.core.view(seat)) for seat in seats})

    def entry(self, body, node=None):
        """Any body, typed or as bytes, signed for the step after a node."""
        position = (node or self.best).position
        data = body if isinstance(body, bytes) else wire.encode(body)
        return self.sign(Entry(position.table, self.number, position.step + 1, position.head, data))

    def sign(self, statement):
        return sign(self.player.identity, statement)

    def sign_bytes(self, payload):
        return Signed(payload, self.player.identity.sign(payload))


def respell(body):
    """Other bytes for the same body, with its length in a longer form: a second valid entry for any step."""
    return b"\xdc\x00" + bytes([body[0] & 0x0F]) + body[1:]


def true_faces(position, machines):
    """Every face-down card, opened with all the secrets."""
    faces = {}
    for slot, hidden in position.cards.slots.items():
        locks = position.cards.locks if hidden.peer is None else (hidden.peer,)
        secret = sum(machines[peer].player.card_key.secret for peer in locks)
        faces[slot] = position.card(decrypt(hidden.cipher, secret))
    return faces


_PURE_CHECKS = (
    (signing, "verify"),
    (statements, "read"),
    (dice, "check_key"),
    (deck, "check_shuffle"),
    (deck, "check_shares"),
    (moves, "check_claim"),
    (rebuild, "check_blinding"),
)
PURE_PROOFS = (
    (signing.Identity, "sign"),
    (CardKey, "publish"),
    (CardKey, "share"),
    (CardKey, "claim"),
    (deck, "shuffle"),
    (deck, "face_down"),
)
"""What runs make alike, if their machines have the same secrets."""


@contextmanager
def shared_checks(*more):
    """Machines in one process check the same signatures and proofs. Do each once, keyed by all its inputs."""
    with ExitStack() as stack:
        for owner, name in (*_PURE_CHECKS, *more):
            stack.enter_context(patch.object(owner, name, _remembering(getattr(owner, name))))
        yield


def _remembering(check):
    remembered = lru_cache(2**16)(check)

    def remember(*inputs):
        if list in map(type, inputs):
            inputs = [tuple(one) if type(one) is list else one for one in inputs]
        return remembered(*inputs)

    return remember
