"""Machines joined in memory by orderly links, for tests that stage one scene."""

from collections import deque
from itertools import combinations

from p2p import wire
from p2p.core.drops import Gone
from p2p.core.messages import Item, TableMessage
from p2p.core.presence import AWAY_SECONDS
from p2p.updates import Verdict
from p2p.verify import verify
from tests.p2p.core.machines import Machine, found


class Party:
    def __init__(self, peers, seed=0, spectators=0, **charter):
        founding = found(peers, seed, **charter)
        self.machines = [Machine(founding, number, seed) for number in range(peers + spectators)]
        self.now = 0.0
        self.sent = []
        """Each message, with the number of its sender."""
        self._number_of = {machine.key: machine.number for machine in self.machines}
        self._links = set()
        self.split(range(len(self.machines)))

    def __getitem__(self, number):
        return self.machines[number]

    def split(self, *sides):
        """Link all machines within each side, and none across. A machine on no side is switched off."""
        self.present = [self[number] for side in sides for number in side]
        links = {pair for side in sides for pair in combinations(sorted(side), 2)}
        for pair in sorted(links ^ self._links):
            for here, there in (pair, pair[::-1]):
                core = self[here].core
                (core.link if pair in links else core.unlink)(self[there].key, self.now)
        self._links = links

    def run(self):
        """Move and deliver until nothing more happens without time passing."""
        queue = deque()
        while True:
            for machine in self.present:
                self._pump(machine, queue)
            if not queue:
                return self
            while queue:
                sender, number, data = queue.popleft()
                self[number].core.receive(sender.key, wire.decode(data, TableMessage), self.now)

    def wait(self, seconds=2):
        for _ in range(int(seconds)):
            self.now += 1
            self.run()
        return self

    def hold(self, number, when):
        """Play until that machine owes an entry at a node that `when` picks, and keep it from signing."""
        machine = self[number]
        machine.core.holds = when
        self.wait(1)
        assert when(machine.best) and number in machine.best.owing, "the scene was never reached"
        return machine

    def release(self):
        for machine in self.machines:
            machine.core.holds = None
        return self.wait()

    def tell(self, sender, number, *messages):
        """Hand messages or signed statements to one machine, as if they had come from another."""
        for message in messages:
            wrapped = message if isinstance(message, TableMessage) else Item(message)
            self[number].core.receive(sender.key, wrapped, self.now)

    def vote_out(self, *gone):
        """Wait until the absence shows, and have everyone ask to play on."""
        self.wait(AWAY_SECONDS + 1)
        for machine in self.present:
            machine.core.play_on_without(frozenset(gone))
        return self.run()

    def drop(self, number):
        self.split([machine.number for machine in self.present if machine.number != number])
        return self.vote_out(number)

    def assert_fair(self):
        """All who are present ended alike. Returns the table as `verify` reads it from their record."""
        [record] = {machine.record() for machine in self.present}
        assert {machine.verdict for machine in self.present} == {Verdict.FAIR}
        report = verify(record)
        assert report.verdict is Verdict.FAIR
        return report.table

    def assert_names(self, cheat, foul):
        """Every honest machine has stopped and names the cheat, and so does `verify` from each record."""
        for machine in self.present:
            if machine is not cheat:
                for table in (machine.core.table((), self.now), verify(machine.record()).table):
                    assert table.verdict is Verdict.CHEATED
                    assert [(found.peer, found.reason.code) for found in table.cheats] == [
                        (cheat.number, foul)
                    ]
                assert not machine.core.to_move()

    def assert_removes(self, cheat, foul):
        """The others' game is fair, and each of their records shows the foul."""
        for machine in self.present:
            if machine is not cheat:
                for table in (machine.core.table((), self.now), verify(machine.record()).table):
                    assert (table.verdict, table.cheats) == (Verdict.FAIR, ())
                    [reason] = (found.reason for found in table.dropped if found.peer == cheat.number)
                    assert (reason.code, reason.values["why"].code) == (Gone.FOULED, foul)

    def assert_caught(self, cheat, body, foul):
        """The cheat shows the entry to one machine only and goes silent. No machine may build on it."""
        head, honest = cheat.position.head, [one.number for one in self.present if one is not cheat]
        self.tell(cheat, honest[0], cheat.entry(body))
        self.split(honest)
        self.wait()
        self.assert_names(cheat, foul)
        assert {machine.position.head for machine in self.present} == {head}

    def _pump(self, machine, queue):
        while True:
            effects = machine.core.advance(self.now)
            machine.unsaved += effects.rows
            if effects.durable:
                machine.save()
            for key, message in effects.sends:
                self.sent.append((machine.number, message))
                if tuple(sorted((machine.number, self._number_of[key]))) in self._links:
                    queue.append((machine, self._number_of[key], wire.encode(message)))
            if not machine.core.to_move():
                return
            machine.move()


def at(kind, step=0):
    """Picks the nodes, from that step on, whose open step is of this kind."""
    return lambda node: isinstance(node.task, kind) and node.position.step >= step
