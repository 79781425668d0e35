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
_WAYLAND_PACKAGES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
_NO_DISPLAY = "There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set."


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
    """Qt takes the first platform that works. If none does, this is what is wrong with the first."""
    if not (platforms := _platforms()):
        return _NO_DISPLAY
    first = _obstacle_on(platforms[0])
    return first if first and all(map(_obstacle_on, platforms[1:])) else None


def _platforms() -> list[str]:
    """In the order in which Qt tries them."""
    if chosen := [name for name in os.environ.get("QT_QPA_PLATFORM", "").split(";") if name]:
        return chosen
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return [name for name, offered in (("wayland", wayland), ("xcb", os.environ.get("DISPLAY"))) if offered]


def _obstacle_on(platform: str) -> str | None:
    x11, wayland = platform.startswith("xcb"), platform.startswith("wayland")
    display = os.environ.get("DISPLAY")
    if x11 and not display:
        return "There is no display for Qt's xcb platform to open a window on: DISPLAY is not set."
    needed = _PACKAGES | (_X11_PACKAGES if x11 else _WAYLAND_PACKAGES if wayland else {})
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        return f"Qt lacks system libraries. On Debian or Ubuntu: sudo apt install {' '.join(missing)}"
    if x11 and not _display_answers():
        return f"The display {display!r} does not answer."
    if wayland and not _compositor_answers():
        return f"The Wayland display {os.environ.get('WAYLAND_DISPLAY', 'wayland-0')!r} does not answer."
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


def _compositor_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:
        return True  # A connection that was handed to us, and that a trial would use up.
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    if connection := wayland.wl_display_connect(None):
        wayland.wl_display_disconnect(ctypes.c_void_p(connection))
    return bool(connection)
