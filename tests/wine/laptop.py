"""A Windows laptop under Wine, on one host of a test LAN. Its user's name has a space and two accents.

Wine's server makes the sockets of all its programs, so laptops take turns, each with a new server.
"""

import os
import pwd
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

from tests.desktop.player import HEIGHT, WIDTH
from tests.desktop.programs import until

ROOT = Path(__file__).parents[2]
OUTPUT = ROOT / "build" / "wine"
FOLDER = Path(os.environ["CURTAINS_WINE"])
SUPPLIES = FOLDER / "supplies"
PREFIX = FOLDER / "home" / "prefix"

USER = "Jörg Åberg"
HOME = PureWindowsPath("C:/users", USER)
VERSION = os.environ.get("CURTAINS_WINE_PYTHON", "3.11")
PYTHON = PureWindowsPath(f"C:/python{VERSION}/python.exe")
CLONE = HOME / f"Swedish Curtains {VERSION}"
CLONES_PYTHON = CLONE / ".venv/Scripts/python.exe"

_NOBODY = pwd.getpwnam("nobody")
_WINE = SUPPLIES / "wine/usr/lib/wine"
# Wine is kept from this machine's devices, from its menu, and from offering downloads or a debugger.
_LEFT_OUT = (
    "winebus.sys,wineusb.sys,winebth.sys,winealsa.drv,winepulse.drv,"
    "winemenubuilder.exe,mscoree,mshtml,winedbg.exe="
)


def on_disk(path):
    """Where Linux sees a path of drive C:."""
    return PREFIX.joinpath("drive_c", *PureWindowsPath(path).parts[1:])


def hand_over(folder):
    """Let the laptop's user write there."""
    subprocess.run(["chown", "-R", f"{_NOBODY.pw_uid}:{_NOBODY.pw_gid}", folder], check=True)


def emptied(path):
    shutil.rmtree(on_disk(path), ignore_errors=True)
    on_disk(path).mkdir()
    hand_over(on_disk(path))
    return path


class Laptop:
    def __init__(self, programs):
        self.programs = programs
        self.display = programs.start_screen(WIDTH, HEIGHT)
        programs.start("openbox", "openbox", "--sm-disable", DISPLAY=self.display)
        self.environment = {
            "DISPLAY": self.display,
            "HOME": PREFIX.parent,
            "LANG": "C.UTF-8",
            "USER": USER,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _LEFT_OUT,
            "WINEPREFIX": PREFIX,
            "PIP_FIND_LINKS": "C:/wheels",
            "PIP_NO_INDEX": "1",
        }
        self.switch_on()

    def switch_on(self):
        """Wine's services keep the output of the first program open, so that must not be one that is read."""
        for words in (("wineserver", "--persistent"), ("wine64", "wineboot")):
            assert self.programs.start(words[0], *self._as_nobody(*words)).wait(300) == 0, words

    def switch_off(self):
        """Every program is killed at once, as by a flat battery."""
        for option in ("--kill", "--wait"):
            self.programs.call(*self._as_nobody("wineserver", option), check=False)

    def command(self, *words, cwd=CLONE, **environment):
        """The Linux command that runs a Windows one, once it is on the laptop's host."""
        return self._as_nobody("wine64", *words, cwd=on_disk(cwd), **environment)

    def run(self, name, *words, status=0, seconds=900, **settings):
        """Returns what it printed, which is also logged under this name."""
        process = self.programs.start(name, *self.command(*words, **settings))
        ended = process.wait(seconds)
        assert ended == status, f"{name} ended with status {ended}:\n{self.programs.log(name)[-6000:]}"
        return self.programs.log(name)

    def find_window(self, title):
        """Waits until one is on the screen, and has the keys."""
        ask = ("env", f"DISPLAY={self.display}", "xdotool", "getactivewindow", "getwindowname")
        until(lambda: self.programs.call(*ask, check=False).strip() == title, f"“{title}”", seconds=120)

    def configure(self, key, name, kind, value):
        """A setting of the Control Panel."""
        setting = (rf"HKCU\Control Panel\{key}", "/v", name, "/t", kind, "/d", value)
        self.run("reg", "reg", "add", *setting, "/f", cwd="C:/")

    def _as_nobody(self, program, *words, cwd="/", **environment):
        user = (f"--reuid={_NOBODY.pw_uid}", f"--regid={_NOBODY.pw_gid}", "--clear-groups", "--no-new-privs")
        variables = (f"{name}={value}" for name, value in (self.environment | environment).items())
        command = ["setpriv", *user, "env", "-i", f"--chdir={cwd}", *variables, _WINE / program, *words]
        return list(map(str, command))
