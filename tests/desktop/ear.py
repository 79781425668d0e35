"""Listens to AT-SPI as a screen reader does. It runs on the system's Python, which has pyatspi.

It prints a line of JSON for each event, and one with all the widgets for each line that it reads.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

_STATES = {
    "showing": pyatspi.STATE_SHOWING,
    "enabled": pyatspi.STATE_ENABLED,
    "focused": pyatspi.STATE_FOCUSED,
}


def tell(kind, value):
    print(json.dumps([kind, value]), flush=True)


def hear(event):
    try:
        if event.type.startswith("object:announcement"):
            tell("announcement", event.any_data)
        elif event.detail1:
            tell("focus", ". ".join(filter(None, (event.source.name, event.source.description))))
    except GLib.Error:
        pass  # The widget has gone since.


def widgets(node, hidden_too):
    try:
        states, interfaces = node.getState(), node.get_interfaces()
        if not (hidden_too or states.contains(pyatspi.STATE_SHOWING)):
            return
        yield {
            "role": node.getRoleName(),
            "name": node.name,
            "description": node.description,
            "text": node.queryText().getText(0, -1) if "Text" in interfaces else "",
            "box": list(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)),
        } | {name: states.contains(state) for name, state in _STATES.items()}
        children = list(node)
    except (GLib.Error, NotImplementedError, IndexError):
        return  # Likewise.
    for child in filter(None, children):
        yield from widgets(child, hidden_too)


def answer(*_):
    if not (question := sys.stdin.readline()):
        pyatspi.Registry.stop()
        return False
    windows = []
    for application in filter(None, pyatspi.Registry.getDesktop(0)):
        application.set_cache_mask(pyatspi.cache.NONE)
        windows += filter(None, application)
    tell("widgets", [one for window in windows for one in widgets(window, "hidden" in question)])
    return True


pyatspi.Registry.registerEventListener(hear, "object:announcement", "object:state-changed:focused")
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, answer)
tell("widgets", [])
pyatspi.Registry.start(gil=False)
