"""The fair-play sheet: what this machine has checked, in plain words, and the raw values one click deeper."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFontDatabase, QTextOption
from PySide6.QtWidgets import QListView, QPlainTextEdit, QStackedWidget, QWidget

from gui import theme
from gui.art.canvas import RIGHT
from gui.art.icons import Icon
from gui.table.histogram import paint_histogram
from gui.widgets.basic import Button, Kind, Label, Picture, caption, sign
from gui.widgets.layout import Scroller, column, row
from gui.widgets.sheet import Sheet
from p2p.audit import raw_values
from p2p.updates import Table
from present.fair_play import Account, account_of
from present.screen import Tone
from present.words import isolated, say, tr

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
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
        return f"{frame.step}   {say(gist, self._table.charter.names)}"


class FairPlaySheet(Sheet):
    def __init__(self, owner: QWidget, table: Table) -> None:
        super().__init__(owner, tr("Fair play"), width=920)
        self._table = table
        self._pages = QStackedWidget()
        self.fit_height(self._pages, 430)
        self._pages.addWidget(self._account(account := account_of(table)))
        self._deeper = Button(tr("Show the raw values"), self._turn_page, Kind.PLAIN, Icon.EYE)
        code = Label(account.fingerprint, colour=theme.MIST)
        self.body.addWidget(self._pages)
        self.body.addLayout(row(code, None, self._deeper))
        self.open(self._deeper)

    def _account(self, account: Account) -> QWidget:
        lines = [self._line(check.count, check.text, *_SIGNS[check.tone]) for check in account.checks]
        columns = account.dice
        chart = Picture(lambda painter, rect: paint_histogram(painter, rect, columns), 330)
        chart.setAccessibleName(", ".join(f"{column.face}: {column.rolled}" for column in columns))
        remark = Label(account.legend, theme.SMALL, theme.MIST, wrap=True)
        remark.setFixedWidth(330)
        checks = column(caption(tr("What this machine checked")), (Scroller(*lines, gap=10), 1))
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
        steps, values = QListView(), QPlainTextEdit(readOnly=True)
        steps.setAccessibleName(tr("Steps"))
        steps.setUniformItemSizes(True)
        steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        steps.setModel(_Steps(self._table, steps))
        values.setAccessibleName(tr("Raw values"))
        values.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        fixed.setPixelSize(theme.SMALL)
        values.setFont(fixed)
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

    def _turn_page(self) -> None:
        if self._pages.count() == 1:
            self._pages.addWidget(self._raw_page())
        deeper = self._pages.currentIndex() == 0
        self._pages.setCurrentIndex(int(deeper))
        self._deeper.relabel(tr("Back to plain words") if deeper else tr("Show the raw values"), Icon.EYE)
