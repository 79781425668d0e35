"""Whom a table is waiting for and for how long, as one machine sees it, and whether it can go on."""

from collections.abc import Collection

from p2p import limits
from p2p.core import drops
from p2p.core.ledger import Ledger
from p2p.core.presence import Presence
from p2p.core.view import Absence

__all__ = ["Waiting"]

WARNING_SECONDS = 90.0
"""After this long, on top of any turn timer, a machine warns its own player."""
GRACE_SECONDS = 30.0
"""This much later, the others are offered to play on."""
# A machine to which nobody has spoken for a couple of heartbeats may be the one that is gone.
_LONELY_SECONDS = 2.5


class Waiting:
    def __init__(self, ledger: Ledger, presence: Presence, me: int | None, now: float) -> None:
        self._ledger, self._log, self._ballot = ledger, ledger.log, ledger.ballot
        self._presence = presence
        self._me = me
        self._spoken_to = now
        self._in_touch_since = now
        """Time in which this machine was cut off or asleep is held against nobody."""
        self._blamed = frozenset[int]()
        self._blamed_at = self._forgiven_at = now
        self._step: object = None
        self._awaited_since: dict[int, float] = {}
        self._used_up: dict[int, float] = {}
        """The seconds for which each of the rest has kept this step waiting."""
        self._paused_at: float | None = None
        self._paused_for = 0.0
        """In this step. It is bounded, or a staller could pause for ever where nobody is there to end it."""

    def pause(self, on: bool, now: float) -> None:
        """Stop the clocks of those who are awaited, or start them again. Silence is timed as ever."""
        self._credit_pause(now)
        self._paused_at = now if on else None

    def hear(self, now: float) -> None:
        """To be called just before a peer's message is taken."""
        if now > self._spoken_to:
            self._notice_isolation(now)
            self._spoken_to = now

    def update(self, now: float) -> None:
        self._notice_isolation(now)
        self._credit_pause(now)
        best, me = self._log.best, self._me
        position = best.position
        # Votes that keep everyone are no progress, or a machine could buy time with them.
        if (step := (position.step - position.withdrawals, position.active)) != self._step:
            self._step, self._awaited_since, self._used_up, self._paused_for = step, {}, {}, 0.0
        awaited = best.awaited
        if me is not None and me in position.active and not self._ballot.is_settled(me, position):
            unwanted = self._awaited_since.keys() - self._ballot.latest[me].proposal.stayers
            awaited = self._ballot.holdouts(me, position) | unwanted
        if awaited != self._awaited_since.keys():
            self._await(awaited, now)

    def silent(self, now: float, seconds: float) -> frozenset[int]:
        """The others that have not been heard for this long, while they could have been."""
        return self._presence.away(now, seconds, since=self._in_touch_since)

    def stalled(self, now: float, seconds: float) -> frozenset[int]:
        """The others that are heard, but have kept the table waiting this long."""
        return self._awaited_for(now, seconds) - self._presence.away(now) - {self._me}

    def to_drop_for_stalling(self, now: float, seconds: float, beside: frozenset[int]) -> frozenset[int]:
        """The stalled machines, if a majority is left without them and those `beside`.

        A machine that votes for something else counts as stalled, so honest ones can come to blame each
        other. Then this one stands by its last choice for two spans, and gives all a fresh start of one.
        The first is the longer, so that machines whose clocks are out of step meet on one proposal.
        """
        stalled = self.stalled(now, seconds) if now - self._forgiven_at >= seconds else frozenset()
        if not stalled or self._are_enough(set(self._log.best.position.active) - beside - stalled):
            if stalled != self._blamed:
                self._blamed, self._blamed_at = stalled, now
        elif not (self._blamed and self._blamed <= stalled and now - self._blamed_at < 2 * seconds):
            self._blamed, self._forgiven_at, self._used_up = frozenset(), now, {}
        return self._blamed

    def overdue(self, now: float) -> frozenset[int]:
        """The stalled machines whose players have had their warning."""
        return self.stalled(now, self._patience + GRACE_SECONDS)

    def departed(self) -> frozenset[int]:
        """The active peers that have left or closed, and will never sign again."""
        gone = self._ballot.notices.keys() | self._ledger.closures.keys()
        return frozenset(gone.intersection(self._log.best.position.active))

    def could_go_on_without_me(self, now: float) -> bool:
        """Whether enough others have just been heard for a leave notice to be of use to them."""
        assert self._me is not None
        return self._are_enough(self._presence.heard(now) - self.departed(), leaving={self._me})

    def lacking(self, now: float) -> tuple[int, ...]:
        """Whom a machine that closes the table now was waiting for."""
        best = self._log.best
        others = set(best.position.active) - {self._me}
        return tuple(sorted(others - self._presence.heard(now) or others.intersection(self._awaited_since)))

    def is_hopeless(self) -> bool:
        """Whether the table waits for a machine that has closed it, and no majority is left to drop that."""
        best = self._log.best
        if not (self._ledger.closures and self._ledger.closures_at(best)):
            return False
        departed = self.departed()
        willing = set(best.position.active) - departed
        if not best.task and len(willing | best.countersigned.keys()) >= drops.witnesses(best.position):
            return False
        is_voting = self._me in willing and not self._ballot.is_settled(self._me or 0, best.position)
        return (is_voting or not best.awaited.isdisjoint(departed)) and not self._are_enough(willing)

    def absence(self, now: float) -> Absence:
        position, me = self._log.best.position, self._me
        leavers = self._ballot.leavers(position)
        closers = self.departed().intersection(self._ledger.closures)
        away = (self._presence.away(now) | leavers | closers).intersection(position.active)
        stalled = self.overdue(now) - away
        votes = self._ballot.open_votes(position)
        is_slow = me in self._awaited_for(now, self._patience) and len(position.active) > 1
        is_unwanted = me in position.active and any(
            me not in cast.proposal.stayers for cast in votes.values()
        )
        return Absence(
            away,
            can_play_on=self._ballot.proposal_without(position, away | stalled) is not None,
            needed=drops.quorum(position, leavers),
            voters=frozenset(
                peer for peer, cast in votes.items() if cast.proposal.stayers != position.active
            ),
            indispensable=not self._are_enough(position.active, leaving=() if me is None else (me,)),
            stalled=stalled,
            warned=is_slow or (is_unwanted and me in self._awaited_since),
            hopeless=self.is_hopeless(),
        )

    @property
    def _patience(self) -> float:
        return WARNING_SECONDS + self._ledger.timer(self._log.best)

    def _credit_pause(self, now: float) -> None:
        if self._paused_at is not None:
            seconds = min(now - self._paused_at, limits.PAUSE_SECONDS - self._paused_for)
            self._paused_at, self._paused_for = now, self._paused_for + seconds
            for peer, since in self._awaited_since.items():
                self._awaited_since[peer] = min(max(since, self._in_touch_since) + seconds, now)

    def _await(self, peers: frozenset[int], now: float) -> None:
        """Each clock runs only while its peer is awaited. A vote neither buys time nor costs another's."""
        for peer in self._awaited_since.keys() - peers:
            since = max(self._awaited_since.pop(peer), self._in_touch_since, self._forgiven_at)
            self._used_up[peer] = now - since
        for peer in peers - self._awaited_since.keys():
            self._awaited_since[peer] = now - self._used_up.pop(peer, 0)

    def _awaited_for(self, now: float, seconds: float) -> frozenset[int]:
        return frozenset(
            peer
            for peer, since in self._awaited_since.items()
            if now - max(since, self._in_touch_since) >= seconds
        )

    def _are_enough(self, peers: Collection[int], leaving: Collection[int] = ()) -> bool:
        position = self._log.best.position
        leavers = self._ballot.leavers(position).union(leaving)
        return len(set(position.active).intersection(peers) - leavers) >= drops.quorum(position, leavers)

    def _notice_isolation(self, now: float) -> None:
        away, active = self._presence.away(now), self._log.best.position.active
        if now - self._spoken_to > _LONELY_SECONDS or (away and not self._are_enough(set(active) - away)):
            self._in_touch_since = now
