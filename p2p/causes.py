"""Why the system or SQLite refused something, as a whole sentence that can be translated."""

import errno
import os

from p2p.text import printable
from rules.phrases import Message, Phrase

__all__ = ["Cause", "cause", "explain"]


class Cause(Phrase):
    MISSING = "There is no such file or folder."
    DENIED = "The system does not allow it."
    READ_ONLY = "It is write-protected."
    DISK_FULL = "The disk is full."
    TOO_LARGE = "The file would be larger than the system allows."
    NOT_A_FOLDER = "There is a file where a folder belongs."
    NOT_A_FILE = "There is a folder where a file belongs."
    BAD_NAME = "The name is too long, or not one that the system accepts."
    LINK_LOOP = "Its links lead round in a circle."
    BUSY = "Another program is using it."
    DISK_FAULT = "The disk has a fault, or has been removed."
    EXHAUSTED = "This machine is short of memory, or has too many files and connections open."

    CANNOT_OPEN = "The file cannot be opened."
    NO_DATABASE = "The file is no database."
    CORRUPT = "Part of the file has been overwritten or lost."

    PORT_TAKEN = "The port is in use already."
    NO_ADAPTER = "The network adapter or its address has gone."
    UNSUPPORTED = "This machine does not support that kind of network."
    NO_NETWORK = "This machine is on no network that leads there."
    NO_ROUTE = "That machine is off, or cannot be reached from here."
    REFUSED = "The machine is there, but no game is open on that port."
    OTHER_PROGRAM = "Another program seems to be on that port."
    SILENT = "No answer came in time."
    CUT_OFF = "The connection was cut off."
    NO_SUCH_HOST = "No machine of that name was found."

    UNKNOWN = "The cause is unknown. (Technical detail: {detail})"


_BY_ERRNO = {
    number: reason
    for reason, numbers in {
        Cause.MISSING: (errno.ENOENT,),
        Cause.DENIED: (errno.EACCES, errno.EPERM),
        Cause.READ_ONLY: (errno.EROFS,),
        Cause.DISK_FULL: (errno.ENOSPC, errno.EDQUOT),
        Cause.TOO_LARGE: (errno.EFBIG,),
        Cause.NOT_A_FOLDER: (errno.ENOTDIR, errno.EEXIST),
        Cause.NOT_A_FILE: (errno.EISDIR,),
        Cause.BAD_NAME: (errno.ENAMETOOLONG, errno.EILSEQ),
        Cause.LINK_LOOP: (errno.ELOOP,),
        Cause.BUSY: (errno.EBUSY,),
        Cause.DISK_FAULT: (errno.EIO, errno.ESTALE),
        Cause.EXHAUSTED: (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.ENOBUFS),
        Cause.PORT_TAKEN: (errno.EADDRINUSE,),
        Cause.NO_ADAPTER: (errno.EADDRNOTAVAIL, errno.ENODEV, errno.ENETDOWN),
        Cause.UNSUPPORTED: (errno.EAFNOSUPPORT, errno.ENOPROTOOPT),
        Cause.NO_NETWORK: (errno.ENETUNREACH,),
        Cause.NO_ROUTE: (errno.EHOSTUNREACH, errno.EHOSTDOWN),
    }.items()
    for number in numbers
}
# Python gives these no `errno` of their own, or a misleading one.
_BY_WINERROR = {
    19: Cause.READ_ONLY,
    32: Cause.BUSY,
    33: Cause.BUSY,
    64: Cause.CUT_OFF,
    121: Cause.SILENT,
    123: Cause.BAD_NAME,
    206: Cause.BAD_NAME,
    1231: Cause.NO_NETWORK,
    1232: Cause.NO_ROUTE,
}
_BY_SQLITE_NAME = {
    "PERM": Cause.DENIED,
    "BUSY": Cause.BUSY,
    "LOCKED": Cause.BUSY,
    "READONLY": Cause.READ_ONLY,
    "IOERR": Cause.DISK_FAULT,
    "FULL": Cause.DISK_FULL,
    "CANTOPEN": Cause.CANNOT_OPEN,
    "NOTADB": Cause.NO_DATABASE,
    "CORRUPT": Cause.CORRUPT,
    "ERROR": Cause.CORRUPT,  # Our statements are fixed, so a table or a column has gone.
}
_BY_KIND = (
    (ConnectionRefusedError, Cause.REFUSED),
    (ConnectionError, Cause.CUT_OFF),
    (TimeoutError, Cause.SILENT),
)


def explain(error: Exception) -> Message:
    """The system's own words, which cannot be translated, are quoted only for a cause that is not known."""
    if known := _known(error):
        return known()
    return Cause.UNKNOWN(detail=cause(error) or type(error).__name__)


def cause(error: Exception) -> str:
    """In the system's own words, which asyncio and `socket` bury under their own on POSIX."""
    if not isinstance(error, OSError):
        return printable(str(error))
    number = _system_number(error)
    return printable(os.strerror(number) if number and os.name != "nt" else error.strerror or str(error))


def _known(error: Exception) -> Cause | None:
    if name := getattr(error, "sqlite_errorname", ""):
        return _BY_SQLITE_NAME.get(name.removeprefix("SQLITE_").partition("_")[0])
    if not isinstance(error, OSError):
        return None
    by_kind = next((reason for kind, reason in _BY_KIND if isinstance(error, kind)), None)
    return _BY_WINERROR.get(getattr(error, "winerror", 0)) or by_kind or _BY_ERRNO.get(_system_number(error))


def _system_number(error: OSError) -> int:
    """TLS and name lookups have numbers of their own."""
    return (error.errno or 0) if type(error).__module__ == "builtins" else 0
