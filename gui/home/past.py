"""The sheet of this profile's games, to resume, check, replay, export, share or forget."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import rounded
from gui.art.icons import Icon
from gui.look import find_look
from gui.records import choose_file, export, received_kinds
from gui.services import Services
from gui.table.sharing import can_share, share
from gui.widgets.basic import Button, Kind, Label, Line, Panel, Picture, sign
from gui.widgets.layout import Scroller, column, discard, row
from gui.widgets.sheet import Sheet, ask, tell
from gui.workers import in_background
from p2p.profile import Profile
from p2p.store import TableSummary
from p2p.updates import Verdict
from present.words import name_list, say, tr
from rules.registry import FOLDERS, find_game

_AT_A_TIME = 10


class PastGames(Sheet):
    resume_wanted = Signal(object)
    replay_wanted = Signal(object)
    """A stored table's id, or a file's path."""
    forgot = Signal()

    def __init__(
        self,
        owner: QWidget,
        profile: Profile,
        games: Sequence[TableSummary],
        services: Services | None = None,
    ) -> None:
        super().__init__(owner, tr("Past games"), width=920)
        self._profile = profile
        self._services = services
        self._unlisted = list(games)
        self._list = Scroller(gap=6)
        self.fit_height(self._list, max(50, min(400, 68 * len(games))))
        self._more = Button(tr("Show older games"), self._list_more, Kind.QUIET)
        if not games:
            text = tr("No games yet. Every one you play is kept here, to replay, check or pass on.")
            self._list.items.addWidget(Label(text, colour=theme.MIST, wrap=True))
        self.body.addWidget(self._list)
        self.body.addLayout(
            row(self._more, None, Button(tr("Open a record…"), self._open_file, shape=Icon.FOLDER))
        )
        self._list_more()
        self.open()

    def _list_more(self) -> None:
        for saved in self._unlisted[:_AT_A_TIME]:
            self._list.items.addWidget(self._line(saved))
        del self._unlisted[:_AT_A_TIME]
        self._more.setVisible(bool(self._unlisted))

    def _line(self, saved: TableSummary) -> QWidget:
        verdict, shape, colour = {
            Verdict.FAIR: (tr("Fair"), Icon.SHIELD, theme.GOOD),
            Verdict.UNFINISHED: (tr("Unfinished"), Icon.CLOCK, theme.LAMP),
            Verdict.CHEATED: (tr("Cheated"), Icon.SHIELD_BROKEN, theme.BAD),
            Verdict.DAMAGED: (tr("Damaged"), Icon.WARNING, theme.BAD),
            None: (tr("Needs a newer copy"), Icon.INFO, theme.LAMP),
        }[saved.verdict]
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(saved.updated)), tr("d MMM yyyy, HH:mm"))
        game = find_game(saved.game) if saved.game in FOLDERS else None
        if saved.winners:
            verdict += " · " + tr("Won by {names}").format(names=name_list(saved.winners))
        title = _dotted(say(game.title) if game else saved.game, saved.name) or tr("Unknown game")
        words = column(
            Line(title, bold=True),
            Line(_dotted(when, verdict, name_list(saved.players)), theme.SMALL, theme.MIST),
            gap=0,
        )
        buttons = [
            Button(tr("Check and replay"), partial(self._replay, saved.id)),
            Button(
                tr("Save the record"),
                partial(export, self, self._profile, saved.id, saved.game),
                Kind.QUIET,
                Icon.SAVE,
            ),
        ]
        if self._services and can_share(self._services):
            send = partial(share, self, self._services, saved.id, saved.game)
            buttons.append(Button(tr("Share"), send, Kind.QUIET, Icon.LINK))
            buttons[1].abridge(True)
        if saved.problem:
            buttons = [Button(tr("Why?"), partial(tell, self, verdict, say(saved.problem)))]
        if saved.resumable:
            buttons.insert(0, Button(tr("Resume"), partial(self._resume, saved.id), Kind.ACT))
        line = Panel("raised")
        forget = partial(self._ask_to_forget, saved, line)
        buttons.append(Button(tr("Forget"), forget, Kind.QUIET, Icon.CROSS, bare=True))
        buttons[-1].setAccessibleDescription(saved.name)
        art = Picture(rounded(find_look(game).paint_cover, 6), 40, 40) if game else sign(Icon.INFO, size=40)
        row(art, 2, (words, 1), sign(shape, colour, 22), 4, *buttons, on=line, pad=10)
        return line

    def _ask_to_forget(self, saved: TableSummary, line: QWidget) -> None:
        def forgotten(_: None) -> None:
            discard(line)
            self.forgot.emit()

        def forget() -> None:
            in_background(
                self,
                partial(self._profile.forget, saved.id),
                forgotten,
                lambda refusal: tell(self, tr("The game was kept"), say(refusal.reason)),
            )

        if saved.may_go_on:
            text = tr("It may not be over. You could never return to it, and others may be waiting for you.")
        else:
            text = tr("It will be gone from this machine. A record that you have saved still works.")
        ask(self, tr("Forget this game?"), text, tr("Forget"), forget)

    def _resume(self, table: bytes) -> None:
        self.dismiss()
        self.resume_wanted.emit(table)

    def _replay(self, source: object) -> None:
        self.dismiss()
        self.replay_wanted.emit(source)

    def _open_file(self) -> None:
        choose_file(self, tr("Open a record"), received_kinds(), self._replay)


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
