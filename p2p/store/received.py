"""Getting a record's bytes out of a file as people receive it: under any name, zipped, or in a page."""

import io
import zlib
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from p2p import limits
from p2p.files import read_start
from p2p.record import MAGIC
from p2p.store.enclosure import SNIFFED_BYTES, looks_like_a_page, records_in
from p2p.text import printable
from rules.phrases import Phrase, Plural, Refusal

__all__ = ["BadArchive", "BadPage", "Received", "read_record", "receive"]

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08")
_OTHER_ARCHIVES = {
    b"\x1f\x8b": "gzip",
    b"7z\xbc\xaf": "7z",
    b"Rar!": "RAR",
    b"\xfd7zXZ": "xz",
    b"BZh": "bzip2",
}
_ENTRY_MARK = b"PK\x01\x02"
_ENTRIES = 2000
_ENCRYPTED_FLAG = 1
# The upper byte of the format's number tells a record from a text that begins with the same word.
_RECORD_START = MAGIC + b"\0"
_PAGE_TO_RECORD = 2
"""How much larger a page may be: the record takes a third more room there, beside the pictures."""


class BadArchive(Phrase):
    NO_RECORD = "The zip archive holds no game record. If it holds another archive, unpack it first."
    SEVERAL = Plural(
        "The zip archive holds {count} game records, such as {names}. Unpack it, and choose one.",
        one="The zip archive holds {count} game record, {names}. Unpack it.",
    )
    PASSWORD = "The zip archive is locked with a password. Unpack it first."
    METHOD = "The zip archive is packed in an unusual way. Unpack it first."
    TOO_BIG = "The zip archive holds more than {limit} MiB, which no game record needs."
    TOO_MANY = Plural(
        "The zip archive holds more than {limit} files. Unpack the record first.",
        one="The zip archive holds more than {limit} file. Unpack the record first.",
        blank="limit",
    )
    BROKEN = "The zip archive was cut short or changed. Ask for it again."
    OTHER_KIND = "The file is an archive of the kind {kind}. Unpack it first."


class BadPage(Phrase):
    NO_RECORD = (
        "The page holds no game record. It was cut short, or its link was taken out, or it never had one. "
        "Ask for the record itself."
    )
    SEVERAL = "The page holds more than one game record, so it was changed. Ask for the record itself."
    TOO_BIG = "The page is larger than {limit} MiB, which no page of a game is."


class Received(NamedTuple):
    record: bytes
    is_from_page: bool = False
    """Then nothing vouches for what else the page says."""


def read_record(path: Path) -> bytes:
    """Raises `Refusal` if the file, its archive or its page cannot be read, which is not the record's fault.

    What is neither an archive nor a page comes back as it is, for `Record.from_bytes` to judge.
    """
    return receive(path).record


def receive(path: Path) -> Received:
    """As `read_record`, and says where the record was."""
    room = _PAGE_TO_RECORD * limits.RECORD_BYTES
    data = read_start(path, room + 1)
    if kind := next((kind for start, kind in _OTHER_ARCHIVES.items() if data.startswith(start)), None):
        raise Refusal(BadArchive.OTHER_KIND(kind=kind))
    if not data.startswith((MAGIC, *_ZIP_STARTS)) and looks_like_a_page(data):
        if len(data) > room:
            raise Refusal(BadPage.TOO_BIG(limit=room // limits.MIB))
        return _only_record_on(data)
    if not data.startswith(_ZIP_STARTS):
        return Received(data[: limits.RECORD_BYTES + 1])
    if len(data) > limits.RECORD_BYTES:
        raise _too_big()
    if data.count(_ENTRY_MARK) > _ENTRIES:  # Counted here, as `ZipFile` builds an object for each at once.
        raise Refusal(BadArchive.TOO_MANY(limit=_ENTRIES))
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _only_record(archive)
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise Refusal(BadArchive.BROKEN()) from None


def _only_record_on(page: bytes) -> Received:
    records = records_in(page)
    if len(records) != 1:
        raise Refusal(BadPage.SEVERAL() if records else BadPage.NO_RECORD())
    return Received(records.pop(), is_from_page=True)


def _only_record(archive: ZipFile) -> Received:
    """Goes by content, so folders, notes and a Mac's `__MACOSX` entries are passed over alike."""
    names: dict[bytes, str] = {}
    room, obstacle, has_page = limits.RECORD_BYTES, None, False
    for entry in archive.infolist():
        if problem := _obstacle(entry):
            obstacle = problem
            continue
        with archive.open(entry) as file:
            start = file.read(SNIFFED_BYTES)
            is_record = start.startswith(_RECORD_START)
            if not is_record and not looks_like_a_page(start):
                continue
            if (room := room - entry.file_size) < 0:
                raise _too_big()
            # With a size, since an entry may inflate to far more than it declares.
            content = start + file.read(entry.file_size)
        for record in {content} if is_record else records_in(content):
            names.setdefault(record, entry.filename)
            has_page |= not is_record
    if len(names) > 1:
        shown = tuple(printable(name, 60) for name in names.values())[:3]
        raise Refusal(BadArchive.SEVERAL(count=len(names), names=shown))
    if not names:
        raise Refusal((obstacle or BadArchive.NO_RECORD)())
    return Received(next(iter(names)), has_page)


def _obstacle(entry: ZipInfo) -> BadArchive | None:
    if entry.flag_bits & _ENCRYPTED_FLAG:
        return BadArchive.PASSWORD
    # `zipfile` unpacks bzip2 and LZMA too, but with no bound on the memory that it takes.
    return None if entry.compress_type in (ZIP_STORED, ZIP_DEFLATED) else BadArchive.METHOD


def _too_big() -> Refusal:
    return Refusal(BadArchive.TOO_BIG(limit=limits.RECORD_BYTES // limits.MIB))
