"""The window's few chimes: synthesised once, and played by whatever the platform has."""

import math
import shutil
import struct
import subprocess
import sys
import wave
from enum import Enum
from pathlib import Path
from threading import Lock

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from gui.settings import Settings
from gui.workers import in_background

_RATE = 16_000
_NOTE_SECONDS = 0.11
_RING_SECONDS = 0.45
_PLAYERS = ("afplay", "pw-play", "paplay", "aplay")


class Sound(Enum):
    """Each is its notes, in hertz."""

    TURN = (587, 880)
    NUDGE = (880, 587, 880, 587, 880)
    HURRY = (988, 988, 988)
    WIN = (523, 659, 784, 1047, 1319)


def write_chime(cue: Sound, path: Path) -> None:
    """Bell-like notes, each starting while the last still rings."""
    step, ring = int(_NOTE_SECONDS * _RATE), int(_RING_SECONDS * _RATE)
    samples = [0.0] * (step * len(cue.value) + ring)
    for index, pitch in enumerate(cue.value):
        for tick in range(ring):
            phase = math.tau * pitch * tick / _RATE
            loudness = min(1.0, tick / 60) * (1 - tick / ring) ** 3
            samples[index * step + tick] += loudness * (math.sin(phase) + 0.25 * math.sin(2 * phase))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(int(6000 * sample) for sample in samples)))


class Speaker(QObject):
    def __init__(self, folder: Path, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._settings = settings
        self._busy = False
        self._sounding = Lock()

    def play(self, cue: Sound) -> None:
        if not self._settings.muted and not self._busy:
            self._busy = True
            in_background(self, lambda: self._sound(cue), self._finished)

    def wait(self) -> None:
        """Let a chime ring out, so that its player does not outlive the program."""
        with self._sounding:
            pass

    def _finished(self, heard: bool) -> None:
        self._busy = False
        if not heard:
            QApplication.beep()

    def _sound(self, cue: Sound) -> bool:
        path = self._folder / f"{cue.name.lower()}.wav"
        try:
            with self._sounding:
                if not path.exists():
                    write_chime(cue, path)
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
