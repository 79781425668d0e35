"""Buttons for what a lobby offers. They ask first where the offer says so."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.art.icons import Icon
from gui.widgets.basic import Button, Kind
from gui.widgets.sheet import ask
from p2p.intents import Intent
from present.lobby import Offer

__all__ = ["OfferButton", "take"]

Submit = Callable[[Intent], object]


def take(owner: QWidget, offer: Offer, submit: Submit) -> None:
    if question := offer.question:
        ask(owner, question.title, question.text, question.verb, partial(submit, offer.intent))
    else:
        submit(offer.intent)


class OfferButton(Button):
    """Hidden while it has no offer."""

    def __init__(
        self, submit: Submit, kind: Kind = Kind.PLAIN, shape: Icon | None = None, *, bare: bool = False
    ) -> None:
        super().__init__("", self._take, kind, shape, bare=bare)
        self._submit = submit
        self._offer: Offer | None = None

    def offer(self, offer: Offer | None) -> None:
        self._offer = offer
        if offer:
            self.relabel(offer.label, self._shape)
            self.setEnabled(offer.enabled)
        if self.parentWidget():
            self.setVisible(offer is not None)

    def _take(self) -> None:
        if self._offer:
            take(self.window(), self._offer, self._submit)
