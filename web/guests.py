"""The guest book: a party's tokens and who is on which phone, kept in the profile to outlast a crash."""

import hmac
import os
import secrets
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import replace

from p2p.causes import explain
from p2p.files import BadFile, make_private_folder, read_start, write_whole
from p2p.limits import MIB
from p2p.party_messages import person_id
from p2p.text import printable
from rules.game import Seat
from rules.phrases import Phrase, Refusal
from web import limits

__all__ = ["Entry", "GuestBook", "NoPhones", "new_token", "phone_of"]


class NoPhones(Phrase):
    DAMAGED = "The list of phones in {path} is damaged. Their seats are played at this machine."
    FULL = "This laptop has no room for another phone."
    TOO_FAST = "Too many phones have just joined. Try again in a few seconds."
    NOT_AT_A_TABLE = "Open or join a table first."


def new_token() -> str:
    return secrets.token_urlsafe(16)


def phone_of(token: str) -> bytes:
    """A phone goes by the hash of its own token, so the book holds nothing that opens a seat."""
    return sha256(token.encode()).digest()


class Entry(msgspec.Struct, frozen=True):
    tag: bytes
    name: str
    phone: bytes | None
    watches: bool = False
    removed: bool = False
    """She stays in the book, which keeps her cards off the laptop's screen."""
    claim: tuple[bytes, Seat] | None = None
    """The table and the bot's seat that she has asked for."""


class _Contents(msgspec.Struct, frozen=True):
    token: str
    cookie: str
    """Cookies know no ports, so each party's has a name of its own."""
    former_tokens: tuple[str, ...] = ()
    port: int | None = None
    secure: bool = False
    on: bool = False
    entries: tuple[Entry, ...] = ()


class GuestBook:
    """A change is stored before it holds. One that cannot be stored raises `Refusal`."""

    def __init__(self, profile: Path, scope: bytes, key: bytes) -> None:
        """`scope` is the id of a party or a table, and `key` is this machine's."""
        self.scope = scope
        self.certificate_file = profile / "phones" / f"{scope.hex()}.pem"
        self._file = self.certificate_file.with_suffix(".json")
        self._key = key
        self.contents = _Contents(new_token(), f"curtains-{os.urandom(4).hex()}")

    def read(self) -> None:
        if os.path.exists(self._file):  # noqa: PTH110, as `Path.exists` raises where it may not look.
            try:
                self.contents = msgspec.json.decode(read_start(self._file, MIB), type=_Contents)
            except (msgspec.DecodeError, UnicodeDecodeError):
                raise Refusal(NoPhones.DAMAGED(path=printable(str(self._file)))) from None

    @property
    def guests(self) -> list[Entry]:
        return [entry for entry in self.contents.entries if not entry.removed]

    def id_of(self, entry: Entry) -> bytes:
        return person_id(self._key, entry.tag)

    def with_id(self, person: bytes | None) -> Entry | None:
        return next((entry for entry in self.guests if self.id_of(entry) == person), None)

    def on_phone(self, phone: bytes) -> Entry | None:
        return next((entry for entry in self.contents.entries if entry.phone == phone), None)

    def admits(self, token: str, phone: bytes) -> bool:
        """A token that has been replaced still serves those who came by it."""
        known = self.on_phone(phone)
        former = self.contents.former_tokens if known and not known.removed else ()
        given = token.encode(errors="replace")
        return any(hmac.compare_digest(given, one.encode()) for one in (self.contents.token, *former))

    def add(self, name: str, phone: bytes, *, watches: bool) -> Entry:
        if len(self.guests) >= limits.GUESTS:
            raise Refusal(NoPhones.FULL())
        entry = Entry(os.urandom(16), name, phone, watches)
        self.change(entries=(*self.contents.entries, entry))
        return entry

    def amend(self, entry: Entry, **changes: object) -> None:
        entries = self.contents.entries
        self.change(
            entries=tuple(replace(one, **changes) if one.tag == entry.tag else one for one in entries)
        )

    def strike(self, entry: Entry) -> None:
        """For one who never sat down."""
        self.change(entries=tuple(one for one in self.contents.entries if one.tag != entry.tag))

    def renew_token(self) -> None:
        former = (*self.contents.former_tokens, self.contents.token)[-limits.FORMER_TOKENS :]
        self.change(token=new_token(), former_tokens=former)

    def change(self, **changes: object) -> None:
        contents, folder = replace(self.contents, **changes), self._file.parent
        try:
            make_private_folder(folder)
        except OSError as error:
            raise Refusal(BadFile.UNWRITABLE(path=printable(str(folder)), cause=explain(error))) from None
        write_whole(self._file, msgspec.json.encode(contents), 0o600)
        self.contents = contents
