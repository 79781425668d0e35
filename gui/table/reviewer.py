"""Works out a game's review off the Qt thread, once for all who ask.

The ending asks again as each machine's key arrives, and so does the replay. In a long game each answer takes
seconds, during which the window and the network have to share the interpreter with it.
"""

from collections.abc import Callable
from threading import Lock

from PySide6.QtCore import QObject
from shiboken6 import isValid

from gui.workers import in_background
from p2p.updates import Table
from present.languages import spoken
from present.review import Review, review_of

__all__ = ["look_back"]

_one_at_a_time = Lock()
_latest: dict[object, Review] = {}


def look_back(owner: QObject, table: Table, done: Callable[[Review], object]) -> None:
    """Nothing is worked out for an owner that has gone by its turn."""
    facts = (table.frames[-1].head, frozenset(table.opened.items()), spoken())

    def work() -> Review | None:
        with _one_at_a_time:
            if facts not in _latest and isValid(owner):
                _latest.clear()
                _latest[facts] = review_of(table)
            return _latest.get(facts)

    in_background(owner, work, lambda review: review and done(review))
