"""Tasks that must last as long as the machine is on the network."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

__all__ = ["keep_running", "patience", "wait_for_news"]

_RESTART_SECONDS = 0.5


def keep_running(job: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
    """Run a job until it is cancelled. An error goes to the loop's handler, and the job begins again."""

    async def supervise() -> None:
        while True:
            try:
                await job()
            except Exception as error:
                context = {"message": "A job of the network failed, and begins again", "exception": error}
                asyncio.get_running_loop().call_exception_handler(context)
            await asyncio.sleep(_RESTART_SECONDS)

    return asyncio.create_task(supervise())


async def wait_for_news(news: asyncio.Event, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await news.wait()


def patience(failing_seconds: float) -> float:
    """How long to wait before trying again what has failed for so long: 3 s after a minute, 12 s at most."""
    return min(max(0.5, failing_seconds / 20), 12.0)
