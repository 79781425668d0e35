"""Starting the window, each time in a process of its own, as that changes the whole process."""

import os
import subprocess
import sys

import pytest


def run(script, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, encoding="utf-8", timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_on_windows_threads_wait_at_least_a_whole_millisecond_for_each_other():
    script = "import sys, gui.app; sys.platform = 'win32'; gui.app.prepare(); print(sys.getswitchinterval())"
    assert round(float(run(script)) * 1e6) // 1000 == 1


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
