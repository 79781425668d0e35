"""Starting the window. That changes the whole process, so each start has one of its own."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from tests.gui.driving import click, find, press, reads


def run(script, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, encoding="utf-8", timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_on_windows_threads_wait_at_least_a_whole_millisecond_for_each_other():
    script = "import sys, gui.app; sys.platform = 'win32'; gui.app.prepare(); print(sys.getswitchinterval())"
    assert round(float(run(script)) * 1e6) // 1000 == 1


def test_the_stage_and_every_other_window_has_the_icon():
    assert run("import gui.app; print(gui.app.prepare().windowIcon().isNull())") == "False"


@pytest.mark.skipif(os.name == "nt", reason="there the window is given no console")
def test_the_window_outlives_its_terminal():
    script = """
import signal
from PySide6.QtCore import QTimer
from curtains.main import main
from gui.app import prepare

def hang_up():
    signal.raise_signal(signal.SIGHUP)
    print("alive")
    app.exit()

signal.signal(signal.SIGHUP, signal.SIG_DFL)
app = prepare()
QTimer.singleShot(0, hang_up)
main()
"""
    assert run(script) == "alive"


def test_tab_reaches_the_buttons_where_the_system_would_stop_only_at_fields():
    script = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget
from gui.app import prepare
from gui.widgets.basic import Button, Field
from gui.widgets.layout import row
from tests.gui.driving import pause, press

QApplication([]).styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
prepare()
window = QWidget()
row(field := Field("Name", 9), Button("Confirm"), Field("Chat", 9), on=window)
window.show()
field.setFocus()
pause()
press(window, Qt.Key.Key_Tab)
print(window.focusWidget().accessibleName())
"""
    assert run(script) == "Confirm"


@pytest.mark.parametrize(
    ("system", "choice", "word"), [("en_GB", "Deutsch", "Sieg"), ("de_DE", "English", "Winner")]
)
def test_the_language_chosen_in_settings_is_spoken_from_the_next_start(
    open_window, tmp_path, system, choice, word
):
    window = open_window(folder="mine")
    click(window, "Settings")
    chooser = find(window, "Language")
    chooser.setFocus()
    press(window, *[Qt.Key.Key_Down] * chooser.findText(choice))
    assert "when you next start" in reads(window)
    window.shut_down()
    script = """
import sys
from pathlib import Path
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QApplication
from gui import app
from present import words
from p2p.profile import Profile

QLocale.setDefault(QLocale(sys.argv[1]))
QTimer.singleShot(0, QApplication([]).exit)
app.run(Profile.claim(Path(sys.argv[2])), "127.0.0.1", None)
print(words.place_name(1))
"""
    (tmp_path / "next").mkdir()
    shutil.copy(tmp_path / "mine/window.ini", tmp_path / "next")
    assert run(script, system, tmp_path / "next") == word
