"""A deterministic simulator: real table cores in a storm of faults, which then clears.

    python -m tests.p2p.core.simulator FIRST COUNT [larder|brothers|left-behind|colditz]

runs COUNT seeds from FIRST on. All of a run follows from its game and its seed, which a failure prints.
"""

import gc
import sys
import time
from collections import Counter
from enum import Enum, auto
from random import Random

from p2p.core.messages import Item
from p2p.core.statements import read
from p2p.updates import Checked, Verdict
from tests.p2p.core import majorities, mischief
from tests.p2p.core.network import Network
from tests.p2p.core.promises import Broken, Promises, require
from tests.p2p.core.tables import GAMES, lay_table, workshop

_PATIENCE_SECONDS = 90
"""How long a table may go without progress, once the storm is over."""
_DROP_SECONDS = 4
_QUIET_SECONDS = 1.3
"""Enough for a heartbeat, and for the answers to it."""


class Weather(Enum):
    STORM = auto()
    """Faults of all kinds."""
    LULL = auto()
    """Nothing new goes wrong, but a split can last until each half has done all that it can."""
    CLEAR = auto()


_MOMENTS = (
    lambda machine: machine.best.task is None,
    lambda machine: machine.best.task is None,
    lambda machine: machine.best.progress.checked is Checked.VOTE,
    lambda machine: machine.core.ledger.ballot.round_of(machine.number) > machine.position.round,
    lambda machine: machine.best.progress.checked is Checked.FAREWELL,
    lambda machine: machine.best.progress.checked is Checked.MOVE,
)
"""When a lasting split does most harm, if it keeps what a machine has just done from the rest."""


class Simulation:
    def __init__(self, seed, game="larder"):
        self.chance = chance = Random(f"{game} {seed}")
        self.machines = lay_table(game, chance)
        charter = self.machines[0].position.charter
        self.peers, self.protocol = len(charter.peers), charter.protocol
        self.network = Network(self.machines, self.peers, chance)
        self._by_key = {machine.key: machine for machine in self.machines}
        self.seen = Counter({f"protocol {self.protocol}": 1})

        cheat = chance.randrange(self.peers) if chance.random() < 0.4 else None
        self.promises = Promises(self.machines, cheat)
        self.mischief = None
        if cheat is not None:
            kind = chance.choice([kind for kind in mischief.KINDS if self.protocol in kind.protocols])
            self.mischief = kind(self, self.machines[cheat])
            self.seen[kind.__name__] = 1

        self._weather = Weather.STORM
        self._storm_seconds = chance.uniform(0.5, 4) * (1 if game == "larder" else chance.choice((1, 3, 8)))
        self._eagerness = chance.choice((0.5, 0.9, 1, 1))
        self._has_timers = chance.random() < 0.15
        """Whether the machines drop others by themselves, with nobody there to be asked."""
        self._moment = chance.choice(_MOMENTS) if chance.random() < 0.25 else None
        if isinstance(self.mischief, mischief.Turncoat) and (self.peers == 2 or not self._moment):
            self._moment = self.mischief.sees_a_chance
        self._besieged = None
        self._gone, self._doomed = set(), set()
        self._moved_at = self._progress_at = 0.0
        self._heads = {}
        self._progress = [0] * len(self.machines)

    def run(self):
        """Raises `Broken`. Returns a tally of what happened."""
        try:
            self._storm()
            self._lull()
            self._clear()
            self._run_until(self._is_at_rest, "the game did not end once the network had healed")
            self._close()
        finally:
            self.promises.check_safety()
        self.promises.check_end(self._present())
        return self._tally()

    def store_and_send(self, machine, effects):
        """As the real driver does it, pausing after each effect so that a crash can fall between any two."""
        machine.unsaved += effects.rows
        yield
        if effects.durable:
            yield from machine.saving()
        yield from self.send_each(machine, effects.sends)

    def send_each(self, machine, sends):
        for key, message in sends:
            if type(message) is Item:
                self.promises.sent(machine, message.signed)
            self.network.send(machine, self._by_key[key], message)
            yield

    def _storm(self):
        chance, network = self.chance, self.network
        faults = [self._split, self._doubt, self._crash] * 5 + [self._leave] * 2 + [self._resign]
        for _ in range(chance.randint(1, 7)):
            network.later(self._storm_seconds * chance.random(), chance.choice(faults))
        if isinstance(self.mischief, mischief.Usurper):
            network.later(self._storm_seconds * chance.random(), self._leave)
        network.rewire()
        while self._besieged is None and network.now < self._storm_seconds + 1:
            self._tick()
            if all(machine.core.shown.last.has_result for machine in self.machines):
                break

    def _lull(self):
        if self._moment is None and self._besieged is None:
            return
        self._calm(Weather.LULL, mesh=True)
        if self._besieged is None:
            self.network.join()
        self._run_until_quiet()
        if self._besieged is None:
            return
        if isinstance(self.mischief, mischief.Turncoat):
            self._change_sides(self.mischief.machine)
        elif self.chance.random() < 0.3:
            self._leave()
            self._run_until_quiet()

    def _change_sides(self, cheat):
        side = self._besieged ^ {cheat.number}
        victims = [one for one in self._present() if (one.number in side) == (cheat.number in side)]
        if victims and cheat.number not in self._gone:
            self.network.down.add(cheat.number)
            self.network.split(side)
            self.mischief.turn(victims[0])
            self._restart(cheat.number)
            self._skip_time()
            self._run_until_quiet()

    def _clear(self):
        """Everyone who can comes back. A cheat goes for good, or stays, to play on or just to be heard."""
        if self.mischief:
            luck = self.chance.random()
            if self.protocol == 1 or luck < 0.5:
                self._stop(self.promises.cheat, for_good=True)
            elif luck < 0.7:
                self.mischief.fall_mute()
        self._calm(Weather.CLEAR, mesh=bool(self._gone or self.mischief))
        self.network.join()
        if self._gone:
            self.network.later(0.4, self._skip_time)

    def _calm(self, weather, *, mesh):
        self._weather, self._doomed = weather, set()
        self.network.calm(mesh=mesh)
        for number in sorted(self.network.down):
            self._restart(number)
        if self._besieged is not None or self._gone:
            self.network.later(0.4, self._skip_time)

    def _close(self):
        """A table that is still unfinished has too few left to go on. Any one of them can close it."""
        if self.protocol == 1 or not self._stuck():
            return
        self._skip_time()
        self._run_until_quiet()
        if not (stuck := self._stuck()):
            return  # A cheat has made up the numbers meanwhile.
        closer = self.chance.choice(stuck)
        # Just leaving would hand the table to those who are heard: a cheat, or whom it has led elsewhere.
        is_parted = any(one.position.head != closer.position.head for one in self._present())
        closer.core.leave(closing=is_parted or self.promises.cheat not in {None, *self._gone})
        self._pump(closer)
        self._run_until(self._is_at_rest, "a closed table did not come to rest")
        for machine in self._present():
            if machine.position.head == closer.position.head and machine.core.shown.last is machine.best:
                table = machine.core.shown.table()
                is_over = table.closed or (self.mischief and table.verdict is not Verdict.UNFINISHED)
                require(is_over, "a table that could not go on was not closed")

    def _stuck(self):
        return [one for one in self._present() if self._is_willing(one) and one.verdict is Verdict.UNFINISHED]

    def _tally(self):
        self.seen["two results"] = int(len(self.promises.results) > 1)
        for machine in self._present()[:1]:
            table, log = machine.core.shown.table(), machine.core.ledger.log
            steps = {node.progress.checked for node in machine.best.history()}
            self.seen.update(
                one.name.lower() for one in steps & {Checked.VOTE, Checked.STRIKE, Checked.FAREWELL}
            )
            self.seen.update(proof.finding.reason.code.name.lower() for proof in log.evidence.values())
            self.seen["drop"] += bool(machine.position.dropped)
            self.seen["drop by timer"] += self._has_timers and bool(machine.position.dropped)
            self.seen["leaver"] += any(
                one.peer in machine.position.excused for one in machine.position.dropped
            )
            self.seen["race"] += len(log.nodes) > machine.position.step + 1
            self.seen["closed" if table.closed else table.verdict.value] += 1
        self.seen["deserted"] = int(not self._present())
        return +self.seen

    def _run_until(self, is_done, otherwise):
        self._progress_at = self.network.now
        while not (self.network.is_idle and is_done()):
            require(self.network.now < self._progress_at + _PATIENCE_SECONDS, otherwise)
            self._tick()

    def _run_until_quiet(self):
        self._moved_at = self.network.now
        self._run_until(lambda: self._has_been_quiet(_QUIET_SECONDS), "the logs did not stop growing")

    def _has_been_quiet(self, seconds):
        return self.network.now >= self._moved_at + seconds

    def _tick(self):
        for machine in self.network.tick():
            self._pump(machine)

    def _pump(self, machine, unwanted=None):
        core, number, chance, network = machine.core, machine.number, self.chance, self.network
        is_cheat, is_stormy = number == self.promises.cheat, self._weather is Weather.STORM
        network.stirred.discard(number)
        self._answer_for(machine, unwanted)
        if is_cheat:
            self.mischief.prepare()
        effects = core.advance(network.time(number))
        if effects.rows:
            self._note_progress(machine)
            if self._moment and self._weather is not Weather.CLEAR and self._moment(machine):
                self._besiege(machine)
        doing = self.store_and_send(machine, effects)
        if number in self._doomed and effects.durable:
            for _ in range(chance.randint(1, 3 + len(effects.sends))):
                next(doing)
            self._stop(number, for_good=chance.random() < 0.15)
            return
        for _ in doing:
            pass
        if chance.random() < 0.1 or (effects.rows and machine.verdict is not Verdict.UNFINISHED):
            machine.save()
        self.promises.advanced(machine)
        if is_stormy and effects.durable and not core.ledger.ballot.is_settled(number, machine.position):
            self._upset_vote()
        if is_cheat:
            self.mischief.act()
        if core.to_move():
            network.stirred.add(number)
            if not is_stormy or chance.random() < 0.4:
                machine.move()

    def _answer_for(self, machine, unwanted):
        """Say, as the person at a machine would, whom to play on without. In the end, only who is gone."""
        core, is_clear = machine.core, self._weather is Weather.CLEAR
        if self._has_timers:
            core.drop_after = core.drop_stalled = _DROP_SECONDS
        elif is_clear and self.mischief and self.promises.cheat not in self._gone:
            core.drop_stalled = _DROP_SECONDS
        if unwanted:
            core.play_on_without(unwanted)
        elif is_clear:
            core.play_on_without(frozenset() if self._has_timers else core.waiting.departed() | self._gone)
        elif self._weather is Weather.LULL or self.chance.random() < 0.8:
            is_eager = self._weather is Weather.LULL or self.chance.random() < self._eagerness
            core.play_on_without(core.away(self.network.time(machine.number)) if is_eager else frozenset())

    def _note_progress(self, machine):
        position = machine.position
        if self._heads.get(machine) != position.head:
            self._heads[machine], self._moved_at = position.head, self.network.now
        if position.step - position.withdrawals > self._progress[machine.number]:
            self._progress[machine.number] = position.step - position.withdrawals
            self._progress_at = self.network.now

    def _besiege(self, machine):
        """Cut a machine off, with some others, for as long as either half can do anything."""
        others = [number for number in range(self.peers) if number != machine.number]
        side = {machine.number, *self.chance.sample(others, self.chance.randint(0, (self.peers - 1) // 2))}
        if isinstance(self.mischief, mischief.Turncoat):
            # It begins with the half that has acted, and tips the balance.
            cheat, active = self.promises.cheat, machine.position.active
            honest = [number for number in others if number in active and number != cheat]
            side = {machine.number, cheat, *self.chance.sample(honest, len(honest) // 2)}
        self._moment, self._besieged = None, side
        if self._weather is Weather.STORM:
            self._calm(Weather.LULL, mesh=True)
        self.network.split(side)
        self.network.later(0.4, self._skip_time)
        self.seen["lasting split"] = 1

    def _split(self):
        chance, network = self.chance, self.network
        across = network.split(self._minority(), silently=chance.random() < 0.5)
        network.later(0.3 * chance.random(), self._skip_time)
        network.later(chance.uniform(0.2, 2.5), network.join, across)
        self.seen["split"] = 1

    def _minority(self):
        return frozenset(self.chance.sample(range(self.peers), self.chance.randint(1, self.peers // 2)))

    def _doubt(self):
        """Some seem absent for a moment, so votes against them race with entries and withdrawals."""
        suspects = self._minority()
        for machine in self.machines:
            if machine.number not in suspects:
                self.network.later(
                    self.network.delay * self.chance.random(), self._suspect, machine, suspects
                )

    def _suspect(self, machine, suspects):
        if machine.number not in self.network.down:
            self.network.skip_time(machine.number)
            self._pump(machine, suspects)

    def _upset_vote(self):
        """Faults do most harm while a vote is open, so that is when many are dealt."""
        luck = self.chance.random()
        if self._weather is not Weather.STORM:
            return
        if luck < 0.15:
            self.network.join()
        elif luck < 0.3:
            fault = self.chance.choice((self._split, self._split, self._doubt, self._crash))
            self.network.later(self.network.delay * self.chance.random(), fault)

    def _skip_time(self):
        for number in range(len(self.machines)):
            if self._weather is not Weather.STORM or self.chance.random() < 0.95:
                self.network.skip_time(number)

    def _crash(self):
        """The machine dies amid the effects of the next thing that it signs, or else at once."""
        number = self.chance.randrange(len(self.machines))
        if self.chance.random() < 0.7:
            self._doomed.add(number)
        elif number not in self.network.down:
            self._stop(number, for_good=False)

    def _stop(self, number, *, for_good):
        chance, network = self.chance, self.network
        self._doomed.discard(number)
        network.down.add(number)
        if for_good:
            self._gone.add(number)
        else:
            network.later(chance.uniform(0, 1.5), self._restart, number)
            self.seen["crash"] = 1
            if chance.random() < 0.5:
                self.machines[number].lose_a_tail(chance)
                self.seen["lost tail"] = 1
        network.later(network.delay, network.rewire)
        if chance.random() < 0.5:
            network.later(0.5 * chance.random(), self._skip_time)

    def _restart(self, number):
        network = self.network
        if number in network.down - self._gone:
            network.rewire()
            self.machines[number].start(network.time(number))
            network.down.discard(number)
            network.rewire()

    def _leave(self):
        """It is switched off at once, or stays to watch."""
        number, closing = self.chance.randrange(self.peers), self.chance.random() < 0.1
        machine = self.machines[number]
        if number not in self.network.down:
            self.promises.leaving(machine, self._catch_up(machine), closing=closing)
            machine.core.leave(closing=closing)
            self._pump(machine)
            if self.chance.random() < 0.7:
                self._stop(number, for_good=True)

    def _catch_up(self, machine):
        """Bring a core's time up to date, as its driver does whenever it is woken. Returns that time."""
        self._doomed.discard(machine.number)
        self._pump(machine)
        return self.network.time(machine.number)

    def _resign(self):
        seat = self.chance.randrange(self.peers)
        self.machines[seat].core.give_up(seat)

    def _present(self):
        """The honest machines that are still there."""
        absent = {*self._gone, self.promises.cheat}
        return [machine for machine in self.machines if machine.number not in absent]

    def _is_willing(self, machine):
        return machine.number in machine.position.active and not machine.core.is_out

    def _is_at_rest(self):
        """Each honest machine has a verdict, or too few around it to go on. Only a known cheat parts them."""
        present = self._present()
        verdicts = {machine.verdict for machine in present}
        if verdicts <= {Verdict.CHEATED}:
            return True
        if len(set(map(self._knowledge, present))) > 1:
            is_convicted = all(machine.core.ledger.log.evidence for machine in present)
            if self.protocol == 1 or not is_convicted or not self._has_been_quiet(3 * _QUIET_SECONDS):
                return False
        return not any(map(self._can_go_on, present))

    def _can_go_on(self, machine):
        ballot, verdict = machine.core.ledger.ballot, machine.verdict
        is_open = self.protocol == 1 and verdict is Verdict.FAIR and ballot.open_votes(machine.position)
        if verdict is not Verdict.UNFINISHED and not is_open:
            return False
        willing = [one.number for one in self._present() if self._is_willing(one) and one.verdict is verdict]
        return majorities.are_enough(willing, machine.best, majorities.known_leavers(machine))

    def _knowledge(self, machine):
        """A cheat can say a thing in two ways, or foul twice. Each machine keeps the first that it met."""
        ledger, cheat = machine.core.ledger, self.promises.cheat
        proofs = ledger.log.exhibits(machine.best)
        items = frozenset(ledger.loose()).difference(*(proof.entries for proof in proofs))
        # A key from an end that a vote has voided is of no use to the others, who refuse it.
        items -= {
            signed for peer, (signed, key) in ledger.final_keys.items() if not ledger.key_fits(peer, key)
        }
        if cheat is not None:
            said = {signed: read(signed) for signed in items}
            items = frozenset(signed for signed, one in said.items() if one.author != cheat)
            closers = [closure.author for _, closure in ledger.closures_at(machine.best)]
            items |= {
                ("closed", cheat in closers),
                ("left", cheat in ledger.ballot.leavers(machine.position)),
            }
        return machine.position.head, machine.best.has_result, items, bool(proofs)


def simulate(seed, game="larder"):
    """To be called within `workshop`."""
    try:
        return Simulation(seed, game).run()
    except Exception as error:
        raise Broken(f"seed {seed}: {error!r}") from error


def main(first, how_many, game="larder"):
    tally, failures = Counter(), 0
    with workshop():
        for done, seed in enumerate(range(first, first + how_many), 1):
            try:
                tally += simulate(seed, game)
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
    numbers, games = sys.argv[1:3], sys.argv[3:]
    if (
        len(numbers) < 2
        or not all(map(str.isdecimal, numbers))
        or games not in ([], *([one] for one in GAMES))
    ):
        sys.exit(__doc__)
    gc.set_threshold(100_000)  # The shared proofs are a large heap, and no garbage.
    sys.exit(main(*map(int, numbers), *games))
