"""A second process checks a long log's signatures. No verdict may depend on it."""

import subprocess
import sys

import pytest
from msgspec.structs import replace

from p2p.core.messages import Item
from p2p.core.statements import Unproven
from p2p.record import Record
from p2p.store.replay import restore
from p2p.store.tables import TableData
from p2p.updates import Verdict
from p2p.verify import Damage, verify
from tests.p2p.core.party import Party


@pytest.fixture(scope="module")
def record():
    return Record.of(Party(2, game="brothers", bars=2).wait()[0].core.ledger)


@pytest.fixture
def checkers(monkeypatch):
    started, popen = [], subprocess.Popen
    monkeypatch.setattr("p2p.store.replay._WORTH_A_PROCESS", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr(
        subprocess, "Popen", lambda *how, **more: started.append(popen(*how, **more)) or started[-1]
    )
    return started


def forged(record):
    """Heads cover no signature, so nothing but the signature check can notice this."""
    first, *rest = record.steps[3]
    step = (replace(first, signature=record.steps[0][0].signature), *rest)
    return replace(record, steps=(*record.steps[:3], step, *record.steps[4:]))


def test_the_other_process_finds_a_whole_record_whole(record, checkers):
    replays = []
    assert verify(record.to_bytes(), progress=lambda done, _: replays.append(done)).verdict is Verdict.FAIR
    assert ([checker.returncode for checker in checkers], replays.count(1)) == ([0], 1)


@pytest.mark.parametrize("program", [sys.executable, "no such program", "true"])
def test_one_wrong_signature_is_damage_at_its_step_whatever_the_other_process_does(
    record, checkers, monkeypatch, program
):
    monkeypatch.setattr(sys, "executable", program)
    problem = verify(forged(record).to_bytes()).problem
    assert (problem.code, problem.values["step"]) == (Damage.IN_STEP, 4)
    assert verify(record.to_bytes()).verdict is Verdict.FAIR


def test_a_stored_row_with_a_wrong_signature_is_damage(record, checkers):
    rows = [Item(signed) for step in forged(record).steps for signed in step]
    with pytest.raises(Unproven):
        restore(TableData(record.founding, None, "", rows=rows), None, 0.0)
    assert checkers
