"""The sheet of settings."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from bots.bot import Level
from gui import theme
from gui.languages import languages
from gui.settings import Pace, Settings
from gui.widgets.basic import Kind, Label
from gui.widgets.choice import Chooser, form
from gui.widgets.sheet import Sheet
from gui.words import level_name, translate


class Preferences(Sheet):
    def __init__(self, owner: QWidget, settings: Settings) -> None:
        super().__init__(owner, translate("Preferences", "Settings"))
        self._settings = settings
        paces = (
            (Pace.RELAXED, self.tr("Relaxed")),
            (Pace.NORMAL, self.tr("Normal")),
            (Pace.BRISK, self.tr("Brisk")),
            (Pace.INSTANT, self.tr("No animation")),
        )
        pace = Chooser(self.tr("Pace"), paces, settings.pace, partial(setattr, settings, "pace"))
        levels = ((level, level_name(level)) for level in Level)
        bots = Chooser(self.tr("Opponents"), levels, settings.level, partial(setattr, settings, "level"))
        sound = QCheckBox(self.tr("Chime when it is my turn"))
        sound.setChecked(not settings.muted)
        sound.toggled.connect(lambda on: setattr(settings, "muted", not on))
        tips = QCheckBox(self.tr("Show first-game tips"))
        tips.setChecked(settings.tips)
        tips.toggled.connect(self._want_tips)
        spoken = (("", self.tr("As the system")), *languages().items())
        language = Chooser(self.tr("Language"), spoken, settings.language, self._choose_language)
        self._restart = Label(
            self.tr("The language changes when you next start the program."), 13, theme.LAMP, wrap=True
        )
        lines: list[tuple[str, QWidget]] = [
            (self.tr("Pace"), pace),
            (self.tr("Level in “Play against bots”"), bots),
            (self.tr("Language"), language),
        ]
        self.body.addLayout(form(lines))
        self.body.addWidget(self._restart)
        self._restart.hide()
        self.body.addWidget(sound)
        self.body.addWidget(tips)
        self.add_button(self.tr("Done"), kind=Kind.ACT)
        self.open(pace)

    def _choose_language(self, code: str) -> None:
        if code != self._settings.language:
            self._settings.language = code
            self._restart.show()

    def _want_tips(self, wanted: bool) -> None:
        self._settings.seen_tips = frozenset()
        self._settings.tips = wanted
