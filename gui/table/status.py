"""The one sentence that says what a table is waiting for, when it is not this player's move."""

from typing import Any

from gui.table.ending import headline
from p2p.updates import Table, Verdict
from present.words import name_list, tr
from rules.game import Deal, Decide, Over, Roll, Seat, Shuffle


def status(table: Table, state: Any, active: tuple[Seat, ...]) -> str:
    charter, waiting = table.charter, table.charter.game.waiting(state)
    if table.absence.hopeless:
        return tr("The game was called off.")
    if table.verdict is Verdict.UNFINISHED and isinstance(waiting, Over):
        names = name_list(charter.peer_name(peer) for peer in sorted(table.owing))
        return tr("Waiting for {names} to confirm the result.").format(names=names)
    if table.verdict is Verdict.CHEATED or isinstance(waiting, Over):
        return headline(table)
    if missed := table.owing & table.absence.away:
        names = name_list(charter.peer_name(peer) for peer in sorted(missed))
        return tr("The game is waiting for {names} to come back.").format(names=names)
    names = name_list(charter.names[seat] for seat in active)
    match waiting:
        case Shuffle():
            return tr("The cards are being shuffled.")
        case Deal():
            return tr("Cards are being dealt.")
        case Roll(lot=True):
            return tr("Lots are being drawn.")
        case Roll() if len(active) == 1:
            return tr("{name} is rolling.").format(name=names)
        case Roll():
            return tr("The dice are rolling.")
        case Decide() if len(active) == 1:
            return tr("It is {name}’s turn.").format(name=names)
        case Decide() if active:
            return tr("Waiting for {names} to answer.").format(names=names)
        case Decide():
            return tr("Every machine is giving its answer.")
