"""The fair-play sheet: what this machine has checked, in plain words, and the raw values one click deeper."""

from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from gui import theme
from gui.art.canvas import RIGHT, picture
from gui.art.figures import paint_figure
from gui.art.icons import Icon, icon
from gui.art.pieces import paint_badge, paint_die
from gui.services import Services
from gui.table.doubts import doubts
from gui.table.proof import follow
from gui.table.raw import RawValues
from gui.widgets.basic import Button, Kind, Label, Picture, caption, sign
from gui.widgets.layout import Scroller, column, row
from gui.widgets.sheet import Sheet
from p2p.audit import raw_values
from p2p.updates import Table
from present.fair_play import Account, account_of, dice_chart
from present.proof import Topic, card_topics, roll_topics
from present.scene import names_at
from present.screen import Tone
from present.words import isolated, say, tr

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ICON = QSize(20, 20)
_SIGNS = {
    Tone.GOOD: (Icon.TICK, theme.GOOD),
    Tone.QUIET: (Icon.SIGNAL, theme.MIST),
    Tone.BAD: (Icon.CROSS, theme.BAD),
    Tone.NOTE: (Icon.INFO, theme.LAMP),
}


class _Steps(QAbstractListModel):
    """The log, newest step first, worded only as it scrolls into view."""

    def __init__(self, table: Table, parent: QWidget) -> None:
        super().__init__(parent)
        self._table = table

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._table.frames)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        frame = self._table.frames[-1 - index.row()]
        gist = frame.events[0] if frame.events else frame.checked
        return f"{frame.step}   {say(gist, names_at(self._table, frame.step))}"


class FairPlaySheet(Sheet):
    def __init__(self, owner: QWidget, table: Table, services: Services | None = None) -> None:
        super().__init__(owner, tr("Fair play"), width=920)
        self._table = table
        self._services = services
        self._pages = QStackedWidget()
        self.fit_height(self._pages, 430)
        self._pages.addWidget(self._account(account := account_of(table)))
        self._made: dict[Callable[[], QWidget], int] = {}
        self._stories = Button("", lambda: self._turn_to(self._topics_page))
        self._deeper = Button("", lambda: self._turn_to(self._raw_page))
        self._label_buttons()
        code = Label(account.fingerprint, theme.SMALL, theme.MIST, wrap=True)
        self.body.addWidget(self._pages)
        self.body.addLayout(row((code, 1), self._stories, self._deeper))
        self._stories.setVisible(bool(account.dice or card_topics(table) or roll_topics(table)))
        self.open(self._deeper)

    def _account(self, account: Account) -> QWidget:
        lines = [self._line(check.count, check.text, *_SIGNS[check.tone]) for check in account.checks]
        columns = account.dice

        def paint(painter: QPainter, rect: QRectF) -> None:
            if columns:
                paint_figure(painter, rect, dice_chart(columns, rect.height()))

        chart = Picture(paint, 330)
        chart.setAccessibleName(", ".join(f"{column.face}: {column.rolled}" for column in columns))
        remark = Label(account.legend, theme.SMALL, theme.MIST, wrap=True)
        remark.setFixedWidth(330)
        checks = column(caption(tr("What this machine checked")), (Scroller(*lines, gap=10), 1))
        if buttons := doubts(self, self._services, self._table, Kind.CHIP):
            checks.addLayout(row(*buttons, None, gap=6))
        page = QWidget()
        dice = column(caption(tr("The dice so far")), (chart, 1), remark)
        summary = Label(account.summary, 15, theme.TONES[account.tone], wrap=True)
        column(summary, (row((checks, 1), dice, gap=28), 1), on=page, gap=18)
        return page

    @staticmethod
    def _line(count: str, text: str, shape: Icon, colour: str) -> QWidget:
        number, line = Label(count, colour=theme.LAMP, bold=True), QWidget()
        number.setMinimumWidth(44)
        number.setAlignment(RIGHT)
        row(sign(shape, colour), number, 2, (Label(text, 13, wrap=True), 1), on=line)
        return line

    def _raw_page(self) -> QWidget:
        steps, values = QListView(), RawValues()
        steps.setAccessibleName(tr("Steps"))
        steps.setUniformItemSizes(True)
        steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        steps.setModel(_Steps(self._table, steps))
        steps.selectionModel().currentRowChanged.connect(
            lambda index, _: values.setPlainText(self._raw(index.row()))
        )
        steps.setCurrentIndex(steps.model().index(0, 0))
        page = QWidget()
        row((steps, 2), (values, 3), on=page, gap=18)
        return page

    def _raw(self, position: int) -> str:
        frame, charter = self._table.frames[-1 - position], self._table.charter
        lines = [say(frame.checked), "", tr("Hash of the game up to this step"), frame.head.hex()]
        for part in frame.contributions:
            lines += [
                "",
                "— " + tr("Signed by {name}").format(name=isolated(charter.peer_name(part.peer))),
            ]
            for label, value in raw_values(part):
                lines += [label, value]
        return "\n".join(lines)

    def _topics_page(self) -> QWidget:
        lists = [(tr("Cards"), card_topics(self._table)), (tr("Rolls"), roll_topics(self._table))]
        page = QWidget()
        columns = ((column(caption(name), self._list(name, topics)), 1) for name, topics in lists if topics)
        hint = Label(tr("Choose one to see how it came about, and what was checked."), 15, wrap=True)
        column(hint, (row(*columns, gap=18), 1), on=page, gap=12)
        return page

    def _list(self, name: str, topics: Sequence[Topic]) -> QListWidget:
        def open_story(item: QListWidgetItem) -> None:
            if items.hasFocus():  # Some platforms report one click as both of these.
                follow(self, self._services, self._table, [topics[items.row(item)].subject])

        items = QListWidget()
        items.setAccessibleName(name)
        items.setUniformItemSizes(True)
        items.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        items.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        items.setIconSize(_ICON)
        items.setSpacing(3)
        icons = cache(lambda paint, value: QIcon(picture(_ICON, 2, lambda *on: paint(*on, value))))
        for topic in topics:
            dice = self._table.frames[topic.step].dice
            if topic.seat is not None:
                emblem = icons(paint_badge, self._table.charter.badges[topic.seat])
            else:
                emblem = icons(paint_die, dice[0][1]) if dice else icon(Icon.RING, theme.MIST)
            items.addItem(QListWidgetItem(emblem, topic.title))
        items.itemClicked.connect(open_story)
        items.itemActivated.connect(open_story)
        return items

    def _turn_to(self, make: Callable[[], QWidget]) -> None:
        """Or back to the account, if that page is up."""
        if make not in self._made:
            self._made[make] = self._pages.addWidget(make())
        page = 0 if self._pages.currentIndex() == self._made[make] else self._made[make]
        self._pages.setCurrentIndex(page)
        self._label_buttons()

    def _label_buttons(self) -> None:
        for button, make, label, shape in (
            (self._stories, self._topics_page, tr("Follow a card or a roll"), Icon.LIST),
            (self._deeper, self._raw_page, tr("Show the raw values"), Icon.EYE),
        ):
            is_up = self._made.get(make) == self._pages.currentIndex()
            button.relabel(tr("Back to plain words") if is_up else label, shape)
