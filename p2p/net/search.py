"""Turning a destination into somewhere to call, by the list of tables or by looking up host names."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from p2p.messages import Address
from p2p.net.addresses import LOOPBACK, resolve
from p2p.net.destination import BadDestination, Destination, named
from p2p.text import printable
from p2p.updates import Listing
from rules.phrases import Refusal

__all__ = ["Search", "resolve_all"]

_NAME_SECONDS = 3.0
_OTHER_READING_SECONDS = 1.5
# How long the list may take to show a second table of the name, once it shows one.
_SETTLE_SECONDS = 0.5


async def resolve_all(typed: Iterable[str]) -> list[Address]:
    """Raises the first one's `Refusal` if none of them is an address."""
    results = await asyncio.gather(*map(resolve, typed), return_exceptions=True)
    errors = [result for result in results if isinstance(result, BaseException)]
    for error in errors:
        if not isinstance(error, Refusal) or len(errors) == len(results):
            raise error
    return [address for result in results if isinstance(result, list) for address in result]


class Search:
    """Keeps the list of tables running for as long as the player or a search wants it."""

    def __init__(self, interface: str | None, list_tables: Callable[[bool], None]) -> None:
        self._interface = interface
        self._list_tables = list_tables
        self._tables: tuple[Listing, ...] = ()
        self._news = asyncio.Event()
        self._searches = 0
        self.is_browsing = False

    def browse(self, on: bool) -> None:
        self.is_browsing = on
        self._list_tables(on or self._searches > 0)

    def see(self, tables: tuple[Listing, ...]) -> None:
        self._tables = tables
        self._news.set()

    async def find(self, destination: Destination) -> Listing | list[Address]:
        """Raises `Refusal` within a few seconds, unless a name server takes longer."""
        if not destination.name:
            return await resolve_all(destination.addresses)
        is_sure = destination.is_guess or not (destination.addresses or destination.problem)
        found = await self._listed(destination.name, _NAME_SECONDS if is_sure else _OTHER_READING_SECONDS)
        name = printable(destination.name, 60)
        if len(found) > 1:
            raise Refusal(BadDestination.SEVERAL(name=name, addresses=tuple(one.address for one in found)))
        if found:
            return found[0]
        if destination.problem:
            raise Refusal(destination.problem)
        # A machine that keeps to itself has no business asking a name server about a guess.
        if destination.addresses and not (destination.is_guess and self._interface == LOOPBACK):
            with suppress(Refusal):
                return await resolve_all(destination.addresses)
        if names := tuple(f"“{table.name}”" for table in self._tables[:8]):
            raise Refusal(BadDestination.NOT_AMONG(name=name, names=names))
        raise Refusal(BadDestination.NONE_OPEN(name=name))

    async def _listed(self, name: str, seconds: float) -> list[Listing]:
        self._searches += 1
        try:
            if not self.is_browsing:
                self._list_tables(True)
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not named(name, self._tables):
                        self._news.clear()
                        await self._news.wait()
                await asyncio.sleep(_SETTLE_SECONDS)
        finally:
            self._searches -= 1
            if not self.is_browsing and not self._searches:
                self._list_tables(False)
        found = named(name, self._tables)
        return [table for table in found if not table.started] or found
