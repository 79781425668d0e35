"""The window's parts that need no window: pacing, the dice's tally, sound, errors and the preflight."""

import logging
import subprocess
import sys
import threading
import wave

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gui import preflight, sound
from gui.errors import catching_errors
from gui.settings import Settings
from gui.workers import in_background, on_qt_thread
from p2p.updates import Checked, Frame
from present.fair_play import tally
from present.pacer import FAR_BEHIND, Pacer
from rules.brothers.words import Told
from tests.gui.driving import click, reads, until

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux can lack a display or Qt's libraries."
)


def frames(pattern, branch=""):
    """An `e` is a frame with an event, and a dot one without."""
    return [
        Frame(step, f"{branch}{step}".encode(), None, (Told.DEALT(),) * (mark == "e"), Checked.MOVE, ())
        for step, mark in enumerate(pattern)
    ]


def test_frames_with_events_are_shown_one_by_one_and_the_others_are_passed():
    pacer = Pacer(frames("."))
    assert not pacer.follow(frames("..e..e"))
    assert (pacer.shown, pacer.backlog) == (1, 2)
    assert pacer.advance() == (Told.DEALT(),)
    assert (pacer.shown, pacer.backlog) == (4, 1)


def test_the_pacer_hurries_when_behind_and_jumps_when_far_behind_or_late():
    pacer = Pacer(frames("."))
    pacer.follow(frames("." + "e" * FAR_BEHIND))
    pacer.catch_up(lambda frame: False)
    assert pacer.shown == 0 and pacer.haste > 2
    pacer.follow(frames(".e" + "e" * FAR_BEHIND))
    pacer.catch_up(lambda frame: False)
    assert pacer.backlog == 0
    assert Pacer(frames("e" * 20)).shown == 19


def test_a_jump_stops_short_of_a_frame_that_must_be_seen():
    pacer = Pacer(frames("."))
    pacer.follow(frames("." + "e" * 100))
    pacer.catch_up(lambda frame: frame.step >= 30)
    assert pacer.shown == 29


def test_the_pacer_leaves_frames_that_a_vote_has_voided():
    pacer = Pacer(frames("e" * 20))
    assert pacer.follow(frames("e" * 20, branch="other"))
    assert pacer.follow(frames("eee", branch="other")) and pacer.shown == 2


def test_the_dice_are_tallied_against_what_chance_predicts():
    rolls = [
        Frame(0, b"", None, (), Checked.ROLL, (), ((range(1, 7), 2), (range(1, 7), value)))
        for value in range(1, 7)
    ]
    columns = tally(rolls)
    assert [column.rolled for column in columns] == [1, 7, 1, 1, 1, 1]
    assert (columns[0].expected, columns[0].leeway) == pytest.approx((2, 2 * (12 * 5 / 36) ** 0.5))


@pytest.mark.parametrize("cue", sound.Sound)
def test_a_chime_is_a_short_wave_file(tmp_path, cue):
    sound.write_sound(cue, tmp_path / "chime.wav")
    with wave.open(str(tmp_path / "chime.wav")) as file:
        assert 0.3 < file.getnframes() / file.getframerate() < 1.5
        assert any(file.readframes(1000))


def test_without_a_player_the_speaker_beeps_unless_muted(qapp, tmp_path, monkeypatch):
    played, beeps, settings = [], [], Settings(tmp_path)
    monkeypatch.setattr(sound, "_play", lambda path: played.append(path.name))
    monkeypatch.setattr(QApplication, "beep", lambda: beeps.append(1))
    speaker = sound.Speaker(tmp_path, settings, settings)
    settings.muted = True
    speaker.play(sound.Sound.WIN)
    settings.muted = False
    speaker.play(sound.Sound.TURN)
    until(lambda: beeps)
    assert played == ["turn.wav"]


@pytest.mark.parametrize("where", ["Qt thread", "worker", "other thread"])
def test_an_unexpected_error_is_shown_and_logged(open_window, caplog, where):
    def fail():
        raise ValueError("<b>oops</b>")

    window = open_window()
    with catching_errors(on_qt_thread(window, window.show_error)), caplog.at_level(logging.ERROR):
        if where == "Qt thread":
            QTimer.singleShot(0, fail)
        elif where == "worker":
            in_background(window, fail, print)
        else:
            threading.Thread(target=fail).start()
        until(lambda: "ValueError: <b>oops</b>" in reads(window))
    assert "curtains.log" in reads(window) and "in fail" in caplog.text
    click(window, "OK")


def test_the_command_logs_an_error_to_the_profile_and_ends_when_its_window_closes(tmp_path):
    script = """
import gui.app
from curtains.main import main
from PySide6.QtCore import QTimer

class Faulty(gui.app.Window):
    def showEvent(self, event):
        QTimer.singleShot(0, lambda: 1 / 0)

    def show_error(self, error):
        self.close()

gui.app.Window = Faulty
main()
"""
    done = subprocess.run([sys.executable, "-c", script, "--profile", tmp_path], timeout=60)
    assert done.returncode == 0
    assert "ZeroDivisionError" in (tmp_path / "curtains.log").read_text()


@linux_only
def test_the_preflight_names_a_missing_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "no display" in preflight.obstacle()


@linux_only
def test_the_preflight_names_the_packages_that_are_missing(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(
        preflight, "_loads", lambda library: "cursor" not in library and "icccm" not in library
    )
    assert preflight.obstacle().endswith("apt install libxcb-cursor0 libxcb-icccm4")


@linux_only
@pytest.mark.parametrize(
    ("environment", "lacking", "said"),
    [
        ({"WAYLAND_DISPLAY": "here"}, "xcb", None),
        ({"WAYLAND_DISPLAY": "here"}, "wayland-cursor", "apt install libwayland-cursor0"),
        ({"WAYLAND_DISPLAY": "here", "DISPLAY": ":0"}, "wayland-cursor", None),
        ({"WAYLAND_DISPLAY": "here", "DISPLAY": ":0"}, "cursor", "apt install libwayland-cursor0"),
        ({"WAYLAND_DISPLAY": "gone"}, "xcb", "'gone' does not answer."),
        ({"WAYLAND_DISPLAY": "gone", "DISPLAY": ":0"}, "nothing", None),
        ({"XDG_SESSION_TYPE": "wayland"}, "nothing", "'wayland-0' does not answer."),
        ({"QT_QPA_PLATFORM": "wayland", "DISPLAY": ":0"}, "nothing", "'wayland-0' does not answer."),
        ({"QT_QPA_PLATFORM": "wayland;xcb", "DISPLAY": ":0"}, "wayland", None),
        ({"QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": "here"}, "nothing", "DISPLAY is not set."),
    ],
)
def test_the_preflight_tries_wayland_and_then_x11_as_qt_does(monkeypatch, environment, lacking, said):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(preflight, "_loads", lambda library: lacking not in library)
    monkeypatch.setattr(preflight, "_display_answers", lambda: True)
    monkeypatch.setattr(preflight, "_compositor_answers", lambda: "here" in environment.values())
    found = preflight.obstacle()
    assert found.endswith(said) if said else found is None


def test_the_preflight_finds_nothing_wrong_where_the_tests_run():
    assert preflight.obstacle() is None
