"""Stands between the client and the laptop's screen, and keeps the phones' seats from that screen.

It loads aiohttp, and opens a port, only when phones are switched on.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from p2p.charter import Charter
from p2p.intents import FinishAlone, Intent, RemovePerson
from p2p.profile import Profile
from p2p.updates import Chat, Closed, Lobby, Party, Table, Trouble, Update
from present.phones import PhoneGuest, PhoneState
from rules.game import Seat
from rules.phrases import Message, Refusal
from web.guests import GuestBook, NoPhones
from web.sharing import for_laptop, own_seats, phone_seats, seat_of

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

    from web.house import House

__all__ = ["Phones"]

_ENDING_SECONDS = 30.0


class Phones:
    """A `PhoneSwitch`."""

    def __init__(self, profile: Profile, interface: str | None, port: int | None = None) -> None:
        self.state = PhoneState()
        self._profile, self._interface, self._port = profile, interface, port
        self._watchers: list[Callable[[PhoneState], None]] = []
        self._loop: AbstractEventLoop | None = None
        self._house: House | None = None
        self._refusals: list[Message] | None = None
        """Set while a phone's intent is being carried out."""

    def attach(self, submit: Callable[[Intent], None], listener: Callable[[Update], None]) -> None:
        import asyncio

        from web.service import Service

        self._submit, self._tell = submit, listener
        self._key = self._profile.key
        self._service: Service = Service(self._interface, self._port, self._report)
        self._loop = asyncio.get_running_loop()

    def seats_in(self, charter: Charter) -> set[Seat]:
        """The phones' seats. It reads the book, as a table asks before its first update."""
        if not (scope := _scope(charter)):
            return set()
        book = GuestBook(self._profile.folder, scope, self._key)
        with suppress(Refusal):  # It is reported at that update.
            book.read()
        return {seat for entry in book.contents.entries for seat in own_seats(charter, book, entry)}

    async def let_them_see_the_end(self) -> None:
        import asyncio

        with suppress(TimeoutError):
            async with asyncio.timeout(_ENDING_SECONDS):
                while self._house and self._house.is_still_showing:
                    await asyncio.sleep(0.005)

    def _is_on_a_phone(self, person: bytes) -> bool:
        book = self._house.book if self._house else None
        return book is not None and any(book.id_of(entry) == person for entry in book.contents.entries)

    def watch(self, listener: Callable[[PhoneState], None]) -> None:
        self._watchers.append(listener)

    def switch(self, *, on: bool, secure: bool = False) -> None:
        self._later(partial(self._switch, on=on, secure=secure))

    def move(self, guest: bytes | None) -> None:
        if self._house:  # An offer is also withdrawn as its sheet closes with the party.
            self._later(lambda house: house.offer_move(guest))

    def remove(self, guest: bytes) -> None:
        self._later(lambda house: house.remove(entry) if (entry := house.book.with_id(guest)) else None)

    def submit(self, intent: Intent) -> None:
        house = self._house
        if house and isinstance(intent, RemovePerson) and house.book.with_id(intent.person):
            self.remove(intent.person)
        elif not (house and isinstance(intent, FinishAlone)) or self._attempt(self._carry_over, house):
            self._submit(intent)

    def hear(self, update: Update) -> None:
        if isinstance(update, Party | Table):
            self._enter(update)
        elif isinstance(update, Closed) or (
            isinstance(update, Lobby) and not update.charter.particulars.party
        ):
            self._leave()
        if not (house := self._house):
            self._tell(update)
            return
        house.hear(update)
        match update:
            case Table():
                self._tell(for_laptop(update, house.book))
            case Chat(person=bytes(person)) if self._is_on_a_phone(person):
                self._tell(replace(update, mine=False))
            case Trouble(seat=int(seat)) if house.table and seat in phone_seats(house.table, house.book):
                pass
            case Trouble(reason, error=None) if self._refusals is not None:
                self._refusals.append(reason)
            case _:
                self._tell(update)

    async def close(self) -> None:
        self._leave()
        await self._service.settled()

    def _later(self, work: Callable[["House"], None]) -> None:
        def on_the_loop() -> None:
            if self._house:
                self._attempt(work, self._house)
            else:
                self._tell(Trouble(NoPhones.NOT_AT_A_TABLE()))

        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(on_the_loop)

    def _attempt(self, work: Callable[["House"], None], house: "House") -> bool:
        try:
            work(house)
        except Refusal as refusal:
            self._tell(Trouble(refusal.reason))
            return False
        return True

    def _ask(self, intent: Intent) -> Message | None:
        outer, self._refusals = self._refusals, []
        try:
            self._submit(intent)
            return next(iter(self._refusals), None)
        finally:
            self._refusals = outer

    def _enter(self, update: Party | Table) -> None:
        """Phones that were on when this machine was last at the party come on again unasked."""
        from web.house import House

        charter = update.charter if isinstance(update, Table) else update.lobby.charter
        scope = _scope(charter) or update.id
        if not self._house or self._house.book.scope != scope:
            self._leave()
            self._house = house = House(
                GuestBook(self._profile.folder, scope, self._key), charter, self._ask, self._report
            )
            if self._attempt(lambda house: house.book.read(), house) and house.book.contents.on:
                self._service.run(house)
            self._report()

    def _leave(self) -> None:
        if self._house:
            self._house = None
            self._service.run(None)

    def _switch(self, house: "House", *, on: bool, secure: bool) -> None:
        """A phone's token is tied to the scheme, so changing that would cost every guest her seat."""
        contents = house.book.contents
        secure = contents.secure if house.book.guests else secure
        if (on, secure) != (bool(self.state.url), contents.secure):
            house.book.contents = structs.replace(contents, secure=secure)  # Stored as the server starts.
            if not on:
                house.book.change(on=False)
            self._service.run(house if on else None)

    def _carry_over(self, house: "House") -> None:
        """A game that is finished against bots names no people, so each phone claims its seat there."""
        if (table := house.table) and house.book.contents.entries:
            book = GuestBook(self._profile.folder, table.id, self._key)
            book.contents = house.book.contents
            for entry in book.contents.entries:
                seat = seat_of(table, house.book, entry)
                book.amend(entry, claim=None if seat is None else (table.id, seat))

    def _report(self) -> None:
        state = PhoneState()
        if house := self._house:
            book, origin = house.book, self._service.origin
            url = f"{origin}/{book.contents.token}/" if origin else ""
            moving, code = house.move if house.move and url else (None, "")
            guests = tuple(
                PhoneGuest(
                    person, one.name, house.is_here(one), one.watches, f"{url}#{code}" * (person == moving)
                )
                for one in book.guests
                for person in (book.id_of(one),)
            )
            state = PhoneState(url, book.contents.secure, guests, self._service.problem)
        if state != self.state:
            self.state = state
            for listener in self._watchers:
                listener(state)


def _scope(charter: Charter) -> bytes | None:
    """A game that goes on from a replay names its own people, and so takes over no phone's seat."""
    origin = charter.particulars.origin
    return origin.table if origin and not charter.particulars.people else charter.particulars.party
