"""Real table cores joined in memory, with keys and seeds that follow from a name."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import permutations
from random import Random

from bots.bot import Bot, Level
from crypto.signing import Identity
from p2p import wire
from p2p.charter import Charter, Founding, Peer, SeatPlan, Terms, sign_charter, spell_terms, table_id
from p2p.core.gossip import Row
from p2p.core.messages import TableMessage
from p2p.core.player import Player
from p2p.core.presence import AWAY_SECONDS
from p2p.core.table import TableCore
from p2p.record import Record
from rules.registry import find_game

__all__ = ["Party", "Plan"]

_NAMES = ("Zoë", "李雷", "O'Neil", "Kim", "Kim", "Max 🎲")
_LEVELS = (None, *Level)


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    game: str
    hosts: Sequence[int]
    """Each seat's machine."""
    options: Mapping[str, str] = field(default_factory=dict)
    roles: Mapping[int, str] = field(default_factory=dict)
    timer: int = 0
    spectators: bool = True

    def secret(self, purpose: str, peer: int = 0) -> bytes:
        return sha256(f"{self.name} {purpose} {peer}".encode()).digest()

    def found(self, identities: Sequence[Identity]) -> Founding:
        terms = Terms(self.name, self.game, tuple(self.options.items()), self.timer, self.spectators)
        peers = tuple(Peer(one.key, self.secret("nonce", peer)[:16]) for peer, one in enumerate(identities))
        seats = tuple(
            SeatPlan(_NAMES[seat], peer, _LEVELS[self.hosts[:seat].count(peer) % 4], self.roles.get(seat))
            for seat, peer in enumerate(self.hosts)
        )
        rules, room = find_game(self.game).version, self.secret("room")[:16]
        charter = wire.encode(Charter(wire.PROTOCOL, rules, room, spell_terms(terms), peers, seats))
        return Founding(charter, tuple(sign_charter(one, table_id(charter)) for one in identities))


class Party:
    def __init__(self, plan: Plan, player: Bot, identities: Sequence[Identity] = ()) -> None:
        peers = range(max(plan.hosts) + 1)
        self.plan = plan
        self.identities = identities or [Identity(plan.secret("identity", peer)) for peer in peers]
        self.seeds = [plan.secret("seed", peer) for peer in peers]
        self.founding = plan.found(self.identities)
        self.cores = [
            TableCore(self.founding, Player(peer, self.identities[peer], self.seeds[peer]), 0.0)
            for peer in peers
        ]
        self.rows: list[list[Row]] = [[] for _ in peers]
        self.present = set(peers)
        self._player = player
        self._chance = Random(plan.name)
        self._now = 0.0
        self._peer_of = {identity.key: peer for peer, identity in enumerate(self.identities)}
        self._mail = deque[tuple[int, int, TableMessage]]()
        for here, there in permutations(peers, 2):
            self.cores[here].link(self.identities[there].key, self._now)

    @property
    def step(self) -> int:
        return max(core.story.last.position.step for core in self.cores)

    def run(self, until: Callable[[], bool] = lambda: False) -> "Party":
        """Move and deliver until the condition holds, or nothing more happens without time passing."""
        busy = True
        while busy and not until():
            busy = sum(map(self._advance, sorted(self.present))) > 0
            while self._mail:
                sender, peer, message = self._mail.popleft()
                self.cores[peer].receive(self.identities[sender].key, message, self._now)
                busy = True
        return self

    def wait(self, seconds: float = 2) -> "Party":
        for _ in range(int(seconds)):
            self._now += 1
            self.run()
        return self

    def lose(self, peer: int, step: int) -> "Party":
        """The machine goes silent at that step, and the others wait until its absence shows."""
        self.run(until=lambda: self.step >= step)
        self.present.remove(peer)
        for other in self.present:
            self._relink(peer, other, TableCore.unlink)
        return self.wait(AWAY_SECONDS + 1)

    def bring_back(self, peer: int) -> "Party":
        for other in self.present:
            self._relink(peer, other, TableCore.link)
        self.present.add(peer)
        return self.wait()

    def vote_out(self, peer: int, voters: Sequence[int] = ()) -> "Party":
        """By default, all who are present vote."""
        for voter in voters or self.present:
            self.cores[voter].play_on_without(frozenset([peer]))
        return self.wait()

    def leave(self, peer: int, step: int) -> "Party":
        self.run(until=lambda: self.step >= step)
        self.cores[peer].leave()
        return self.lose(peer, step=self.step + 1)

    def record(self) -> Record:
        return Record.of(self.cores[min(self.present)].ledger)

    def _relink(self, one: int, other: int, change: Callable[[TableCore, bytes, float], None]) -> None:
        for here, there in permutations((one, other)):
            change(self.cores[here], self.identities[there].key, self._now)

    def _advance(self, peer: int) -> bool:
        """True if the machine has made a move, which it has yet to sign."""
        core = self.cores[peer]
        effects = core.advance(self._now)
        self.rows[peer] += effects.rows
        self._mail += ((peer, self._peer_of[key], message) for key, message in effects.sends)
        seats = core.to_move()
        for seat in seats:
            view = core.view(seat)
            core.play(seat, view.state, self._player(view, self._chance))
        return bool(seats)
