"""The lobby's people: who plays next and who sits out, where and in which role, and who only watches."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bots.bot import Level
from gui import theme
from gui.art.icons import Icon
from gui.bot_names import bot_names
from gui.lobby.offers import OfferButton
from gui.settings import Settings
from gui.widgets.basic import Button, Kind, Label, Line, Panel, badge, caption, sign
from gui.widgets.choice import Chooser
from gui.widgets.layout import Roster, Scroller, column, row
from gui.widgets.naming import NameSheet
from p2p.intents import Sit, SitOut
from present.lobby import LobbyView, Row, Watching
from present.words import isolated, level_name, tr

_NARROW = 440
"""Below this width the buttons under the list lose some of their words."""


class SeatList(Panel):
    asked = Signal(object)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._names: list[str] = []
        self._lines: dict[bytes, _PersonLine] = {}
        self._level = settings.level
        self._heading = caption("")
        self._list = Scroller(gap=6)
        self._roster = Roster(self._list.items)
        self._bot = Button(tr("Add a bot"), self._add_bot, shape=Icon.BOT)
        self._person = Button(tr("Add a player here"), self._ask_for_player, shape=Icon.PERSON)
        levels = ((level, level_name(level)) for level in Level)
        self._levels = Chooser(
            tr("Level of the next bot"), levels, self._level, partial(setattr, self, "_level")
        )
        buttons = row(self._bot, self._levels, None, self._person)
        column(self._heading, (self._list, 1), buttons, on=self, gap=8, pad=12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._person.abridge(self.width() < _NARROW)

    def follow(self, view: LobbyView) -> None:
        everybody = (*view.playing, *view.bench)
        self._names = [one.name for one in everybody]
        self._heading.setText(view.seats_title)
        makers: dict[Hashable, Callable[[], QWidget]] = {}
        makers.update((_make_of(one), partial(self._person_line, one)) for one in view.playing)
        # Those who wait must not be pushed out of sight by empty chairs.
        makers.update(dict.fromkeys(range(min(view.vacancies, 1 if view.bench else 6)), _vacancy))
        if view.bench:
            makers[view.bench_title] = partial(caption, view.bench_title)
        makers.update((_make_of(one), partial(self._person_line, one)) for one in view.bench)
        makers.update((one, partial(self._watcher, one)) for one in view.watching)
        self._roster.show(makers)
        self._lines = {one.id: self._lines[one.id] for one in everybody}
        for one in everybody:
            self._lines[one.id].follow(one)
        for control, is_offered in (
            (self._bot, view.may_add_bots),
            (self._levels, view.may_add_bots),
            (self._person, view.may_add_people),
        ):
            control.setVisible(view.may_add_people or view.sets_terms)
            control.setEnabled(is_offered)

    def _person_line(self, person: Row) -> QWidget:
        self._lines[person.id] = _PersonLine(person, self.asked.emit)
        return self._lines[person.id]

    def _watcher(self, watcher: Watching) -> QWidget:
        line, remove = QWidget(), OfferButton(self.asked.emit, Kind.QUIET, Icon.CROSS, bare=True)
        label = Label(watcher.text, 13, theme.MIST, wrap=True)
        row(sign(Icon.EYE), 8, (label, 1), remove, on=line).setContentsMargins(17, 0, 5, 0)
        remove.offer(watcher.removal)
        return line

    def _add_bot(self) -> None:
        self.asked.emit(Sit(next(iter(bot_names(self._names)), level_name(self._level)), self._level))

    def _ask_for_player(self) -> None:
        text = tr("You will take turns at this machine, with a curtain in between where there are secrets.")
        NameSheet(self, tr("Who else is playing here?"), text, lambda name: self.asked.emit(Sit(name)))


def _make_of(person: Row) -> Hashable:
    """What a line cannot change in place. Any other change leaves it the focus, and an open list."""
    return person.id, person.name, person.badge, person.roles


def _vacancy() -> QWidget:
    line = Panel("vacant")
    line.setFixedHeight(46)
    label = Label(tr("Free seat"), colour=theme.DIM)
    row(sign(Icon.PERSON, theme.LINE, 24), 5, (label, 1), on=line).setContentsMargins(13, 0, 8, 0)
    return line


class _PersonLine(Panel):
    """A name takes a second line rather than be cut short."""

    def __init__(self, person: Row, submit: Callable[[object], object]) -> None:
        super().__init__("raised")
        name = isolated(person.name)
        self._where = Line(size=theme.SMALL, colour=theme.MIST)
        self._where.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._state = Line(size=theme.SMALL, bold=True)
        self._bench = OfferButton(submit, Kind.QUIET, Icon.PAUSE, bare=True)
        self._remove = OfferButton(submit, Kind.QUIET, Icon.CROSS, bare=True)
        offers = dict(person.roles)
        choices = ((code, offer.label) for code, offer in offers.items())
        self._role = Chooser(
            tr("{name}’s role").format(name=name),
            choices,
            person.role,
            lambda code: submit(offers[code].intent),
        )
        words = column(
            row((Label(name, 15, bold=True, wrap=True), 1), self._state),
            row((self._where, 1), self._role),
            gap=1,
        )
        layout = row(badge(person.badge, 30), 2, (words, 1), row(self._bench, self._remove, gap=0), on=self)
        layout.setContentsMargins(10, 6, 4, 6)
        self._role.setVisible(bool(offers))

    def follow(self, person: Row) -> None:
        role = "" if person.roles else person.role_name
        self._where.setText(" · ".join(filter(None, (role, person.where))))
        self._state.setText(person.state)
        self._state.set_colour(theme.TONES[person.tone])
        self._state.setFixedWidth(self._state.sizeHint().width() + 4)
        self._role.select(person.role)
        if bench := person.bench:
            is_back = isinstance(bench.intent, SitOut) and not bench.intent.on
            self._bench.relabel(bench.label, Icon.PLAY if is_back else Icon.PAUSE)
        self._bench.offer(bench)
        self._remove.offer(person.removal)
