"""Starting without a console, with a stand-in for Windows' message box."""

import sys
from types import SimpleNamespace

import pytest

from curtains import windowed


@pytest.fixture
def boxes(monkeypatch):
    boxes = []
    user32 = SimpleNamespace(MessageBoxW=lambda owner, text, title, icon: boxes.append(text))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(windowed, "obstacle", lambda: None)
    return boxes


def start(*arguments):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ending:
        for name, value in {"platform": "win32", "stdout": None, "stderr": None}.items():
            patch.setattr(sys, name, value)
        patch.setattr(sys, "argv", ["curtains", *arguments])
        windowed.run_without_a_console()
    return ending.value.code


def test_a_failure_to_start_is_shown(boxes):
    assert start("--no-such-flag") == 2
    assert len(boxes) == 1
    assert "--no-such-flag" in boxes[0]


def test_a_qt_that_does_not_load_is_named_and_no_demo_plays_unseen(boxes, monkeypatch):
    monkeypatch.setattr(windowed, "obstacle", lambda: "Qt cannot be loaded")
    assert (start(), boxes) == (2, ["Qt cannot be loaded"])


def test_a_good_run_shows_no_box(boxes):
    assert (start("--version"), boxes) == (0, [])
