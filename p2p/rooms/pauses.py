"""Whether the table is paused. Each machine bounds the others' pauses itself, so none can trap the table."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import inf

from p2p import limits
from p2p.rates import Bucket, Buckets
from p2p.rooms.roster import Roster
from p2p.rooms.seat_refusals import denied
from p2p.seat_messages import Denial, News, Spell
from rules.game import Seat

__all__ = ["Pauses"]


@dataclass(slots=True)
class _Pause:
    spell: Spell
    until: float


class Pauses:
    def __init__(self, me: int | None, roster: Roster, news: Mapping[int, News]) -> None:
        self._me, self._roster, self._news = me, roster, news
        self.own: Spell | None = None
        self.ended: tuple[bytes, ...] = ()
        self.current: _Pause | None = None
        self._latest: dict[int, _Pause] = {}
        burst, per_second = limits.PAUSE_RATE
        self._own_allowance = Bucket(limits.PAUSE_RATE)
        # One more than an honest machine takes, as its pauses may arrive closer together than they began.
        self._allowances = Buckets((burst + 1, per_second))

    def begin(self, by: Seat, now: float) -> None:
        """Raises `Refusal`."""
        if not (self.current or self.own):
            if not self._own_allowance.take(now):
                raise denied(Denial.PAUSE)
            self.own = Spell(os.urandom(16), by)

    def end(self) -> None:
        self.own = None
        self.ended = tuple(
            news.pause.id for peer, news in self._news.items() if news.pause and peer != self._me
        )

    def update(self, now: float) -> None:
        """This machine's own pause must be among the news by now."""
        standing = list(self._standing(now))
        self.current = min(standing, key=lambda pause: pause.until, default=None)
        if all(pause.spell != self.own for pause in standing):
            self.own = None

    def elapsed(self, now: float) -> dict[bytes, float]:
        return {one.spell.id: limits.PAUSE_SECONDS - (one.until - now) for one in self._latest.values()}

    def set_back(self, elapsed: Mapping[bytes, float], now: float) -> None:
        for pause in self._latest.values():
            pause.until = min(pause.until, now + limits.PAUSE_SECONDS - elapsed.get(pause.spell.id, 0))

    def _standing(self, now: float) -> Iterator[_Pause]:
        position = self._roster.position
        for author, news in self._news.items():
            if not (spell := news.pause):
                continue
            if author not in self._latest or self._latest[author].spell != spell:
                is_allowed = self._allowances[author].take(now)
                self._latest[author] = _Pause(spell, now + limits.PAUSE_SECONDS if is_allowed else -inf)
            pause = self._latest[author]
            if any(spell.id in self._news[peer].ended for peer in self._news.keys() & position.playing):
                pause.until = -inf
            if now < pause.until and position.hosts[spell.by] == author and self._roster.is_in_play(spell.by):
                yield pause
