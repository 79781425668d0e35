"""The party that a profile was last at, kept so that it can go back after a crash."""

import time
from contextlib import suppress
from pathlib import Path

from p2p import limits, wire
from p2p.files import read_start, write_whole
from p2p.messages import Contact
from p2p.party_messages import Bring, Roll
from p2p.wire import Count, Plain
from rules.phrases import Refusal

__all__ = ["KeptParty", "keep_party", "kept_party"]

_MAGIC = b"curtains party 1\n"
_EVENING_SECONDS = 12 * 3600


class KeptParty(Plain, frozen=True):
    roll: Roll
    said: Bring
    contacts: tuple[Contact, ...]
    left: bool
    """False for as long as the machine is there, and so also after a crash."""
    saved: Count

    @property
    def is_tonights(self) -> bool:
        return not self.roll.ended and abs(time.time() - self.saved) < _EVENING_SECONDS


def keep_party(folder: Path, party: KeptParty) -> None:
    """Raises `Refusal`. It holds the passcode."""
    write_whole(folder / "party", _MAGIC + wire.encode(party), 0o600)


def kept_party(folder: Path) -> KeptParty | None:
    """A file that cannot be read costs nothing: the party can be joined like any other."""
    with suppress(Refusal, wire.Malformed):
        return wire.decode(read_start(folder / "party", limits.MIB).removeprefix(_MAGIC), KeptParty)
    return None
