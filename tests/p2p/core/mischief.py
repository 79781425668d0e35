"""The simulator's dishonest peer. It plays by the rules, except for one kind of trick."""

from p2p import wire
from p2p.core import statements
from p2p.core.messages import Item, Steps
from p2p.core.referee import judge_entry
from p2p.core.statements import Notice, Vote
from rules.phrases import Refusal
from tests.p2p.core.machines import respell


class Mischief:
    def __init__(self, simulation, machine):
        self.machine = machine
        self._simulation = simulation
        self._chance = simulation.chance
        self._from_step = self._chance.randrange(10)
        self._trick = self._chance.choice((self._garble, self._equivocate, self._rig_votes))
        self._echoed = set()
        if self._trick != self._rig_votes:
            machine.core.holds = lambda node: node.position.step >= self._from_step

    def act(self):
        self._trick()

    def _held_body(self):
        """Once, at the step that it has been holding back: the body that it owes."""
        machine = self.machine
        core, node = machine.core, machine.best
        if core.holds and core.holds(node) and machine.number in node.owing and core.story.last is node:
            core.holds = None
            return wire.encode(machine.honest_body())
        return None

    def _garble(self):
        if (body := self._held_body()) is None:
            return
        node = self.machine.best
        while True:
            spoiled = bytearray(body)
            spoiled[self._chance.randrange(len(body))] ^= self._chance.randrange(1, 256)
            signed = self.machine.entry(bytes(spoiled))
            try:
                judge_entry(node.task, statements.read(signed))
            except Refusal:
                break
        self._simulation.promises.invalid.add(signed)
        entries = {peer: entry for peer, (entry, _) in node.entries.items()} | {self.machine.number: signed}
        step = Steps(node.position.head, (tuple(entries[peer] for peer in sorted(entries)),))
        self._tell_some(self._chance.choice((Item(signed), Item(signed), step)))

    def _equivocate(self):
        if (body := self._held_body()) is not None:
            self._simulation.promises.two_entries = True
            self._tell_some(Item(self.machine.entry(respell(body))))

    def _rig_votes(self):
        """Second any proposal, in an unusual spelling, and now and then sign a wild vote or a notice."""
        machine, chance = self.machine, self._chance
        ledger, me = machine.core.ledger, machine.number
        for peer, cast in ledger.ballot.open_votes(machine.position).items():
            if peer != me and cast.signed not in self._echoed:
                self._echoed.add(cast.signed)
                vote = statements.read(cast.signed)
                self._vote(vote.round, vote.head, vote.stayers, vote.notices)
        if chance.random() < 0.1:
            position = chance.choice(list(ledger.log.nodes.values())[-3:]).position
            stayers = tuple(peer for peer in position.active if peer == me or chance.random() < 0.8)
            self._vote(position.round + chance.choice((1, 1, 2, 1500, 2**60)), position.head, stayers, ())
        elif chance.random() < 0.01:
            self._tell_some(Item(machine.sign(Notice(ledger.log.table, me, chance.randrange(3)))))

    def _vote(self, round, head, stayers, notices):
        machine = self.machine
        self._simulation.promises.two_votes = True
        vote = Vote(machine.position.table, machine.number, round, head, stayers, notices)
        self._tell_some(Item(machine.sign_bytes(respell(wire.encode(vote)))))

    def _tell_some(self, message):
        simulation = self._simulation
        others = [machine for machine in simulation.machines if machine is not self.machine]
        for machine in self._chance.sample(others, self._chance.randint(1, len(others))):
            simulation.send(self.machine, machine, message)
