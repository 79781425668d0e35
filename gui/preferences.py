"""The sheet of settings."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from bots.bot import Level
from gui import theme
from gui.settings import Pace, Settings
from gui.widgets.basic import Kind, Label
from gui.widgets.choice import Chooser, form
from gui.widgets.sheet import Sheet
from present.words import language_names, level_name, tr


class Preferences(Sheet):
    def __init__(self, owner: QWidget, settings: Settings) -> None:
        super().__init__(owner, tr("Settings"))
        self._settings = settings
        paces = (
            (Pace.RELAXED, tr("Relaxed")),
            (Pace.NORMAL, tr("Normal")),
            (Pace.BRISK, tr("Brisk")),
            (Pace.INSTANT, tr("No animation")),
        )
        pace = Chooser(tr("Pace"), paces, settings.pace, partial(setattr, settings, "pace"))
        levels = ((level, level_name(level)) for level in Level)
        bots = Chooser(tr("Opponents"), levels, settings.level, partial(setattr, settings, "level"))
        sound = QCheckBox(tr("Chime when it is my turn"))
        sound.setChecked(not settings.muted)
        sound.toggled.connect(lambda on: setattr(settings, "muted", not on))
        tips = QCheckBox(tr("Show first-game tips"))
        tips.setChecked(settings.tips)
        tips.toggled.connect(self._want_tips)
        spoken = (("", tr("As the system")), *language_names().items())
        language = Chooser(tr("Language"), spoken, settings.language, self._choose_language)
        self._restart = Label(
            tr("The language changes when you next start the program."), 13, theme.LAMP, wrap=True
        )
        lines: list[tuple[str, QWidget]] = [
            (tr("Pace"), pace),
            (tr("Level in “Play against bots”"), bots),
            (tr("Language"), language),
        ]
        self.body.addLayout(form(lines))
        self.body.addWidget(self._restart)
        self._restart.hide()
        self.body.addWidget(sound)
        self.body.addWidget(tips)
        self.add_button(tr("Done"), kind=Kind.ACT)
        self.open(pace)

    def _choose_language(self, code: str) -> None:
        if code != self._settings.language:
            self._settings.language = code
            self._restart.show()

    def _want_tips(self, wanted: bool) -> None:
        self._settings.seen_tips = frozenset()
        self._settings.tips = wanted
