"""Installs the game from the party pack into the home folder, once, and then starts it.

It only reads from the pack, which may be on a locked stick, and needs neither pip nor the internet.
"""

# Nothing here is newer than Python 3.7, so that an old Python gets to say what is wrong.
from __future__ import annotations

import hashlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing
from pathlib import Path

FILES = Path(__file__).resolve().parent
# Short, as Qt's paths come near Windows' limit; and outside AppData, which the Store's Python redirects.
HOME = Path.home() / ".swedish-curtains"
VENV = HOME / "venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMMAND = PYTHON.with_name("curtains.exe" if os.name == "nt" else "curtains")
STARTER = HOME / "Swedish Curtains.bat"
USE_THE_BUNDLE = "Ask your host for the bundle, which needs no Python."


class CannotInstall(Exception):
    pass


class Pack:
    def __init__(self) -> None:
        text = (FILES / "contents.json").read_text("utf-8")
        try:
            contents = json.loads(text)
        except ValueError:
            raise CannotInstall("contents.json is damaged. Copy the pack again.") from None
        self.pythons: list[str] = contents["pythons"]
        self.machines: list[str] = contents["machines"]
        self.digests: dict[str, str] = contents["wheels"]
        self.stamp = f"{sys.version}\n{text}"

    def suits_this_python(self) -> bool:
        is_usual = sys.maxsize > 2**32 and not sysconfig.get_config_var("Py_GIL_DISABLED")
        return is_usual and f"{sys.version_info[0]}.{sys.version_info[1]}" in self.pythons

    def damaged_wheels(self) -> list[str]:
        return [name for name, digest in self.digests.items() if sha256(FILES / "wheels" / name) != digest]


def sha256(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else None


def set_up(pack: Pack) -> None:
    if not pack.suits_this_python():
        raise CannotInstall(
            f"This pack is for the usual 64-bit Python {pack.pythons[0]} to {pack.pythons[-1]}, "
            f"and this is {sys.version.split()[0]}. {USE_THE_BUNDLE}"
        )
    HOME.mkdir(exist_ok=True)
    stamp = VENV / "installed"
    # A second double-click waits here for the first. SQLite is the standard library's one portable lock.
    with closing(sqlite3.connect(str(HOME / "lock"), timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (PYTHON.exists() and stamp.exists() and stamp.read_text("utf-8") == pack.stamp):
            tell(f"Installing Swedish Curtains in {HOME}. This takes a minute, once.")
            install(pack)
            if sys.platform == "win32":
                shutil.copyfile(FILES / "starter.bat", STARTER)
            stamp.write_text(pack.stamp, "utf-8")
            try:
                add_to_menu()
            except (OSError, subprocess.CalledProcessError):
                tell(f"The game could not be added to the menu. Its command is {COMMAND}")


def install(pack: Pack) -> None:
    # Debian's Python has no ensurepip, so pip runs straight from its own wheel.
    venv.create(VENV, clear=True, symlinks=os.name != "nt")
    pip = FILES / "wheels" / min(name for name in pack.digests if name.startswith("pip-")) / "pip"
    offline = ["--no-index", "--no-cache-dir", "--find-links", (FILES / "wheels").as_uri()]
    if subprocess.call(
        [PYTHON, "-I", pip, "--isolated", "install", "--quiet", "--no-compile", *offline, "swedish-curtains"],
        env={**os.environ, "PIP_CONFIG_FILE": os.devnull},
        stdout=sys.stderr,
    ):
        damaged = ", ".join(pack.damaged_wheels())
        if damaged:
            raise CannotInstall(f"These files are missing or damaged: {damaged}. Copy the pack again.")
        raise CannotInstall(
            f"The installation failed. The disk may be full, or this system ({sysconfig.get_platform()}) "
            f"too old or not among the pack's: {', '.join(pack.machines)}. {USE_THE_BUNDLE}"
        )


def add_to_menu() -> None:
    """So that the game can be started again when the stick has moved on."""
    command = COMMAND.relative_to(Path.home())
    if sys.platform == "win32":
        return  # The launcher copies the starter there, because the Store's Python cannot.
    if sys.platform == "darwin":
        starter = Path.home() / "Applications" / "Swedish Curtains.command"
        starter.parent.mkdir(exist_ok=True)
        starter.write_text(f'#!/bin/sh\nexec "$HOME/{command}" "$@"\n', "ascii")
        starter.chmod(0o755)
    else:
        for name in ("icon.png", "add-to-menu.sh"):
            shutil.copyfile(FILES / name, COMMAND.with_name(name))
        subprocess.run(["sh", COMMAND.with_name("add-to-menu.sh")], check=True)


def tell(text: str) -> None:
    print(text, file=sys.stderr)
    # Some Linux file managers run a script with no terminal.
    if not sys.stderr.isatty() and shutil.which("notify-send"):
        subprocess.call(["notify-send", "Swedish Curtains", text], stderr=subprocess.DEVNULL)


def main(arguments: list[str]) -> int:
    try:
        pack = Pack()
        if arguments == ["--suits"]:
            return 0 if pack.suits_this_python() else 1
        set_up(pack)
        if arguments == ["--install"]:
            return 0
        if os.name != "nt":
            os.execv(COMMAND, [str(COMMAND), *arguments])
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the game too, which needs time to save.
        return subprocess.call([COMMAND, *arguments])
    except (CannotInstall, OSError, sqlite3.Error) as error:
        tell(f"Swedish Curtains cannot start. {error}")
    except KeyboardInterrupt:
        pass
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
