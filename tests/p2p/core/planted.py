"""Bugs to plant in the core or its driver, which the simulator must find."""

from unittest.mock import patch

from msgspec.structs import replace

from p2p.core import drops
from p2p.core.ballot import Ballot
from p2p.core.gossip import Gossip
from p2p.core.log import Log, _next_head
from p2p.core.table import TableCore
from tests.p2p.core.simulator import Simulation


def sending_before_storing():
    def send_and_store(simulation, machine, effects):
        machine.unsaved += effects.rows
        yield
        yield from simulation.send_each(machine, effects.sends)
        if effects.durable:
            machine.save()
        yield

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
