"""What every screen may draw on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from gui.phones import PhoneRemote
from gui.settings import Settings
from gui.sound import Speaker
from p2p.profile import Profile
from p2p.verify import Report

PageWriter: TypeAlias = Callable[[Report], bytes]
"""Makes the page to send. It lives with the phones' art, which the window may not import."""


@dataclass(frozen=True, slots=True)
class Services:
    profile: Profile
    interface: str | None
    settings: Settings
    speaker: Speaker
    phones: PhoneRemote = field(default_factory=PhoneRemote)
    write_page: PageWriter | None = None
    replayed: dict[bytes, bytes] = field(default_factory=dict)
    """While a record is being replayed: its table's id, and its bytes."""

    def record_of(self, table: bytes) -> Callable[[], bytes]:
        """What fetches the record of the table with this id. That is slow: call it off the Qt thread."""
        record = self.replayed.get(table)
        return (lambda: record) if record else partial(self.profile.record, table)
