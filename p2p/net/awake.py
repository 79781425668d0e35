"""Keeps this machine from sleeping, because every roll at a table needs every machine."""

import logging
import sys
import threading
from contextlib import AbstractContextManager, ExitStack, suppress

__all__ = ["Awake"]

_log = logging.getLogger(__name__)


class Awake:
    """Asks the system to stay awake. It may refuse, and a closed lid still sleeps."""

    def __init__(self) -> None:
        self._released: threading.Event | None = None
        # appnope is not thread-safe, and one hold may still be ending as the next begins.
        self._turn = threading.Lock()

    def hold(self, on: bool) -> None:
        """Returns at once and never raises. Repeating a call changes nothing."""
        if on and not self._released:
            released = threading.Event()
            # Both libraries must let go on the thread that took hold, and D-Bus may take seconds to answer.
            # As a daemon it cannot delay the exit, at which every system lets go by itself.
            with suppress(RuntimeError):  # No thread is to be had; the next call tries again.
                threading.Thread(target=self._hold_until, args=[released], name="awake", daemon=True).start()
                self._released = released
        elif not on and self._released:
            self._released.set()
            self._released = None

    def _hold_until(self, released: threading.Event) -> None:
        with self._turn, suppress(Exception), ExitStack() as holds:
            if released.is_set():
                return
            for request in (_no_sleep, _no_app_nap):
                try:
                    holds.enter_context(request())
                except Exception as error:
                    _log.info("This machine may doze off: %s", error)
            released.wait()


def _no_sleep() -> AbstractContextManager[object]:
    from wakepy import keep

    # The screen stays on too: a Windows laptop on battery goes into Modern Standby soon after its screen.
    return keep.presenting(on_fail="error")


def _no_app_nap() -> AbstractContextManager[object]:
    """macOS delays the timers of an app whose window is hidden, and so its heartbeats."""
    scope: AbstractContextManager[object] = ExitStack()
    if sys.platform == "darwin":
        import appnope

        scope = appnope.nope_scope(reason="Playing at a shared table")
    return scope
