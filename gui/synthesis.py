"""The window's chimes and the stage's noises, worked out sample by sample."""

import math
import struct
import wave
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from pathlib import Path
from random import Random

from present.scene import Noise

__all__ = ["Sound", "write_sound"]

_RATE = 16_000
_NOTE_SECONDS = 0.11


class Sound(Enum):
    """Each is its notes, in hertz."""

    TURN = (587, 880)
    NUDGE = (880, 587, 880, 587, 880)
    HURRY = (988, 988, 988)
    WIN = (523, 659, 784, 1047, 1319)


def write_sound(sound: Sound | Noise, path: Path) -> None:
    samples = _chime(sound.value) if isinstance(sound, Sound) else _noise(sound)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(int(6000 * sample) for sample in samples)))


def _noise(noise: Noise) -> list[float]:
    match noise:
        case Noise.DICE:
            bounces = (0, 0.13, 0.24, 0.32, 0.38, 0.42, 0.45)
            return _mixed((at, _knock(1500 - 900 * at, 1.6 - 2.4 * at)) for at in bounces)
        case Noise.STEP:
            return _mixed((at, _knock(170, 1.2)) for at in (0, 0.14))
        case Noise.BAR:
            # A free bar's overtones are no multiples of its pitch, which is what makes it clang.
            return _struck(0.3, lambda t: sum(_sine(640 * one, t) / one for one in (1, 2.76, 5.4, 8.93)))
        case Noise.WHISTLE:
            return _mixed((at, _blown(seconds)) for at, seconds in ((0, 0.12), (0.18, 0.45)))
        case Noise.BREAK_OUT:
            clangs = [(at, _noise(Noise.BAR)) for at in (0, 0.09, 0.2)]
            return _mixed([*clangs, (0.5, _chime((392, 523, 659, 784, 659, 784, 1047)))])


def _sine(hertz: float, time: float) -> float:
    return math.sin(math.tau * hertz * time)


def _struck(seconds: float, tone: Callable[[float], float]) -> list[float]:
    length = int(seconds * _RATE)
    return [min(1.0, tick / 60) * (1 - tick / length) ** 3 * tone(tick / _RATE) for tick in range(length)]


def _chime(notes: Sequence[int]) -> list[float]:
    """Bell-like notes, each starting while the last still rings."""

    def bell(pitch: int) -> list[float]:
        return _struck(0.45, lambda t: _sine(pitch, t) + 0.25 * _sine(2 * pitch, t))

    return _mixed((index * _NOTE_SECONDS, bell(pitch)) for index, pitch in enumerate(notes))


def _knock(pitch: float, loudness: float) -> list[float]:
    hiss = Random(pitch)
    return _struck(0.045, lambda t: loudness * (_sine(pitch, t) + hiss.uniform(-0.6, 0.6)))


def _blown(seconds: float) -> list[float]:
    """The pea makes it warble."""
    times = (tick / _RATE for tick in range(int(seconds * _RATE)))
    return [
        0.7 * min(1, 60 * t, 60 * (seconds - t)) * math.sin(math.tau * 2700 * t + 5 * _sine(34, t))
        for t in times
    ]


def _mixed(parts: Iterable[tuple[float, list[float]]]) -> list[float]:
    """Each from its own time on."""
    samples: list[float] = []
    for at, part in parts:
        start = int(at * _RATE)
        samples += [0.0] * (start + len(part) - len(samples))
        for tick, sample in enumerate(part, start):
            samples[tick] += sample
    return samples
