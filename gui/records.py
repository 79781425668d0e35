"""Saving a table's record to a file, and checking one, each off the Qt thread."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from gui.widgets.sheet import Sheet, tell
from gui.workers import in_background, on_qt_thread
from p2p.files import write_whole
from p2p.profile import Profile
from p2p.text import printable
from p2p.verify import Report, verify, verify_file
from p2p.versions import TooNew
from present.words import say, tr
from rules.phrases import Refusal

SUFFIX = "curtains"


def choose_file(
    owner: QWidget, title: str, kinds: str, then: Callable[[Path], object], save_as: str = ""
) -> None:
    """Ask for a file to open, or with `save_as` for one to write, without holding up the game."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(owner, title, folder if Path(folder).is_dir() else str(Path.home()), kinds)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def record_kinds() -> str:
    return tr("Game records") + f" (*.{SUFFIX})"


def received_kinds() -> str:
    """Every file comes first, as chat apps and mail rename what they carry."""
    return tr("All files") + f" (*);;{record_kinds()}"


def export(owner: QWidget, profile: Profile, table: bytes, game: str) -> None:
    owner = owner.window()  # The table may close meanwhile, with all that is on its screen.

    def save(path: Path) -> None:
        text = tr("Saved as {file}. Anyone can check it by opening it with Swedish Curtains.")
        in_background(
            owner,
            lambda: write_whole(path, profile.record(table)),
            lambda _: tell(owner, tr("Record saved"), text.format(file=printable(path.name))),
            lambda refusal: tell(owner, tr("The record was not saved"), say(refusal.reason)),
        )

    name = f"{game}-{date.today()}-{table.hex()[:4]}.{SUFFIX}"
    choose_file(owner, tr("Save the record"), record_kinds(), save, name)


def progress_on(bar: QProgressBar) -> Callable[[int, int], None]:
    """For the verifier to report to, from any thread."""
    show = on_qt_thread(bar, bar.setValue)

    def progress(done: int, total: int) -> None:
        if done % (total // 100 + 1) == 0:
            show(100 * done // max(1, total))

    return progress


class Checking(Sheet):
    """Checks a file, or a stored table by its id. Closing the sheet drops the result."""

    checked = Signal(object)

    def __init__(self, owner: QWidget, profile: Profile, source: Path | bytes) -> None:
        super().__init__(
            owner,
            tr("Checking the record"),
            tr("Every signature, shuffle, roll and move is being checked again."),
        )
        self._bar = QProgressBar(textVisible=False)
        self.body.addWidget(self._bar)
        self.open(self.add_button(tr("Cancel")))
        progress = progress_on(self._bar)

        def check() -> Report:
            if isinstance(source, Path):
                return verify_file(source, [profile.key], progress)
            return verify(profile.record(source), [profile.key], progress)

        in_background(self, check, self._done, self._refused)

    def _done(self, report: Report) -> None:
        if self.isHidden():
            return
        self.dismiss()
        if report.problem or not report.table:
            tell(self.window(), tr("This record is damaged"), say(report.problem or ""))
        else:
            self.checked.emit(report)

    def _refused(self, refusal: Refusal) -> None:
        self.dismiss()
        is_new = isinstance(refusal, TooNew)
        title = tr("This record needs a newer copy") if is_new else tr("The record cannot be read")
        tell(self.window(), title, say(refusal.reason))
