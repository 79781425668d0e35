"""Stand-ins for the one system call by which macOS and Windows each upset discovery."""

import errno
import os
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

from p2p.net.interfaces import every_address

UNREADY = "unready"
"""A file beside the profiles. While it exists, the imitated Windows binds no address but loopback."""


def _macos() -> None:
    """Asked to leave a group by an address that has vanished, it leaves the group on another adapter."""
    real = socket.socket.setsockopt

    def setsockopt(sock: socket.socket, level: int, option: int, value: Any) -> None:
        if (level, option) == (socket.IPPROTO_IP, socket.IP_DROP_MEMBERSHIP):
            present = [own.ip.packed for own in every_address() if own.ip.version == 4]
            value = value if value[4:] in present else value[:4] + present[-1]
        real(sock, level, option, value)

    patch.object(socket.socket, "setsockopt", setsockopt).start()


def _windows() -> None:
    """It lists a new address while it still checks that nobody else has it."""
    real, unready = socket.socket.bind, Path(os.environ["CURTAINS_PROFILE"]).with_name(UNREADY)

    def bind(sock: socket.socket, name: Any) -> None:
        if name[0] not in ("", "127.0.0.1") and unready.exists():
            raise OSError(errno.EADDRNOTAVAIL, os.strerror(errno.EADDRNOTAVAIL))
        real(sock, name)

    patch.object(socket.socket, "bind", bind).start()


IMITATIONS: dict[str, Callable[[], None]] = {"linux": lambda: None, "macos": _macos, "windows": _windows}
