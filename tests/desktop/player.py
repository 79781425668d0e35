"""A player at a virtual X screen, with real keys and clicks, who is told what a screen reader would be."""

import json
import queue
import re
import threading
from types import SimpleNamespace

import pytest
from PIL import ImageChops, ImageGrab, ImageStat

from tests.desktop.programs import until

WIDTH, HEIGHT = 1366, 768
_ISOLATES = re.compile("[\u200e\u2066-\u2069]")


class Player:
    def __init__(self, programs, display):
        self.programs, self._display = programs, display
        self.heard = []
        """Announcements, and the name and description of whatever got the focus."""
        self._answers = queue.Queue()

    def listen_to(self, ear):
        """A process that talks as `ear.py` does."""
        self._ear = ear
        threading.Thread(target=self._listen, daemon=True).start()
        self._answers.get(timeout=60)

    def _listen(self):
        for line in self._ear.stdout:
            kind, value = json.loads(line)
            if kind == "widgets":
                self._answers.put(value)
            else:
                self.heard.append(_ISOLATES.sub("", value))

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
        size = pytest.approx([WIDTH, HEIGHT], abs=1)  # A scaled size is rounded.
        until(lambda: self.widgets()[0].box[2:] == size, "the full screen")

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


def changes(desktop, name, before, box=None, monitor=0):
    """Waits for the compositor to show something new there."""

    def differs():
        return ImageChops.difference(before, desktop.screenshot(name, monitor)).crop(box).getbbox()

    until(differs, f"the {name} to be drawn")


def is_warm(picture, left, top, width, height):
    """A card's face is parchment, and its back is blue."""
    red, _, blue = ImageStat.Stat(picture.crop((left, top, left + width, top + height))).mean
    return red > blue


def peek(desktop, number):
    """The convicts of her secret cards, which must show only while the key is down."""
    desktop.hold("space", down=True)
    mine = desktop.hears(r"Your secret cards: ([^.]+)")[1].split(", ")
    cards = desktop.find("Your secret cards").box
    until(lambda: is_warm(desktop.screenshot(f"{number} peek"), *cards), "the cards' faces")
    desktop.hold("space", down=False)
    until(lambda: not is_warm(desktop.screenshot(f"{number} table"), *cards), "the cards' backs")
    return mine


def take_a_step(desktop, mine):
    """Of Convict Brothers, by ear and by keys."""
    said = desktop.answer_to("F3", r".* 6: .*")[0]
    bars = {key: int(count) for key, name, count in re.findall(r"(\d): ([^,.]+), (\d+) bar", said)}
    own = {key for key in bars if any(f"{key}: {name}" in said for name in mine)}
    source = max(bars, key=lambda key: (bars[key] > 0, key in own), default=None)
    roll = re.match(r"You rolled a (\d)", said)
    if roll and sum(bars[key] for key in own) <= int(roll[1]):
        desktop.press("b")
    elif roll:
        desktop.press(source)
    elif said.startswith("Now move a bar"):
        desktop.press(source, min(bars.keys() - own - {source}))
    elif said.startswith("Confirm your move"):
        desktop.press("Return")
