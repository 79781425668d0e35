"""A deterministic simulator: real table cores in a storm of faults, which then clears.

    python -m tests.p2p.core.simulator FIRST COUNT

runs COUNT seeds from FIRST on. Everything in a run follows from its seed, which a failure prints.
"""

import heapq
import sys
import time
from collections import Counter
from itertools import combinations, count
from random import Random

from p2p.core.messages import Item
from p2p.updates import Checked, Verdict
from tests.p2p.core import larder
from tests.p2p.core.machines import Machine, found, shared_checks
from tests.p2p.core.mischief import Mischief
from tests.p2p.core.promises import Broken, Promises, require

PATIENCE_SECONDS = 90
_TICK = 0.05


class Simulation:
    def __init__(self, seed):
        self.chance = chance = Random(seed)
        self.peers = peers = chance.choice((2, 3, 3, 3, 4, 4, 5, 5, 6))
        hosts = [*range(peers), *([0] if peers < 4 and chance.random() < 0.3 else [])]
        founding = found(
            peers, seed, hosts=hosts, cards=chance.choice((1, 2)), draws=chance.choice((0, 0, 2, 3))
        )
        self.machines = [Machine(founding, n, seed) for n in range(peers + (chance.random() < 0.15))]
        self._by_key = {machine.key: machine for machine in self.machines}
        cheat = chance.randrange(peers) if chance.random() < 0.25 else None
        self.promises = Promises(cheat)
        self.mischief = None if cheat is None else Mischief(self, self.machines[cheat])
        self.seen = Counter()

        self.now = 0.0
        self._agenda, self._order = [], count()
        self._clocks = [0.0] * len(self.machines)
        self._down, self._gone, self._doomed, self._stirred = set(), set(), set(), set()
        self._cut, self._silent, self.links = set(), set(), set()
        self._pairs = list(combinations(range(len(self.machines)), 2))
        self._wires = self._sparse_graph() if chance.random() < 0.3 else set(self._pairs)
        self._delay, self._loss = chance.choice((0.05, 0.15, 0.4)), chance.choice((0, 0, 0.03))
        self._eagerness = chance.choice((0.5, 0.9, 1, 1))
        self._stormy = True

    def run(self):
        """Raises `Broken`. Returns a tally of what happened."""
        chance, storm = self.chance, self.chance.uniform(0.5, 4)
        faults = [self._split, self._doubt] * 5 + [self._crash] * 4 + [self._leave, self._resign]
        for _ in range(chance.randint(1, 7)):
            self.later(storm * chance.random(), chance.choice(faults))
        self.later(storm + 1, self._heal)
        self._rewire()
        try:
            while self._stormy or not self._is_at_rest():
                require(self.now < PATIENCE_SECONDS, "the game did not end once the network had healed")
                self._tick()
                if all(machine.verdict is not Verdict.UNFINISHED for machine in self.machines):
                    self._heal()
        finally:
            self.promises.check_forks()
        if present := self._present():
            self.promises.check_end(present, self.machines)
            steps = {node.progress.checked for node in present[0].best.history()}
            self.seen.update(
                kind.name.lower() for kind in steps & {Checked.VOTE, Checked.STRIKE, Checked.FAREWELL}
            )
            self.seen["drop"] += bool(present[0].position.dropped)
            self.seen["race"] += len(present[0].core.ledger.log.nodes) > present[0].position.step + 1
            self.seen[present[0].verdict.value] += 1
        return +self.seen

    def later(self, seconds, action, *arguments):
        heapq.heappush(self._agenda, (self.now + seconds, next(self._order), action, arguments))

    def send(self, sender, receiver, message):
        """Messages overtake each other, and in the storm some are lost, repeated or very late."""
        luck, delay = self.chance.random(), self._delay * self.chance.random()
        if not self._stormy:
            delay = 0
        elif luck < self._loss or _pair(sender.number, receiver.number) in self._silent:
            return
        elif luck > 0.97:
            self.later(3 * self.chance.random(), self._deliver, sender, receiver, message)
        self.later(delay, self._deliver, sender, receiver, message)

    def store_and_send(self, machine, effects):
        """As the real driver does it, pausing after each effect so that a crash can fall between any two."""
        machine.unsaved += effects.rows
        yield
        if effects.durable:
            machine.save()
            yield
        yield from self.send_each(machine, effects.sends)

    def send_each(self, machine, sends):
        for key, message in sends:
            if type(message) is Item:
                self.promises.sent(machine, message.signed)
            self.send(machine, self._by_key[key], message)
            yield

    def _tick(self):
        self.now += _TICK
        while self._agenda and self._agenda[0][0] <= self.now:
            _, _, action, arguments = heapq.heappop(self._agenda)
            action(*arguments)
        for machine in self.machines:
            number = machine.number
            if number not in self._down and (
                number in self._stirred or self._time(number) >= machine.core.deadline
            ):
                self._pump(machine)

    def _time(self, number):
        return self.now + self._clocks[number]

    def _deliver(self, sender, receiver, message):
        if receiver.number not in self._down:
            receiver.core.receive(sender.key, message, self._time(receiver.number))
            self._stirred.add(receiver.number)

    def _pump(self, machine, unwanted=None):
        core, number, chance = machine.core, machine.number, self.chance
        self._stirred.discard(number)
        if not self._stormy:
            core.play_on_without(frozenset(self._gone))
        elif unwanted:
            core.play_on_without(unwanted)
        elif chance.random() < 0.8:
            eager = chance.random() < self._eagerness
            core.play_on_without(core.away(self._time(number)) if eager else frozenset())
        effects = core.advance(self._time(number))
        doing = self.store_and_send(machine, effects)
        if number in self._doomed and effects.durable:
            for _ in range(chance.randint(1, 2 + len(effects.sends))):
                next(doing)
            self._stop(number, for_good=chance.random() < 0.15)
            return
        for _ in doing:
            pass
        if chance.random() < 0.1:
            machine.save()
        self.promises.advanced(machine)
        if self._stormy and effects.durable and not core.ledger.ballot.is_settled(number, machine.position):
            self._upset_vote()
        if self.mischief and machine is self.mischief.machine:
            self.mischief.act()
        if core.to_move():
            self._stirred.add(number)
            if not self._stormy or chance.random() < 0.4:
                machine.move()

    def _sparse_graph(self):
        order = self.chance.sample(range(self.peers), self.peers) + list(
            range(self.peers, len(self.machines))
        )
        return {
            _pair(number, self.chance.choice(order[:place])) for place, number in enumerate(order) if place
        }

    def _rewire(self):
        wanted = {pair for pair in self._wires - self._cut if self._down.isdisjoint(pair)}
        for pair in sorted(wanted ^ self.links):
            for here, there in (pair, pair[::-1]):
                if here not in self._down:
                    core = self.machines[here].core
                    (core.link if pair in wanted else core.unlink)(self.machines[there].key, self._time(here))
                    self._stirred.add(here)
        self.links = wanted

    def _split(self):
        """The links across close, or just fall silent. A later split replaces this one."""
        side = self.chance.sample(range(self.peers), self.chance.randint(1, self.peers // 2))
        across = {(a, b) for a, b in self._pairs if (a in side) != (b in side)}
        self._cut, self._silent = (across, set()) if self.chance.random() < 0.5 else (set(), across)
        self._rewire()
        self.later(0.3 * self.chance.random(), self._skip_time)
        self.later(self.chance.uniform(0.2, 2.5), self._join, across)
        self.seen["split"] = 1

    def _join(self, across):
        self._cut, self._silent = self._cut - across, self._silent - across
        self._rewire()

    def _doubt(self):
        """Some seem absent for a moment, so votes against them race with entries and withdrawals."""
        suspects = frozenset(self.chance.sample(range(self.peers), self.chance.randint(1, self.peers // 2)))
        for machine in self.machines:
            if machine.number not in suspects:
                self.later(self._delay * self.chance.random(), self._suspect, machine, suspects)

    def _suspect(self, machine, suspects):
        if self._stormy and machine.number not in self._down:
            self._clocks[machine.number] += 5
            self._pump(machine, suspects)

    def _upset_vote(self):
        """Faults do most harm while a vote is open, so that is when many are dealt."""
        luck = self.chance.random()
        if luck < 0.15:
            self._join(self._cut | self._silent)
        elif luck < 0.3:
            fault = self.chance.choice((self._split, self._split, self._doubt, self._crash))
            self.later(self._delay * self.chance.random(), fault)

    def _skip_time(self):
        """Clocks leap as after a sleep, which makes the silent look absent without the cost of waiting."""
        for number in range(len(self.machines)):
            if not self._stormy or self.chance.random() < 0.95:
                self._clocks[number] += 5

    def _crash(self):
        """The machine dies amid the effects of the next thing that it signs, or else at once."""
        number = self.chance.randrange(len(self.machines))
        if self.chance.random() < 0.8:
            self._doomed.add(number)
        elif number not in self._down:
            self._stop(number, for_good=False)

    def _stop(self, number, *, for_good):
        self._doomed.discard(number)
        self._down.add(number)
        if for_good:
            self._gone.add(number)
        else:
            self.later(self.chance.uniform(0, 1.5), self._restart, number)
        self.later(self._delay, self._rewire)
        if self.chance.random() < 0.5:
            self.later(0.5 * self.chance.random(), self._skip_time)
        self.seen["crash"] = 1

    def _restart(self, number):
        if number in self._down - self._gone:
            self._rewire()
            self.machines[number].start(self._time(number))
            self._down.discard(number)
            self._rewire()

    def _leave(self):
        machine = self.machines[self.chance.randrange(self.peers)]
        if machine.number not in self._down:
            machine.core.leave()
            self._pump(machine)
            self._stop(machine.number, for_good=True)

    def _resign(self):
        seat = self.chance.randrange(self.peers)
        self.machines[seat].core.give_up(seat)

    def _heal(self):
        """Everyone who can comes back, a cheat goes for good, and people vote to drop only who is gone."""
        if not self._stormy:
            return
        self._stormy = False
        if self.mischief:
            self._stop(self.mischief.machine.number, for_good=True)
        in_flight = (item for item in self._agenda if item[2] == self._deliver)
        self._agenda = sorted((self.now + 0.3 * self.chance.random(), *item[1:]) for item in in_flight)
        self._doomed, self._cut, self._silent = set(), set(), set()
        if self._gone:
            self._wires = set(self._pairs)
            self.later(0.4, self._skip_time)
        for number in sorted(self._down):
            self._restart(number)
        self._rewire()

    def _present(self):
        return [machine for machine in self.machines if machine.number not in self._gone]

    def _is_at_rest(self):
        """All agree that the game has ended, or that too few are left to go on."""
        present = self._present()
        if self._agenda or self._stirred - self._down or not present:
            return not present
        if all(machine.verdict is Verdict.CHEATED for machine in present):
            return True
        if len(set(map(_knowledge, present))) > 1:
            return False
        ledger, position = present[0].core.ledger, present[0].position
        leavers = ledger.ballot.leavers(position)
        here = set(position.active) - self._gone
        too_few = 2 * len(here) <= self.peers - len(position.excused | leavers)
        if too_few and here != set(position.active):
            return True
        return all(machine.verdict is Verdict.FAIR for machine in present) and not ledger.ballot.open_votes(
            position
        )


def _knowledge(machine):
    """A cheat can foul twice, so two machines that agree may each keep another proof against it."""
    ledger = machine.core.ledger
    proofs = ledger.log.exhibits(machine.best)
    items = frozenset(ledger.loose()).difference(*(proof.entries for proof in proofs))
    return machine.position.head, items, frozenset(proof.finding.peer for proof in proofs)


def _pair(a, b):
    return (a, b) if a < b else (b, a)


def simulate(seed):
    """Larder must be registered."""
    try:
        with shared_checks():
            return Simulation(seed).run()
    except Exception as error:
        raise Broken(f"seed {seed}: {error!r}") from error


def main(first, how_many):
    tally, failures = Counter(), 0
    with larder.registered():
        for done, seed in enumerate(range(first, first + how_many), 1):
            try:
                tally += simulate(seed)
            except Broken as failure:
                if how_many == 1:
                    raise
                failures += 1
                print(failure, flush=True)
            if done % 500 == 0 or done == how_many:
                print(f"{done} seeds, {failures} failed, {time.process_time():.0f} CPU seconds", flush=True)
    print("Runs with each:", ", ".join(f"{what} {runs}" for what, runs in sorted(tally.items())))
    return 1 if failures else 0


if __name__ == "__main__":
    if len(sys.argv) != 3 or not all(map(str.isdecimal, sys.argv[1:])):
        sys.exit(__doc__)
    sys.exit(main(*map(int, sys.argv[1:])))
