"""What a doubter can do with a game besides reading of it: try to cheat at it, and send it to others."""

from PySide6.QtWidgets import QWidget

from gui.art.icons import Icon
from gui.services import Services
from gui.table.cheating import CheatingSheet, can_try_to_cheat
from gui.table.sharing import can_share, share
from gui.widgets.basic import Button, Kind
from p2p.updates import Table
from present.words import tr

__all__ = ["doubts"]


def doubts(owner: QWidget, services: Services | None, table: Table, kind: Kind) -> list[Button]:
    """Those that this table allows. A lesson's allows none, which the caller must see to."""
    buttons = []
    if services and can_try_to_cheat(table):
        text, shape = tr("Try to cheat"), Icon.SHIELD_BROKEN
        buttons.append(Button(text, lambda: CheatingSheet(owner, services, table), kind, shape))
    if services and can_share(services):
        buttons.append(Button(tr("Share"), lambda: share(owner, services, table), kind, Icon.LINK))
    return buttons
