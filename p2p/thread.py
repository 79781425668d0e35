"""The client on a thread of its own, for a window that needs the main one."""

import queue
import threading
from collections.abc import Callable
from typing import Protocol

from p2p.intents import Intent, Join, Open, Rejoin, Resume
from p2p.profile import Profile
from p2p.updates import Closed, Trouble, Update
from rules.phrases import Refusal


class Relay(Protocol):
    """Stands between a client and its player, on the client's thread, to serve others there too."""

    def attach(self, submit: Callable[[Intent], None], listener: Callable[[Update], None]) -> None:
        """Comes first, with the two ends."""

    def submit(self, intent: Intent) -> None: ...

    def hear(self, update: Update) -> None: ...

    async def close(self) -> None: ...


class ClientThread:
    """The listener is called on the client's thread. The methods may be called from any other."""

    def __init__(
        self,
        profile: Profile,
        interface: str | None,
        listener: Callable[[Update], None],
        relay: Relay | None = None,
    ) -> None:
        self._relay = relay
        self._profile = profile
        self._interface = interface
        self._listener = listener
        self._intents = queue.SimpleQueue[Intent | None]()
        self._wake: Callable[[], object] = lambda: None
        self._thread = threading.Thread(target=self._run, name="client", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def submit(self, intent: Intent) -> None:
        self._intents.put(intent)
        self._wake()

    def stop(self) -> None:
        """Save, hang up, and wait for the thread to end."""
        self._intents.put(None)
        self._wake()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        import asyncio  # Like all of the network, loaded here so that the window need not wait for it.

        try:
            asyncio.run(self._serve())
        except Refusal as refusal:
            self._listener(Trouble(refusal.reason))
            while intent := self._intents.get():
                if isinstance(intent, Open | Join | Rejoin | Resume):
                    self._listener(Closed(refusal.reason))

    async def _serve(self) -> None:
        import asyncio

        from p2p.client import Client

        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        relay = self._relay
        client = Client(self._profile, self._interface, relay.hear if relay else self._listener)
        if relay:
            relay.attach(client.submit, self._listener)
        loop.set_exception_handler(client.handle_loop_error)
        self._wake = lambda: loop.is_closed() or loop.call_soon_threadsafe(woken.set)
        try:
            while True:
                woken.clear()
                while not self._intents.empty():
                    if (intent := self._intents.get()) is None:
                        return
                    (relay or client).submit(intent)
                await woken.wait()
        finally:
            self._wake = lambda: None
            if relay:
                await relay.close()
            await client.close()
