"""What a doubter can do with a game besides reading of it: try to cheat at it, and send it to others."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.art.icons import Icon
from gui.services import Services
from gui.table.sharing import can_share, share
from gui.widgets.basic import Button, Kind
from p2p.updates import Table, Verdict
from present.words import tr

__all__ = ["doubts"]


def doubts(owner: QWidget, services: Services | None, table: Table, kind: Kind) -> list[Button]:
    """Those that this table allows. A lesson's allows none, which the caller must see to."""
    buttons = []
    if services and table.verdict is Verdict.FAIR:
        text, shape = tr("Try to cheat"), Icon.SHIELD_BROKEN
        buttons.append(Button(text, partial(_try_to_cheat, owner, services, table), kind, shape))
    if services and can_share(services):
        send = partial(share, owner, services, table.id, table.charter.terms.game)
        buttons.append(Button(tr("Share"), send, kind, Icon.LINK))
    return buttons


def _try_to_cheat(owner: QWidget, services: Services, table: Table) -> None:
    from gui.table.cheating import CheatingSheet  # Only when it is wanted, so that the window opens no later.

    CheatingSheet(owner, services, table)
