"""What the window remembers between launches, in an ini file in the profile."""

from enum import Enum
from math import inf
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from bots.bot import Level


class Pace(Enum):
    """How fast the game is shown, as a multiple of the usual speed."""

    RELAXED = 0.65
    NORMAL = 1.0
    BRISK = 2.0
    INSTANT = inf

    @property
    def bot_pause(self) -> float:
        """Long enough for a bot's last move to be seen before the next is made."""
        return 2.0 / self.value


class Settings(QObject):
    """A value that is missing or mangled reads as its default."""

    changed = Signal()

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._ini = QSettings(str(folder / "window.ini"), QSettings.Format.IniFormat, self)

    @property
    def name(self) -> str:
        return self._text("name")

    @name.setter
    def name(self, name: str) -> None:
        self._store("name", name)

    @property
    def language(self) -> str:
        """A code such as `de`, or nothing for the system's."""
        return self._text("language")

    @language.setter
    def language(self, code: str) -> None:
        self._store("language", code)

    @property
    def muted(self) -> bool:
        return self._text("sound") == "off"

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._store("sound", "off" if muted else "on")

    @property
    def pace(self) -> Pace:
        return Pace.__members__.get(self._text("pace"), Pace.NORMAL)

    @pace.setter
    def pace(self, pace: Pace) -> None:
        self._store("pace", pace.name)

    @property
    def level(self) -> Level:
        """How well the bots of a one-click game play."""
        return Level.__members__.get(self._text("bots"), Level.CASUAL)

    @level.setter
    def level(self, level: Level) -> None:
        self._store("bots", level.name)

    @property
    def tips(self) -> bool:
        return self._text("tips") != "off"

    @tips.setter
    def tips(self, wanted: bool) -> None:
        self._store("tips", "on" if wanted else "off")

    @property
    def seen_tips(self) -> frozenset[str]:
        return frozenset(self._text("seen").split())

    @seen_tips.setter
    def seen_tips(self, keys: frozenset[str]) -> None:
        self._ini.setValue("seen", " ".join(sorted(keys)))

    @property
    def geometry(self) -> QByteArray:
        value = self._ini.value("geometry")
        return value if isinstance(value, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._ini.setValue("geometry", geometry)

    def save(self) -> None:
        self._ini.sync()

    def _text(self, key: str) -> str:
        value = self._ini.value(key)
        return value if isinstance(value, str) else ""

    def _store(self, key: str, value: str) -> None:
        if value != self._text(key):
            self._ini.setValue(key, value)
            self.changed.emit()
