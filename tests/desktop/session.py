"""A Wayland desktop with the game on it, which is read through AT-SPI and handled by real keys and clicks.

Weston's own headless backend has no keyboard and no mouse, and so no clipboard either. So its two monitors
are windows on a virtual X screen, where xdotool works them. The game is not told of that screen.
"""

import json
import os
import queue
import re
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

from PIL import ImageGrab

from gui.settings import Pace, Settings
from tests.desktop.programs import until

WIDTH, HEIGHT = 1366, 768
PROGRAM = [bundle] if (bundle := os.environ.get("CURTAINS_BUNDLE")) else [sys.executable, "-m", "curtains"]
_ISOLATES = re.compile("[\u200e\u2066-\u2069]")


class Session:
    def __init__(self, programs):
        self.programs = programs
        self.heard = []
        """Announcements, and the name and description of whatever got the focus."""
        self._answers = queue.Queue()
        self._start_weston()
        self._start_ear()

    def _start_weston(self):
        programs, size = self.programs, f"{2 * WIDTH}x{HEIGHT}x24"
        # By number, a display could be one that another network namespace is using.
        taken = {path.name for path in Path("/tmp/.X11-unix").glob("X*")}
        number = next(number for number in range(170, 999) if f"X{number}" not in taken)
        self._display = f":{number}"
        command = ["Xvfb", self._display, "-displayfd", "1", "-screen", "0", size, "-noreset"]
        assert programs.start("xvfb", *command, piped=True).stdout.readline(), programs.log("xvfb")
        programs.start(
            "weston",
            *("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"),
            *("--socket=wayland", "--output-count=2", f"--width={WIDTH}", f"--height={HEIGHT}"),
            DISPLAY=self._display,
        )
        until(lambda: "launching" in programs.log("weston"), "Weston")
        programs.environment["WAYLAND_DISPLAY"] = "wayland"
        left, right = sorted(map(int, self._xdotool("search", "--class", "weston").split()))
        self._xdotool("windowmove", right, WIDTH, 0, "windowfocus", left, "mousemove", 300, 300)

    def _start_ear(self):
        programs = self.programs
        programs.start_bus("DBUS_SESSION_BUS_ADDRESS")
        launcher = ("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--screen-reader=1")
        programs.start("at-spi", *launcher, GSETTINGS_BACKEND="memory")
        ask = (
            "dbus-send",
            "--print-reply",
            "--dest=org.a11y.Bus",
            "/org/a11y/bus",
            "org.a11y.Bus.GetAddress",
        )
        until(lambda: programs.call(*ask, check=False), "AT-SPI")
        self._ear = programs.start("ear", "/usr/bin/python3", Path(__file__).with_name("ear.py"), piped=True)
        threading.Thread(target=self._listen, daemon=True).start()
        self._answers.get(timeout=40)

    def _listen(self):
        for line in self._ear.stdout:
            kind, value = json.loads(line)
            if kind == "widgets":
                self._answers.put(value)
            else:
                self.heard.append(_ISOLATES.sub("", value))

    def open_game(self, *, pace=Pace.INSTANT, **environment):
        profile = self.programs.folder / "profile"
        settings = Settings(profile)
        settings.name, settings.pace, settings.tips, settings.muted = "Kim", pace, False, True
        settings.save()
        self.game = self.programs.start("game", *PROGRAM, CURTAINS_PROFILE=str(profile), **environment)
        self.find("Open a table")

    def widgets(self, *, hidden_too=False):
        print("hidden too" if hidden_too else "showing", file=self._ear.stdin, flush=True)
        found = self._answers.get(timeout=60)
        return [SimpleNamespace(**one | {"name": _ISOLATES.sub("", one["name"])}) for one in found]

    def find(self, name, about=None, role=None):
        """Waits for something usable whose name matches this pattern. Of several, it is the topmost."""

        def matching():
            usable = (one for one in self.widgets() if one.enabled and about in (None, one.description))
            return [one for one in usable if re.fullmatch(name, one.name) and role in (None, one.role)]

        return until(matching, lambda: f"“{name}” among {[one.name for one in self.widgets() if one.name]}")[
            -1
        ]

    def hears(self, pattern, since=0):
        def match():
            return next(filter(None, (re.search(pattern, text) for text in self.heard[since:])), None)

        return until(match, lambda: f"“{pattern}” in {self.heard[since:]}")

    def answer_to(self, keys, pattern):
        since = len(self.heard)
        self.press(*keys.split())
        return self.hears(pattern, since)

    def press(self, *keys):
        self._xdotool("key", "--delay=40", *keys)

    def hold(self, key, *, down):
        self._xdotool("keydown" if down else "keyup", key)

    def fill_screen(self):
        """Wayland tells no window where it is, so only now can the mouse be aimed."""
        self.press("F11")
        until(lambda: self.widgets()[0].box[2:] == [WIDTH, HEIGHT], "the full screen")

    def hover(self, widget):
        left, top, width, height = widget.box
        self._xdotool("mousemove", left + width // 2 - 1, top + height // 2, "mousemove_relative", 1, 0)

    def click(self, name, about=None, role=None):
        self.hover(self.find(name, about, role))
        self._xdotool("click", 1)

    def screenshot(self, name, monitor=0):
        picture = ImageGrab.grab((monitor * WIDTH, 0, (monitor + 1) * WIDTH, HEIGHT), xdisplay=self._display)
        picture.save(self.programs.logs / f"{name}.png")
        return picture

    def _xdotool(self, *words):
        return self.programs.call("env", f"DISPLAY={self._display}", "xdotool", *map(str, words))
