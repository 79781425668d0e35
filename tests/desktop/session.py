"""A Wayland desktop with the game on it, which is read through AT-SPI and handled by real keys and clicks.

Weston's own headless backend has no keyboard and no mouse, and so no clipboard either. So its two monitors
are windows on a virtual X screen, where xdotool works them. The game is not told of that screen.
"""

import os
import sys
from pathlib import Path

from gui.settings import Pace, Settings
from tests.desktop.player import HEIGHT, WIDTH, Player
from tests.desktop.programs import until

PROGRAM = [bundle] if (bundle := os.environ.get("CURTAINS_BUNDLE")) else [sys.executable, "-m", "curtains"]


class Session(Player):
    def __init__(self, programs):
        super().__init__(programs, programs.start_screen(2 * WIDTH, HEIGHT))
        self._start_weston()
        self._start_ear()

    def _start_weston(self):
        programs = self.programs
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
        ear = Path(__file__).with_name("ear.py")
        self.listen_to(programs.start("ear", "/usr/bin/python3", ear, piped=True))

    def open_game(self, *, pace=Pace.INSTANT, **environment):
        profile = self.programs.folder / "profile"
        settings = Settings(profile)
        settings.name, settings.pace, settings.tips, settings.muted = "Kim", pace, False, True
        settings.save()
        self.game = self.programs.start("game", *PROGRAM, CURTAINS_PROFILE=str(profile), **environment)
        self.find("Open a table")
