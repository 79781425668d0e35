"""Who counts at a head, worked out afresh from docs/protocol.md, so that the core is not its own judge."""

from p2p.core import statements
from p2p.updates import Checked


def leavers_in(node):
    """The authors of the notices that a vote step carries."""
    return {statements.read(signed).author for signed in statements.read(node.step[0]).notices}


def base(node):
    """The peers of which a majority is taken."""
    shrinks, out = node.position.charter.protocol > 1, set()
    for earlier in node.history():
        checked = earlier.progress.checked
        if checked is Checked.CHARTER or (shrinks and checked in (Checked.KEYS, Checked.SEALS)):
            break
        if checked is Checked.FAREWELL:
            out.update(earlier.authors)
        elif checked is Checked.VOTE:
            out |= leavers_in(earlier)
    return set(earlier.position.active) - out


def counts(notice, node):
    """Whether a vote on a node may count a notice's author out."""
    position = node.position
    if position.charter.protocol == 1:
        return notice.round <= position.round
    is_ours = (notice.head, notice.head_step) in (
        (one.position.head, one.position.step) for one in node.history()
    )
    overtaken = notice.head_round < position.round
    return notice.round <= position.round + 1000 and (overtaken or is_ours)


def are_enough(peers, node, leavers):
    """Whether these peers can go on from a node without the others."""
    active = set(node.position.active)
    stayers = active.intersection(peers) - leavers
    return stayers == active or 2 * len(stayers) > len(base(node) - leavers)


def known_leavers(machine):
    notices = (notice for _, notice in machine.core.ledger.ballot.notices.values())
    return {
        one.author for one in notices if one.author in machine.position.active and counts(one, machine.best)
    }
