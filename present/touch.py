"""Whether the viewer has a touch screen, for the few texts that tell of keys or of pointing."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

__all__ = ["by_touch", "touching"]

_touching = ContextVar("touching", default=False)


def by_touch() -> bool:
    return _touching.get()


@contextmanager
def touching() -> Iterator[None]:
    before = _touching.set(True)
    try:
        yield
    finally:
        _touching.reset(before)
