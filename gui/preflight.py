"""Finds out whether a window can open, before Qt aborts the process over it."""

import ctypes
import os
import sys
from importlib import import_module

_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_X11_PACKAGES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def obstacle() -> str | None:
    """What is missing, in words for the terminal, or None if the window can open."""
    if sys.platform.startswith("linux") and (missing := _linux_obstacle()):
        return missing
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        return f"Qt cannot be loaded: {error}"
    return None


def _linux_obstacle() -> str | None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    wayland = bool(os.environ.get("WAYLAND_DISPLAY"))
    x11 = platform.startswith("xcb") or not (platform or wayland)
    display = os.environ.get("DISPLAY")
    if x11 and not display:
        return "There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set."
    needed = _PACKAGES | _X11_PACKAGES if x11 else _PACKAGES
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        return f"Qt lacks system libraries. On Debian or Ubuntu: sudo apt install {' '.join(missing)}"
    if x11 and not _display_answers():
        return f"The display {display!r} does not answer."
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    answers = not xcb.xcb_connection_has_error(connection)
    # An X server resets when its last client leaves, and Qt could be turned away during that.
    if not answers:
        xcb.xcb_disconnect(connection)
    return answers
