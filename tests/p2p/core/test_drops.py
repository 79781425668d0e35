"""Machines that go away: votes, leaving, signing off, and coming back."""

import pytest
from msgspec.structs import replace

from p2p import wire
from p2p.core.drops import Gone
from p2p.core.messages import Item, Status, Steps
from p2p.core.statements import HeadNotice, Notice, Vote
from p2p.core.tasks.dice import RollDice
from p2p.core.tasks.moves import MakeMoves, SignOff
from p2p.core.tasks.task import Foul
from p2p.record import Record
from p2p.updates import Checked, Verdict
from p2p.verify import verify
from rules.game import Resign
from tests.p2p.core.larder import Keep
from tests.p2p.core.lies import unproved
from tests.p2p.core.machines import respell
from tests.p2p.core.party import Party, at

pytestmark = pytest.mark.usefixtures("protocol")


def paused(peers, step=4, **charter):
    """At a roll that no machine has opened yet."""
    party = Party(peers, **charter)
    for machine in party.machines:
        machine.core.holds = at(RollDice, step)
    party.hold(peers - 1, at(RollDice, step))
    return party


def votes(party, round, stayers, notices=()):
    position = party[stayers[0]].position
    return tuple(
        party[peer].sign(Vote(position.table, peer, round, position.head, stayers, notices))
        for peer in stayers
    )


def notice_of(machine, round=0):
    position = machine.position
    if position.charter.protocol == 1:
        return Notice(position.table, machine.number, round)
    return HeadNotice(position.table, machine.number, round, position.head, round, position.step)


def as_steps(*steps):
    return Steps(bytes(32), steps)


def dropped(table):
    return [(finding.peer, finding.reason.code) for finding in table.dropped]


@pytest.mark.parametrize("gone", [0, 3])
def test_three_of_four_drop_the_fourth_and_finish_and_the_record_says_so(gone):
    party = paused(4)
    table = party.drop(gone).release().assert_fair()
    assert dropped(table) == [(gone, Gone.VOTED_OUT)]
    assert table.hosts[gone] == party.present[0].number
    assert not table.keys_awaited


def test_the_table_waits_until_everyone_who_stays_wants_the_drop():
    party = paused(4)
    party.split((0, 1, 2))
    party[0].core.drop_after = party[1].core.drop_after = 10
    assert party.wait(9)[2].core.table((), party.now).absence.voters == set()
    absence = party.release().wait(20)[2].core.table((), party.now).absence
    assert (absence.away, absence.can_play_on, absence.needed, absence.voters) == ({3}, True, 3, {0, 1})
    assert not party[0].position.dropped
    party.vote_out(3).assert_fair()


def test_a_dropped_machine_that_returns_is_told_what_happened_and_signs_nothing():
    party = paused(4)
    party.drop(3).release()
    party[3].start(party.now)
    party.split((0, 1, 2, 3))
    table = party.wait()[3].core.table((3,), party.now)
    assert party[3].core.is_out
    assert dropped(table) == [(3, Gone.VOTED_OUT)]
    assert party.assert_fair().keys_awaited == set()
    assert 3 not in party[3].core.ledger.final_keys


def test_a_move_that_comes_after_the_drop_is_void_and_no_foul():
    party = Party(3)
    late = party.hold(2, at(MakeMoves))
    party.split((0, 1), (2,))
    party.vote_out(2).release()
    voided = late.best
    party.split((0, 1, 2))
    party.wait().assert_fair()
    assert not late.core.shown.holds(voided)


def test_a_move_that_comes_before_the_vote_is_complete_stands():
    party = Party(3)
    party.hold(2, at(MakeMoves))
    party.split((0, 1), (2,))
    party[0].core.drop_after = 5
    party.release().wait(6)
    assert party[1].core.table((), party.now).absence.voters == {0}
    party.split((0, 1, 2))
    assert not party.wait().assert_fair().dropped


@pytest.mark.parametrize("sides", [((0,), (1,)), ((0, 1), (2, 3)), ((0, 1, 2), (3, 4, 5))])
def test_neither_half_of_a_split_plays_on(sides):
    party = paused(2 * len(sides[0]))
    head = party[0].position.head
    party.split(*sides)
    party.release().vote_out(*sides[0], *sides[1]).wait()
    assert {machine.position.head for machine in party.machines} == {head}
    assert not any(machine.core.table((), party.now).absence.can_play_on for machine in party.machines)
    party.split(sides[0] + sides[1])
    party.wait().assert_fair()


def test_after_a_drop_a_majority_is_of_the_charter_in_protocol_1_and_of_those_who_stayed_in_2(protocol):
    party = paused(5)
    party.split((0, 1, 2))
    party.vote_out(3, 4).drop(2)
    assert party[0].position.active == ((0, 1, 2) if protocol == 1 else (0, 1))


def test_a_withdrawn_vote_reopens_the_roll_with_the_same_result():
    party, undisturbed = paused(4), paused(4).release().assert_fair()
    party.split((0, 1, 2))
    party[0].core.drop_after = 5
    party.wait(6).split((0, 1, 2, 3))
    frames = party.wait().release().assert_fair().frames
    step = next(frame.step for frame in frames if frame.checked is Checked.VOTE)
    assert frames[step + 1].dice == undisturbed.frames[step].dice != ()


def test_a_table_that_has_shrunk_below_a_majority_can_still_withdraw_a_vote():
    party = paused(5, step=0, draws=0)
    party.split((0, 1, 2))
    party.vote_out(3, 4)
    party[0].core.holds = party[2].core.holds = None
    party.hold(1, lambda node: node.position.active == (1, 2))
    party.tell(party[2], 1, votes(party, 2, (1, 2))[1])
    assert party.wait()[2].position.round == 2
    party.release().assert_fair()


def test_a_roll_that_a_dropped_machine_has_seen_is_made_from_fresh_seals():
    party = Party(3, draws=0)
    seen = party.hold(2, at(RollDice)).position.dice
    party[0].core.holds = at(RollDice)
    fresh = party.drop(2)[0].position.dice
    assert set(fresh.seals.values()).isdisjoint(seen.seals.values())


def test_leaving_needs_no_wait_even_at_a_table_of_two():
    party = paused(2, step=0, draws=0)
    party[1].core.leave()
    party.run().split((0,))
    table = party.run().assert_fair()
    assert (dropped(table), table.frames[-1].state.places) == ([(1, Gone.LEFT)], (1, 2))


def test_a_leave_notice_does_not_help_a_minority_that_its_author_had_dropped():
    party = paused(5)
    party.split((0, 1, 2), (3, 4))
    party.vote_out(0, 1, 2, 3, 4)
    assert party[2].position.active == (0, 1, 2)
    party[0].core.leave()
    party[1].core.leave()
    notices = tuple(signed for _, (signed, _) in sorted(party.run()[2].core.ledger.ballot.notices.items()))
    party.tell(party[4], 3, *notices)
    party.vote_out(0, 1, 2).wait()
    assert not party[3].position.dropped
    record = Record.of(party[3].core.ledger)
    forged = replace(record, steps=(*record.steps, votes(party, 2, (3, 4), notices)))
    assert verify(forged.to_bytes()).verdict is Verdict.DAMAGED


def test_a_notice_that_can_never_count_does_not_hide_one_that_does():
    party = paused(3)
    party.tell(party[2], 0, party[2].sign(notice_of(party[2], 99)))
    party.tell(party[2], 1, party[2].sign(notice_of(party[2])))
    party.split((0, 1))
    assert dropped(party.release().assert_fair()) == [(2, Gone.LEFT)]


def test_a_winner_who_closes_her_laptop_holds_nobody_up_and_keeps_her_place():
    party = Party(3, draws=0)
    party.hold(1, lambda node: node.position.active == (1, 2))
    party.split((1, 2))
    table = party.release().assert_fair()
    assert (table.frames[-1].state.places[0], table.dropped, table.keys_awaited) == (1, (), {0})


def test_a_winner_who_is_gone_before_signing_off_is_dropped_and_keeps_her_place():
    party = Party(3, draws=0)
    party.hold(0, at(SignOff))
    assert party.drop(0).assert_fair().frames[-1].state.places[0] == 1


def test_those_who_have_signed_off_are_not_counted_in_a_majority():
    party = Party(4, draws=0)
    party.hold(1, lambda node: node.position.active == (1, 2, 3))
    party.split((1, 2))
    assert dropped(party.vote_out(3).release().assert_fair()) == [(3, Gone.VOTED_OUT)]


@pytest.mark.parametrize("withdrawal_wins", [True, False])
def test_a_machine_does_not_believe_a_drop_that_its_own_later_vote_can_undo(withdrawal_wins, protocol):
    party = paused(3)
    drop, withdrawal = votes(party, 1, (0, 1)), votes(party, 2, (0, 1, 2))
    party.tell(party[0], 2, withdrawal[0])
    party[2].core.advance(party.now)
    party.tell(party[0], 2, as_steps(drop))
    party[2].core.advance(party.now)
    assert party[2].position.is_dropped(2)
    assert not party[2].core.is_out
    assert not party[2].core.table((), party.now).dropped

    party.tell(party[1], 0, as_steps(withdrawal if withdrawal_wins else drop))
    party.split((0, 1), (2,))
    party.wait().split((0, 1, 2))
    party.release()
    if protocol > 1 and not withdrawal_wins:
        party.assert_names(party[0], Foul.LATE_VOTE)  # It withdrew, and then built on the drop.
        return
    party.assert_fair()
    assert party[2].core.is_out != withdrawal_wins


FALSE_VOTES = {
    "a minority": lambda party: votes(party, 1, (1, 2)),
    "a stayer's vote lacking": lambda party: votes(party, 1, (0, 1, 2))[1:],
    "one vote thrice": lambda party: votes(party, 1, (1, 1, 1)),
    "no new round": lambda party: votes(party, 0, (0, 1, 2)),
    "different rounds": lambda party: votes(party, 1, (0, 1, 2))[:1] + votes(party, 2, (0, 1, 2))[1:],
    "a notice signed by another": lambda party: votes(
        party, 1, (1, 2), (party[1].sign(notice_of(party[0])),)
    ),
    "an entry for a notice": lambda party: votes(party, 1, (1, 2), party[0].best.step[:1]),
}


@pytest.mark.parametrize("forge", FALSE_VOTES.values(), ids=FALSE_VOTES)
def test_a_false_vote_drops_nobody_and_convicts_nobody(forge):
    party = paused(4)
    party.tell(party[1], 3, as_steps(forge(party)))
    assert not party.release().assert_fair().dropped


def spellings(machine, signed):
    """The same vote, which carries no notices, in eight other byte strings."""
    fields = signed.payload[1:-1]
    starts, ends = (b"\x97", b"\xdc\0\7", b"\xdd\0\0\0\7"), (b"\x90", b"\xdc\0\0", b"\xdd\0\0\0\0")
    return [machine.sign_bytes(start + fields + end) for start in starts for end in ends][1:]


def test_a_vote_spelled_anew_cannot_take_back_a_move_once_the_next_roll_is_known():
    party = Party(2)
    honest, cheat = party[0], party.hold(1, at(MakeMoves))
    party.present = [honest]
    ours, theirs = votes(party, 1, (0, 1))
    party.tell(cheat, 0, theirs)
    party.run().tell(cheat, 0, cheat.entry(unproved(Keep()), honest.best))
    party.run()
    rolling, log = honest.best, honest.core.ledger.log
    assert at(RollDice)(rolling) and 0 in rolling.entries

    for again in spellings(cheat, theirs):
        party.tell(cheat, 0, cheat.entry(unproved(Resign()), log.add_step((ours, again))))
    party.run()
    assert honest.best is rolling
    party.assert_names(cheat, Foul.TWO_ENTRIES)


def test_a_vote_leads_to_one_head_whichever_of_a_leavers_notices_it_carries():
    party = paused(4)
    notice = party[3].sign(notice_of(party[3]))
    other = party[3].sign_bytes(respell(notice.payload))
    steps = [votes(party, 1, (0, 1, 2), notices) for notices in ((notice,), (other,), (other, notice))]
    for number, step in enumerate(steps):
        party.tell(party[3], number, as_steps(step))
    assert len({party[number].position.head for number in range(3)}) == 1
    party.split((0, 1, 2))
    party.release()
    assert {verify(machine.record()).verdict for machine in party.present} == {Verdict.FAIR}


def test_machines_that_were_shown_different_votes_for_one_round_settle_on_one_and_fall_quiet():
    party = paused(4)
    cheat, position = party[3], party[3].position
    for number in (0, 1):
        party.tell(cheat, number, cheat.sign(Vote(position.table, 3, 1, position.head, (number, 2, 3), ())))
    party.split((0, 1, 2))
    party.wait(2).sent.clear()
    party.wait(2)
    assert len({machine.core.ledger.ballot.latest[3] for machine in party.present}) == 1
    assert not [message for _, message in party.sent if isinstance(message, Item)]


def test_a_majority_that_starts_the_game_afresh_leaves_its_victim_a_readable_record(protocol):
    party, afresh = Party(3), Party(3)
    drop = votes(party, 1, (0, 1))
    party.wait().assert_fair()
    afresh.split((0, 1))
    afresh.tell(afresh[0], 1, as_steps(drop))
    afresh.wait().assert_fair()
    party.tell(party[0], 2, as_steps(*Record.of(afresh[0].core.ledger).steps))
    table = verify(party[2].record()).table
    if protocol == 1:
        assert table and dropped(table) == [(2, Gone.VOTED_OUT)]
    else:
        assert table.frames[-1].head == party[0].position.head
        assert {one.peer for one in table.dropped + table.cheats} == {0, 1}


def test_hearsay_of_an_endless_silence_cannot_make_our_heartbeats_unreadable():
    party = Party(3)
    party.split((0, 1))
    status = Status(party[0].position.head, frozenset(), frozenset(), frozenset(), (2**62 - 1,) * 3)
    party.tell(party[1], 0, status)
    party.wait(2)
    for _, message in party.sent:
        assert wire.decode(wire.encode(message), type(message)) == message


def test_a_cheat_cannot_use_up_the_rounds_or_drive_one_peer_out_of_the_others_reach():
    party = paused(3)
    party.split((0, 2), (1,))
    for round in (*range(900, 90_000, 900), 2**62 - 1):
        party.tell(party[2], 0, votes(party, round, (0, 1, 2))[2])
        party[0].core.advance(party.now)
    assert party[0].core.ledger.ballot.round_of(0) <= 1000
    party.split((0, 1))
    party.vote_out(2).release().wait(5).assert_fair()


def test_a_dropped_machine_can_neither_spoil_the_game_nor_fill_the_disks():
    party = Party(4)
    gone = party.hold(3, at(MakeMoves))
    party[0].core.holds = at(MakeMoves, step=gone.position.step)
    party.drop(3).split((0, 1, 2, 3))
    position = gone.position
    for round in range(5, 25):
        party.tell(gone, 0, gone.sign(Vote(position.table, 3, round, position.head, (3,), ())))
    assert not party[0].core.advance(party.now).rows
    party.tell(gone, 0, gone.entry(unproved(Keep())), gone.entry(b"nonsense"))
    party.split((0, 1, 2))
    party.release().assert_fair()
