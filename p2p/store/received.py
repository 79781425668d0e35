"""Getting a record's bytes out of a file as people receive it: under any name, and perhaps zipped."""

import io
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from p2p import limits
from p2p.files import read_start
from p2p.record import MAGIC
from p2p.text import printable
from rules.phrases import Phrase, Plural, Refusal

__all__ = ["BadArchive", "read_record"]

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


def read_record(path: Path) -> bytes:
    """Raises `Refusal` if the file or its archive cannot be read, which says nothing against the record.

    What is no archive comes back as it is, for `Record.from_bytes` to judge.
    """
    data = read_start(path, limits.RECORD_BYTES + 1)
    if kind := next((kind for start, kind in _OTHER_ARCHIVES.items() if data.startswith(start)), None):
        raise Refusal(BadArchive.OTHER_KIND(kind=kind))
    if not data.startswith(_ZIP_STARTS):
        return data
    if len(data) > limits.RECORD_BYTES:
        raise _too_big()
    if data.count(_ENTRY_MARK) > _ENTRIES:  # Counted here, as `ZipFile` builds an object for each at once.
        raise Refusal(BadArchive.TOO_MANY(limit=_ENTRIES))
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _only_record(archive)
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise Refusal(BadArchive.BROKEN()) from None


def _only_record(archive: ZipFile) -> bytes:
    """Goes by content, so folders, notes and a Mac's `__MACOSX` entries are passed over alike."""
    names: dict[bytes, str] = {}
    room, obstacle = limits.RECORD_BYTES, None
    for entry in archive.infolist():
        if problem := _obstacle(entry):
            obstacle = problem
            continue
        with archive.open(entry) as file:
            if file.read(len(_RECORD_START)) != _RECORD_START:
                continue
            if (room := room - entry.file_size) < 0:
                raise _too_big()
            # With a size, since an entry may inflate to far more than it declares.
            names.setdefault(_RECORD_START + file.read(entry.file_size), entry.filename)
    if len(names) > 1:
        shown = tuple(printable(name, 60) for name in names.values())[:3]
        raise Refusal(BadArchive.SEVERAL(count=len(names), names=shown))
    if not names:
        raise Refusal((obstacle or BadArchive.NO_RECORD)())
    return next(iter(names))


def _obstacle(entry: ZipInfo) -> BadArchive | None:
    if entry.flag_bits & _ENCRYPTED_FLAG:
        return BadArchive.PASSWORD
    # `zipfile` unpacks bzip2 and LZMA too, but with no bound on the memory that it takes.
    return None if entry.compress_type in (ZIP_STORED, ZIP_DEFLATED) else BadArchive.METHOD


def _too_big() -> Refusal:
    return Refusal(BadArchive.TOO_BIG(limit=limits.RECORD_BYTES // limits.MIB))
