"""Phones at a table without a window: the QR code in the terminal, and waiting for those who scan it."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from curtains.terminal import Terminal
from p2p.intents import Start
from p2p.updates import Device, Party
from present.phones import PhoneState, qr_code
from rules.phrases import Refusal, word

if TYPE_CHECKING:
    from curtains.headless import Visit

__all__ = ["PhoneNarrator", "gather_phones"]

_LOOK_SECONDS = 0.1
_HALVES = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


class PhoneNarrator:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._state = PhoneState()

    def tell(self, state: PhoneState) -> None:
        before, self._state, say = self._state, state, self._terminal.say
        if state.url and state.url != before.url:
            rows = qr_code(state.url)
            for upper, lower in zip(rows[::2], (*rows[1::2], rows[0]), strict=True):
                self._terminal.draw("".join(map(_HALVES.__getitem__, zip(upper, lower, strict=True))))
            say("On a phone, scan the code or open this. Its cards are kept on this machine.", aside=True)
            say(state.url, bold=True, aside=True)
        elif state.problem and before.guests and state.problem != before.problem:
            say(word(state.problem), "yellow", aside=True)


async def gather_phones(visit: "Visit", machines: int, phones: int, *, secure: bool) -> None:
    """Switch phones on, and start the first game once all have sat down."""
    visit.phones.switch(on=True, secure=secure)
    asked = None
    while not visit.core:
        if problem := visit.phones.state.problem:
            raise Refusal(problem)
        if (party := visit.party) and party is not asked and _is_complete(party, machines, phones):
            asked = party
            visit.client.submit(Start())
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_SECONDS):
                await visit.catch_up()


def _is_complete(party: Party, machines: int, phones: int) -> bool:
    seated = [guest for guest in party.guests if guest.seat is not None]
    return (
        len(party.lobby.charter.peers) >= machines
        and sum(guest.device is Device.PHONE and guest.station == party.me for guest in seated) >= phones
        and all(guest.ready for guest in seated)
        and not (party.starting or party.lobby.obstacle)
    )
