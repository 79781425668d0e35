"""An invitation: where a table's opener listens and which key it must hold, as one word for a chat."""

import base64
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import ip_address

from p2p import limits
from p2p.messages import Address
from rules.phrases import Phrase, Refusal

__all__ = ["BadInvitation", "Invitation", "find_invitation"]

_PREFIX = "curtains-invite-"
_VERSION = 1
_ADDRESSES = 4
_KEY_BYTES = 32
_HEADER_BYTES = 2
_CHECKSUM_BYTES = 4
_PORT_BYTES = 2
# Base 32 has no character that a chat app takes for markup, and survives a change of case.
_GROUP_BYTES, _GROUP_LETTERS = 5, 8
_MARK = re.compile(r"curtains[-\u2010-\u2015\u2212]\W*invite")
# A double click selects only what follows the last hyphen. No table's name is this long.
_BARE = re.compile(rf"[a-z2-7]{{{limits.TABLE_NAME_CHARACTERS + 1},}}")
_LOOKALIKES = str.maketrans("018", "olb")


class BadInvitation(Phrase):
    CUT = "The invitation is cut short. Copy all of it again."
    CHANGED = "The invitation is mistyped, or a part of it is missing. Copy all of it again."
    NEWER = "The invitation comes from a newer copy of the game. Upgrade this copy."


@dataclass(frozen=True, slots=True)
class Invitation:
    """Holds no secret. In bytes: a version, the length in groups, the key, the addresses and a CRC-32."""

    key: bytes
    addresses: tuple[Address, ...]
    """Best first. Only a few are written, to keep it short."""

    def __str__(self) -> str:
        body = self.key + b"".join(map(_pack, self.addresses[:_ADDRESSES]))
        body += bytes(-(_HEADER_BYTES + len(body) + _CHECKSUM_BYTES) % _GROUP_BYTES)
        groups = (_HEADER_BYTES + len(body) + _CHECKSUM_BYTES) // _GROUP_BYTES
        content = bytes([_VERSION, groups]) + body
        return _PREFIX + base64.b32encode(content + _checksum(content)).decode().lower()


def find_invitation(text: str) -> Invitation | None:
    """The one in a message, however it was wrapped or quoted. Raises `Refusal` for a spoilt one."""
    text = unicodedata.normalize("NFKC", text).lower()
    unbroken = "".join(one for one in text if not one.isspace() and unicodedata.category(one) != "Cf")
    if mark := _MARK.search(unbroken):
        rest = unbroken[mark.end() :]
    elif bare := _BARE.search(text):
        rest = text[bare.start() :]
    else:
        return None
    letters = re.sub("[^a-z0-9]", "", rest).translate(_LOOKALIKES)
    version, groups = _decode(letters, 1)[:_HEADER_BYTES]
    data = _decode(letters, groups)  # The length is what tells it from any words that follow.
    content = data[:-_CHECKSUM_BYTES]
    if data[-_CHECKSUM_BYTES:] != _checksum(content):
        raise Refusal(BadInvitation.CHANGED())
    if version > _VERSION:
        raise Refusal(BadInvitation.NEWER())
    body = content[_HEADER_BYTES:]
    if not (addresses := tuple(_unpack(body[_KEY_BYTES:]))):
        raise Refusal(BadInvitation.CHANGED())
    return Invitation(body[:_KEY_BYTES], addresses[:_ADDRESSES])


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)


def _decode(letters: str, groups: int) -> bytes:
    if len(letters) < groups * _GROUP_LETTERS:
        raise Refusal(BadInvitation.CUT())
    try:
        return base64.b32decode(letters[: groups * _GROUP_LETTERS], casefold=True)
    except ValueError:
        raise Refusal(BadInvitation.CHANGED()) from None


def _pack(address: Address) -> bytes:
    """Its length, its bytes and its port. A zone would mean nothing on another machine."""
    packed = ip_address(address.host.partition("%")[0]).packed
    return bytes([len(packed)]) + packed + address.port.to_bytes(_PORT_BYTES)


def _unpack(data: bytes) -> Iterator[Address]:
    while any(data):
        size, end = data[0], 1 + data[0] + _PORT_BYTES
        port = int.from_bytes(data[1 + size : end])
        if size not in (4, 16) or len(data) < end or not port:
            raise Refusal(BadInvitation.CHANGED())
        yield Address(str(ip_address(data[1 : 1 + size])), port)
        data = data[end:]
