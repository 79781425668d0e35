"""Buttons for a screen's offers, the banner that holds some, and the sheet of the table's menu."""

from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.icons import Icon
from gui.widgets.basic import Button, Kind, Label, Panel, sign
from gui.widgets.layout import refill, row
from gui.widgets.sheet import Sheet, ask
from present.screen import Banner, Offer, Tap, Tone
from present.words import tr

__all__ = ["BannerBar", "MenuSheet", "OfferRow"]

_KINDS = {Tone.ACT: Kind.ACT, Tone.BAD: Kind.DANGER, Tone.QUIET: Kind.QUIET}


def _choose(owner: QWidget, offer: Offer, tap: Callable[[Tap], None]) -> None:
    if offer.question:
        kind = Kind.DANGER if offer.tone is Tone.BAD else Kind.ACT
        ask(owner, offer.label, offer.question, offer.label, partial(tap, offer.tap), kind)
    else:
        tap(offer.tap)


class OfferRow(QWidget):
    """Each button appears when its time has come."""

    def __init__(self, tap: Callable[[Tap], None]) -> None:
        super().__init__()
        self._tap = tap
        self._offers: Sequence[Offer] = ()
        self._shown: list[Offer] = []
        self._row = row(on=self, gap=6)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self.draw(self._offers))
        self.hide()

    def draw(self, offers: Sequence[Offer]) -> None:
        self._offers, now = offers, monotonic()
        if later := [offer.after for offer in offers if offer.after > now]:
            self._timer.start(round(1000 * (min(later) - now)) + 1)
        if (due := [offer for offer in offers if offer.after <= now]) != self._shown:
            self._shown = due
            refill(self._row, map(self._button, due))
            self.setVisible(bool(due))

    def _button(self, offer: Offer) -> Button:
        return Button(
            offer.label, partial(_choose, self, offer, self._tap), _KINDS.get(offer.tone, Kind.PLAIN)
        )


class BannerBar(Panel):
    def __init__(self, tap: Callable[[Tap], None]) -> None:
        super().__init__("raised")
        self._text = Label(size=13, wrap=True)
        self._buttons = OfferRow(tap)
        row(sign(Icon.INFO, theme.LAMP, 22), (self._text, 1), self._buttons, on=self, pad=9)
        self.hide()

    def draw(self, banner: Banner | None) -> None:
        self.setVisible(banner is not None)
        self._buttons.draw(banner.buttons if banner else ())
        if banner:
            self._text.setText(banner.text)
            self.dress("act" if banner.tone is Tone.ACT else "raised")


class MenuSheet(Sheet):
    def __init__(self, owner: QWidget, offers: Sequence[Offer], tap: Callable[[Tap], None]) -> None:
        super().__init__(owner, tr("Breaks and timers"), width=620)

        def choose(offer: Offer) -> None:
            self.dismiss()
            _choose(owner, offer, tap)

        self.body.setSpacing(6)
        buttons = [Button(offer.label, partial(choose, offer)) for offer in offers]
        for button, offer in zip(buttons, offers, strict=True):
            button.setMinimumWidth(max(one.sizeHint().width() for one in buttons))
            self.body.addLayout(row(button, (Label(offer.detail, 13, theme.MIST, wrap=True), 1), gap=12))
        self.open(buttons[0])
