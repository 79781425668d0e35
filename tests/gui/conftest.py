"""Real windows, each with a profile and a client of its own, on loopback."""

import pytest

from gui import theme
from gui.settings import Pace, Settings
from gui.widgets.layout import discard
from gui.window import Window
from p2p.profile import Profile
from tests.gui.driving import pause
from web.phones import Phones
from web.report import page_of


@pytest.fixture
def open_window(qapp, qtbot, tmp_path, own_lan):
    """Opens a silent window without animation. The same `folder` gives the same profile again.

    Depending on `qtbot` makes any exception on the Qt thread fail the test.
    """
    theme.apply(qapp)
    opened = {}

    def close(folder):
        window, profile = opened.pop(folder)
        window.shut_down()
        discard(window)
        pause(0)
        profile.release()

    def open_one(name="Kim", *, folder=None, tips=False, pace=Pace.INSTANT, size=(1280, 720), phones=False):
        folder = folder or f"machine {len(opened)}"
        if folder in opened:
            close(folder)
        profile = Profile.claim(tmp_path / folder)
        settings = Settings(profile.folder)
        if name is not None:
            settings.name, settings.pace, settings.tips = name, pace, tips
        settings.muted = True
        settings.save()
        window = Window(profile, "127.0.0.1", Phones(profile, "127.0.0.1") if phones else None, page_of)
        opened[folder] = window, profile
        if size:
            window.resize(*size)
        window.show()
        window.activateWindow()
        pause(0)
        return window

    yield open_one
    for folder in list(opened):
        close(folder)
