"""Records: what `verify` makes of whole, damaged, foreign and forged ones."""

import tracemalloc
from hashlib import sha256

import pytest
from msgspec.structs import replace

from p2p import limits, wire
from p2p.charter import BadCharter
from p2p.core.statements import FinalKey, Signed
from p2p.core.tasks.dice import RollDice
from p2p.core.tasks.moves import MakeMoves
from p2p.core.tasks.task import Foul
from p2p.files import BadFile, write_whole
from p2p.record import FORMAT, MAGIC, BadRecord, Exhibit, Record
from p2p.updates import Verdict
from p2p.verify import Damage, verify, verify_file
from rules.phrases import Refusal, word
from tests.p2p.core import larder
from tests.p2p.core.lies import unproved
from tests.p2p.core.machines import identity, respell, shared_checks
from tests.p2p.core.party import Party, at

HEADER = MAGIC + FORMAT.to_bytes(2)


@pytest.fixture(scope="module", autouse=True)
def in_memory():
    with larder.registered(), shared_checks():
        yield


@pytest.fixture(scope="module")
def party(in_memory):
    return Party(2, cards=2, draws=1).wait()


@pytest.fixture(scope="module")
def data(party):
    return party[0].record()


@pytest.fixture(scope="module")
def record(data):
    return Record.from_bytes(data)


def sealed(content):
    return content + sha256(content).digest()


def problem(file):
    report = verify(file.to_bytes() if isinstance(file, Record) else file)
    assert (report.verdict, report.table) == (Verdict.DAMAGED, None)
    assert word(report.problem)
    return report.problem.code


def test_a_stranger_can_check_a_saved_game(party, data, tmp_path):
    write_whole(tmp_path / "game.curtains", data)
    progress = []
    report = verify_file(tmp_path / "game.curtains", [identity(9).key], lambda *told: progress.append(told))
    steps = party[0].position.step
    assert (report.verdict, report.signed_by_me) == (Verdict.FAIR, False)
    assert report.table.frames[-1].head == party[1].position.head
    assert progress == [(step, steps) for step in range(1, steps + 1)]
    assert verify(data, [party[1].key]).signed_by_me


def test_a_record_saved_at_any_earlier_step_is_unfinished(record):
    for steps in range(len(record.steps)):
        early = replace(record, steps=record.steps[:steps], keys=())
        assert verify(early.to_bytes()).verdict is Verdict.UNFINISHED


def test_without_a_final_key_the_result_stands_and_its_cards_stay_shut(party, record):
    table = verify(replace(record, keys=record.keys[:1]).to_bytes()).table
    assert (table.verdict, table.keys_awaited) == (Verdict.FAIR, {1})
    for slot, hidden in party[0].position.cards.slots.items():
        assert (slot in table.opened) == (hidden.peer == 0)


def flipped(data, index):
    return data[:index] + bytes([data[index] ^ 1 << index % 8]) + data[index + 1 :]


def test_any_changed_byte_is_damage(data):
    assert {problem(flipped(data, index)) for index in range(len(data))} == {
        BadRecord.FOREIGN,
        BadRecord.CHECKSUM,
    }


def test_any_cut_or_addition_is_damage(data):
    assert {problem(data[:length]) for length in range(1, len(data))} == {BadRecord.CHECKSUM}
    assert problem(data + b"\n") is BadRecord.CHECKSUM


def test_any_changed_byte_under_a_recomputed_checksum_is_damage():
    content = Party(2, draws=0).wait()[0].record()[:-32]
    signed_for = [index for index in range(len(content)) if index not in range(len(MAGIC), len(HEADER))]
    found = {problem(sealed(flipped(content, index))) for index in signed_for}
    assert {BadRecord.MALFORMED, BadCharter.SIGNATURE, Damage.IN_STEP, Damage.IN_KEYS} <= found


def test_an_altered_entry_of_any_kind_under_a_recomputed_checksum_is_damage_at_its_step(record, data):
    for number, step in enumerate(record.steps, 1):
        for signed in step:
            last_byte = data.index(signed.payload) + len(signed.payload) - 1
            told = verify(sealed(flipped(data[:-32], last_byte))).problem
            assert (told.code, told.values["step"]) == (Damage.IN_STEP, number)


REARRANGED = {
    "a step left out": lambda steps: steps[:2] + steps[3:],
    "a step twice": lambda steps: steps[:2] + steps[1:],
    "two steps exchanged": lambda steps: (steps[0], steps[2], steps[1], *steps[3:]),
    "an entry left out": lambda steps: (steps[0][:1], *steps[1:]),
    "an entry twice": lambda steps: (steps[0] + steps[0][1:], *steps[1:]),
    "two entries exchanged": lambda steps: (steps[0][::-1], *steps[1:]),
    "another game's steps": lambda steps: Record.of(Party(2, seed=1).wait()[0].core.ledger).steps,
}


@pytest.mark.parametrize("rearrange", REARRANGED.values(), ids=REARRANGED)
def test_genuine_entries_out_of_place_are_damage(record, rearrange):
    assert problem(replace(record, steps=rearrange(record.steps))) is Damage.IN_STEP


def test_a_final_key_that_is_wrong_repeated_early_or_no_key_is_damage(party, record):
    wrong = party[0].sign(FinalKey(party[0].position.table, 0, (7).to_bytes(32)))
    for keys in ((wrong,), record.keys[:1] * 2, record.steps[0][:1]):
        assert problem(replace(record, keys=keys)) is Damage.IN_KEYS
    assert problem(replace(record, steps=record.steps[:-1])) is Damage.IN_KEYS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", BadRecord.EMPTY),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF", BadRecord.PICTURE),
        (b"\x89PNG\r\n\x1a\n", BadRecord.PICTURE),
        (b"Dear diary,\n", BadRecord.FOREIGN),
        (MAGIC + (FORMAT + 1).to_bytes(2) + bytes(40), BadRecord.CHECKSUM),
        (sealed(HEADER), BadRecord.MALFORMED),
    ],
    ids=["empty", "a photo", "a screenshot", "text", "a newer format, not whole", "a header alone"],
)
def test_a_foreign_file_gets_its_cause(content, cause):
    assert problem(content) is cause


def test_a_folder_or_a_missing_file_gets_its_cause(tmp_path):
    for path, cause in ((tmp_path, BadFile.FOLDER), (tmp_path / "none", BadFile.UNREADABLE)):
        with pytest.raises(Refusal) as refusal:
            verify_file(path)
        assert refusal.value.reason.code is cause


def test_a_file_past_the_limit_is_refused(data, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", len(data) - 1)
    (tmp_path / "big").write_bytes(data)
    assert verify_file(tmp_path / "big").problem.code is BadRecord.TOO_BIG


def test_a_record_has_one_encoding(record):
    assert problem(sealed(HEADER + respell(wire.encode(record)))) is BadRecord.MALFORMED
    assert problem(sealed(MAGIC + bytes(2) + wire.encode(record))) is BadRecord.MALFORMED


@pytest.mark.parametrize(
    "body",
    [
        b"\xdc\x02\x00" + (b"\x91" * 500 + b"\x00") * 512,
        b"\x94\x92\xc4\x00\xdd\x7f\xff\xff\xff" + bytes(250_000),
    ],
    ids=["nested arrays", "an array that claims to be huge"],
)
def test_a_malformed_file_is_refused_before_it_can_swell_in_memory(body):
    file = sealed(HEADER + body)
    tracemalloc.start()
    try:
        assert problem(file) is BadRecord.MALFORMED
        assert tracemalloc.get_traced_memory()[1] < 4 * len(file)
    finally:
        tracemalloc.stop()


def accusing(record, *entries, branch=()):
    return replace(record, exhibits=(Exhibit(branch, entries),))


def test_an_accusation_that_proves_nothing_is_damage_and_names_nobody(party, record):
    victim, forger = party.machines
    first, later = record.steps[0][0], record.steps[1][0]
    nonsense = victim.entry(b"nonsense")
    elsewhere = Party(2, seed=1)[0].entry(b"nonsense")
    for entries in (
        (first,),
        (first, first),
        (first, later),
        record.steps[0],
        record.keys[:1],
        (elsewhere,),
        (Signed(nonsense.payload, forger.player.identity.sign(nonsense.payload)),),
        (first, Signed(respell(first.payload), first.signature)),
        (forger.entry(b"nonsense"), first),
    ):
        assert problem(accusing(record, *entries)) is Damage.IN_EVIDENCE
    assert problem(accusing(record)) is BadRecord.MALFORMED


def test_evidence_needs_the_history_that_it_builds_on(party, record):
    foul = party[1].entry(b"nonsense")
    assert verify(accusing(record, foul).to_bytes()).verdict is Verdict.CHEATED
    assert problem(accusing(replace(record, steps=record.steps[:-1], keys=()), foul)) is Damage.IN_EVIDENCE


def test_evidence_from_a_voided_branch_comes_with_that_branch():
    party = Party(3)
    late, cheat = party.hold(2, at(MakeMoves)), party[1]
    party[0].core.holds = at(RollDice, step=late.position.step)
    party.drop(2)
    party.tell(cheat, 0, voided := late.entry(unproved(larder.Keep())))
    party.tell(party[0], 1, voided)
    [branch] = (node for node in cheat.core.ledger.log.nodes.values() if node.step == (voided,))
    party.tell(cheat, 0, cheat.entry(b"nonsense", branch))
    party.run().assert_names(cheat, Foul.MALFORMED)
    record = Record.of(party[0].core.ledger)
    assert record.exhibits[0].branch == ((voided,),)
    assert problem(accusing(record, *record.exhibits[0].entries)) is Damage.IN_EVIDENCE


def test_a_step_out_of_place_is_damage_even_if_it_holds_a_foul():
    party = Party(2)
    foul = party.hold(1, at(MakeMoves)).entry(b"nonsense")
    record = Record.of(party.release()[0].core.ledger)
    assert problem(replace(record, steps=(*record.steps, (foul,)))) is Damage.IN_STEP


def test_a_record_whose_own_steps_hold_a_signed_foul_names_its_author():
    party = Party(2)
    cheat = party.hold(1, at(MakeMoves))
    record = Record.of(cheat.core.ledger)
    forged = replace(record, steps=(*record.steps, (cheat.entry(unproved(larder.GoHome())),)))
    [finding] = verify(forged.to_bytes()).table.cheats
    assert (finding.peer, finding.step, finding.reason.code) == (1, len(forged.steps), Foul.MOVE)
