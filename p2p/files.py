"""Reading and writing the user's files, with errors that name the file and the cause."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from p2p.causes import cause as cause  # As released.
from p2p.causes import explain
from p2p.text import printable
from rules.phrases import Phrase, Refusal


class BadFile(Phrase):
    FOLDER = "{path} is a folder, not a file."
    UNREADABLE = "{path} cannot be read. {cause}"
    UNWRITABLE = "{path} cannot be written. {cause}"


def make_private_folder(path: Path) -> None:
    """Make a folder for this user alone, and its parents, unless it is there. Raises `OSError`.

    On Windows 0o700 admits only the owner, which in a run as administrator is the Administrators group,
    so the same user would be locked out afterwards. There the folder inherits its parent's rights, which
    inside the home folder are private already.
    """
    path.mkdir(0o777 if sys.platform == "win32" else 0o700, parents=True, exist_ok=True)


def read_start(path: Path, most: int) -> bytes:
    """Up to `most` bytes of a file, however large it is."""
    try:
        if path.is_dir():
            raise Refusal(BadFile.FOLDER(path=printable(str(path))))
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise Refusal(BadFile.UNREADABLE(path=printable(str(path)), cause=explain(error))) from None


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one."""
    if path.is_dir():
        raise Refusal(BadFile.FOLDER(path=printable(str(path))))
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Refusal(BadFile.UNWRITABLE(path=printable(str(path)), cause=explain(error))) from None
