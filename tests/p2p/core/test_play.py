"""Honest tables, crashes, and the bounds on what others can make a machine keep."""

import pytest

from p2p import limits
from p2p.core.messages import Steps
from p2p.core.statements import Entry, FinalKey, Signed
from p2p.core.tasks.dice import RollDice
from p2p.core.tasks.moves import MakeMoves
from p2p.updates import Checked, Verdict
from rules.phrases import Refusal
from rules.play import BadMove
from tests.p2p.core.larder import Discard, Keep
from tests.p2p.core.machines import true_faces
from tests.p2p.core.party import Party, at


@pytest.mark.parametrize("hosts", [(0, 0), (0, 1), (0, 1, 0, 2), (0, 1, 2, 3, 4, 5)])
def test_a_game_ends_alike_everywhere_with_every_card_opened(hosts):
    party = Party(max(hosts) + 1, spectators=1, hosts=hosts).wait()
    table = party.assert_fair()
    assert sorted(table.frames[-1].state.places) == list(range(1, len(hosts) + 1))
    assert true_faces(party[0].position, party).items() <= table.opened.items()
    assert not table.keys_awaited
    assert not any(machine.core.is_needed(party.now) for machine in party.machines)


def test_a_deck_that_runs_out_is_shuffled_again_from_its_discards():
    party = Party(2, cards=2, draws=12).wait()
    assert sum(frame.checked is Checked.SHUFFLE for frame in party.assert_fair().frames) > 2


def test_entries_are_relayed_along_a_chain_without_waiting_for_a_heartbeat():
    party = Party(4)
    party.split((0, 1), (1, 2), (2, 3))
    party.run().assert_fair()


def test_a_machine_that_comes_late_catches_up_over_several_batches():
    party = Party(2, spectators=1, draws=30)
    party.split((0, 1))
    party.run().split((0, 1, 2))
    assert len(party.run().assert_fair().frames) > 64


def test_all_machines_can_crash_together_and_play_on_from_their_disks():
    party = Party(3)
    party.hold(1, at(RollDice, step=10))
    party.split()
    for machine in party.machines:
        machine.start(party.now)
    party.split((0, 1, 2))
    party.wait().assert_fair()


def test_a_machine_restored_from_an_old_copy_takes_back_its_entries_instead_of_signing_others():
    party = Party(2, draws=10)
    backup = list(party.hold(0, at(MakeMoves)).disk)
    party.hold(0, at(MakeMoves, step=25))
    party.split((1,))
    party[0].disk = backup
    party[0].start(party.now)
    party.split((0,), (1,))
    party.wait().split((0, 1))
    party.wait().assert_fair()


def test_a_false_move_of_our_own_is_refused_before_anything_is_signed():
    party = Party(2)
    mover = party.hold(0, at(MakeMoves))
    mover.core.holds = None
    view = mover.core.view(0)
    [(slot, card)] = view.faces.items()
    for seat, state, move, reason in (
        (0, view.state, Discard(slot, card ^ 1), BadMove.FALSE_CLAIM),
        (1, view.state, Keep(), BadMove.NOT_YOUR_TURN),
        (0, mover.best.parent.position.state, Keep(), BadMove.NOT_YOUR_TURN),
    ):
        with pytest.raises(Refusal) as refusal:
            mover.core.play(seat, state, (move,))
        assert refusal.value.reason.code is reason
    assert not mover.core.advance(party.now).rows


def test_what_no_peer_signed_for_this_table_convicts_nobody():
    party, elsewhere = Party(3, spectators=1), Party(3, seed=1)
    victim = party.hold(1, at(RollDice))
    nonsense = victim.entry(b"nonsense")
    party.tell(
        party[3],
        0,
        Signed(nonsense.payload, bytes(64)),
        Signed(nonsense.payload, party[2].player.identity.sign(nonsense.payload)),
        Signed(b"\xc1", victim.player.identity.sign(b"\xc1")),
        elsewhere[1].entry(b"nonsense"),
        party[2].sign(Entry(victim.position.table, 7, 1, victim.position.head, b"")),
        Steps(victim.position.head, ((Signed(nonsense.payload, bytes(64)),),)),
    )
    party.release().assert_fair()


def test_every_message_can_come_again_in_any_order():
    party = Party(3)
    party.hold(2, at(MakeMoves, step=12))
    for sender, message in party.sent[::-1]:
        party.tell(party[sender], (sender + 1) % 3, message)
    party.release().assert_fair()


def test_a_bug_in_the_rules_convicts_nobody(monkeypatch):
    party = Party(2)
    mover = party.hold(0, at(MakeMoves))
    entry = mover.entry(mover.honest_body())
    monkeypatch.setattr(type(mover.position.game), "act", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        party.tell(mover, 1, entry)
    assert not party[1].core.ledger.log.evidence


def test_a_wrong_final_key_opens_nothing_and_the_result_stands():
    party = Party(2, spectators=1)
    party.split((0, 1))
    party.run().split((0, 2))
    steps = tuple(node.step for node in party[0].best.history())[-2::-1]
    wrong = party[1].sign(FinalKey(party[1].position.table, 1, (7).to_bytes(32)))
    party.tell(party[0], 2, Steps(party[0].position.head, steps), wrong)
    party.tell(party[0], 2, *party[0].best.countersigned.values())
    party.split((2,))
    table = party.run().assert_fair()
    assert table.keys_awaited == {0, 1}
    assert table.opened.keys().isdisjoint(party[2].position.cards.slots)


def test_entries_on_unknown_heads_are_buffered_up_to_a_bound_and_crowd_out_nobody_elses():
    party = Party(3)
    flooder, victim = party.hold(2, at(RollDice)), party[0]
    table = flooder.position.table
    party.tell(party[1], 0, party[1].sign(Entry(table, 1, 99, bytes([255]) * 32, b"")))
    for number in range(10 * limits.EARLY_ENTRIES_PER_PEER):
        party.tell(flooder, 0, flooder.sign(Entry(table, 2, 99, number.to_bytes(32), b"")))
    assert [len(queue) for queue in victim.core._gossip._early] == [0, 1, limits.EARLY_ENTRIES_PER_PEER]
    assert not victim.core.advance(party.now).rows
    party.release().assert_fair()
    assert not any(victim.core._gossip._early)


def test_a_refused_step_leaves_the_stored_rows_readable():
    """Its valid entries are not stored, so if they were kept, later rows would build on a gap."""
    party = Party(3)
    for machine in party.machines:
        machine.core.holds = at(RollDice)
    party.run()
    victim, cheat = party[0], party[2]
    entries = [machine.entry(machine.honest_body()) for machine in party.machines]
    spoiled = Steps(cheat.position.head, ((*entries[:2], cheat.entry(b"nonsense")),))
    party.tell(cheat, 0, cheat.entry(b"nonsense"), spoiled, entries[2])
    party.tell(party[0], 1, *entries[::2])
    party.tell(cheat, 1, entries[1])
    party.tell(cheat, 0, cheat.entry(b"", party[1].best))
    victim.unsaved += victim.core.advance(party.now).rows
    head = victim.position.head
    victim.save()
    victim.start(party.now)
    assert (victim.verdict, victim.position.head) == (Verdict.CHEATED, head)
