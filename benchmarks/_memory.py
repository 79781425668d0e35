"""A whole table played in memory, to have long records to measure."""

from collections import deque
from collections.abc import Mapping
from random import Random

from bots.bot import Level
from bots.registry import find_bot
from crypto.signing import Identity
from p2p import wire
from p2p.charter import Charter, Peer, SeatPlan, SignedCharter, Terms, sign_charter, spell_terms, table_id
from p2p.core.messages import TableMessage
from p2p.core.secrets import PeerSecrets
from p2p.core.table import TableCore
from p2p.record import Record
from rules.registry import find_game


def play_record(code: str, machines: int, options: Mapping[str, str], level: Level, seed: int = 0) -> Record:
    chance, game = Random(seed), find_game(code)
    identities = [Identity(chance.randbytes(32)) for _ in range(machines)]
    peers = tuple(Peer(identity.key, chance.randbytes(16)) for identity in identities)
    seats = tuple(SeatPlan(f"PeerSecrets {peer + 1}", peer) for peer in range(machines))
    terms = spell_terms(Terms("Benchmark", code, tuple(options.items())))
    charter = wire.encode(Charter(wire.PROTOCOL, game.version, bytes(16), terms, peers, seats))
    founding = SignedCharter(
        charter, tuple(sign_charter(identity, table_id(charter)) for identity in identities)
    )
    cores = {
        identity.key: TableCore(founding, PeerSecrets(peer, identity, chance.randbytes(32)), 0.0)
        for peer, identity in enumerate(identities)
    }
    mail = deque[tuple[bytes, bytes, TableMessage]]()

    def advance(key: bytes) -> None:
        core = cores[key]
        while True:
            mail.extend((key, to, message) for to, message in core.advance(0.0).sends)
            if not (seats := core.to_move()):
                return
            view = core.view(seats[0])
            core.play(view.seat, view.state, find_bot(game, level)(view, chance))

    for key, core in cores.items():
        for other in cores:
            if other != key:
                core.link(other, 0.0)
        advance(key)
    while mail:
        sender, key, message = mail.popleft()
        cores[key].receive(sender, message, 0.0)
        advance(key)
    return Record.of(cores[identities[0].key].ledger)
