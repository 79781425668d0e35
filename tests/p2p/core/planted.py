"""Bugs to plant in the core or its driver, which the simulator must find."""

from unittest.mock import patch

from msgspec.structs import replace

from p2p.core import drops
from p2p.core.ballot import Ballot
from p2p.core.conduct import Conduct
from p2p.core.gossip import Gossip
from p2p.core.log import Log, _next_head
from p2p.core.statements import Closure, HeadNotice, Vote, read
from p2p.core.table import TableCore
from p2p.core.tasks.task import Foul
from tests.p2p.core import tables
from tests.p2p.core.simulator import Simulation


def sending_before_storing():
    def send_and_store(simulation, machine, effects):
        machine.unsaved += effects.rows
        yield
        yield from simulation.send_each(machine, effects.sends)
        if effects.durable:
            yield from machine.saving()

    return patch.object(Simulation, "store_and_send", send_and_store)


def building_on_a_log_that_lacks_ones_vote():
    return patch.object(TableCore, "_is_settled", lambda core: True)


def a_majority_of_those_present():
    return patch.object(drops, "quorum", lambda position, leavers: 1)


def half_for_a_majority():
    return patch.object(drops, "quorum", lambda position, leavers: (len(position.charter.peers) + 1) // 2)


def old_seals_after_a_drop():
    carry_out = drops.carry_out

    def keep_seals(position, proposal, round):
        progress = carry_out(position, proposal, round)
        return drops.Progress(replace(progress.position, dice=position.dice), progress.checked)

    return patch.object(drops, "carry_out", keep_seals)


def a_head_for_each_spelling_of_a_vote():
    add_votes = Log._add_votes

    def hash_the_bytes(log, node, step):
        with patch.object(drops, "head_after", lambda *_: _next_head(node, step)):
            return add_votes(log, node, step)

    return patch.object(Log, "_add_votes", hash_the_bytes)


def no_seconding_of_a_withdrawal():
    next_vote = Ballot.next_vote

    def own_votes_only(ballot, me, position, unwanted):
        bystander = ballot.is_settled(me, position) and not ballot.proposal_without(position, unwanted)
        return None if bystander else next_vote(ballot, me, position, unwanted)

    return patch.object(Ballot, "next_vote", own_votes_only)


def no_catching_up():
    return patch.object(Gossip, "_send_steps", lambda gossip, sender, want: None)


def _overlooking(is_overlooked):
    clashes = Conduct._clashes
    return patch.object(
        Conduct, "_clashes", lambda *given: (one for one in clashes(*given) if not is_overlooked(one))
    )


def late_votes_are_no_foul():
    return _overlooking(lambda clash: clash.foul.code is Foul.LATE_VOTE)


def voting_after_leaving_is_no_foul():
    return _overlooking(lambda clash: _after_leaving(clash) is Vote)


def building_after_leaving_is_no_foul():
    return _overlooking(lambda clash: _after_leaving(clash) not in (None, Vote))


def _after_leaving(clash):
    return type(read(clash.statements[1])) if clash.foul.code is Foul.AFTER_LEAVING else None


def two_proposals_are_no_foul():
    voted = Conduct.voted

    def overlook(*given, **how):
        clash = voted(*given, **how)
        return None if clash and clash.foul.code is Foul.TWO_VOTES else clash

    return patch.object(Conduct, "voted", overlook)


def a_countersignature_too_few():
    return patch.object(drops, "witnesses", lambda position: max(1, (len(position.counted) - 1) // 2))


def a_notice_counts_on_any_head():
    return patch.object(Log, "counts", lambda log, notice, position: drops.counts(notice, position))


def a_notice_may_overstate_its_step():
    counts = Log.counts

    def lenient(log, notice, position):
        is_here = isinstance(notice, HeadNotice) and notice.head == position.head
        return counts(log, replace(notice, head_step=position.step) if is_here else notice, position)

    return patch.object(Log, "counts", lenient)


def majorities_shrink_before_the_fresh_seals():
    carry_out = drops.carry_out

    def shrink(position, proposal, round):
        progress = carry_out(position, proposal, round)
        if position.charter.protocol == 1:
            return progress
        uncounted = frozenset(one.peer for one in progress.position.dropped)
        return drops.Progress(replace(progress.position, uncounted=uncounted), progress.checked)

    return patch.object(drops, "carry_out", shrink)


def a_close_counts_as_a_notice():
    publish = TableCore._publish

    def as_a_notice(core, statement):
        if isinstance(statement, Closure):
            position = core.ledger.log.best.position
            round = max(position.round, core.ledger.ballot.round_of(core.me))
            statement = HeadNotice(position.table, core.me, round, position.head, *position.rank)
        publish(core, statement)

    return patch.object(TableCore, "_publish", as_a_notice)


def no_spare():
    return patch.object(tables, "joined", lambda spare, database: list(database))
