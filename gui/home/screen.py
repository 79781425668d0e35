"""The home screen: a name, the games, and the tables on the LAN."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from gui import theme
from gui.art.icons import Icon
from gui.art.scenery import paint_emblem, paint_moon, paint_skyline
from gui.bot_names import bot_names
from gui.home.game_card import GameCard
from gui.home.joining import Joining
from gui.home.setup import SetupSheet
from gui.home.tables import TableList
from gui.look import Extra, find_look
from gui.preferences import Preferences
from gui.services import Services
from gui.table.rulebook import Rulebook
from gui.widgets.basic import Button, Field, Kind, Label, Line, Picture
from gui.widgets.layout import column, row
from gui.widgets.naming import NameSheet
from gui.widgets.sheet import Sheet, tell
from gui.widgets.tooltips import plain_tip
from gui.workers import in_background
from p2p import limits
from p2p.charter import Terms
from p2p.intents import Join, Open, Resume, Sit
from p2p.store import TableSummary
from p2p.text import tidy
from p2p.updates import Listing
from present.words import name_list, say, tr
from rules.game import AnyGame
from rules.phrases import Refusal
from rules.registry import FOLDERS, find_game
from rules.setup import offered_options


def _paint_backdrop(painter: QPainter, rect: QRectF) -> None:
    paint_skyline(painter, rect)
    paint_moon(
        painter,
        QPointF(max(535, min(rect.width() * 0.6, rect.width() - 470)), rect.height() * 0.085),
        rect.height() * 0.04,
    )


class HomeScreen(Picture):
    asked = Signal(object)
    lesson_wanted = Signal(object)
    replay_wanted = Signal(object)

    def __init__(self, services: Services) -> None:
        super().__init__(_paint_backdrop)
        self._services = services
        self._games = [find_game(code) for code in FOLDERS]
        self._saved: Sequence[TableSummary] = ()
        self.joining = Joining(self)
        self.joining.asked.connect(self.asked)
        self._name = Field(tr("Your name"), limits.NAME_CHARACTERS, tr("Type your name"))
        self._name.setFont(theme.font(theme.LEAD))
        self._name.setText(services.settings.name)
        self._name.textEdited.connect(self._name_edited)
        self._question = Line(tr("Who is breaking out tonight?"), 13, theme.LAMP)
        self._cards = [self._card(game) for game in self._games]
        self._name.returnPressed.connect(self._cards[0].host.setFocus)
        self._resume = Button("", self._resume_latest)
        others = row(
            Button(tr("Join by address"), self._join_by_address, shape=Icon.LINK),
            Button(tr("Past games"), self.open_past, shape=Icon.CLOCK),
        )
        self.tables = TableList(self._resume, others)
        self.tables.chosen.connect(self._join)
        self.tables.diagnosis_wanted.connect(self._diagnose)
        self._lay_out()
        self._resume.hide()

    @property
    def first_focus(self) -> QWidget:
        return self._cards[0].host if self._name.text() else self._name

    def _lay_out(self) -> None:
        tagline = tr("Prison breaks for your LAN party, with every card and roll checked.")
        if self._services.profile.guest:
            tagline = tr("The game is already open on this machine, so this copy plays as a guest.")
        title = column(
            None,
            Label("Swedish Curtains", 40, theme.LAMP, display=True),
            Line(tagline, 15, theme.MIST),
            None,
            gap=0,
        )
        settings = Button(tr("Settings"), self._open_settings, Kind.PLAIN, Icon.SLIDERS, bare=True)
        settings.setFixedSize(42, 38)
        identity = column(None, self._question, row((self._name, 1), settings), None, gap=4)
        self._page: QLayout = column(
            row(Picture(paint_emblem, 72, 72), (title, 1), identity, gap=18),
            (
                row(
                    *((card, 1) for card in self._cards),
                    4,
                    self.tables,
                    gap=14,
                ),
                1,
            ),
            on=self,
            gap=20,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget in (self._question, self.tables):
            widget.setFixedWidth(max(316, min(400, int(self.width() * 0.275))))
        side, spare = max(self.width() // 40, (self.width() - 1560) // 2), max(0, self.height() - 900) // 2
        top, skyline, gap = (6, 10, 6) if self.height() < 580 else (24, int(self.height() * 0.125), 20)
        self._page.setContentsMargins(side, top + spare, side, skyline + spare)
        self._page.setSpacing(gap)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F1:
            focused = [card.isAncestorOf(self.focusWidget()) for card in self._cards]
            Rulebook(self, self._games[focused.index(True) if any(focused) else 0])
        else:
            event.ignore()

    def look_for_saved_games(self) -> None:
        # A profile that cannot be read is reported when its games are asked for.
        in_background(self, self._services.profile.tables, self._show_saved, lambda _: self._show_saved(()))

    def _show_saved(self, saved: Sequence[TableSummary]) -> None:
        self._saved = [game for game in saved if game.resumable]
        self._resume.setVisible(bool(self._saved))
        if self._saved:
            latest = self._saved[0]
            name = self.fontMetrics().elidedText(latest.name, Qt.TextElideMode.ElideRight, 190)
            self._resume.relabel(tr("Resume “{table}”").format(table=name), Icon.PLAY, theme.ACT)
            self._resume.setToolTip(plain_tip(name_list(latest.players)))

    def _resume_latest(self) -> None:
        self.asked.emit(Resume(self._saved[0].id))

    def _card(self, game: AnyGame) -> GameCard:
        card = GameCard(game)
        card.play_wanted.connect(lambda: self._with_name(partial(self._play_bots, game)))
        card.setup_wanted.connect(lambda: self._with_name(partial(self._set_up, game, shared=False)))
        card.sharing_wanted.connect(lambda: self._with_name(partial(self._set_up, game, shared=True)))
        card.table_wanted.connect(lambda: self._with_name(partial(self._open_table, game)))
        card.extra_wanted.connect(lambda: self._with_name(partial(self._start_lesson, game)))
        card.more_wanted.connect(lambda: self._with_name(partial(self._offer_lessons, game)))
        card.rules_wanted.connect(lambda: Rulebook(self, game))
        return card

    def _name_edited(self, name: str) -> None:
        self._services.settings.name = name

    def _with_name(self, then: Callable[[str], object]) -> None:
        """Do something under the player's name, asking for one first if need be."""

        def named(name: str) -> None:
            self._name.setText(name)
            self._name_edited(name)
            then(name)

        try:
            name = tidy(self._name.text())
        except Refusal as refusal:
            text = say(refusal.reason) if self._name.text() else tr("It is all that we need to know.")
            NameSheet(self, tr("What is your name?"), text, named)
        else:
            then(name)

    def _play_bots(self, game: AnyGame, name: str) -> None:
        look, level = find_look(game), self._services.settings.level
        mine, *others = look.quick_roles
        bots = (Sit(bot, level, role) for bot, role in zip(bot_names([name]), others, strict=False))
        options = offered_options(game.options) | dict(look.quick_options)
        terms = Terms(tr("Against bots"), game.code, tuple(options.items()))
        self.asked.emit(Open(terms, (Sit(name, role=mine), *bots), at_once=True))

    def _set_up(self, game: AnyGame, name: str, *, shared: bool) -> None:
        SetupSheet(self, game, name, self._services.settings.level, shared=shared).asked.connect(self.asked)

    def _open_table(self, game: AnyGame, name: str) -> None:
        title = tr("{name}’s table").format(name=name)[: limits.TABLE_NAME_CHARACTERS]
        terms = Terms(title, game.code, tuple(offered_options(game.options).items()))
        self.asked.emit(Open(terms, (Sit(name),)))

    def _start_lesson(self, game: AnyGame, name: str) -> None:
        if extra := find_look(game).extra():
            self.lesson_wanted.emit(extra.lesson(name))

    def _offer_lessons(self, game: AnyGame, name: str) -> None:
        def start(lesson: Extra) -> None:
            self.lesson_wanted.emit(lesson.lesson(name))

        if extra := find_look(game).extra():
            sheet = Sheet(
                self, tr("More lessons"), tr("Each takes a minute or two, with a coach at your side.")
            )
            buttons = [sheet.add_button(lesson.label, partial(start, lesson)) for lesson in extra.more]
            sheet.open(buttons[0])

    def _join(self, listing: Listing, watch: bool) -> None:
        self._with_name(lambda name: self.joining.go(Join(listing, name, watch=watch)))

    def _join_by_address(self) -> None:
        self._with_name(self.joining.ask_for_address)

    def _open_settings(self) -> None:
        Preferences(self, self._services.settings)

    def _diagnose(self) -> None:
        from gui.home.diagnosis import DiagnosisSheet

        DiagnosisSheet(self, self._services.interface)

    def open_past(self) -> None:
        from gui.home.past import PastGames

        def show(games: Sequence[TableSummary]) -> None:
            sheet = PastGames(self, self._services.profile, games, self._services)
            sheet.resume_wanted.connect(lambda table: self.asked.emit(Resume(table)))
            sheet.replay_wanted.connect(self.replay_wanted)
            sheet.forgot.connect(self.look_for_saved_games)

        in_background(
            self,
            partial(self._services.profile.tables, thorough=True),
            show,
            lambda refusal: tell(self, tr("Your games cannot be read"), say(refusal.reason)),
        )
