"""Builds the bundle for this kind of machine: the game with its own Python, in one archive."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import click

from icon import write_icon
from p2p.net.discovery import SERVICE
from project import DIST, HERE, NAME, ROOT, TITLE, VERSION, package_files, run

INFO_PLIST = {
    # Without these two, macOS may deny the local network and not ask.
    "NSLocalNetworkUsageDescription": f"{TITLE} finds and joins the other players' tables on this network.",
    "NSBonjourServices": [SERVICE.removesuffix(".local.")],
    "LSApplicationCategoryType": "public.app-category.board-games",
    # App Nap would slow a hidden window's heartbeats, and the table would take its player for gone.
    "NSAppSleepDisabled": True,
    "CFBundleLocalizations": ["en", "de"],
}


@click.command(help=__doc__)
def make_bundle() -> None:
    places = ("--distpath", DIST, "--workpath", ROOT / "build")
    spec = HERE / "bundle" / "curtains.spec"
    quietly = ("--noconfirm", "--clean", "--log-level=WARN")
    run(sys.executable, "-m", "PyInstaller", *quietly, *places, spec, PYTHONPATH=str(HERE))
    check_start(DIST / TITLE / "curtains")
    archive = _archive(DIST / TITLE)
    click.echo(f"Copy {archive} to a USB stick. It takes {archive.stat().st_size / 1e6:.0f} MB.")


def check_start(*program: str | Path) -> None:
    """PyInstaller only warns of a library that it cannot find. The help loads every command."""
    done = subprocess.run([*program, "--help"], capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise click.ClickException(
            f"The bundle does not start. If this Python is conda's, activate it first.\n{done.stderr[-500:]}"
        )


def modules() -> list[str]:
    """All of ours: games and commands are imported by name, which PyInstaller cannot follow."""
    paths = [path.relative_to(ROOT) for path in package_files() if path.suffix == ".py"]
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def data_files() -> list[tuple[str, str]]:
    """Each with its folder in the bundle."""
    paths = [path for path in package_files() if path.suffix not in (".py", ".po", ".typed")]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in paths]


def _archive(folder: Path) -> Path:
    """A stick's FAT file system keeps neither links nor the right to execute. An archive does."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = str(DIST / f"{NAME}-{VERSION}-{system}-{platform.machine().lower()}")
    if system == "macos":
        run("ditto", "-c", "-k", "--keepParent", f"{folder}.app", f"{stem}.zip")
        return Path(f"{stem}.zip")
    shutil.copy(ROOT / "LICENSE", folder)
    if system == "linux":
        write_icon(folder / "icon.png")
        shutil.copy(HERE / "add-to-menu.sh", folder)
    return Path(shutil.make_archive(stem, "gztar" if system == "linux" else "zip", DIST, folder.name))


if __name__ == "__main__":
    make_bundle()
