"""The lobby's seats: who sits where, on which machine, in which role, and who only watches."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from bots.bot import Level
from gui import theme
from gui.art.icons import Icon
from gui.bot_names import bot_names
from gui.look import find_look
from gui.settings import Settings
from gui.widgets.basic import Button, Kind, Label, Line, Panel, badge, caption, sign
from gui.widgets.choice import Chooser
from gui.widgets.layout import Roster, Scroller, column, row
from gui.widgets.naming import NameSheet
from gui.widgets.sheet import ask
from p2p.intents import ChooseRole, RemoveGuest, Sit, Stand
from p2p.text import tidy
from p2p.updates import Lobby, Watcher
from present.words import isolated, level_name, say, tr
from rules.game import Seat

_NARROW = 400
"""Below this width a role stands under its name, as it would otherwise crowd that out."""


class SeatList(Panel):
    asked = Signal(object)

    def __init__(self, settings: Settings, lobby: Lobby) -> None:
        super().__init__()
        self._settings = settings
        self._lobby = lobby
        self._roles: dict[Seat, Chooser[str | None]] = {}
        self._level = settings.level
        self._narrow = False
        self._heading = caption("")
        self._list = Scroller(gap=6)
        self._roster = Roster(self._list.items)
        self._sit = Button(tr("Take a seat"), self._take_seat, Kind.ACT)
        self._bot = Button(tr("Add a bot"), self._add_bot, shape=Icon.BOT)
        self._person = Button(tr("Add a player here"), self._ask_for_player, shape=Icon.PERSON)
        levels = ((level, level_name(level)) for level in Level)
        self._levels = Chooser(
            tr("Level of the next bot"), levels, self._level, partial(setattr, self, "_level")
        )
        self._levels.setMinimumWidth(84)
        buttons = row(self._sit, self._bot, self._levels, None, self._person)
        column(self._heading, (self._list, 1), buttons, on=self, gap=10, pad=14)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (narrow := self.width() < _NARROW) != self._narrow:
            self._narrow = narrow
            self._person.abridge(narrow)
            self.follow(self._lobby)

    def follow(self, lobby: Lobby) -> None:
        self._lobby, charter = lobby, lobby.charter
        taken, most = len(charter.seats), charter.game.seats[-1]
        self._heading.setText(tr("Seats: {taken} of {most}").format(taken=taken, most=most))
        lines: dict[Hashable, Callable[[], QWidget]] = {}
        for seat, (plan, name) in enumerate(zip(charter.seats, charter.names, strict=True)):
            machine = (plan.peer, charter.peers[plan.peer].key, charter.peer_name(plan.peer), lobby.me)
            lines[seat, name, plan.bot, machine, self._narrow] = partial(self._seat, seat)
        lines.update(dict.fromkeys(range(taken, most), self._vacancy))
        lines.update({watcher: partial(self._watcher, watcher) for watcher in lobby.watchers})
        self._roster.show(lines)
        for seat, plan in enumerate(charter.seats if charter.game.roles else ()):
            self._roles[seat].select(plan.role)
        self._sit.setVisible(lobby.me is None)
        for button in (self._bot, self._levels, self._person):
            button.setVisible(lobby.me is not None)
        for button in (self._sit, self._bot, self._levels, self._person):
            button.setEnabled(taken < most)

    def _seat(self, seat: Seat) -> QWidget:
        lobby, charter = self._lobby, self._lobby.charter
        plan, name, line = charter.seats[seat], isolated(charter.names[seat]), Panel("raised")
        mine, host = plan.peer == lobby.me, isolated(charter.peer_name(plan.peer))
        first = next(index for index, other in enumerate(charter.seats) if other.peer == plan.peer) == seat
        if mine:
            where = tr("You") if first and not plan.bot else tr("On this machine")
        elif first:
            where = tr("Opened the table") if plan.peer == 0 else tr("Guest")
        else:
            where = tr("On {name}’s machine").format(name=host)
        detail = f"{level_name(plan.bot)} · {where}" if plan.bot else where
        role = self._role(seat, name, mine) if charter.game.roles else None
        below = role if role and self._narrow else Line(detail, theme.SMALL, theme.MIST)
        words = column(None, Line(name, 15, bold=True), below, None, gap=0)
        layout = row(badge(seat, 30), 2, (words, 1), on=line)
        layout.setContentsMargins(12, 0, 8, 0)
        line.setFixedHeight(56)
        if role and not self._narrow:
            layout.addWidget(role)
        if mine and not (first and plan.peer == 0):
            stand = partial(self.asked.emit, Stand(seat))
            layout.addWidget(
                Button(tr("Free {name}’s seat").format(name=name), stand, Kind.QUIET, Icon.CROSS, bare=True)
            )
        elif lobby.me == 0 and first and not mine:
            layout.addWidget(self._remover(name, charter.peers[plan.peer].key))
        else:
            layout.addSpacing(42 + theme.GAP)
        return line

    def _role(self, seat: Seat, name: str, mine: bool) -> QWidget:
        charter = self._lobby.charter
        roles = [
            (None, tr("Role by lot")),
            *((role.code, say(role.label)) for role in charter.game.roles),
        ]
        chooser = Chooser(
            tr("{name}’s role").format(name=name),
            roles,
            charter.seats[seat].role,
            lambda role: self.asked.emit(ChooseRole(seat, role)),
        )
        chooser.setEnabled(mine)
        self._roles[seat] = chooser
        return chooser

    def _vacancy(self) -> QWidget:
        line = Panel("vacant")
        line.setFixedHeight(56)
        label = Label(tr("Free seat"), colour=theme.DIM)
        row(sign(Icon.PERSON, theme.LINE, 26), 4, (label, 1), on=line).setContentsMargins(14, 0, 8, 0)
        return line

    def _watcher(self, watcher: Watcher) -> QWidget:
        line = QWidget()
        label = Line(tr("{name} is watching").format(name=isolated(watcher.name)), 13, theme.MIST)
        remover = [self._remover(isolated(watcher.name), watcher.key)] if self._lobby.me == 0 else []
        row(sign(Icon.EYE), 8, (label, 1), *remover, on=line).setContentsMargins(19, 0, 9, 0)
        return line

    def _remover(self, name: str, key: bytes) -> Button:
        text = tr("{name}’s machine leaves with all its seats, and cannot come back to this table.")
        remove = partial(self.asked.emit, RemoveGuest(key))
        confirm = partial(ask, self, tr("Remove this guest?"), text.format(name=name), tr("Remove"), remove)
        return Button(tr("Remove {name}").format(name=name), confirm, Kind.QUIET, Icon.CROSS, bare=True)

    def _take_seat(self) -> None:
        self.asked.emit(Sit(tidy(self._settings.name)))

    def _add_bot(self) -> None:
        self.asked.emit(Sit(bot_names(self._lobby.charter.names)[0], self._level))

    def _ask_for_player(self) -> None:
        text = tr("You will take turns at this machine.")
        if find_look(self._lobby.charter.game).secrets:
            text = tr("You will take turns at this machine, with a curtain in between.")
        NameSheet(self, tr("Who else is playing here?"), text, lambda name: self.asked.emit(Sit(name)))
