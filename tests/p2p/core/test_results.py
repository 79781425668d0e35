"""A table has one result: votes convict, a notice names its head, and an end is countersigned."""

import pytest
from msgspec.structs import replace

from p2p import wire
from p2p.core import statements
from p2p.core.messages import Item, Steps
from p2p.core.statements import Countersignature, HeadNotice, Notice, Unproven, Vote
from p2p.core.tasks.dice import RollDice
from p2p.core.tasks.moves import MakeMoves, SignOff
from p2p.core.tasks.task import Foul
from p2p.record import Record
from p2p.updates import Checked, Verdict
from p2p.verify import Apart, Damage, verify, verify_together
from rules.game import Resign
from rules.phrases import Refusal
from tests.p2p.core.machines import respell
from tests.p2p.core.party import Party, at
from tests.p2p.core.test_drops import as_steps, notice_of, paused, votes


def places(position):
    return position.game.places(position.state)


def hold_all(party, when):
    for machine in party.machines:
        machine.core.holds = when
    return party.wait(1)


def overturning(protocol):
    """A and C finish without B, who sleeps with a vote against A open. Returns C's late second of it."""
    party = Party(3, 2, game="brothers", bars=3, protocol=protocol)
    _, b, c = party.machines
    hold_all(party, lambda node: at(MakeMoves)(node) and node.task.owing == (2,))
    party.split([1, 2])
    party.wait(6)
    b.core.play_on_without(frozenset({0}))
    party.run().release()
    stale = c.core.ledger.ballot.latest[1].signed
    party.split([0, 2])
    party.wait(2).vote_out(1).wait(3).assert_fair()
    late = c.sign(replace(statements.read(stale), author=2))
    return party, Steps(bytes(32), ((stale, late),))


def test_a_late_vote_convicts_its_author_and_takes_no_win_back():
    party, late = overturning(2)
    a, _, c = party.machines
    end = a.best
    party.tell(c, 0, late)
    party.split([0, 1])
    party.wait(3).assert_names(c, Foul.LATE_VOTE)
    assert a.best is end
    a.save()
    a.start(party.now)
    assert (a.position.head, a.verdict) == (end.position.head, Verdict.CHEATED)


def two_results(protocol):
    """C keeps A's record from B, and plays B's game to its end with a core that has seen neither."""
    party, late = overturning(protocol)
    a, b, c = party.machines
    party.split([1])
    c.disk = b.disk + b.unsaved
    c.start(party.now)
    party.split([1, 2])
    for one in (b, c):
        one.core.learn([late])
    party.wait(3).assert_fair()
    assert places(a.position) != places(b.position)
    return a.record(), b.record()


def test_two_fair_records_that_differ_convict_someone_in_either_order():
    records = two_results(2)
    reports = [verify_together(dict(zip("xy", order, strict=True))) for order in (records, records[::-1])]
    assert [report.verdict for report in reports] == [Verdict.CHEATED] * 2
    assert [[one.peer for one in report.table.cheats] for report in reports] == [[2], [2]]
    assert len({report.table.frames[-1].head for report in reports}) == 1


def test_two_such_records_of_protocol_1_are_not_called_fair():
    report = verify_together(dict(zip("xy", two_results(1), strict=True)))
    assert (report.verdict, report.problem.code) == (Verdict.DAMAGED, Damage.TWO_RESULTS)


def test_records_of_one_game_give_the_report_of_the_longest(protocol):
    party = paused(3)
    early = party[1].record()
    whole = party.release()[0].record()
    report = verify_together({"early": early, "whole": whole, "again": whole})
    assert (report.verdict, report.table.frames[-1].head) == (Verdict.FAIR, party[0].position.head)
    assert verify_together({"whole": whole, "cut": whole[:-1]}).problem.values["name"] == "cut"
    with pytest.raises(Refusal) as refusal:
        verify_together({"ours": whole, "theirs": Party(3, seed=1).wait()[0].record()})
    assert refusal.value.reason.code is Apart.OTHER_TABLE


def test_a_notice_counts_on_its_own_head_and_on_no_earlier_one():
    party = Party(2, hosts=[0, 0, 1], draws=0)
    leaver, stayer = party.machines
    hold_all(party, lambda node: places(node.position)[0] == 1)
    leaver.core.leave()
    notice = leaver.core.ledger.ballot.notices[0][0]
    before = next(node.position for node in stayer.best.history() if not any(places(node.position)))
    backdated = stayer.sign(Vote(before.table, 1, 1, before.head, (1,), (notice,)))
    with pytest.raises(Unproven):
        stayer.core.ledger.log.add_step((backdated,))
    party.tell(leaver, 1, notice)
    party.split([1])
    assert party.release().assert_fair().frames[-1].state.places[0] == 1


def test_a_notice_that_overstates_its_step_counts_for_nothing():
    """Or its author could hand the game to the other, and also win it, without a foul."""
    party = paused(2)
    position = party[1].position
    notice = party[1].sign(HeadNotice(position.table, 1, 0, position.head, 0, position.step + 1000))
    with pytest.raises(Unproven):
        party[0].core.ledger.log.add_step(votes(party, 1, (0,), (notice,)))
    party.tell(party[1], 0, notice)
    assert not party.run()[0].position.dropped


def test_leaving_just_as_an_earlier_end_becomes_final_signs_nothing():
    party = Party(3, game="brothers", bars=2, until="first")
    for machine in party.machines:
        machine.core._countersign = lambda: False
    leaver, end = party.wait()[0], party[0].position
    party.tell(party[1], 0, as_steps(votes(party, 1, (0, 1, 2))))
    del leaver.core._countersign
    leaver.core.advance(party.now)
    assert (leaver.position.round, list(leaver.best.countersigned)) == (1, [0])
    party.tell(party[1], 0, *(party[n].sign(Countersignature(end.table, n, end.head)) for n in (1, 2)))
    leaver.core.leave()
    leaver.core.advance(party.now)
    assert (leaver.verdict, leaver.core.ledger.log.evidence) == (Verdict.FAIR, {})


def test_a_statement_of_the_other_protocol_counts_for_nothing(protocol):
    party = paused(3)
    position = party[2].position
    foreign = (
        HeadNotice(position.table, 2, 0, position.head, *position.rank)
        if protocol == 1
        else Notice(position.table, 2, 0)
    )
    party.tell(party[2], 0, party[2].sign(foreign))
    assert not party.release().assert_fair().dropped


def _two_proposals(party):
    position = party[2].position
    return [Vote(position.table, 2, 1, position.head, (other, 2), ()) for other in (0, 1)]


def _vote_after_leaving(party):
    position = party[2].position
    return [Vote(position.table, 2, 1, position.head, (1, 2), ()), notice_of(party[2])]


def _backdated_notice(party):
    position = party[2].position
    return [HeadNotice(position.table, 2, 0, position.table, 0, 0)]


def _vote_on_an_old_head(party):
    return [Vote(party[2].position.table, 2, 1, party[2].position.table, (1, 2), ())]


@pytest.mark.parametrize(
    ("forge", "foul"),
    [
        (_two_proposals, Foul.TWO_VOTES),
        (_vote_after_leaving, Foul.AFTER_LEAVING),
        (_backdated_notice, Foul.AFTER_LEAVING),
        (_vote_on_an_old_head, Foul.LATE_VOTE),
    ],
)
def test_statements_that_do_not_fit_together_convict(forge, foul):
    party = paused(3)
    party.tell(party[2], 0, *map(party[2].sign, forge(party)))
    party.split((0, 1))
    party.wait().assert_names(party[2], foul)
    party[1].save()
    party[1].start(party.now)
    party.assert_names(party[2], foul)


def test_playing_on_with_a_vote_open_convicts():
    party = paused(3)
    party.tell(party[2], 0, votes(party, 1, (1, 2))[1])
    party.split((0, 1), (2,))
    party.run().split((0, 1, 2))
    party[2].core.ledger.ballot.add_vote = lambda *_: False
    party.release().assert_names(party[2], Foul.LATE_VOTE)


def test_a_farewell_and_a_vote_on_one_head_convict():
    party = Party(3, draws=0)
    winner = party.hold(0, at(SignOff))
    vote = votes(party, 1, (0, 1))[0]
    party.release().tell(winner, 1, vote)
    party.wait().assert_removes(winner, Foul.LATE_VOTE)


def test_a_machine_with_a_vote_open_does_not_call_a_game_spoiled_that_has_dropped_the_cheat():
    party = paused(3)
    drop, withdrawal = votes(party, 1, (0, 1)), votes(party, 2, (0, 1, 2))[0]
    nonsense = party[2].entry(b"nonsense")
    party.tell(party[1], 0, withdrawal, as_steps(drop), nonsense)
    party[0].core.advance(party.now)
    assert list(party[0].core.ledger.log.evidence) == [2]
    assert party[0].verdict is verify(party[0].record()).verdict is Verdict.UNFINISHED


def test_a_finished_players_foul_spoils_nothing_after_her_farewell():
    party = Party(3, draws=0)
    party.hold(1, lambda node: node.position.active == (1, 2))
    party.tell(party[0], 1, party[0].entry(b"nonsense"))
    party.split((1, 2))
    party.release().assert_removes(party[0], Foul.OUT_OF_TURN)
    assert places(party[1].position)[0] == 1


@pytest.mark.parametrize("fork", [False, True], ids=["an invalid entry", "two entries"])
def test_a_machine_that_has_resigned_but_still_rolls_is_voted_out_for_a_foul(fork):
    party = Party(3)
    party[2].choose = lambda view: (Resign(),)
    cheat = party.hold(2, lambda node: at(RollDice)(node) and places(node.position)[2] is not None)
    body = wire.encode(cheat.honest_body())
    party.tell(cheat, 0, cheat.entry(body if fork else b"nonsense"))
    party.tell(cheat, 1, *[cheat.entry(respell(body))] * fork)
    party.split((0,), (1,))
    party.run().split((0, 1))
    party.wait().assert_removes(cheat, Foul.TWO_ENTRIES if fork else Foul.MALFORMED)


@pytest.mark.parametrize(("peers", "needed"), [(2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_an_end_is_fair_once_the_rest_are_no_majority(peers, needed):
    party = Party(peers, game="brothers", bars=2, until="first").wait()
    record = Record.of(party[0].core.ledger)
    position = party[0].position
    signatures = [
        one.sign(Countersignature(position.table, one.number, position.head)) for one in party.machines
    ]
    for count in range(peers + 1):
        verdict = verify(replace(record, remarks=tuple(signatures[:count])).to_bytes()).verdict
        assert verdict is (Verdict.FAIR if count >= needed else Verdict.UNFINISHED)
    assert verify(replace(record, remarks=(signatures[0],) * 2).to_bytes()).problem.code is Damage.IN_REMARKS


def test_a_winning_move_that_crosses_a_vote_to_drop_its_author_is_no_result():
    twin = Party(3, game="brothers", bars=2, until="first").wait()
    last = twin[0].best.parent
    party = Party(3, game="brothers", bars=2, until="first")
    hold_all(party, lambda node: node.position.head == last.position.head)
    winner = party[places(twin[0].position).index(1)]
    others = [one.number for one in party.machines if one is not winner]
    party.split(others, [winner.number])
    winner.core.learn([as_steps(twin[0].best.step)])
    party.vote_out(winner.number).release()
    assert winner.position.over
    assert verify(winner.record()).verdict is Verdict.UNFINISHED
    assert winner.number not in winner.core.ledger.final_keys
    party.split(range(3))
    assert [one.peer for one in party.wait().assert_fair().dropped] == [winner.number]


def test_a_flood_of_votes_adds_little_to_the_record():
    party = paused(3)
    for round in range(1, 300):
        party.tell(party[2], 0, votes(party, round, (0, 1, 2))[2])
        party.run()
    frames = verify(party[0].record()).table.frames
    assert 0 < sum(frame.checked is Checked.VOTE for frame in frames) <= 3 * 50


def test_a_flooder_is_seconded_no_more_and_the_others_can_still_withdraw_or_drop_it():
    party = paused(3)
    party.present = [party[0], party[1]]
    for round in range(1, 300):
        position = party[0].position
        party.tell(party[2], 0, party[2].sign(Vote(position.table, 2, round, position.head, (0, 1, 2), ())))
        party.run()
    assert party[0].position.withdrawals == 50
    party.split((0, 1))
    party.vote_out(2).release().assert_fair()


def test_votes_that_are_not_stored_cannot_hide_a_stored_one():
    party = paused(3)
    table, head = party[2].position.table, party[2].position.head
    for round in range(400, 0, -1):
        party.tell(
            party[2], 0, party[2].sign(Vote(table, 2, round, head if round == 400 else bytes(32), (2,), ()))
        )
    party[2].core.ledger.ballot.add_vote = lambda *_: False
    party[2].core.ledger.log.witness = lambda *_, **__: None
    party.split((0, 2), (1,))
    party[2].core.holds = None
    party[0].core.learn([Item(party[1].entry(party[1].honest_body()))])
    party.release()
    assert 2 in party[0].core.ledger.log.evidence


def test_a_machine_that_finds_itself_behind_its_own_entries_signs_no_vote_and_no_notice():
    party = paused(3)
    log = party[0].core.ledger.log
    log.best = log.nodes[log.table]
    party.split((0, 1))
    party.present = [party[0]]
    party.wait(5).tell(party[1], 0, party[1].sign(Vote(log.table, 1, 1, log.table, (0, 1, 2), ())))
    del log.evidence[1]
    party.run()[0].core.leave()
    assert (party[0].core.ledger.ballot.round_of(0), list(party[0].core.ledger.closures)) == (0, [0])
    assert 0 not in log.evidence
