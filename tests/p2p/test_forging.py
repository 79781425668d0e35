"""Trying to cheat on a copy of a record: the verifier refuses each lie, and no forgery gets out."""

import gc
import logging
import pickle
import sys
import traceback
from functools import cache, partial
from pathlib import Path

import pytest

from crypto.cards import decrypt
from crypto.signing import Identity
from p2p import wire
from p2p.core.log import Evidence, Node
from p2p.core.statements import read
from p2p.core.tasks.task import Foul
from p2p.flaws import Flaw
from p2p.forging import Forger, Foulplay, Outcome, Trick, forger
from p2p.forging.forger import NoForging
from p2p.forging.moves import decisions_of
from p2p.record import Record
from p2p.store import replay
from p2p.updates import Contribution, Verdict
from p2p.verify import checked_log, verify
from rules.brothers.state import BreakOut, Reveal
from rules.phrases import Refusal
from tests.p2p.core.machines import identity
from tests.p2p.core.party import Party

FIXTURES = Path(__file__).parents[1] / "fixtures"
STRANGER = Identity(bytes(32))
FOULS = {Trick.CLAIM: Foul.CLAIM, Trick.DIE: Foul.DIE, Trick.DECK: Foul.SHUFFLE, Trick.MOVE: Foul.MOVE}


@cache
def record(game="brothers", peers=3, **charter):
    options = {"brothers": {"bars": 4}, "left-behind": {"rounds": 1}, "colditz": {"rounds": 8}}[game]
    return Party(peers, game=game, **options, **charter).wait(3)[0].record()


def own(forging, trick):
    return next(one for one in forging.attempts if one.trick is trick and one.has_key)


@pytest.fixture
def verified(monkeypatch):
    """The bytes that the verifier is given."""
    seen = []

    def watched(data, **options):
        seen.append(data)
        return verify(data, **options)

    monkeypatch.setattr(forger, "verify", watched)
    return seen


@pytest.mark.parametrize("protocol", [1, 2])
@pytest.mark.parametrize("trick", Trick)
def test_a_lie_under_ones_own_key_convicts_its_author(trick, protocol):
    forging = Forger(record(protocol=protocol), identity(1))
    attempt = own(forging, trick)
    results = [forging.attempt(attempt, wish) for wish in attempt.choices]
    for result in results:
        [cheat] = result.cheats
        assert (result.verdict, cheat.peer, cheat.step) == (Verdict.CHEATED, 1, result.step)
    assert FOULS[trick] in {result.cheats[0].reason.code for result in results}


@pytest.mark.parametrize("game", ["brothers", "left-behind"])
def test_a_lie_in_anothers_name_only_damages_the_copy(game):
    forging = Forger(record(game), STRANGER)
    for attempt in forging.attempts:
        result = forging.attempt(attempt, attempt.choices[-1])
        assert (result.outcome, result.verdict, result.cheats) == (Outcome.UNSIGNED, Verdict.DAMAGED, ())
        assert result.problem.values == {"step": result.step, "detail": Flaw.SIGNATURE()}


def test_only_what_fits_the_game_is_offered():
    assert {one.trick for one in Forger(record(), STRANGER).attempts} == set(Trick)
    attempts = Forger(record("left-behind"), identity(0)).attempts
    assert {one.trick for one in attempts} == {Trick.MOVE}
    assert [Foulplay.RESIGN in one.choices for one in attempts] == [False, True, True]


def test_the_truth_is_not_offered_as_a_lie():
    forging, table = Forger(record(), identity(0)), verify(record()).table
    claim = own(forging, Trick.CLAIM)
    assert claim.truth == (table.opened[0],)
    assert sorted(claim.truth + claim.choices) == list(range(6))
    with pytest.raises(ValueError, match="cannot be tried"):
        forging.attempt(claim, claim.truth[0])


def test_the_forgers_proof_holds_for_a_true_claim_so_a_false_one_fails_for_being_false():
    story, ledger = checked_log(record())
    decision = next(
        one
        for seat in range(3)
        for one in decisions_of(story.nodes, seat)
        if isinstance(one.move[0], BreakOut | Reveal)
    )
    peer = decision.task.position.hosts[decision.seat]
    lie = decision.replaced(decision.move, ledger.final_keys[peer][1])
    assert decision.task.check(peer, lie.body)[decision.seat].move == decision.move


def test_a_loaded_die_would_show_the_wish_but_for_the_seal(verified):
    forging, nodes = Forger(record(), identity(0)), checked_log(record())[0].nodes
    attempt = own(forging, Trick.DIE)
    for wish in attempt.choices:
        task = nodes[forging.attempt(attempt, wish).step - 1].task
        bodies = _bodies(Record.from_bytes(verified[-1]).steps[-1], task.body)
        assert task.finish(bodies).answer.dice == (wish,)


def _bodies(step, kind):
    return {entry.author: wire.decode(entry.body, kind) for entry in map(read, step)}


def test_a_machine_alone_does_get_away_with_stacking_the_deck(verified):
    data = record(peers=1, hosts=(0, 0, 0))
    forging, secret = Forger(data, identity(0)), checked_log(data)[1].final_keys[0][1]
    result = forging.attempt(own(forging, Trick.DECK), 4)
    assert (result.outcome, result.verdict) == (Outcome.PASSED, Verdict.UNFINISHED)
    position = checked_log(verified[0])[0].last.position
    assert position.card(decrypt(position.cards.slots[0].cipher, secret)) == 4


@pytest.mark.parametrize("name", ["cheated", "release-1/records/brothers-unfinished"])
def test_a_game_that_did_not_end_fairly_is_refused(name):
    with pytest.raises(Refusal) as refusal:
        Forger((FIXTURES / f"{name}.curtains").read_bytes(), STRANGER)
    assert refusal.value.reason.code is NoForging.NOT_FAIR


def test_a_forgery_touches_no_file_process_socket_or_log(monkeypatch, caplog):
    monkeypatch.setattr(replay, "_WORTH_A_PROCESS", 0)  # As in a long game.
    monkeypatch.setattr(replay.os, "cpu_count", lambda: 2)
    caplog.set_level(logging.DEBUG)
    forging, events, watching = Forger(record(), identity(0)), [], []
    sys.addaudithook(lambda event, _: watching and events.append(event))

    def ways_out(work):
        events.clear()
        watching.append(True)
        work()
        watching.clear()
        return {
            event for event in events if event.startswith(("open", "os.", "socket", "subprocess", "sqlite"))
        }

    assert {"open", "subprocess.Popen"} <= ways_out(lambda: verify(record()))
    for attempt in (own(forging, trick) for trick in Trick):
        assert not ways_out(partial(forging.attempt, attempt, attempt.choices[0]))
    assert not caplog.records


@pytest.mark.parametrize("peers", [1, 3])
def test_no_forged_signature_outlives_its_attempt(peers, verified):
    data = record(peers=peers, hosts=(0, 0, 0)) if peers == 1 else record()
    forging = Forger(data, identity(0))
    results = [forging.attempt(own(forging, trick), own(forging, trick).choices[0]) for trick in Trick]
    steps = (Record.from_bytes(copy).steps[-1] for copy in verified)
    forged = {one.signature for step in steps for one in step if one.signature not in data}
    assert len(forged) == len(Trick)
    assert not any(signature in pickle.dumps(results) for signature in forged)
    gc.collect()
    holders = (one for one in gc.get_objects() if isinstance(one, Node | Contribution | Evidence))
    assert forged.isdisjoint(signature for one in holders for signature in _signatures_of(one))


def _signatures_of(holder):
    match holder:
        case Node():
            return [one.signature for one in holder.step]
        case Evidence():
            return [one.signature for one in holder.entries]
    return [holder.signature]


def test_an_error_while_judging_does_not_carry_the_forgery_to_the_log(monkeypatch):
    def broken(data, **options):
        raise KeyError(data)

    forging = Forger(record(), identity(0))
    monkeypatch.setattr(forger, "verify", broken)
    attempt = own(forging, Trick.DIE)
    with pytest.raises(RuntimeError, match="KeyError") as error:
        forging.attempt(attempt, attempt.choices[0])
    report = traceback.TracebackException.from_exception(error.value, capture_locals=True)
    assert "CURTAINS" not in "".join(report.format())


@pytest.mark.slow
def test_every_trick_in_colditz_is_caught():
    forging = Forger(record("colditz"), identity(1))
    for attempt in (own(forging, trick) for trick in Trick):
        results = [forging.attempt(attempt, wish) for wish in attempt.choices[::3]]
        assert {result.verdict for result in results} == {Verdict.CHEATED}
        assert FOULS[attempt.trick] in {result.cheats[0].reason.code for result in results}
