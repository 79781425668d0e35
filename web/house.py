"""What the phones of one party have in common: its guest book, its news, and the way to the client."""

import asyncio
import hmac
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import ParamSpec

from p2p.charter import Charter
from p2p.intents import (
    CallForStandIn,
    GiveBack,
    Intent,
    Nudge,
    Pause,
    RemovePerson,
    Say,
    Sit,
    SitOut,
    StandIn,
    TakeSeat,
)
from p2p.rates import Bucket
from p2p.rooms.seat_refusals import NoLoan
from p2p.standings import Standings
from p2p.text import tidy
from p2p.updates import Chat, Device, Lobby, Nudged, Party, Table, Trouble, Update, Verdict
from present.picture import badge_art
from rules.game import AnyGame
from rules.phrases import Message, Refusal
from web import limits
from web.guests import Entry, GuestBook, NoPhones, new_token
from web.outbox import Outbox
from web.sharing import seat_of
from web.views import parts
from web.visitor import Visitor

__all__ = ["House"]

_CHAT_LINES = 40
_PASSES_FOR_A_TAP = 5
_P = ParamSpec("_P")


class House:
    def __init__(
        self,
        book: GuestBook,
        charter: Charter,
        ask: Callable[[Intent], Message | None],
        changed: Callable[[], None],
    ) -> None:
        """`ask` submits an intent, and gives the reason if it is refused at once."""
        self.book = book
        self.party: Party | None = None
        self.table: Table | None = None
        self.has_moved_on = False
        """Whether the laptop has left that table for the lobby."""
        self.is_closing = False
        """Set for the last view of an evening that is over."""
        self.chat: tuple[parts.LogLine, ...] = ()
        self.move: tuple[bytes, str] | None = None
        """The guest whose seat is on offer to another phone, and the code for it."""
        self.stale: dict[Visitor, None] = {}
        self._charter = charter
        self._ask = ask
        self._changed = changed
        self._visitors: dict[bytes, Visitor] = {}
        self._joins = Bucket(limits.JOIN_RATE)
        self._showing: asyncio.Task[None] | None = None

    @property
    def game(self) -> AnyGame:
        return self._charter.game

    @property
    def title(self) -> str:
        return self._charter.terms.name

    @property
    def keeper(self) -> str:
        """The name by which the laptop goes."""
        if self.party:
            return self.party.station(self.party.me).name
        me = self.table.me if self.table else None
        return "?" if me is None else self._charter.peer_name(me)

    @property
    def standings(self) -> Standings:
        return self.party.standings if self.party else Standings()

    def is_here(self, entry: Entry) -> bool:
        return entry.phone in self._visitors and bool(self._visitors[entry.phone].outboxes)

    def hear(self, update: Update) -> None:
        match update:
            case Party():
                is_first, self.party, self._charter = self.party is None, update, update.lobby.charter
                for visitor in self._visitors.values() if is_first else ():
                    asyncio.get_running_loop().call_soon(self.guarded, self.greet, visitor, "")
            case Lobby():
                self.has_moved_on = True
                self.table = (
                    self.table if self.table and self.table.verdict is not Verdict.UNFINISHED else None
                )
            case Table():
                before, self.table, self.has_moved_on = self.table, update, False
                self._drop_spent_claims(before, update)
            case Chat(name, text):
                art = "" if update.badge is None else badge_art(update.badge)
                line = parts.LogLine(
                    text, art, name=name, number=self.chat[-1].number + 1 if self.chat else 1
                )
                self.chat = (*self.chat, line)[-_CHAT_LINES:]
            case Nudged() | Trouble():
                for visitor in self._visitors.values():
                    asyncio.get_running_loop().call_soon(visitor.hear, update)
                return
        self.mark_stale(*self._visitors.values())

    def mark_stale(self, *visitors: Visitor) -> None:
        self.stale |= dict.fromkeys(visitors)
        if self.stale and not self._showing:
            self._showing = asyncio.create_task(self._show_the_stale())

    def guarded(self, work: Callable[_P, None], *args: _P.args, **keywords: _P.kwargs) -> None:
        """A bug that one phone runs into is reported, and the others play on."""
        try:
            work(*args, **keywords)
        except Exception as error:
            asyncio.get_running_loop().call_exception_handler({"message": "A phone", "exception": error})

    def open(self, token: str, phone: bytes, outbox: Outbox) -> Visitor:
        visitor = self._visitors[phone] = self._visitors.get(phone) or Visitor(self, phone)
        visitor.token = token
        visitor.outboxes.append(outbox)
        for oldest in visitor.outboxes[: -limits.SOCKETS_PER_PHONE]:
            oldest.end()
            visitor.lose(oldest)
        self._changed()
        return visitor

    def shut(self, phone: bytes, outbox: Outbox) -> None:
        if visitor := self._visitors.get(phone):
            visitor.lose(outbox)
            if not visitor.outboxes and not visitor.entry:
                self._visitors.pop(phone).stand_up()
            self._changed()

    @property
    def is_still_showing(self) -> bool:
        """Whether a page that is open has yet to see how the table stands."""
        sittings = (one.sitting for one in self._visitors.values() if one.outboxes and one.sitting)
        return bool(self.stale) or any(sitting.screen.beats for sitting in sittings)

    def close(self) -> None:
        """Unless the evening is over, the pages go on calling."""
        party, table = self.party, self.table
        is_decided = table is not None and table.verdict is not Verdict.UNFINISHED
        was_the_last = party is None or 0 < party.planned <= len(party.games)
        self.is_closing = bool(party and party.ended) or (is_decided and was_the_last)
        for visitor in self._visitors.values():
            if self.is_closing:
                self.guarded(visitor.skip_to_the_end)
                self.guarded(visitor.show)
            visitor.stand_up()
            for outbox in visitor.outboxes:
                outbox.end()
        self._visitors.clear()
        self.stale.clear()
        self.is_closing = False

    def greet(self, visitor: Visitor, code: str) -> None:
        """A party that the laptop has come back to has forgotten its phones. Raises `Refusal`."""
        if (removed := visitor.entry) and removed.removed and visitor.token == self.book.contents.token:
            self.book.amend(removed, phone=None)  # She has been shown the new code.
        if self.move and hmac.compare_digest(code.encode(), self.move[1].encode()):
            self._hand_over(self.move[0], visitor)
        entry = visitor.entry
        is_listed = self.party is None or any(guest.id == visitor.person for guest in self.party.guests)
        if entry and not entry.removed and not is_listed and (why := self._sit(entry)):
            visitor.refuse(why)

    def admit(self, visitor: Visitor, name: str, *, watches: bool) -> None:
        """Raises `Refusal`."""
        name = tidy(name)
        if visitor.token != self.book.contents.token:
            return
        if not self._joins.take(time.monotonic()):
            raise Refusal(NoPhones.TOO_FAST())
        entry = self.book.add(name, visitor.phone, watches=watches)
        if why := self._sit(entry):
            self.book.strike(entry)
            raise Refusal(why)
        self._changed()

    def ask(self, visitor: Visitor, intent: Intent) -> None:
        if not (entry := visitor.entry) or entry.removed:
            return
        try:
            if isinstance(intent, TakeSeat):
                self._take_seat(entry, intent)
            elif why := self._ask(self._in_her_name(intent, entry)):
                raise Refusal(why)
            elif isinstance(intent, SitOut):
                self.book.amend(entry, watches=intent.on)
                self._changed()
        except Refusal as refusal:
            visitor.refuse(refusal.reason)

    def offer_move(self, person: bytes | None) -> None:
        self.move = (person, new_token()) if person and self.book.with_id(person) else None
        self._changed()

    def remove(self, entry: Entry) -> None:
        """Raises `Refusal`."""
        self.book.amend(entry, removed=True)
        self.book.renew_token()
        self.move = None
        table = self.table
        if (
            table
            and table.verdict is Verdict.UNFINISHED
            and (seat := seat_of(table, self.book, entry)) is not None
        ):
            self._ask(GiveBack(seat) if seat in table.borrowed else StandIn(seat))
        self._ask(RemovePerson(self.book.id_of(entry)))
        self.mark_stale(*self._visitors.values())
        self._changed()

    async def _show_the_stale(self) -> None:
        """One at a time, with room between them to read a tap and answer it."""
        while visitor := next(iter(self.stale), None):
            self.guarded(visitor.show)
            self.stale.pop(visitor, None)
            for _ in range(_PASSES_FOR_A_TAP):
                await asyncio.sleep(0)
        self._showing = None

    def _sit(self, entry: Entry) -> Message | None:
        if not self.party:
            return None
        why = self._ask(Sit(entry.name, device=Device.PHONE, tag=entry.tag))
        return why or (self._ask(SitOut(True, self.book.id_of(entry))) if entry.watches else None)

    def _in_her_name(self, intent: Intent, entry: Entry) -> Intent:
        if isinstance(intent, Nudge | CallForStandIn | Pause) and self.table:
            return replace(intent, by=seat_of(self.table, self.book, entry))
        if isinstance(intent, Say) and not self.party:  # There, a machine has only one voice.
            return Say(f"{entry.name}: {intent.text}")
        return intent

    def _take_seat(self, entry: Entry, intent: TakeSeat) -> None:
        """The claim is stored first, so that the laptop's screen is never handed the seat."""
        table = self.table
        if not table or intent.seat not in table.borrowable:
            raise Refusal(NoLoan.NOT_FREE())
        claim = (table.id, intent.seat)
        if any(other.claim == claim for other in self.book.guests if other != entry):
            raise Refusal(NoLoan.NOT_FREE())
        self.book.amend(entry, claim=claim)
        if why := self._ask(replace(intent, tag=entry.tag)):
            self.book.amend(entry, claim=None)
            raise Refusal(why)

    def _drop_spent_claims(self, before: Table | None, table: Table) -> None:
        def claimed(table: Table) -> set[tuple[bytes, int]]:
            return {
                (table.id, seat) for seat in (*table.borrowed, *([table.asking.seat] if table.asking else ()))
            }

        spent = claimed(before) - claimed(table) if before and before.id == table.id else ()
        for entry in self.book.contents.entries:
            if entry.claim in spent:
                with suppress(Refusal):  # A claim that stays only keeps a seat from the laptop's screen.
                    self.book.amend(entry, claim=None)

    def _hand_over(self, person: bytes, visitor: Visitor) -> None:
        entry, own = self.book.with_id(person), visitor.entry
        if entry and entry != own:
            if own:
                self.book.amend(own, phone=None)
            self.book.amend(entry, phone=visitor.phone)
            visitor.stand_up()
            if old := self._visitors.get(entry.phone or b""):
                old.has_moved = True
                old.stand_up()
                self.mark_stale(old)
        self.offer_move(None)
