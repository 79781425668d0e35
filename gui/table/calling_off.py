"""The question whether to give up on a table that cannot go on."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gui.widgets.basic import Kind
from gui.widgets.sheet import Sheet
from p2p.intents import FinishAlone, Intent, Leave
from p2p.updates import Table
from present.words import tr

__all__ = ["CallingOff", "can_finish_alone"]


def can_finish_alone(table: Table) -> bool:
    places = table.charter.game.places(table.frames[-1].state)
    return any(places[seat] is None for seat in table.mine)


class CallingOff(Sheet):
    def __init__(self, owner: QWidget, table: Table, choose: Callable[[Intent], None]) -> None:
        text = tr(
            "It stays unfinished, and nobody wins by having gone away. You cannot return to it. "
            "Against bots you keep your cards and the board, the other cards are dealt afresh, "
            "and the result counts for nothing.",
        )
        super().__init__(owner, tr("Call the game off?"), text, 620)
        wait = self.add_button(tr("Keep waiting"))
        self.add_button(tr("Call it off"), lambda: choose(Leave(closing=True)), Kind.DANGER)
        if can_finish_alone(table):
            self.add_button(tr("Finish against bots"), lambda: choose(FinishAlone()), Kind.ACT)
        self.open(wait)
