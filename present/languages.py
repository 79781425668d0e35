"""The languages that there are catalogues for, and which of them is being spoken.

The choice is a context variable, so that viewers of different languages can share a thread.
"""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

__all__ = ["DOMAIN", "ENGLISH", "LOCALE", "best_of", "catalogue", "codes", "speak", "speaking", "spoken"]

ENGLISH = "en"
DOMAIN = "curtains"
LOCALE = Path(__file__).parent / "locale"

_spoken = ContextVar("language", default=ENGLISH)


@cache
def codes() -> tuple[str, ...]:
    return tuple(sorted({ENGLISH, *(path.parts[-3] for path in LOCALE.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))}))


def best_of(preferred: Iterable[str]) -> str:
    """The first that can be spoken of tags such as `de-AT`, or else English."""
    for tag in preferred:
        language, *_ = parts = tag.strip().replace("-", "_").split("_")
        for code in (f"{language.lower()}_{parts[-1].upper()}", language.lower()):
            if code in codes():
                return code
    return ENGLISH


def spoken() -> str:
    return _spoken.get()


def speak(code: str) -> None:
    """From now on, on this thread or in this task."""
    _spoken.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(before)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [code], fallback=True)
