"""The table's promises, checked from outside against all that the machines of a simulation sign and show."""

from collections import defaultdict
from itertools import combinations

from p2p.core import statements
from p2p.core.statements import Entry, FinalKey, Vote
from p2p.core.tasks.dice import RollDice
from p2p.updates import Verdict
from p2p.verify import verify
from tests.p2p.core.machines import true_faces


class Broken(AssertionError):
    """A promise was not kept."""


def require(kept, promise):
    if not kept:
        raise Broken(promise)


class Promises:
    def __init__(self, cheat):
        self.cheat = cheat
        self.invalid = set()
        """The cheat's entries that must never be accepted."""
        self.two_entries = False
        self.two_votes = False
        self._signed = {}
        self._built = {}
        self._builders = defaultdict(set)
        self._opened = {}
        self._keys_out = set()
        self._told_out = set()
        self._shown = {}

    def sent(self, machine, signed):
        statement, me = statements.read(signed), machine.number
        if statement.author != me or me == self.cheat:
            return
        match statement:
            case Entry(head=head):
                require(self._signed.setdefault((me, head), signed) == signed, "two entries for one step")
                node = self._built.setdefault(head, machine.core.ledger.log.nodes[head])
                self._builders[head].add(me)
                if isinstance(node.task, RollDice) and not self.two_entries:
                    position = node.position
                    state = self._opened.setdefault((me, position.dice.epoch, position.rolls), position.state)
                    require(state == position.state, "a die was known before its roll")
            case Vote(round=round):
                require(self._signed.setdefault((me, round), signed) == signed, "two votes in one round")
            case FinalKey():
                self._keys_out.add(me)

    def advanced(self, machine):
        core, me = machine.core, machine.number
        require(core.ledger.log.evidence.keys() <= {self.cheat}, "an honest peer was named a cheat")
        if me == self.cheat or self.two_entries or self.two_votes:
            return
        if core.is_out:
            self._told_out.add(me)
        before, last = self._shown.get(core), core.story.last
        self._shown[core] = last
        if before and me in last.position.active and not core.is_out and not core.ledger.log.evidence:
            require(core.story.holds(before), "a step that a player had seen was taken back")

    def check_forks(self):
        if self.two_entries:
            return
        lines = {head: {step.position.head for step in node.history()} for head, node in self._built.items()}
        for one, other in combinations(self._built, 2):
            if one in lines[other] or other in lines[one]:
                continue
            here, there = (set(self._built[head].position.active) for head in (one, other))
            mutual = self._builders[one] & there and self._builders[other] & here
            require(not mutual, "peers that keep each other built on different heads")
            both = (
                here - {self.cheat} <= self._builders[one] and there - {self.cheat} <= self._builders[other]
            )
            require(not both or self.two_votes, "both halves of a split played on")

    def check_end(self, present, machines):
        """`present` are the honest machines that are still there, and have come to rest."""
        for record, machine in {machine.record(): machine for machine in present}.items():
            report, live = verify(record), machine.core.story.table()
            require(report.table, "an honest machine's record is damaged")
            require(
                [cheat.peer for cheat in report.table.cheats] == [cheat.peer for cheat in live.cheats],
                "a record names other cheats than its machine did",
            )
            require(report.table.frames[-1].head == machine.position.head, "a record ends on another head")
            accepted = (signed for node in machine.best.history() for signed in node.step)
            require(self.invalid.isdisjoint(accepted), "an invalid entry was accepted")
        position = present[0].position
        if present[0].verdict is Verdict.CHEATED:
            return
        if self.cheat is None and position.over:
            require(len({machine.record() for machine in present}) == 1, "the records of a fair game differ")
        # A machine may make the last move, publish its key and die before its move has reached anyone.
        ended = {one.number for one in machines if one not in present and one.position.over}
        playing = set() if position.over else set(position.active) - ended
        require(self._keys_out.isdisjoint(playing), "a key was published while its cards were in play")
        if not (self.two_entries or self.two_votes):
            for machine in present:
                require(machine.core.is_out or machine.number not in self._told_out, "a drop was taken back")
        if position.work is None and position.cards.locks == position.active:
            faces = true_faces(position, machines).values()
            require(sorted(faces) == sorted(position.cards.down), "a card was lost or doubled")
