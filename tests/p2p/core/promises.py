"""The table's promises, checked from outside against all that the machines of a simulation sign and show."""

from collections import defaultdict
from itertools import combinations

from msgspec.structs import replace

from p2p.core import statements
from p2p.core.log import Log
from p2p.core.statements import Closure, Countersignature, Entry, FinalKey, Notice, Vote
from p2p.core.tasks.dice import RollDice
from p2p.record import Record
from p2p.updates import Checked, Verdict
from p2p.verify import verify, verify_together
from tests.p2p.core import majorities
from tests.p2p.core.machines import true_faces


class Broken(AssertionError):
    """A promise was not kept."""


def require(kept, promise):
    if not kept:
        raise Broken(promise)


class Promises:
    def __init__(self, machines, cheat):
        self.cheat = cheat
        self.invalid = set()
        """The cheat's entries that must never be accepted."""
        self.two_entries = False
        self.two_votes = False
        self.harmless = False
        """Whether the cheat began only when all had seen its farewell."""
        self.results = {}
        """For each way in which the game has ended for any machine, a record that says so."""
        self._machines = machines
        self._protocol = machines[0].position.charter.protocol
        self._signed = {}
        self._said = {}
        self._built = {}
        self._builders = defaultdict(set)
        self._opened = {}
        self._keys_out = set()
        self._told_out = set()
        self._gave_up = set()
        self._shown = {}
        self._ended = {}

    def sent(self, machine, signed):
        if signed in self._said:
            return
        statement, me = statements.read(signed), machine.number
        if statement.author != me:
            return
        if me == self.cheat:
            if isinstance(statement, Entry):
                self.two_entries |= self._signed.setdefault((me, statement.head), signed) != signed
            return
        self._said[signed] = statement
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
            case Notice() | Closure():
                require(self._signed.setdefault(me, signed) == signed, "a machine left twice")
            case FinalKey():
                self._keys_out.add(me)

    def leaving(self, machine, now, *, closing):
        """To be told just before. A machine that gives up waiting must not hand the game to the absent."""
        me, core = machine.number, machine.core
        if self._protocol > 1 and me != self.cheat and not core.is_out:
            here = set(machine.position.active) - core.away(now) - core.unheard(now)
            leavers = majorities.known_leavers(machine) | {me}
            if closing or not majorities.are_enough(here, machine.best, leavers):
                self._gave_up.add(me)
            else:
                self._gave_up.discard(me)  # A crash may have kept an earlier try from being signed.

    def advanced(self, machine):
        core, me = machine.core, machine.number
        evidence, last = core.ledger.log.evidence, core.shown.last
        require(not evidence or evidence.keys() == {self.cheat}, "an honest peer was named a cheat")
        if last.task is None and last is machine.best and last.has_result:
            self._note_result(machine)
        if me == self.cheat:
            return
        if self._protocol > 1 and core in self._ended:
            require(last.has_result and _places(last) == self._ended[core], "a result was taken back")
        if self.two_entries or self.two_votes:
            return
        if is_out := core.is_out:
            self._told_out.add(me)
        before, self._shown[core] = self._shown.get(core), last
        if before and before is not last and me in last.position.active and not is_out and not evidence:
            # A final head outranks any vote that followed the end, and that changes no place.
            is_same_end = before.task is None and last.is_final and _places(before) == _places(last)
            require(core.shown.holds(before) or is_same_end, "a step that a player had seen was taken back")

    def _note_result(self, machine):
        places = self._ended.setdefault(machine.core, _places(machine.best))
        if places not in self.results:
            # Whoever shows a record can leave the evidence out.
            self.results[places] = replace(Record.of(machine.core.ledger), exhibits=()).to_bytes()

    def check_safety(self):
        """What must hold at any moment, whether or not the table comes to rest."""
        for machine in self._machines:
            if machine.best.has_result:  # It may have crashed in the very act of ending the game.
                self._note_result(machine)
        self._check_results()
        self._check_forks()
        nodes = {}
        for machine in self._machines:
            nodes |= machine.core.ledger.log.nodes
            if self._protocol > 1 and machine.best.has_result:
                enough = 2 * len(machine.best.countersigned) >= len(majorities.base(machine.best))
                require(enough, "an end was final that a majority could still vote away")
        votes = [node for node in nodes.values() if node.progress.checked is Checked.VOTE]
        for node in votes:
            self._check_vote(node)
        if self._protocol > 1 and any(isinstance(one, Vote | Notice) for one in self._said.values()):
            self._check_innocence(nodes)

    def _check_results(self):
        for pair in combinations(self.results.values(), 2):
            report = verify_together(dict(zip("xy", pair, strict=True)))
            require(report.verdict is not Verdict.FAIR, "two results were together called fair")
            named = [cheat.peer for cheat in report.table.cheats] if report.table else []
            require(named in ([], [self.cheat]), "an honest peer was named a cheat")
            if self._protocol > 1:
                require(self.cheat is not None, "an honest table had two results")
                require(named, "two results convicted nobody")

    def _check_forks(self):
        if self.two_entries:
            return
        lines = {head: {step.position.head for step in node.history()} for head, node in self._built.items()}
        for one, other in combinations(self._built, 2):
            if one in lines[other] or other in lines[one]:
                continue
            here, there = (set(self._built[head].position.active) for head in (one, other))
            mutual = self._builders[one] & there and self._builders[other] & here
            require(not mutual, "peers that keep each other built on different heads")
            both = all(
                (peer, head) in self._signed for head, side in ((one, here), (other, there)) for peer in side
            )
            require(not both or self.two_votes, "both halves of a split played on")

    def _check_vote(self, node):
        leavers = majorities.leavers_in(node)
        require(self._gave_up.isdisjoint(leavers), "a machine that gave up waiting was counted out")
        for signed in statements.read(node.step[0]).notices:
            notice = statements.read(signed)
            require(majorities.counts(notice, node.parent), "a notice was used to undo its author's steps")
        require(majorities.are_enough(node.authors, node.parent, leavers), "a minority dropped the rest")

    def _check_innocence(self, nodes):
        """Put all that the honest ever sent before one judge. No machine or record holds so much."""
        log = Log(self._machines[0].founding)
        for node in sorted(nodes.values(), key=lambda node: node.position.step)[1:]:
            log.add_step(node.step)
        for signed, statement in self._said.items():
            if isinstance(statement, Vote | Notice):
                log.witness(signed, statement)
            elif isinstance(statement, Entry) and statement.head in log.nodes:
                log.add_entry(signed, statement)
            elif isinstance(statement, Countersignature) and statement.head in log.nodes:
                log.add_countersignature(signed, statement)
        require(log.evidence.keys() <= {self.cheat}, "all that an honest peer signed would convict it")

    def check_end(self, present):
        """`present` are the honest machines that are still there, and have come to rest."""
        records = {machine: machine.record() for machine in self._machines if machine.number != self.cheat}
        for record, machine in {records[machine]: machine for machine in present}.items():
            self._check_record(record, machine)
        if len(distinct := dict.fromkeys(records.values())) > 1:
            report = verify_together({str(number): record for number, record in enumerate(distinct)})
            require(report.table or (self._protocol == 1 and len(self.results) > 1), "honest records clash")
            named = {cheat.peer for cheat in report.table.cheats} if report.table else set()
            require(named <= {self.cheat}, "the honest records together name an honest peer")
        unspoiled = [machine for machine in present if machine.verdict is not Verdict.CHEATED]
        require(unspoiled == present or not self.harmless, "a foul after a farewell spoiled the game")
        if self.cheat is None and present and present[0].verdict is Verdict.FAIR:
            require(len({records[machine] for machine in present}) == 1, "the records of a fair game differ")
        if not (self.two_entries or self.two_votes):
            for machine in unspoiled:
                require(machine.core.is_out or machine.number not in self._told_out, "a drop was taken back")
        for position in {machine.position.head: machine.position for machine in unspoiled}.values():
            self._check_cards(position, present)

    def _check_record(self, record, machine):
        report, live = verify(record), machine.core.shown.table()
        require(report.table, "an honest machine's record is damaged")
        require(
            [cheat.peer for cheat in report.table.cheats] == [cheat.peer for cheat in live.cheats],
            "a record names other cheats than its machine did",
        )
        require(report.table.frames[-1].head == machine.position.head, "a record ends on another head")
        if machine.core.shown.last is machine.best:
            is_alike = (report.verdict, report.table.closed) == (live.verdict, live.closed)
            require(is_alike, "a record has another verdict than its machine")
        accepted = (signed for node in machine.best.history() for signed in node.step)
        require(self.invalid.isdisjoint(accepted), "an invalid entry was accepted")

    def _check_cards(self, position, present):
        # A machine may see the end, publish its key and die before that end has reached anyone.
        # Or a cheat's votes have given it an end of its own.
        apart = (one for one in self._machines if one not in present or self.two_votes)
        ended = {one.number for one in apart if one.position.over}
        playing = set() if position.over else set(position.active) - ended
        require(self._keys_out.isdisjoint(playing), "a key was published while its cards were in play")
        if position.work is None and position.cards.locks == position.active:
            faces = true_faces(position, self._machines).values()
            require(sorted(faces) == sorted(position.cards.down), "a card was lost or doubled")


def _places(node):
    return node.position.game.places(node.position.state)
