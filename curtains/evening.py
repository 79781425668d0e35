"""Staying at a party without a window: getting ready after each game, and as its host, starting the next."""

import asyncio
import time
from contextlib import suppress

from curtains.headless import Visit
from p2p.intents import EndParty, Leave, PlayAgain, Ready, Start
from p2p.updates import Party, Verdict

__all__ = ["stay_for_the_evening"]

_LOOK_SECONDS = 0.25
_GRACE_SECONDS = 20.0
"""How long the next game waits for machines that were at the last."""
_FAREWELL_SECONDS = 15.0


async def stay_for_the_evening(visit: Visit) -> None:
    """At a table that belongs to no party, that is just its one game."""
    master, last_left = _Master(visit), None
    while not (visit.party and visit.party.ended):
        if visit.core is not last_left and visit.is_over:
            last_left = visit.core
            await visit.stay_to_the_end()
            if visit.party is None:
                return
            if last_left and visit.core is last_left:
                is_stuck = last_left.story.verdict is Verdict.UNFINISHED and not last_left.is_out
                visit.client.submit(Leave() if is_stuck and last_left.me is not None else PlayAgain())
        if party := visit.party:
            if not party.playing:
                visit.lobby.tell_standings()
            is_due = any(not one.ready for one in party.guests if one.station == party.me)
            if is_due and not party.playing and party.station(party.me).in_lobby:
                visit.client.submit(Ready())
            master.conduct(party)
        await _look(visit)
    if visit.core is not last_left:
        await visit.stay_to_the_end()
    give_up = time.monotonic() + _FAREWELL_SECONDS
    while visit.party and _is_needed(visit.party) and time.monotonic() < give_up:
        await _look(visit)
    visit.lobby.tell_standings(final=True)


async def _look(visit: Visit) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_LOOK_SECONDS):
            await visit.catch_up()


def _is_needed(party: Party) -> bool:
    """A guest may still lack a record, and only the host is sure to be linked with it."""
    if party.me == party.host:
        return any(not one.away and one.lacks_results for one in party.stations if one.key != party.me)
    return len(party.results) < len(party.games) and not party.host_is_away


class _Master:
    """Does what a host would click, whenever this machine is the host."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._expected: set[bytes] = set()
        self._possible_since: float | None = None
        self._answered: Party | None = None

    def conduct(self, party: Party) -> None:
        here = {one.station for one in party.guests if not party.station(one.station).away}
        if party.playing:
            self._expected, self._possible_since = (
                here | {one.key for one in party.stations if one.playing},
                None,
            )
        is_my_turn = party.me == party.host and party.station(party.me).in_lobby
        if not is_my_turn or party.playing or party.starting or party is self._answered:
            return
        if party.planned and len(party.games) >= party.planned:
            self._answered = party
            self._visit.client.submit(EndParty())
        elif self._may_start(party, here):
            self._answered = party
            self._visit.client.submit(Start())

    def _may_start(self, party: Party, here: set[bytes]) -> bool:
        """The first game of `host` starts by itself."""
        is_ready = all(one.ready for one in party.guests if one.seat is not None)
        if party.lobby.obstacle or not is_ready or (party.planned and not party.games):
            return False
        self._possible_since = self._possible_since or time.monotonic()
        is_short = len(here) < len(self._expected) or any(
            one.away for one in party.stations if one.key in self._expected
        )
        return not is_short or time.monotonic() - self._possible_since > _GRACE_SECONDS
