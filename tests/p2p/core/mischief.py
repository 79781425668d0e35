"""The simulator's dishonest peer. Its core plays by the rules, and it adds one kind of trick."""

from msgspec.structs import replace

from p2p import wire
from p2p.core import statements
from p2p.core.messages import Item, Steps
from p2p.core.referee import judge_entry
from p2p.core.statements import Closure, Countersignature, HeadNotice, Notice, Vote
from rules.phrases import Refusal
from tests.p2p.core.machines import respell
from tests.p2p.core.promises import require


class Mischief:
    """By itself it does nothing wrong."""

    protocols = (1, 2)

    def __init__(self, simulation, machine):
        self.machine, self._me = machine, machine.number
        self._simulation, self._promises = simulation, simulation.promises
        self._network, self._chance = simulation.network, simulation.chance
        self._from_step = self._chance.randrange(10)
        self._others = [other for other in simulation.machines if other is not machine]
        self._is_mute = False
        self._done = set()

    def prepare(self):
        """Before each turn of its core, which a restart replaces."""
        if self._is_mute:
            self.machine.core._is_playing = lambda: False

    def act(self):
        """After each turn of its core."""

    def fall_mute(self):
        """It is still heard, and signs nothing more."""
        self._is_mute = True

    def _is_new(self, thing):
        is_new = thing not in self._done
        self._done.add(thing)
        return is_new

    def _vote(self, round, position, stayers, notices=()):
        """In an unusual spelling."""
        self._promises.two_votes = True
        vote = Vote(position.table, self._me, round, position.head, stayers, notices)
        return self.machine.sign_bytes(respell(wire.encode(vote)))

    def _second(self, signed):
        self._promises.two_votes = True
        return self.machine.sign(replace(statements.read(signed), author=self._me))

    def _notice(self, position, round=0, *, padded=False):
        """A padded one overstates its head's step, so that nothing would rank above it."""
        self._promises.two_votes = True
        round = max(round, position.round)
        if position.charter.protocol == 1:
            return self.machine.sign(Notice(position.table, self._me, round))
        step = position.step + (1000 if padded else 0)
        return self.machine.sign(
            HeadNotice(position.table, self._me, round, position.head, position.round, step)
        )

    def _some_of(self, position):
        return tuple(peer for peer in position.active if peer == self._me or self._chance.random() < 0.8)

    def _any_position(self, latest=None):
        nodes = list(self.machine.core.ledger.log.nodes.values())
        return self._chance.choice(nodes[-latest:] if latest else nodes).position

    def _tell_some(self, message):
        message = message if isinstance(message, Steps) else Item(message)
        for machine in self._chance.sample(self._others, self._chance.randint(1, len(self._others))):
            self._network.send(self.machine, machine, message)


class _Tamperer(Mischief):
    """Holds one entry back, to tamper with it."""

    def prepare(self):
        super().prepare()
        self.machine.core.holds = lambda node: not self._done and node.position.step >= self._from_step

    def act(self):
        core, node = self.machine.core, self.machine.best
        if core.holds(node) and self._me in node.owing and core.shown.last is node:
            self._done.add(node)
            self._network.stirred.add(self._me)
            self._tamper(node, wire.encode(self.machine.honest_body()))


class Garbler(_Tamperer):
    def _tamper(self, node, body):
        while True:
            spoiled = bytearray(body)
            spoiled[self._chance.randrange(len(body))] ^= self._chance.randrange(1, 256)
            signed = self.machine.entry(bytes(spoiled))
            try:
                judge_entry(node.task, statements.read(signed))
            except Refusal:
                break
        self._promises.invalid.add(signed)
        entries = {peer: entry for peer, (entry, _) in node.entries.items()} | {self._me: signed}
        step = Steps(node.position.head, (tuple(entries[peer] for peer in sorted(entries)),))
        self._tell_some(self._chance.choice((signed, signed, step)))


class Equivocator(_Tamperer):
    def _tamper(self, node, body):
        self._promises.two_entries = True
        self._tell_some(self.machine.entry(respell(body)))


class Rigger(Mischief):
    """Seconds every proposal, and now and then signs a wild vote or a backdated notice."""

    def act(self):
        machine, chance = self.machine, self._chance
        for peer, cast in machine.core.ledger.ballot.open_votes(machine.position).items():
            if peer != self._me and self._is_new(cast.signed):
                self._tell_some(machine.sign_bytes(respell(self._second(cast.signed).payload)))
        luck = chance.random() if self._network.rough else 1
        if luck < 0.05:
            position = self._any_position(latest=3)
            round = position.round + chance.choice((1, 1, 2, 1500, 2**60))
            self._tell_some(self._vote(round, position, self._some_of(position)))
        elif luck < 0.06:
            self._tell_some(self._notice(self._any_position(latest=3), chance.choice((0, 1, 2, 2**60))))


class Latecomer(Mischief):
    """Keeps the votes that it did not join, and seconds them when the game has moved on, or is over."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._kept = {}
        self._lead = self._chance.choice((1, 3, None))

    def act(self):
        machine, log = self.machine, self.machine.core.ledger.log
        for peer, cast in machine.core.ledger.ballot.latest.items():
            self._kept.setdefault((cast.round, cast.proposal), {})[peer] = cast.signed
        for (round, proposal), votes in self._kept.items():
            if self._me in votes or self._me not in proposal.stayers or proposal.head not in log.nodes:
                continue
            lead = machine.position.step - log.nodes[proposal.head].position.step
            if (machine.best.has_result or lead >= (self._lead or lead + 1)) and self._is_new(round):
                votes[self._me] = self._second(next(iter(votes.values())))
                step = Steps(proposal.head, (tuple(votes[peer] for peer in sorted(votes)),))
                self._tell_some(step if len(votes) == len(proposal.stayers) else votes[self._me])


class Turncoat(Mischief):
    """Plays a split table to its end with one half, and then again with the other."""

    def sees_a_chance(self, machine):
        """With a game to play, or of two machines, with a last move that the other has not seen."""
        if len(machine.position.active) == 2:
            return machine is self.machine and machine.best.task is None
        return machine.position.step > self._from_step // 2

    def turn(self, victim):
        """Forget all that the victim does not know. Then join its vote, outbid that, or leave."""
        machine, position = self.machine, victim.position
        self._promises.two_votes = True
        machine.disk, machine.spare = victim.disk + victim.unsaved, []
        ballot = victim.core.ledger.ballot
        round = max(position.round, *map(ballot.round_of, position.active))
        luck = self._chance.random()
        if luck < 0.15 or len(position.active) == 2:
            notice = self._notice(position, ballot.round_of(self._me), padded=self._chance.random() < 0.3)
            machine.disk.append(Item(notice))
        elif luck < 0.55:
            away = victim.core.away(self._network.time(victim.number)) - {self._me}
            stayers = tuple(peer for peer in position.active if peer not in away)
            machine.disk.append(Item(self._vote(round + 20, position, stayers)))


class Usurper(Mischief):
    """Uses another's leave notice on the heads from before it."""

    def act(self):
        machine = self.machine
        for signed, notice in list(machine.core.ledger.ballot.notices.values()):
            if notice.author != self._me and self._is_new(signed):
                position = self._any_position(latest=4)
                stayers = tuple(peer for peer in position.active if peer != notice.author)
                vote = self._vote(max(notice.round, machine.position.round) + 1, position, stayers, (signed,))
                machine.core.learn([Steps(position.head, ((vote,),))])
                self._tell_some(vote)


class Flooder(Mischief):
    """Asks for one withdrawal after another, and for more than the others will second."""

    def act(self):
        machine, position = self.machine, self.machine.position
        if position.step >= self._from_step and len(self._done) < 55 and self._is_new(position.head):
            round = max(position.round, machine.core.ledger.ballot.round_of(self._me)) + 1
            if machine.core._is_playing() and not machine.best.is_final:
                machine.core._publish(
                    Vote(position.table, self._me, round, position.head, position.active, ())
                )
                self._network.stirred.add(self._me)


class Fouler(Mischief):
    """Shows one machine two statements that do not fit together, in either order. It must convict at once."""

    protocols = (2,)

    def act(self):
        victim = self._chance.choice(self._others)
        is_open = self._network.are_linked(self.machine, victim) and victim.number not in self._network.down
        marked = next((node for node in victim.best.history() if self._me in node.entries), None)
        if is_open and marked and marked.position.step > self._from_step // 2 and self._is_new("foul"):
            foul = self._chance.choice(
                (self._late_vote, self._two_proposals, self._vote_after_leaving, self._entry_after_leaving)
            )
            shown = foul(marked)
            self._chance.shuffle(shown)
            for signed in shown:
                self._network.deliver(self.machine, victim, Item(signed))
            require(victim.core.ledger.log.evidence, f"a foul went unnoticed: {foul.__name__.strip('_')}")

    def _late_vote(self, marked):
        before = marked.parent.position
        return [self._vote(marked.position.round + 500, before, self._some_of(before))]

    def _two_proposals(self, _):
        position = self.machine.position
        return [self._vote(position.round + 500, position, some) for some in (position.active, (self._me,))]

    def _vote_after_leaving(self, _):
        position = self.machine.position
        return [self._notice(position), self._vote(position.round + 500, position, self._some_of(position))]

    def _entry_after_leaving(self, marked):
        return [self._notice(marked.parent.position, marked.position.round + 500)]


class Ghost(Mischief):
    """Behaves until it has said farewell or been dropped, and then signs whatever comes to mind."""

    protocols = (2,)

    def act(self):
        machine, chance = self.machine, self._chance
        if self._me in machine.position.active or not self._is_new(machine.position.head):
            return
        if len(self._done) == 1:
            self._promises.harmless = all(self._me in other.position.excused for other in self._others)
        old, now = self._any_position(), machine.position
        entry = machine.entry(b"nonsense")
        self._promises.invalid.add(entry)
        for _ in range(2):
            lies = (
                lambda: entry,
                lambda: self._vote(now.round + 1, old, self._some_of(old)),
                lambda: self._vote(now.round + 1, now, now.active),
                lambda: self._notice(old),
                lambda: machine.sign(Countersignature(now.table, self._me, now.head)),
                lambda: machine.sign(Closure(now.table, self._me, now.head, now.step, now.active)),
            )
            self._tell_some(chance.choice(lies)())


class SoreLoser(Mischief):
    """Withholds its countersignature, or gives it to a few and asks for a vote on the same end."""

    protocols = (2,)

    def prepare(self):
        super().prepare()
        self.machine.core._countersign = lambda: False

    def act(self):
        machine, position = self.machine, self.machine.position
        if machine.best.task or self._me not in position.active or not self._is_new("end"):
            return
        if self._chance.random() < 0.5:
            self._tell_some(machine.sign(Countersignature(position.table, self._me, position.head)))
        if self._chance.random() < 0.5:
            self._tell_some(self._vote(position.round + 1, position, self._some_of(position)))


class Closer(Mischief):
    """Closes the table, on any head and in more than one way, and plays on."""

    protocols = (2,)

    def act(self):
        machine, old = self.machine, self._any_position()
        if machine.position.step >= self._from_step and len(self._done) < 2 and self._is_new(old.head):
            self._tell_some(machine.sign(Closure(old.table, self._me, old.head, old.step, old.active[:1])))


class Staller(Mischief):
    protocols = (2,)

    def act(self):
        if self.machine.position.step >= self._from_step:
            self.fall_mute()


KINDS = (
    *(Garbler, Equivocator, Rigger, Usurper, Ghost, SoreLoser, Closer, Staller) * 4,
    *(Latecomer, Fouler) * 6,
    *(Turncoat,) * 14,
    Flooder,
)
"""Each as often as it should turn up. A flood makes a long run."""
