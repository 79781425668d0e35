"""The sheet that says why others cannot see or reach this machine."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.icons import Icon
from gui.widgets.basic import Button, Label, sign
from gui.widgets.layout import Scroller, refill, row
from gui.widgets.sheet import Sheet
from gui.workers import in_background
from present.words import say, tr

if TYPE_CHECKING:
    from p2p.doctor import Diagnosis

_SIGNS = {True: (Icon.TICK, theme.GOOD), False: (Icon.WARNING, theme.BAD), None: (Icon.INFO, theme.MIST)}


class DiagnosisSheet(Sheet):
    def __init__(self, owner: QWidget, interface: str | None) -> None:
        super().__init__(owner, tr("Network check"), width=680)
        self._interface = interface
        self._findings = Scroller(gap=12)
        self.fit_height(self._findings, 310)
        self._again = Button(tr("Check again"), self._check)
        self.body.addWidget(self._findings)
        self.body.addLayout(row(None, self._again))
        self._check()
        self.open()

    def _check(self) -> None:
        self.setFocus()
        self._again.setEnabled(False)
        refill(self._findings.items, [Label(tr("Listening to the network…"), colour=theme.MIST)])
        in_background(self, self._diagnose, self._show)

    def _diagnose(self) -> Sequence["Diagnosis"]:
        from p2p.doctor import Found, diagnose  # Loads the network's libraries, so not on the Qt thread.

        # It is this very window that holds the usual port.
        return [found for found in diagnose(self._interface) if found.message.code is not Found.PORT_BUSY]

    def _show(self, findings: Sequence["Diagnosis"]) -> None:
        lines = [QWidget() for _ in findings]
        for line, finding in zip(lines, findings, strict=True):
            row(sign(*_SIGNS[finding.ok], 20), (Label(say(finding.message), wrap=True), 1), on=line, gap=12)
        refill(self._findings.items, lines)
        self._again.setEnabled(True)
