"""Share: saving the page that tells of a game, and holds its record."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from gui.records import choose_file, progress_on
from gui.services import Services
from gui.widgets.basic import Kind
from gui.widgets.sheet import Sheet, tell
from gui.workers import in_background
from p2p.files import write_whole
from p2p.text import printable
from p2p.verify import verify
from present.words import say, tr
from rules.phrases import Refusal

__all__ = ["can_share", "share"]


def can_share(services: Services) -> bool:
    """A lesson has no record, so the caller must rule that out too."""
    return services.write_page is not None


def share(owner: QWidget, services: Services, table: bytes, game: str) -> None:
    """Ask where to save the page. The table is this profile's, or that of the record being replayed."""
    owner = owner.window()  # The table may close meanwhile, with all that is on its screen.
    record = services.record_of(table)
    write_page, keys = services.write_page, [services.profile.key]
    assert write_page

    def save(path: Path) -> None:
        sheet = Sheet(
            owner,
            tr("Writing the page"),
            tr("Every signature, shuffle, roll and move is being checked again."),
        )
        sheet.body.addWidget(bar := QProgressBar(textVisible=False))
        sheet.open()
        progress = progress_on(bar)

        def write() -> None:
            write_whole(path, write_page(verify(record(), keys, progress)))

        def close() -> None:
            if isValid(sheet):  # Closed by hand, it is gone, and the page is still written.
                sheet.dismiss()

        def saved(_: None) -> None:
            close()
            _offer_to_open(owner, path)

        def refused(refusal: Refusal) -> None:
            close()
            tell(owner, tr("The page was not saved"), say(refusal.reason))

        in_background(owner, write, saved, refused)

    name = f"{game}-{date.today()}-{table.hex()[:4]}.html"
    choose_file(owner, tr("Share this game"), tr("Web pages") + " (*.html)", save, name)


def _offer_to_open(owner: QWidget, path: Path) -> None:
    text = tr(
        "Saved as {file}. Send it to anyone: it opens in any browser, even offline. The record is inside "
        "it, so Swedish Curtains can check the page itself."
    )
    sheet = Sheet(owner, tr("Page saved"), text.format(file=printable(path.name)))
    sheet.add_button(tr("Look at it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
    sheet.open(sheet.add_button(tr("OK"), kind=Kind.ACT))
