"""A phone without a browser: it does on the wire what the page does, and counts the bytes."""

import asyncio
import json
import time
import zlib
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import aiohttp
from yarl import URL

PATIENCE_SECONDS = 60.0

Json = dict[str, Any]


def patched(old: Any, patch: Json) -> Any:
    """As `web/page/delta.js`."""
    if "set" in patch:
        return patch["set"]
    if "fields" in patch:
        return old | {name: patched(old.get(name), part) for name, part in patch["fields"].items()}
    items: list[Any] = []
    for run in patch["runs"]:
        if isinstance(run, list):
            items += old[run[0] : sum(run)]
        else:
            items.append(run["set"] if "set" in run else items[-1] | run)
    return items


def parts(value: Any, kind: str) -> list[Json]:
    """Every object of a kind, such as `Button`, anywhere in a view."""
    if isinstance(value, list):
        return [found for item in value for found in parts(item, kind)]
    if not isinstance(value, dict):
        return []
    return [value] * (value.get("is") == kind) + parts(list(value.values()), kind)


class Handset:
    def __init__(self, cookies: aiohttp.CookieJar | None = None) -> None:
        """With another's `cookies`, it is a second tab of that phone."""
        self.cookies = aiohttp.CookieJar(unsafe=True) if cookies is None else cookies
        self.http = aiohttp.ClientSession(cookie_jar=self.cookies, connector=aiohttp.TCPConnector(ssl=False))
        self.view: Json = {}
        self.heard: list[tuple[float, bytes]] = []
        self._pongs = 0
        self._chance = Random(1)
        self._news = asyncio.Event()
        self._reading: asyncio.Task[None] | None = None

    async def open(self, url: str, language: str = "en") -> None:
        address = URL(url)
        async with self.http.get(address) as page:
            page.raise_for_status()
        self.socket = await self.http.ws_connect(address / "socket", origin=str(address.origin()))
        self.view, self._reading = {}, asyncio.create_task(self._read())
        await self.ask(do="hello", languages=[language], seat=address.fragment, inflates=True)

    async def join(self, url: str, name: str, *, watch: bool = False) -> None:
        await self.open(url)
        await self.ask(do="join", name=name, watch=watch)

    async def close(self) -> None:
        if self._reading:
            await self.socket.close()
            await self._reading
        await self.http.close()

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def ask(self, **message: object) -> None:
        """Returns once the laptop has dealt with it, which a ping behind it shows."""
        await self.socket.send_json(message)
        await self.settle()

    async def settle(self) -> None:
        pongs = self._pongs
        await self.socket.send_json({"do": "ping"})
        await self.until(lambda: self._pongs > pongs or self.socket.closed)

    async def wait_for_the_game(self) -> None:
        await self.until(lambda: self.is_playing)

    async def press(self, offer: Json) -> None:
        await self.ask(do="press", tap=offer["tap"], view=self.view["number"])

    def button(self, label: str) -> Json | None:
        return next(
            (one for one in parts(self.view, "Button") if one["label"] == label and one.get("tap")), None
        )

    async def tap(self, *labels: str) -> None:
        for label in labels:
            await self.until(partial(self.button, label))
            await self.press(self.button(label) or {})

    @property
    def is_playing(self) -> bool:
        return bool(self.view) and self.view["body"]["is"] == "Play"

    def choose(self) -> Json | None:
        """On her turn: the button that the page calls for, or else a lit place, or else any button."""
        body = self.view["body"]
        if not body.get("act_now"):
            return None
        buttons = [one for one in body["buttons"] if one.get("tap") and one["label"] not in ("Undo", "Hint")]
        called_for = [one for one in buttons if one["tone"] == "act" and one["label"] != "Break out!"]
        lit = [one for one in body["board"]["places"] if one.get("light")]
        options = called_for or (lit if lit and self._chance.random() < 0.9 else buttons or lit)
        return self._chance.choice(options) if options else None

    async def _read(self) -> None:
        async for frame in self.socket:
            is_packed = frame.type is aiohttp.WSMsgType.BINARY
            data = frame.data if is_packed else frame.data.encode()
            if "now" in (message := json.loads(zlib.decompress(data) if is_packed else data)):
                self._pongs += 1
            else:
                self.heard.append((time.monotonic(), data))
                self.view = patched(self.view, message)
            self._news.set()
        self._news.set()
