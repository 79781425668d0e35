"""The table's terms: the opener edits them, and everyone else sees them change."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from gui.art.icons import Icon
from gui.records import choose_file
from gui.widgets.basic import Button, Field, Kind
from gui.widgets.choice import Chooser, Spinner, form
from gui.widgets.layout import row
from gui.widgets.option_notes import OptionNotes
from p2p import limits
from p2p.charter import Terms
from p2p.files import read_start
from p2p.intents import Amend, Lock
from p2p.text import tidy
from p2p.updates import Lobby
from present.options import choice_name
from present.words import say, tr
from rules.phrases import Refusal
from rules.registry import FOLDERS, find_game
from rules.setup import Answer, Option, offered_options

_TIMERS = (15, 30, 60, 120, 300)


class TermsForm(QWidget):
    """Built for one game, from its `options`."""

    asked = Signal(object)
    refused = Signal(str)

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self._terms = terms = lobby.charter.terms
        self._setters: dict[str, Callable[[str], None]] = {}
        self._notes = OptionNotes()
        self._name = Field(tr("Table name"), limits.TABLE_NAME_CHARACTERS)
        self._name.editingFinished.connect(self._rename)
        games = ((code, say(find_game(code).title)) for code in FOLDERS)
        self.game = Chooser(tr("Game"), games, terms.game, self._choose_game)
        timers = ((0, tr("No limit")), *((seconds, self._duration(seconds)) for seconds in _TIMERS))
        self._timer = Chooser(tr("Turn timer"), timers, 0, lambda seconds: self._amend(timer=seconds))
        answers = ((True, say(Answer.YES)), (False, say(Answer.NO)))
        self._spectators = Chooser(tr("Spectators"), answers, True, lambda may: self._amend(spectators=may))
        self._passcode = Field(tr("Passcode"), limits.PASSCODE_CHARACTERS, tr("None: anyone may join"))
        self._passcode.textEdited.connect(self._lock)  # Nobody thinks of pressing Enter.
        lines: list[tuple[str, QWidget | QLayout]] = [
            (tr("Table name"), self._name),
            (tr("Game"), self.game),
            *(
                (say(option.label), self._notes.under(option, self._control(option)))
                for option in lobby.charter.game.options
            ),
            (tr("Turn timer"), self._timer),
            (tr("Spectators"), self._spectators),
            (tr("Passcode"), self._passcode),
        ]
        form(lines, on=self, label_width=96)

    def follow(self, lobby: Lobby, *, editable: bool) -> None:
        self._terms = terms = lobby.charter.terms
        self.setEnabled(editable)
        if not self._name.isModified():
            self._name.setText(terms.name)
            self._name.setCursorPosition(0)
        self.game.select(terms.game)
        self._timer.select(terms.timer, self._duration(terms.timer))
        self._spectators.select(terms.spectators)
        if not self._passcode.hasFocus():
            self._passcode.setText(lobby.passcode)
        for key, value in terms.options:
            self._setters[key](value)
        self._notes.follow(dict(terms.options))

    def commit(self) -> None:
        """Send whatever is still being typed."""
        self._rename()
        for spinner in self.findChildren(Spinner):
            spinner.interpretText()

    def _duration(self, seconds: int) -> str:
        return tr("{seconds} seconds a move").format(seconds=seconds)

    def _control(self, option: Option) -> QWidget | QLayout:
        name, choose = say(option.label), partial(self._set_option, option.key)
        if isinstance(option.allowed, range):
            spinner = Spinner()
            spinner.setRange(option.allowed[0], option.allowed[-1])
            spinner.setKeyboardTracking(False)
            spinner.setAccessibleName(name)
            spinner.valueChanged.connect(lambda value: choose(str(value)))
            self._setters[option.key] = partial(self._show_number, spinner)
            return spinner
        chooser = Chooser(
            name, ((choice.value, choice_name(choice)) for choice in option.allowed), option.default, choose
        )
        self._setters[option.key] = lambda value: chooser.select(value, tr("From a file"))
        if not option.read_file:
            return chooser
        browse = partial(choose_file, self, name, "", partial(self._load, option))
        return row((chooser, 1), Button(tr("Use a file…"), browse, Kind.QUIET, Icon.FOLDER, bare=True), gap=2)

    @staticmethod
    def _show_number(spinner: Spinner, value: str) -> None:
        if not spinner.hasFocus():
            spinner.blockSignals(True)
            spinner.setValue(int(value))
            spinner.blockSignals(False)

    def _load(self, option: Option, path: Path) -> None:
        try:
            data = read_start(path, limits.SIGNED_BYTES + 1)
            if option.read_file:
                self._set_option(option.key, option.read_file(data))
        except Refusal as refusal:
            self.refused.emit(say(refusal.reason))

    def _choose_game(self, code: str) -> None:
        self._amend(game=code, options=tuple(offered_options(find_game(code).options).items()))

    def _set_option(self, key: str, value: str) -> None:
        self._amend(options=tuple({**dict(self._terms.options), key: value}.items()))

    def _amend(self, **changes: object) -> None:
        terms: Terms = replace(self._terms, **changes)
        self._terms = terms
        self.asked.emit(Amend(terms))

    def _rename(self) -> None:
        if self._name.isModified():
            self._name.setModified(False)
            try:
                self._amend(name=tidy(self._name.text(), limits.TABLE_NAME_CHARACTERS))
            except Refusal as refusal:
                self._name.setText(self._terms.name)
                self.refused.emit(say(refusal.reason))

    def _lock(self, typed: str) -> None:
        self.asked.emit(Lock(typed.strip()))
