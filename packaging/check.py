"""Checks a way of installing as a guest would meet it: away from the checkout, playing every game."""

import json
import os
import shutil
import ssl
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import click

from project import DEPENDENCIES, ROOT, build_wheel, package_files, run
from rules.registry import FOLDERS

_DEMO_SECONDS = 900
_OPENING_SECONDS = 120
# Long enough to draw a screen, so that a missing module or picture shows in the log.
_DRAWING_SECONDS = 6

_python = click.option("--python", default=sys.executable, help="The Python to install into.")


@click.group(help=__doc__)
def check() -> None:
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") and shutil.which("xdotool")):
        raise click.UsageError("This needs xdotool and an X display. Run it under .ci/virtual-screen.")
    os.environ["CURTAINS_INTERFACE"] = "127.0.0.1"
    for name in ("PYTHONPATH", "QT_QPA_PLATFORM", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)


@check.command()
@_python
@click.option("--oldest", is_flag=True, help="Use the lowest version of each library that is allowed.")
def wheel(python: str, oldest: bool) -> None:
    """Build the wheel, and install it in a new environment."""
    with _scratch() as folder:
        built = build_wheel(folder)
        if missing := left_out(built):
            raise click.ClickException(f"The wheel lacks {', '.join(missing)}.")
        _try_out(_install(python, folder, [str(built), *(oldest_libraries() if oldest else ())]), folder)


@check.command()
@_python
def git(python: str) -> None:
    """Install the latest commit with `pip install git+file://...` in a new environment."""
    with _scratch() as folder:
        _try_out(_install(python, folder, [f"git+{ROOT.as_uri()}"]), folder)


@check.command()
@click.argument("command", nargs=-1, required=True)
def program(command: Sequence[str]) -> None:
    """Try a bundle's program, or a launcher of the party pack."""
    with _scratch() as folder:
        _try_out([str(Path(word).absolute()) if Path(word).is_file() else word for word in command], folder)


def left_out(built: Path) -> list[str]:
    """The packages' files, data included, that a wheel does not hold."""
    with zipfile.ZipFile(built) as archive:
        held = set(archive.namelist())
    return sorted({path.relative_to(ROOT).as_posix() for path in package_files()} - held)


def oldest_libraries() -> list[str]:
    return [dependency.replace(">=", "==") for dependency in DEPENDENCIES]


@contextmanager
def _scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="curtains-check-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def _install(python: str, folder: Path, requirements: Sequence[str]) -> list[str]:
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(python, "--version")
    run(python, "-m", "venv", folder / "venv")
    run(scripts / "python", "-m", "pip", "install", "--quiet", "--no-compile", *requirements)
    return [str(scripts / "curtains")]


def _try_out(command: Sequence[str], folder: Path) -> None:
    _open_window(command, folder / "home", _DRAWING_SECONDS)
    click.echo("The window opens.")
    _serve_phones(command, folder)
    click.echo("Phones are served.")
    for game in FOLDERS:
        record = folder / f"{game}.curtains"
        steps = _fair_steps([*command, "demo", f"--game={game}", f"--record={record}"], folder)
        # The window verifies a record before it draws it, so it is watched for that much longer.
        began = time.monotonic()
        verify, page = [*command, "verify", f"--profile={folder / game}"], folder / f"{game}.html"
        _fair_steps([*verify, str(record), f"--html={page}"], folder)
        _open_window([*command, str(record)], folder / game, time.monotonic() - began + _DRAWING_SECONDS)
        _fair_steps([*verify, str(page)], folder)
        click.echo(f"{game}: the demo is fair after {steps} steps, and so is its page. The window opens it.")


def _fair_steps(command: Sequence[str], folder: Path) -> int:
    """Run a command that must report a fair game, and return that game's length."""
    done = subprocess.run(
        [*command, "--json"],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=_DEMO_SECONDS,
    )
    if done.returncode or (report := json.loads(done.stdout))["verdict"] != "fair":
        raise click.ClickException(f"`{' '.join(command)}` failed:\n{done.stderr[-2000:]}{done.stdout}")
    return int(report["steps"])


def _serve_phones(command: Sequence[str], folder: Path) -> None:
    """The page, a script and a picture of each game must come, over HTTPS."""
    host = [
        *command,
        "host",
        "--phones=1",
        "--https",
        "--port=0",
        "--web-port=0",
        f"--profile={folder / 'web'}",
    ]
    with _running(host, folder, stderr=subprocess.PIPE) as process:
        url = next(
            (line.strip().decode() for line in process.stderr or () if line.startswith(b"https:")), None
        )
        if url is None:
            raise click.ClickException("`host --phones` gave no URL.")
        (certificate,) = (folder / "web" / "phones").glob("*.pem")
        trust = HTTPSHandler(context=ssl.create_default_context(cafile=certificate))
        for name in ("", "main.js", *(f"art/{game}/cover" for game in FOLDERS.values())):
            build_opener(ProxyHandler({}), trust).open(url + name, timeout=_OPENING_SECONDS).close()


def _open_window(command: Sequence[str], profile: Path, seconds: float) -> None:
    """The window must appear, stay, and log no error. Only on X11 is it looked for on the screen."""
    with _running([*command, f"--profile={profile}"], cwd=profile.parent) as window:
        give_up = time.monotonic() + _OPENING_SECONDS
        while window.poll() is None and not ((profile / "identity").exists() and _is_on_screen(window.pid)):
            if time.monotonic() > give_up:
                raise click.ClickException("No window appeared.")
            time.sleep(0.2)
        with suppress(subprocess.TimeoutExpired):
            status = window.wait(seconds)
            raise click.ClickException(f"The window ended with status {status}.")
    log = profile / "curtains.log"
    if log.exists() and " ERROR " in (text := log.read_text("utf-8")):
        raise click.ClickException(f"The window logged an error:\n{text}")


def _is_on_screen(pid: int) -> bool:
    search = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(pid), "--name", "Swedish Curtains"]
    return sys.platform != "linux" or subprocess.run(search, capture_output=True).returncode == 0


@contextmanager
def _running(
    command: Sequence[str], cwd: Path, stderr: int | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, cwd=cwd, stdin=subprocess.DEVNULL, stderr=stderr) as process:
        try:
            yield process
        finally:
            if sys.platform == "win32":  # There a launcher is the game's parent, and must take it along.
                subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
            process.terminate()


if __name__ == "__main__":
    check()
