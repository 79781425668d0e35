"""A record inside a web page, as the target of a link, and finding it again however the page was passed on.

Nothing else on a page is looked at, as anyone can edit it. A browser that saves a page writes its markup
anew, so the link is found by its first characters, which are more than any name on the page can have.

`email` and `html.unescape` are not used: a crafted file of 200 kB keeps the first busy for minutes, and
makes the second fail. Everything here is a pass over the bytes.
"""

import json
import re
from base64 import b64decode, encodebytes
from binascii import a2b_qp
from collections.abc import Iterator
from itertools import islice
from string import ascii_letters, digits

__all__ = ["LINK_START", "SNIFFED_BYTES", "as_link", "looks_like_a_page", "records_in"]

LINK_START = "data:application/vnd.swedish-curtains.record;base64,"
SNIFFED_BYTES = 4096

# It stops at the end of the attribute, or of a page that was cut short.
_LINK = re.compile(re.escape(LINK_START.encode()) + rb"([^\"'<]*)")
_MARKUP = re.compile(rb"<!doctype html|<html|^mime-version:|^bplist00", re.IGNORECASE | re.MULTILINE)
_MAIL = re.compile(rb"[!-9;-~]+:[ \t]")
_ENCODING = re.compile(rb"^content-transfer-encoding:\s{0,80}([\w-]{0,20})", re.IGNORECASE | re.MULTILINE)
_BLANK_LINE = re.compile(rb"\n\r?\n")
_MOST_LINKS = 16
_MOST_PARTS = 2000
_NO_DIGITS = bytes(set(range(256)) - set(f"{ascii_letters}{digits}+/".encode()))
_SPELLINGS = {
    form.format(code).encode(): bytes([code])
    for code in b"+/= \t\r\n"
    for form in ("&#{};", "&#x{:x};", "&#x{:X};", "&#x{:02x};", "&#x{:02X};", "%{:02x}", "%{:02X}")
} | {b"&plus;": b"+", b"&sol;": b"/", b"&equals;": b"=", b"&NewLine;": b"\n"}
"""How markup and addresses may write what is neither a letter nor a figure in a link."""


def as_link(record: bytes) -> str:
    """In short lines, which mail leaves alone and browsers join."""
    return f"{LINK_START}\n{encodebytes(record).decode()}".rstrip()


def looks_like_a_page(start: bytes) -> bool:
    """By its first bytes. A browser's single-file archive counts, and so does a saved mail."""
    start = _narrow(start[:SNIFFED_BYTES])
    return bool(_MARKUP.search(start) or start.startswith((b"Received:", b"Return-Path:", b"Delivered-To:")))


def records_in(page: bytes) -> set[bytes]:
    """Whatever claims to be one. A link that was changed or cut short gives a damaged record."""
    links = (link for text in _texts(_narrow(page)) for link in _LINK.finditer(text))
    return {_decoded(link[1]) for link in islice(links, _MOST_LINKS)}


def _narrow(data: bytes) -> bytes:
    return data.decode(json.detect_encoding(data), "replace").encode()


def _texts(data: bytes) -> Iterator[bytes]:
    """The data itself, or the parts of a mail or of a browser's archive, which is laid out like one."""
    first, *rest = _ENCODING.split(data, _MOST_PARTS) if _MAIL.match(data) else [data]
    yield first
    for encoding, part in zip(map(bytes.lower, rest[::2]), rest[1::2], strict=True):
        body = part[gap.end() :] if (gap := _BLANK_LINE.search(part)) else b""
        if encoding == b"base64":
            yield _from_base64(body.partition(b"\n--")[0])
        else:
            yield a2b_qp(body) if encoding == b"quoted-printable" else body


def _decoded(link: bytes) -> bytes:
    for spelling, character in _SPELLINGS.items() if b"&" in link or b"%" in link else ():
        link = link.replace(spelling, character)
    return _from_base64(link)


def _from_base64(text: bytes) -> bytes:
    kept = text.translate(None, _NO_DIGITS)
    return b64decode(kept[: len(kept) - (len(kept) % 4 == 1)] + b"==")
