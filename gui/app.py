"""Starts Qt, and runs the window until it is closed."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from gui import theme
from gui.art.canvas import picture
from gui.art.scenery import paint_emblem
from gui.errors import catching_errors
from gui.languages import speak
from gui.services import PageWriter
from gui.settings import Settings
from gui.window import Window
from gui.workers import on_qt_thread
from p2p.profile import Profile
from present.phones import PhoneSwitch

# Each call from Qt into Python waits this long for a busy network thread. The default is ten times as long.
_SWITCH_SECONDS = 0.0005
# Windows rounds the wait down to whole milliseconds, and threads that wait for none spin.
_WINDOWS_SWITCH_SECONDS = 0.001


def prepare(language: str = "") -> QApplication:
    """The application, dressed in the theme and speaking a language, by default the system's."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(["swedish-curtains"])
    app.setApplicationName("Swedish Curtains")
    app.setDesktopFileName("swedish-curtains")
    app.setWindowIcon(QIcon(picture(QSize(128, 128), 1, paint_emblem)))
    speak(app, language)
    # By default, Tab on a Mac stops only at text fields and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    theme.apply(app)
    sys.setswitchinterval(_WINDOWS_SWITCH_SECONDS if sys.platform == "win32" else _SWITCH_SECONDS)
    return app


def run(
    profile: Profile,
    interface: str | None,
    record: Path | None,
    phones: PhoneSwitch | None = None,
    write_page: PageWriter | None = None,
) -> int:
    app = prepare(Settings(profile.folder).language)
    window = Window(profile, interface, phones, write_page)
    window.show()
    if record:
        window.open_record(record)
    try:
        with catching_errors(on_qt_thread(window, window.show_error)):
            return _run(app)
    finally:
        window.shut_down()


def run_stage(profile: Profile, interface: str | None, table: str | None, passcode: str) -> int:
    """An unexpected error is only logged, as nobody is there to click it away."""
    app = prepare(Settings(profile.folder).language)
    from gui.stage.alone import LoneStage

    stage = LoneStage(profile, interface, table, passcode)
    stage.fill_screen()
    try:
        with catching_errors(lambda error: None):
            return _run(app)
    finally:
        stage.shut_down()


def _run(app: QApplication) -> int:
    # Python cannot act on Ctrl+C while Qt waits for events. Every move is stored before it is sent.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # Closing the launcher's terminal must not end the game.
    gc.freeze()  # What is loaded by now stays, and walking it again would make animations stutter.
    return app.exec()
