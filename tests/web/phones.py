"""Phones for tests: Chromium with a touch screen, and a guest who plays by what she sees."""

import json
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Error, Playwright, expect

SMALL, LARGE = (360, 640), (390, 844)
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
)
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 30_000
HAND_OPENERS = ("Play or discard a card", "Look for an interrupt")

# What a guest can press at this moment, each as a label and the middle of its box.
_CHOICES = """() => {
    const of = (selector) => [...document.querySelectorAll(selector)].map((element) => {
        const {x, y, width, height} = element.getBoundingClientRect();
        const at = [x + width / 2, y + height / 2], top = width && document.elementFromPoint(...at);
        const isInSight = top && (element.contains(top) || top === element.ownerSVGElement);
        const label = element.dataset.label ?? element.innerText.trim();
        return {label, tone: element.dataset.tone, at, isInSight};
    });
    return {
        view: document.body.dataset.view,
        isOver: !document.body.matches(".playing"),
        mayAct: document.body.matches(".act-now") && document.getElementById("away").hidden,
        lights: of(".light"),
        buttons: of("#buttons button:enabled:not(.tool, [hidden])"),
    };
}"""

_SETTLE = """() => {
    for (const a of document.getAnimations()) if (a.effect.getTiming().iterations < Infinity) a.finish();
}"""

expect.set_options(PATIENCE_MS)


def launch(playwright: Playwright, path=None, laptop="127.0.0.1") -> Browser:
    """It can reach no address but the laptop's."""
    path = path or shutil.which("chromium")
    assert path, "These tests need Chromium, which .ci/system-packages installs."
    confined = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {laptop}"
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, confined])


class Phone:
    def __init__(self, browser: Browser, size=SMALL, **settings):
        self.size = size
        self.complaints = []
        self._chance = Random(1)
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True, **settings
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._note)
        return page

    def _note(self, message):
        if message.type == "error" and "WebSocket" not in message.text and "net::ERR" not in message.text:
            self.complaints.append(message.text)

    def join(self, url: str, name: str, *, watch=False):
        self.page.goto(url)
        self.page.locator("#name").fill(name)
        self.page.locator("#watch" if watch else "#join").tap()
        expect(self.page.locator("#bar")).to_be_visible()
        return self

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True).filter(visible=True).last

    def tap(self, label):
        """Returns once the laptop has answered."""
        button = self.button(label)
        button.wait_for()
        before = self.choices()["view"]
        button.tap()
        self._answered(before)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def close_sheet(self):
        self.button("Close").tap()
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def hurry(self):
        self.tap("Menu")
        self.tap("Instant")
        self.tap("No more tips")

    def turn(self, *, sideways):
        width, height = self.size[::-1] if sideways else self.size
        self.page.set_viewport_size({"width": width, "height": height})

    def touch(self, kind: str, *points):
        """`kind` is Start, Move or End, and the points are all the fingers that are down then."""
        if not hasattr(self, "_touches"):
            self._touches = self.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def hold_cards(self):
        box = self.page.locator("#hand").bounding_box()
        self.touch("Start", (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        expect(self.page.locator("#cards")).to_be_visible()
        return self.page.locator("#cards .card b").all_inner_texts()

    def choices(self):
        return self.page.evaluate(_CHOICES)

    def wait_for_the_game(self):
        expect(self.page.locator("body.playing")).to_be_attached()

    def wait_for_turn(self):
        expect(self.page.locator("body.act-now")).to_be_attached()

    def press(self, choice):
        before = self.choices()["view"]
        if choice["isInSight"]:
            self.page.touchscreen.tap(*choice["at"])
            with suppress(AssertionError):  # The map may have glided on under her finger.
                self._answered(before, 2000)
            return
        if button := self.page.locator("#buttons button", has_text=choice["label"].split("\n")[0]).all():
            button[0].tap()
        else:
            self.button("Choose from a list").tap()
            self.page.locator("dialog[open] .place").first.tap()
        self._answered(before)

    def play(self):
        """One tap, if it is her turn. She ends a move when the page calls for it. False after the end."""
        choices = self.choices()
        if choices["mayAct"]:
            buttons = [one for one in choices["buttons"] if one["label"] not in ("Undo", "Hint")]
            called_for = [one for one in buttons if one["tone"] == "act" and one["label"] != "Break out!"]
            lights = [one for one in choices["lights"] if one["isInSight"] or one["label"]]
            enough = [one for one in buttons if one["label"] == "End turn" and self._chance.random() < 0.2]
            if options := called_for or enough or lights or buttons:
                self.press(choice := self._chance.choice(options))
                if choice["label"] in HAND_OPENERS:
                    self._use_a_card()
        return not choices["isOver"]

    def _use_a_card(self):
        expect(self.page.locator("#cards")).to_be_visible()
        uses = self.page.locator("#cards button:enabled", has_text=re.compile("Discard|Interrupt|down"))
        before = self.choices()["view"]
        uses.first.tap()
        self._answered(before)

    def serious_faults(self):
        """By axe, and whatever sticks out of the screen or is too small for a finger."""
        assert AXE.exists(), "Run `npm ci` first."
        self.page.evaluate(_SETTLE)
        self.page.evaluate(f"window.axe || (() => {{ {AXE.read_text(encoding='utf-8')} }})() || 0")
        found = self.page.evaluate("axe.run({preload: false})")["violations"]
        faults = [
            (one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")
        ]
        return faults + self.page.evaluate(
            """[...document.querySelectorAll("button, input")].filter((element) => {
                const {width, height} = element.getBoundingClientRect();
                return width && Math.min(width, height) < 43.9;
            }).map((element) => element.outerHTML)
            .concat(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [])"""
        )

    def _answered(self, before, patience=None):
        expect(self.page.locator(f"body:not([data-view={json.dumps(before)}])")).to_be_attached(
            timeout=patience
        )


def play_out(phones, seconds=200):
    give_up = time.monotonic() + seconds
    for phone in phones:
        phone.wait_for_the_game()
    while any([phone.play() for phone in phones]):  # noqa: C419, as each must have its go.
        if time.monotonic() > give_up:
            raise Error(f"No end in sight: {[phone.page.inner_text('#desk') for phone in phones]}")
        time.sleep(0.01)
