"""One phone, with any number of tabs: takes what its page sends, and shows it the result."""

import time
from itertools import count
from typing import TYPE_CHECKING

from p2p.intents import PartyIntent, Say
from p2p.rates import Bucket
from p2p.rooms.chat import BadChat
from p2p.updates import Nudged, Trouble, Verdict
from present.languages import ENGLISH, best_of, speaking
from present.presenter import Cue, Response
from present.screen import Command, Tap
from present.touch import touching
from present.words import say
from rules.game import AnyGame
from rules.phrases import Message, Refusal
from web import limits
from web.effort import Effort
from web.guests import Entry
from web.messages import Fit, Hello, Join, Peek, PhoneMessage, Ping, Press, Speak
from web.outbox import Outbox
from web.reading import Reading, ReadingTap
from web.sharing import for_phone
from web.sitting import Pace, Sitting
from web.taps import Taps
from web.tips import Tips
from web.views.compose import compose
from web.views.controls import PageCommand, Topic
from web.views.parts import Signal, SignalKind

if TYPE_CHECKING:
    from web.house import House

__all__ = ["Visitor"]

_SIGNALS_KEPT = 4
_CUES = {Cue.TURN: SignalKind.TURN, Cue.NUDGE: SignalKind.NUDGE, Cue.WIN: SignalKind.WIN}


class Visitor:
    def __init__(self, house: "House", phone: bytes) -> None:
        self.house = house
        self.phone = phone
        self.token = ""
        """The party's token by which she last came."""
        self.outboxes: list[Outbox] = []
        self.allowance = Bucket(limits.MESSAGE_RATE)
        """For all her tabs, so that calling again buys nothing."""
        self.effort = Effort()
        self.taps = Taps()
        self.tips = Tips()
        self.language = ENGLISH
        self.pace = Pace.NORMAL
        self.sitting: Sitting | None = None
        self.topic: Topic | None = None
        self.reading = Reading()
        self.signals: tuple[Signal, ...] = ()
        self.has_moved = False
        self._tall = False
        self._left: bytes | None = None
        """The table whose end she has seen enough of."""
        self._signal_numbers = count(1)
        self._chat = Bucket(limits.CHAT_RATE)

    @property
    def entry(self) -> Entry | None:
        return self.house.book.on_phone(self.phone)

    @property
    def person(self) -> bytes:
        return self.house.book.id_of(entry) if (entry := self.entry) else b""

    @property
    def game(self) -> AnyGame:
        return self.sitting.table.charter.game if self.sitting else self.house.game

    def receive(self, outbox: Outbox, message: PhoneMessage) -> None:
        if isinstance(message, Ping):
            outbox.tell_time()
        elif outbox in self.outboxes and outbox.has_greeted != isinstance(message, Hello):
            outbox.has_greeted = True
            try:
                self._take(outbox, message)
            except Refusal as refusal:
                self.refuse(refusal.reason)
            self.show()

    def show(self) -> None:
        """Catch up with the house, and send every tab the result."""
        if outboxes := [outbox for outbox in self.outboxes if outbox.has_greeted]:
            self._catch_up()
            with speaking(self.language), touching():
                view = compose(self)
            for outbox in outboxes:
                outbox.show(view)
                if view.final:
                    outbox.end()
        self.house.stale.pop(self, None)

    def hear(self, update: Trouble | Nudged) -> None:
        """Not even a new view may follow from another seat's refused move."""
        if self.sitting and (isinstance(update, Nudged) or update.seat in self.sitting.table.mine):
            self.sitting.follow(update)

    def refuse(self, reason: Message) -> None:
        with speaking(self.language):
            self._signal(SignalKind.REFUSAL, say(reason, self.sitting.table.names if self.sitting else ()))
        self.house.mark_stale(self)

    def lose(self, outbox: Outbox) -> None:
        """A finger that held the cards can no longer say that it has let go."""
        if outbox in self.outboxes:
            self.outboxes.remove(outbox)
            if self.sitting:
                self.sitting.tap(Command.HIDE)

    def skip_to_the_end(self) -> None:
        self._catch_up()
        self._tap(Command.SKIP)

    def stand_up(self) -> None:
        if self.sitting:
            self.sitting.close()
        self.sitting = None

    def _take(self, outbox: Outbox, message: PhoneMessage) -> None:
        entry = self.entry
        match message:
            case Hello(languages, tall, seat):
                if (language := best_of(languages)) != self.language:
                    self.stand_up()
                outbox.inflates = message.inflates
                self.language, self._tall, self.has_moved = language, tall, False
                self.house.greet(self, seat)
                if len(self.outboxes) == 1:
                    self.skip_to_the_end()
            case Fit(tall):
                self._tall = tall
            case Join(name, watch) if not entry and not self.has_moved:
                self.house.admit(self, name, watches=watch)
            case _ if not entry or entry.removed:
                pass
            case Press(number, view) if (tap := self.taps.take(number, view)) is not None:
                self._tap(tap)
            case Peek(on):
                self._tap(Command.PEEK if on else Command.HIDE)
            case Speak(text):
                if not self._chat.take(time.monotonic()):
                    raise Refusal(BadChat.TOO_FAST())
                self.house.ask(self, Say(text, self.person))

    def _tap(self, tap: Tap) -> None:
        if isinstance(tap, Pace):
            self.pace = tap
            return
        if isinstance(tap, ReadingTap):
            if self.sitting:
                self.topic = Topic.PROOF
                with speaking(self.language):
                    self.reading.take(self.sitting.table, tap)
            return
        self.topic = tap if isinstance(tap, Topic) else self.topic if tap is Command.SKIP else None
        if tap is PageCommand.LEAVE_TABLE and self.sitting:
            self._left = self.sitting.table.id
        elif tap is PageCommand.GOT_IT:
            self.tips.put_away()
        elif tap is PageCommand.NO_MORE_TIPS:
            self.tips.on = False
        elif isinstance(tap, PartyIntent):
            self.house.ask(self, tap)
        elif self.sitting and not isinstance(tap, Topic | PageCommand):
            self.sitting.tap(tap)

    def _catch_up(self) -> None:
        table, entry = self.house.table, self.entry
        if not entry or entry.removed or (self.sitting and self.sitting.table.id == self._left):
            self.stand_up()
        seen = for_phone(table, self.house.book, entry) if table and entry and not entry.removed else None
        if self.sitting and not (seen and seen.id == self.sitting.table.id):
            # Only a seat in the next game closes the end that she is looking at.
            is_over = self.sitting.table.verdict is not Verdict.UNFINISHED
            if not is_over or (seen and seen.mine):
                self.stand_up()
        if not self.sitting and entry and seen and seen.id != self._left and not self.house.has_moved_on:
            self.topic = None
            self.sitting = Sitting(seen, entry.name, self.language, self.pace, self._answer)
            self.sitting.follow(seen)
        if sitting := self.sitting:
            sitting.pace = self.pace
            sitting.fit(tall=self._tall)
            sitting.go_on()
            if seen and seen.id == sitting.table.id and seen != sitting.table:
                sitting.follow(seen)

    def _answer(self, response: Response) -> None:
        for cue in response.cues:
            self._signal(_CUES[cue])
        for kind, text in ((SignalKind.REFUSAL, response.refusal), (SignalKind.REMARK, response.remark)):
            if text:
                self._signal(kind, text)
        for intent in response.intents:
            self.house.ask(self, intent)
        self.house.mark_stale(self)

    def _signal(self, kind: SignalKind, text: str = "") -> None:
        self.signals = (*self.signals, Signal(next(self._signal_numbers), kind, text))[-_SIGNALS_KEPT:]
