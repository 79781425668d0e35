"""The bundle's entry point: undoes what being a bundle changes, then runs the `curtains` command."""

import io
import os
import sys

from curtains.main import COULD_NOT_START, main


def start() -> None:
    _clean_environment()
    if sys.stderr is not None:
        main()
    else:
        _run_without_a_console()


def _clean_environment() -> None:
    """The system's sound player must not load our libraries. The demo's players find them anew."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


def _run_without_a_console() -> None:
    """A double-clicked Windows program has no standard streams, so a failure to start is shown in a box."""
    said = sys.stderr = io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    try:
        main()
    except SystemExit as ending:
        if ending.code == COULD_NOT_START:
            _show(said.getvalue())
        raise


def _show(problem: str) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    _ = QApplication.instance() or QApplication([])
    box = QMessageBox(QMessageBox.Icon.Critical, "Swedish Curtains", problem[-2000:].strip())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


if __name__ == "__main__":
    start()
