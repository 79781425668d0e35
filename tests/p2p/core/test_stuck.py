"""Nobody is trapped: majorities shrink, a table can be closed, and a machine that stalls can be dropped."""

import pytest

from p2p.core.drops import Gone
from p2p.core.statements import Closure, Vote, read
from p2p.core.tasks.dice import RollDice
from p2p.core.tasks.moves import MakeMoves
from p2p.core.waiting import GRACE_SECONDS, WARNING_SECONDS
from p2p.updates import Closing, Verdict
from p2p.verify import verify, verify_together
from present.holdups import Holdup, holdup
from tests.p2p.core.party import Party, at
from tests.p2p.core.test_drops import dropped, paused, votes
from tests.p2p.core.test_results import hold_all


def shown(party, number):
    return party[number].core.table((), party.now)


def test_of_four_machines_two_die_in_turn_and_the_rest_finish():
    party = paused(4).drop(3).drop(2)
    assert dropped(party.release().assert_fair()) == [(3, Gone.VOTED_OUT), (2, Gone.VOTED_OUT)]


def test_after_one_of_three_is_dropped_another_may_leave():
    party = paused(3).drop(2)
    assert not shown(party, 1).absence.indispensable
    party[1].core.leave()
    party.run().split((0,))
    assert dropped(party.release().assert_fair()) == [(2, Gone.VOTED_OUT), (1, Gone.LEFT)]


def test_a_drop_that_was_never_sealed_shrinks_nothing():
    party = paused(4)
    party[2].core.holds = lambda node: True
    party.drop(3).drop(2)
    assert party[0].position.active == (0, 1, 2)


def test_a_machine_with_a_vote_open_can_leave():
    party = paused(4)
    party.split((0, 1, 2))
    party[0].core.drop_after = 5
    party.wait(7)[0].core.leave()
    party.run().split((1, 2))
    assert set(dropped(party.vote_out(3).release().assert_fair())) == {(0, Gone.LEFT), (3, Gone.VOTED_OUT)}


def test_the_survivor_of_two_closes_the_table_and_the_vanished_one_gains_nothing():
    party = paused(2)
    party.split((0,))
    assert holdup(shown(party.wait(8), 0)).code is Holdup.TOO_FEW
    party[0].core.leave()
    closing = Closing(0, party[0].position.step, (1,))
    party.run().split((0, 1))
    party.release().wait(30)
    for number in (0, 1):
        report = verify(party[number].record())
        assert (report.verdict, report.table.closed, report.table.dropped) == (
            Verdict.UNFINISHED,
            closing,
            (),
        )
        assert holdup(shown(party, number)).code is Holdup.CLOSED_WAITING
    assert party[0].core.is_out
    assert shown(party, 1).absence.hopeless


def test_a_loser_cannot_close_a_table_whose_winning_move_is_due():
    last = Party(2, draws=0).wait()[0].best.parent
    party = hold_all(Party(2, draws=0), lambda node: node.position.head == last.position.head)
    [winner] = last.task.owing
    loser = party[1 - winner]
    loser.core.leave(closing=True)
    closed = loser.record()
    assert not shown(party.run(), winner).absence.hopeless
    assert party.release().assert_fair().closed is None
    together = verify_together({"closed": closed, "won": party[winner].record()})
    assert (together.verdict, together.table.closed) == (Verdict.FAIR, None)


def test_a_majority_goes_on_without_a_machine_that_closed_while_it_was_cut_off():
    party = paused(3)
    party.split((0, 1), (2,))
    party.wait(5)[2].core.leave()
    [(signed, _)] = party[2].core.ledger.closures.values()
    party.tell(party[1], 0, signed)
    party.split((0, 1))
    table = party.release().assert_fair()
    assert (dropped(table), table.closed) == ([(2, Gone.VOTED_OUT)], None)


def test_a_machine_that_has_only_just_started_does_not_take_the_others_for_present():
    party = paused(3)
    party.split((0,))
    party[0].start(party.now)
    party[0].core.leave()
    assert isinstance(read(party[0].core.advance(party.now).rows[-1].signed), Closure)


def test_a_machine_that_is_heard_but_never_moves_is_warned_and_then_dropped():
    party = Party(3)
    party.hold(2, at(MakeMoves))
    party.wait(WARNING_SECONDS - 2)
    assert not any(holdup(shown(party, number)) for number in range(3))
    party[0].core.play_on_without(frozenset({2}))
    party.wait(4)
    assert [holdup(shown(party, number)) for number in range(3)] == [None, None, Holdup.WARNED()]
    assert not shown(party, 0).absence.voters
    absence = shown(party.wait(GRACE_SECONDS), 0).absence
    assert (absence.stalled, absence.can_play_on) == ({2}, True)
    for number in (0, 1):
        party[number].core.play_on_without(absence.stalled)
    assert dropped(party.wait().assert_fair()) == [(2, Gone.VOTED_OUT)]


@pytest.mark.parametrize("trick", ["silence", "withdrawals", "an endless bid"])
def test_drop_stalled_cannot_be_put_off_by_voting(trick):
    party = Party(3)
    staller = party.hold(2, at(MakeMoves))
    party[0].core.drop_stalled = party[1].core.drop_stalled = 10
    staller.core._vote = lambda now: False
    for second in range(1, 25):
        if trick != "silence" and not party[0].position.dropped:
            party.tell(staller, 0, votes(party, second if trick == "withdrawals" else 2**60, (0, 1, 2))[2])
        party.wait(1)
        assert second >= 9 or not party[0].position.dropped
    assert party[0].position.active != (0, 1, 2)
    assert [one.peer for one in party[0].position.dropped] == [2]


def test_a_move_that_comes_in_time_withdraws_the_vote_against_a_slow_machine():
    party = Party(3)
    party.hold(2, at(MakeMoves))
    party[0].core.drop_stalled = 5
    assert shown(party.wait(7), 2).absence.warned
    assert not party.release().assert_fair().dropped


@pytest.mark.parametrize("how", ["cut off", "asleep"])
def test_time_in_which_a_machine_heard_nobody_is_not_held_against_the_others(how, protocol):
    party = Party(3)
    party.hold(2, at(RollDice, 4))
    for machine in party.machines:
        machine.core.drop_after = machine.core.drop_stalled = 8
    party.split((0,), (1,), (2,))
    if how == "asleep":
        party.now += 12
    else:
        party.wait(12)
    party.split((0, 1), (2,))
    assert not party.wait(6)[0].position.dropped
    assert party.wait(4)[0].position.is_dropped(2)


def test_a_resumed_machine_does_not_wait_to_hear_from_one_that_has_closed():
    party = Party(2)
    mover = party.hold(1, at(MakeMoves))
    party[0].core.leave(closing=True)
    party.run().split((1,))
    mover.save()
    mover.start(party.now)
    step = mover.position.step
    assert shown(party.wait(), 1).absence.hopeless
    assert mover.position.step > step


def beside_a_mute(peers, *said):
    """The last machine says these things about the table, and is then only heard."""
    party = paused(peers)
    mute = party[peers - 1]
    mute.core._is_playing = lambda: False
    for round, stayers in said:
        party.tell(mute, 0, votes(party, round, stayers)[-1])
    for machine in party.machines:
        machine.core.drop_stalled = 5
    return party


def test_a_machine_that_joins_a_vote_in_too_low_a_round_is_stalling():
    party = beside_a_mute(3, (1, (0, 1, 2)))
    party[1].core._publish(read(votes(party, 7, (0, 1, 2))[1]))
    party[1].core.holds = None
    assert dropped(party.wait(8).release().assert_fair()) == [(2, Gone.VOTED_OUT)]


def test_two_machines_that_take_each_other_for_stalled_still_drop_the_one_that_is_gone():
    party = paused(3)
    party.split((0, 1))
    party[0].core._publish(read(votes(party, 1, (0, 1, 2))[0]))
    party[0].core.drop_stalled = party[1].core.drop_stalled = party[1].core.drop_after = 5
    party.wait(20)[0].core.drop_after = 5
    assert dropped(party.wait(12).release().assert_fair()) == [(2, Gone.VOTED_OUT)]


@pytest.mark.parametrize("lead", range(1, 10, 2))
def test_two_machines_whose_patience_ends_at_different_times_agree_to_drop_the_third(lead):
    party = beside_a_mute(3)
    party[1].core.drop_stalled = None
    party.release().wait(5 + lead)[1].core.drop_stalled = 5
    assert dropped(party.wait(20).assert_fair()) == [(2, Gone.VOTED_OUT)]


def test_machines_that_are_far_apart_in_climbing_after_an_endless_bid_still_drop_the_bidder():
    party = beside_a_mute(3, (2**60, (0, 1, 2)))
    party[0].core._publish(read(votes(party, 8000, (0, 1, 2))[0]))
    assert dropped(party.release().wait(40).assert_fair()) == [(2, Gone.VOTED_OUT)]


def test_of_two_machines_one_seconds_the_other_however_far_a_third_had_led_it_up_the_rounds():
    party = paused(2)
    party[0].core._publish(read(votes(party, 3500, (0, 1))[0]))
    assert party.wait(4)[1].position.round == 3500
    party.release().assert_fair()


def test_a_loser_who_asks_for_a_vote_at_the_end_and_never_settles_it_is_dropped():
    party = Party(3, game="brothers", bars=2, until="first")
    for machine in party.machines:
        machine.core._countersign = lambda: False
    party.wait()[2].core._is_playing = lambda: False
    party.tell(party[2], 0, votes(party, 2**60, (0, 1, 2))[2])
    for machine in party.run().machines[:2]:
        del machine.core._countersign
        machine.core.drop_stalled = 5
    assert party.wait(3)[0].verdict is Verdict.UNFINISHED
    assert dropped(party.wait(5).assert_fair()) == [(2, Gone.VOTED_OUT)]


def test_the_time_for_which_a_vote_is_kept_open_is_not_held_against_the_machine_whose_move_it_is():
    party = Party(3)
    party.hold(1, at(MakeMoves))
    party[0].core.drop_stalled = 10
    party[2].core._vote = lambda now: False
    party[0].core._publish(read(votes(party, 1, (0, 1, 2))[0]))
    del party.wait(8)[2].core._vote
    assert party.wait(6)[0].position.withdrawals == 1
    assert not shown(party, 1).absence.voters
    assert shown(party.wait(5), 1).absence.voters == {0}


def test_a_crash_does_not_take_back_the_news_of_being_dropped():
    party = paused(3).drop(2)
    party.split(range(3))
    assert party.wait()[2].core.is_out
    party[2].start(party.now)
    assert party[2].core.is_out


def test_of_two_a_bid_out_of_reach_cannot_block_a_move():
    party = Party(2)
    mover = party.hold(0, at(MakeMoves))
    step, party.present = mover.position.step, [mover]
    party.tell(party[1], 0, votes(party, 2**61, (0, 1))[1])
    party.run().release()
    assert mover.position.step > step


def test_a_flooder_cannot_have_its_withdrawals_charged_to_whoever_seconds_them():
    party = paused(3)
    flooder, party.present = party[2], [party[0], party[1]]
    for round in range(1, 30, 3):
        head = party[0].position.head
        asking, junk, closing = (
            flooder.sign(Vote(flooder.position.table, 2, round + more, head, stayers, ()))
            for more, stayers in enumerate([(0, 1, 2), (2,), (0, 1, 2)])
        )
        party.tell(flooder, 1, junk)
        party.tell(flooder, 0, asking)
        party.run().tell(flooder, 0, closing)
        party.run()
    assert party[1].position.withdrawals == 10
    assert {peer for peer, _ in +party[1].core.ledger.ballot._seconded} == {2}


def test_a_later_close_cannot_take_the_place_of_the_first():
    party = paused(2)
    party[1].core.leave(closing=True)
    party.run().tell(party[0], 1, party[0].sign(Closure(party[0].position.table, 0, bytes(32), 0, (1,))))
    assert verify(party.run()[1].record()).table.closed.peer == 1


def test_a_pause_stops_a_stallers_clock_but_not_for_ever(monkeypatch):
    monkeypatch.setattr("p2p.limits.PAUSE_SECONDS", 100)
    party = Party(3)
    party.hold(2, at(MakeMoves))
    party.wait(WARNING_SECONDS)[0].core.waiting.pause(True, party.now)
    party.wait(100 + GRACE_SECONDS - 5)
    assert [shown(party, number).absence.stalled for number in (0, 1)] == [set(), {2}]
    assert shown(party.wait(10), 0).absence.stalled == {2}
