"""The sheet of this profile's games, to resume, check, replay or export."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import rounded
from gui.art.icons import Icon
from gui.look import find_look
from gui.records import choose_file, export, record_kinds
from gui.widgets.basic import Button, Kind, Label, Line, Panel, Picture, sign
from gui.widgets.layout import Scroller, column, row
from gui.widgets.sheet import Sheet
from gui.words import say, translate
from p2p.profile import Profile
from p2p.store import Saved
from p2p.updates import Verdict
from rules.registry import FOLDERS, find_game

_AT_A_TIME = 10


class PastGames(Sheet):
    resume_wanted = Signal(object)
    replay_wanted = Signal(object)
    """A stored table's id, or a file's path."""

    def __init__(self, owner: QWidget, profile: Profile, games: Sequence[Saved]) -> None:
        super().__init__(owner, translate("PastGames", "Past games"), width=920)
        self._profile = profile
        self._unlisted = list(games)
        self._list = Scroller(gap=6)
        self.fit_height(self._list, max(50, min(400, 68 * len(games))))
        self._more = Button(self.tr("Show older games"), self._list_more, Kind.QUIET)
        if not games:
            text = self.tr("No games yet. Every one you play is kept here, to replay, check or pass on.")
            self._list.items.addWidget(Label(text, colour=theme.MIST, wrap=True))
        self.body.addWidget(self._list)
        self.body.addLayout(
            row(self._more, None, Button(self.tr("Open a record…"), self._open_file, shape=Icon.FOLDER))
        )
        self._list_more()
        self.open()

    def _list_more(self) -> None:
        for saved in self._unlisted[:_AT_A_TIME]:
            self._list.items.addWidget(self._line(saved))
        del self._unlisted[:_AT_A_TIME]
        self._more.setVisible(bool(self._unlisted))

    def _line(self, saved: Saved) -> QWidget:
        verdict, shape, colour = {
            Verdict.FAIR: (self.tr("Fair"), Icon.SHIELD, theme.GOOD),
            Verdict.UNFINISHED: (self.tr("Unfinished"), Icon.CLOCK, theme.LAMP),
            Verdict.CHEATED: (self.tr("Cheated"), Icon.SHIELD_BROKEN, theme.BAD),
            Verdict.DAMAGED: (self.tr("Damaged"), Icon.WARNING, theme.BAD),
        }[saved.verdict]
        when = QLocale().toString(
            QDateTime.fromSecsSinceEpoch(int(saved.updated)), self.tr("d MMM yyyy, HH:mm")
        )
        game = find_game(saved.game) if saved.game in FOLDERS else None
        if saved.winners:
            verdict += " · " + self.tr("Won by {names}").format(names=", ".join(saved.winners))
        words = column(
            Line(f"{say(game.title) if game else saved.game} · {saved.name}", bold=True),
            Line(f"{when} · {verdict} · {', '.join(saved.players)}", theme.SMALL, theme.MIST),
            gap=0,
        )
        buttons = [
            Button(self.tr("Check and replay"), partial(self._replay, saved.id)),
            Button(
                self.tr("Save the record"),
                partial(export, self, self._profile, saved.id, saved.game),
                Kind.QUIET,
                Icon.SAVE,
            ),
        ]
        if saved.resumable:
            buttons.insert(0, Button(self.tr("Resume"), partial(self._resume, saved.id), Kind.ACT))
        line = Panel("raised")
        art = Picture(rounded(find_look(game).paint_cover, 6), 40, 40) if game else sign(Icon.INFO, size=40)
        row(art, 2, (words, 1), sign(shape, colour, 22), 4, *buttons, on=line, pad=10)
        return line

    def _resume(self, table: bytes) -> None:
        self.dismiss()
        self.resume_wanted.emit(table)

    def _replay(self, source: object) -> None:
        self.dismiss()
        self.replay_wanted.emit(source)

    def _open_file(self) -> None:
        choose_file(self, self.tr("Open a record"), record_kinds(), self._replay)
