"""The simulator's clock and wires: what happens when, who is linked with whom, and what a message suffers."""

import heapq
from itertools import combinations, count

_TICK = 0.05


class Network:
    def __init__(self, machines, peers, chance):
        self.now = 0.0
        self.rough = True
        """While it is, messages overtake each other, and some are lost, repeated or very late."""
        self.delay = chance.choice((0.05, 0.15, 0.4))
        self.down, self.stirred = set(), set()
        self._machines, self._chance = machines, chance
        self._loss = chance.choice((0, 0, 0.03))
        self._agenda, self._order = [], count()
        self._clocks = [0.0] * len(machines)
        self._pairs = set(combinations(range(len(machines)), 2))
        self._wires = self._tree(peers) if chance.random() < 0.3 else self._pairs
        self._cut, self._silent, self._links = set(), set(), set()

    @property
    def is_idle(self):
        return not self._agenda and self.stirred <= self.down

    def time(self, number):
        return self.now + self._clocks[number]

    def skip_time(self, number):
        """A clock leaps as after a sleep, which makes the silent look absent without the cost of waiting."""
        self._clocks[number] += 5

    def later(self, seconds, action, *arguments):
        heapq.heappush(self._agenda, (self.now + seconds, next(self._order), action, arguments))

    def tick(self):
        """Let a moment pass, and give the machines that have something to do."""
        self.now += _TICK
        while self._agenda and self._agenda[0][0] <= self.now:
            _, _, action, arguments = heapq.heappop(self._agenda)
            action(*arguments)
        for number, machine in enumerate(self._machines):
            is_due = number in self.stirred or self.now + self._clocks[number] >= machine.core.deadline
            if is_due and number not in self.down:
                yield machine

    def send(self, sender, receiver, message):
        delay = 0
        if self.rough:
            luck, delay = self._chance.random(), self.delay * self._chance.random()
            if luck < self._loss or _pair(sender.number, receiver.number) in self._silent:
                return
            if luck > 0.97:
                self.later(3 * self._chance.random(), self.deliver, sender, receiver, message)
        self.later(delay, self.deliver, sender, receiver, message)

    def deliver(self, sender, receiver, message):
        if receiver.number not in self.down:
            receiver.core.receive(sender.key, message, self.time(receiver.number))
            self.stirred.add(receiver.number)

    def are_linked(self, one, other):
        return _pair(one.number, other.number) in self._links

    def split(self, side, *, silently=False):
        """The links across close, or just fall silent. It replaces any earlier split. Returns those links."""
        across = {(a, b) for a, b in self._pairs if (a in side) != (b in side)}
        self._cut, self._silent = (set(), across) if silently else (across, set())
        self.rewire()
        return across

    def join(self, across=None):
        across = self._pairs if across is None else across
        self._cut, self._silent = self._cut - across, self._silent - across
        self.rewire()

    def calm(self, *, mesh):
        """Call off all that was planned, and let the messages that are under way arrive soon."""
        self.rough = False
        in_flight = (item for item in self._agenda if item[2] == self.deliver)
        self._agenda[:] = sorted((self.now + 0.3 * self._chance.random(), *item[1:]) for item in in_flight)
        if mesh:
            self._wires = self._pairs

    def rewire(self):
        wanted = {pair for pair in self._wires - self._cut if self.down.isdisjoint(pair)}
        for pair in sorted(wanted ^ self._links):
            for here, there in (pair, pair[::-1]):
                if here not in self.down:
                    core = self._machines[here].core
                    (core.link if pair in wanted else core.unlink)(self._machines[there].key, self.time(here))
                    self.stirred.add(here)
        self._links = wanted

    def _tree(self, peers):
        """As few wires as connect everyone. A spectator relays nothing, so it is a leaf."""
        order = [*self._chance.sample(range(peers), peers), *range(peers, len(self._machines))]
        return {_pair(one, self._chance.choice(order[:place])) for place, one in enumerate(order) if place}


def _pair(a, b):
    return (a, b) if a < b else (b, a)
