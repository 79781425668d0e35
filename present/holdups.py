"""Why a table is not going on, and what can be done about it, in words for any screen."""

from collections.abc import Iterable

from p2p.updates import Table, Verdict
from rules.phrases import Message, Phrase, Plural, Value, listed

__all__ = ["Holdup", "closing_words", "holdup"]


class Holdup(Phrase):
    AWAY = "Away: {names}. They can come back at any time."
    STALLED = "The table has waited a long time for {names}."
    LOST = "Cannot come back, having lost the secret for this table: {names}."
    VOTING = "Waiting for {names}. For playing on so far: {voters}. Everyone here must agree."
    TOO_FEW = Plural(
        "{why} Playing on takes {needed} machines and too few are here.",
        one="{why} Playing on takes {needed} machine and too few are here.",
        blank="needed",
    )
    WARNED = "The table has waited a long time for you. Move soon, or the others may go on without you."
    CLOSED = "{name} called the game off at step {step}. Nobody has won it."
    CLOSED_WAITING = (
        "{name} called the game off at step {step}, while waiting for {names}. Nobody has won it."
    )


def holdup(table: Table) -> Message | None:
    """None while the table is going on, or has ended."""
    absence = table.absence
    if table.verdict is not Verdict.UNFINISHED:
        return None
    if table.closed and (absence.hopeless or table.closed.peer == table.me):
        return closing_words(table)
    if absence.warned:
        return Holdup.WARNED()
    if not (missing := absence.away | absence.stalled):
        return None
    if absence.can_play_on and absence.voters:
        return Holdup.VOTING(names=_names(table, missing), voters=_names(table, absence.voters))
    if table.closed:
        why = closing_words(table)
    elif absence.lost:
        why = Holdup.LOST(names=_names(table, absence.lost))
    elif absence.away:
        why = Holdup.AWAY(names=_names(table, absence.away))
    else:
        why = Holdup.STALLED(names=_names(table, absence.stalled))
    return why if absence.can_play_on else Holdup.TOO_FEW(why=why, needed=absence.needed)


def closing_words(table: Table) -> Message:
    assert table.closed
    closed = table.closed
    words = Holdup.CLOSED_WAITING if closed.waiting_for else Holdup.CLOSED
    return words(
        name=table.charter.peer_name(closed.peer), step=closed.step, names=_names(table, closed.waiting_for)
    )


def _names(table: Table, peers: Iterable[int]) -> Value:
    return listed([table.charter.peer_name(peer) for peer in sorted(peers)])
