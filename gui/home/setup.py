"""The sheet that sets up a game on this machine alone: against bots, or for people who take turns at it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from bots.bot import Level
from gui import theme
from gui.bot_names import bot_names
from gui.look import find_look
from gui.widgets.basic import Button, Field, Kind, Label, badge
from gui.widgets.choice import Chooser, Spinner, form
from gui.widgets.layout import Scroller, column, row
from gui.widgets.option_notes import OptionNotes
from gui.widgets.sheet import Sheet
from p2p import limits
from p2p.charter import Terms
from p2p.intents import Open, Sit
from p2p.text import tidy
from present.options import choice_name
from present.words import level_name, say, tr
from rules.game import AnyGame
from rules.phrases import Refusal
from rules.play import begin
from rules.setup import Option, offered_options

__all__ = ["SetupSheet"]


class SetupSheet(Sheet):
    """It starts from the one-click game. With `shared`, each seat has a name, and those without are bots'."""

    asked = Signal(object)

    def __init__(self, owner: QWidget, game: AnyGame, name: str, level: Level, *, shared: bool) -> None:
        self._title = tr("Pass and play") if shared else tr("Against bots")
        super().__init__(owner, f"{self._title} · {say(game.title)}", width=820 if shared else 560)
        look = find_look(game)
        self._game, self._level, self._shared = game, level, shared
        self._count = game.seats[0] if shared else len(look.quick_roles)
        self._options = offered_options(game.options) | dict(look.quick_options)
        self._notes = OptionNotes()
        self._roles = {0: None if shared else look.quick_roles[0]}
        self._names = [self._name_field(seat) for seat in range(game.seats[-1])]
        self._names[0].setText(name)
        self._seat_rows = [self._seat_row(seat) for seat in range(game.seats[-1] if shared else 0)]
        self._note = Label(colour=theme.MIST, wrap=True)
        start = Button(tr("Start the game"), self._start, Kind.ACT)
        terms = self._form()
        parts = [(column(terms, None), 1)]
        if shared:
            text = tr("You will take turns at this machine.")
            if look.secrets:
                text = tr("You will take turns at this machine, with a curtain in between.")
            self._note.setText(text)
            parts.insert(0, (column(*self._seat_rows, None), 1))
        scroller = Scroller(row(*parts, gap=24))
        scroller.items.setContentsMargins(0, 0, 4, 0)
        self.body.addWidget(scroller)
        self.body.addLayout(row((self._note, 1), start))
        lines = max(len(self._seat_rows), terms.rowCount() + any(one.note for one in game.options))
        self.fit_height(scroller, lines * (start.sizeHint().height() + theme.GAP + 3))
        self._show_seats(self._count)
        self._notes.follow(self._options)
        self.open(self._names[1] if shared else start)

    def _name_field(self, seat: int) -> Field:
        name = tr("Player {number}").format(number=seat + 1)
        field = Field(name, limits.NAME_CHARACTERS, tr("A name, or else a bot"))
        field.setParent(self)
        field.setVisible(self._shared)
        field.returnPressed.connect(partial(self._go_on_from, seat))
        return field

    def _seat_row(self, seat: int) -> QWidget:
        line = QWidget()
        layout = row(badge(seat), (self._names[seat], 1), on=line)
        if self._game.roles:
            layout.addWidget(self._role_chooser(tr("Player {number}’s side").format(number=seat + 1), seat))
        return line

    def _role_chooser(self, name: str, seat: int) -> QWidget:
        roles = [(None, tr("Role by lot")), *((role.code, say(role.label)) for role in self._game.roles)]
        return Chooser(name, roles, self._roles.get(seat), lambda role: self._roles.update({seat: role}))

    def _form(self) -> QGridLayout:
        lines: list[tuple[str, QWidget | QLayout]] = []
        if self._game.roles and not self._shared:
            lines.append((tr("Your side"), self._role_chooser(tr("Your side"), 0)))
        counts = ((count, str(count)) for count in self._game.seats)
        lines.append((tr("Players"), Chooser(tr("Players"), counts, self._count, self._show_seats)))
        for option in self._game.options:
            lines.append((say(option.label), self._notes.under(option, self._control(option))))
        levels = ((level, level_name(level)) for level in Level)
        lines.append((tr("Bots"), Chooser(tr("Bots"), levels, self._level, self._choose_level)))
        return form(lines)

    def _control(self, option: Option) -> QWidget:
        def choose(value: int | str) -> None:
            self._options[option.key] = str(value)
            self._notes.follow(self._options)

        name, value = say(option.label), self._options[option.key]
        if not isinstance(option.allowed, range):
            return Chooser(name, ((one.value, choice_name(one)) for one in option.allowed), value, choose)
        spinner = Spinner()
        spinner.setAccessibleName(name)
        spinner.setRange(option.allowed[0], option.allowed[-1])
        spinner.setValue(int(value))
        spinner.valueChanged.connect(choose)
        return spinner

    def _choose_level(self, level: Level) -> None:
        self._level = level

    def _show_seats(self, count: int) -> None:
        self._count = count
        for seat, line in enumerate(self._seat_rows):
            line.setVisible(seat < count)

    def _go_on_from(self, seat: int) -> None:
        if seat + 1 < self._count:
            self._names[seat + 1].setFocus()
        else:
            self._start()

    def _start(self) -> None:
        try:
            seats = self._seats()
            begin(self._game, [seat.role for seat in seats], self._options)
        except Refusal as refusal:
            self._complain(say(refusal.reason))
            return
        if self._shared and sum(not seat.bot for seat in seats) < 2:
            self._complain(tr("Type the names of at least two people."))
            return
        self.dismiss()
        terms = Terms(self._title, self._game.code, tuple(self._options.items()))
        self.asked.emit(Open(terms, seats, at_once=True))

    def _complain(self, text: str) -> None:
        self._note.setText(text)
        self._note.set_colour(theme.BAD)

    def _seats(self) -> tuple[Sit, ...]:
        names = [tidy(field.text()) if field.text().strip() else "" for field in self._names[: self._count]]
        spare = iter(bot_names(names))
        return tuple(
            Sit(name or next(spare), None if name else self._level, self._roles.get(seat))
            for seat, name in enumerate(names)
        )
