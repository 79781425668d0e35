"""The tables that the simulator plays at, and their machines, each with a database and a spare."""

from contextlib import contextmanager
from functools import lru_cache
from random import Random

from p2p.core.secrets import PeerSecrets
from p2p.store.spare import joined
from tests.p2p.core import larder
from tests.p2p.core.machines import PURE_PROOFS, Machine, found, shared_checks

# Each is as short as its options allow, while it still deals, rolls, and lets seats finish one by one.
_OPTIONS = {
    "larder": {"cards": (1, 2), "draws": (0, 0, 2, 3)},
    "brothers": {"bars": (2, 3), "until": ("first", "last", "last")},
    "left-behind": {"rounds": (1,), "swap": ("no", "yes")},
    "colditz": {"rounds": (2, 3, 4)},
}
GAMES = tuple(_OPTIONS)
_PEERS = (*[2] * 4, *[3] * 10, *[4] * 3, 5, 5, 6)
"""Three is the size at which one cheat tips a majority, and a run's cost grows with the square."""
# The test game's machines draw their secrets from so few seeds that runs can share their costliest proofs.
_LARDER_SECRETS = 2

_found = lru_cache(1024)(found)
_player = lru_cache(64)(PeerSecrets)


class TwoCopies(Machine):
    """`disk` is the database. The spare is written just after it."""

    def __init__(self, founding, number, secrets):
        self.spare = []
        super().__init__(founding, number, secrets)

    def saving(self):
        """Pauses after each write, so that a crash can fall between them."""
        rows, self.unsaved = self.unsaved, []
        self.disk += rows
        yield
        self.spare += rows
        yield

    def save(self):
        for _ in self.saving():
            pass

    def lose_a_tail(self, chance):
        """Of either copy. Both only grow, so an older copy is one that has lost a long tail."""
        copy = chance.choice((self.disk, self.spare))
        lost = chance.randint(0, len(copy)) if chance.random() < 0.5 else chance.randint(1, 4)
        del copy[max(0, len(copy) - lost) :]

    def start(self, now):
        self.player = self.player and _player(self.number, self.player.identity, self.seed)
        self.disk = joined(self.spare, self.disk)
        self.spare = list(self.disk)
        super().start(now)


@contextmanager
def workshop():
    """What runs need around them: both endings of the test game, and the proofs that they share."""
    with larder.registered(), larder.registered(larder.SCRAMBLE), shared_checks(*PURE_PROOFS):
        yield


def lay_table(game, chance):
    """The machines of a new table, at times with a spectator, or with a machine that hosts two seats."""
    peers = chance.choice([peers for peers in _PEERS if peers <= 4 or game != "left-behind"])
    hosts = (*range(peers), *([0] if peers < 4 and chance.random() < 0.3 else []))
    secrets = chance.randrange(_LARDER_SECRETS if game == "larder" else 2**32)
    options = {name: chance.choice(values) for name, values in _OPTIONS[game].items()}
    code = chance.choice(("larder", "larder", "scramble")) if game == "larder" else game
    founding = _found(peers, secrets, code, hosts, 1 if chance.random() < 0.15 else 2, **options)
    machines = [TwoCopies(founding, number, secrets) for number in range(peers + (chance.random() < 0.15))]
    for machine in machines:
        machine.chance = Random(chance.random())
    return machines
