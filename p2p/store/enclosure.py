"""A record inside a web page, as the target of a link, and finding it again however the page was passed on.

Nothing else on a page is looked at, as anyone can edit it. A browser that saves a page writes its markup
anew, so the link is found by its first characters, which are more than any name on the page can have.
"""

import html
import json
import re
from base64 import b64decode, encodebytes
from collections.abc import Iterator
from email import message_from_bytes
from itertools import islice
from urllib.parse import unquote

__all__ = ["LINK_START", "SNIFFED_BYTES", "as_link", "looks_like_a_page", "records_in"]

LINK_START = "data:application/vnd.swedish-curtains.record;base64,"
SNIFFED_BYTES = 4096

# It stops at the end of the attribute, or of a page that was cut short.
_LINK = re.compile(re.escape(LINK_START.encode()) + rb"([^\"'<]*)")
_MARKUP = re.compile(rb"<!doctype html|<html|^mime-version:|^bplist00", re.IGNORECASE | re.MULTILINE)
_MAIL = re.compile(rb"[!-9;-~]+:[ \t]")
_MOST_LINKS = 16
_MOST_PARTS = 2000
_NO_DIGIT = re.compile(r"[^A-Za-z0-9+/]")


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
    if not _MAIL.match(data) or data.count(b"\n--") > _MOST_PARTS:
        yield data
        return
    try:
        parts = [part.get_payload(decode=True) for part in message_from_bytes(data).walk()]
    except (RecursionError, ValueError):
        return
    yield from (part for part in parts if isinstance(part, bytes))


def _decoded(link: bytes) -> bytes:
    digits = _NO_DIGIT.sub("", unquote(html.unescape(link.decode("ascii", "replace"))))
    return b64decode(digits[: len(digits) - (len(digits) % 4 == 1)] + "==")
