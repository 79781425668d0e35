"""Plays sounds, each synthesised once, by whatever the platform has."""

import shutil
import subprocess
import sys
from pathlib import Path
from threading import Lock

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from gui.settings import Settings
from gui.synthesis import Sound, write_sound
from gui.workers import in_background
from present.scene import Noise

__all__ = ["Sound", "Speaker"]

_PLAYERS = ("afplay", "pw-play", "paplay", "aplay")


class Speaker(QObject):
    def __init__(self, folder: Path, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._settings = settings
        self._busy = False
        self._sounding = Lock()

    def play(self, cue: Sound | Noise) -> None:
        if not self._settings.muted and not self._busy:
            self._busy = True
            in_background(self, lambda: self._sound(cue), lambda heard: self._finished(cue, heard))

    def wait(self) -> None:
        """Let a chime ring out, so that its player does not outlive the program."""
        with self._sounding:
            pass

    def _finished(self, cue: Sound | Noise, heard: bool) -> None:
        self._busy = False
        if not heard and isinstance(cue, Sound):
            QApplication.beep()

    def _sound(self, cue: Sound | Noise) -> bool:
        path = self._folder / f"{cue.name.lower()}.wav"
        try:
            with self._sounding:
                if not path.exists():
                    write_sound(cue, path)
                return _play(path)
        except (OSError, RuntimeError, subprocess.TimeoutExpired):
            return False


if sys.platform == "win32":
    import winsound

    def _play(path: Path) -> bool:
        winsound.PlaySound(str(path), winsound.SND_FILENAME)
        return True

else:

    def _play(path: Path) -> bool:
        return any(
            subprocess.run(
                [player, path], stdin=subprocess.DEVNULL, capture_output=True, timeout=3
            ).returncode
            == 0
            for player in filter(None, map(shutil.which, _PLAYERS))
        )
