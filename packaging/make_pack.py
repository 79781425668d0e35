"""Builds the party pack: a folder that installs the game with no internet on any laptop that has Python."""

import hashlib
import json
import shutil
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from packaging.requirements import Requirement

from icon import write_icon
from project import DEPENDENCIES, DIST, HERE, NAME, PYTHONS, VERSION, build_wheel, pip, run
from wheels import MACHINES, NoWheel, Target, gather

# Each file that a guest sees, with its source and its line ending.
_FRONT = {
    "Play on Linux.sh": ("launcher.sh", "\n"),
    "Play on macOS.command": ("launcher.sh", "\n"),
    "Play on Windows.bat": ("launcher.bat", "\r\n"),
    "Read me.txt": ("read-me.txt", "\r\n"),
}


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(list(MACHINES)), multiple=True, help="Leave other machines out.")
def make_pack(only: Sequence[str]) -> None:
    DIST.mkdir(exist_ok=True)
    pack = DIST / f"{NAME}-{VERSION}-party-pack"
    # An earlier pack is replaced only by a whole one. The draft is no TemporaryDirectory: on Windows the pack
    # would keep that one's rights, which after a run as administrator shut its own builder out.
    draft, machines = pack.with_name(f"{pack.name}.part"), only or list(MACHINES)
    shutil.rmtree(draft, ignore_errors=True)
    try:
        _gather_wheels(draft / "files" / "wheels", machines)
        write_installer(draft, machines)
        if pack.exists():
            shutil.rmtree(pack)
        draft.rename(pack)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    size = sum(path.stat().st_size for path in pack.rglob("*"))
    click.echo(f"Copy {pack} to a USB stick. It takes {size / 1e6:.0f} MB.")


def write_installer(pack: Path, machines: Sequence[str]) -> None:
    """Add everything but the wheels, which must be there already."""
    files = pack / "files"
    for name, (source, ending) in _FRONT.items():
        text = (HERE / "pack" / source).read_text("utf-8").replace("@PYTHONS@", " ".join(reversed(PYTHONS)))
        (pack / name).write_text(text, "utf-8", newline=ending)
        (pack / name).chmod(0o755 if text.startswith("#!") else 0o644)
    shutil.copy(HERE / "pack" / "install.py", files)
    (files / "starter.bat").write_text(
        (HERE / "pack" / "starter.bat").read_text("ascii"), "ascii", newline="\r\n"
    )
    shutil.copy(HERE / "add-to-menu.sh", files)
    write_icon(files / "icon.png")
    wheels = sorted((files / "wheels").iterdir())
    contents = {
        "pythons": PYTHONS,
        "machines": list(machines),
        "wheels": {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in wheels},
    }
    (files / "contents.json").write_text(json.dumps(contents, indent=2), "utf-8")


def _gather_wheels(folder: Path, machines: Sequence[str]) -> None:
    build_wheel(folder)
    for name in machines:
        click.echo(f"Gathering the libraries for {name}.")
        if name == "macos-intel":
            _build_plain_zeroconf(folder)
        for python in PYTHONS:
            try:
                for wanted in (NAME, "pip"):
                    gather(wanted, Target(MACHINES[name], python), folder, partial(_download, folder))
            except (NoWheel, click.ClickException) as error:
                raise click.ClickException(f"For {name} with Python {python}: {error}") from None


def _download(folder: Path, requirements: list[str], target: Target) -> None:
    suiting = [f"--python-version={target.python}", *(f"--platform={p}" for p in target.machine.platforms)]
    pip("download", "--no-deps", "--only-binary=:all:", "--dest", folder, *suiting, *requirements)


def _build_plain_zeroconf(folder: Path) -> None:
    """zeroconf has no wheel for Intel Macs, but its compiled parts are optional."""
    [wanted] = [line for line in DEPENDENCIES if Requirement(line).name == "zeroconf"]
    with TemporaryDirectory() as scratch:
        # A wheel in pip's cache might be a compiled one.
        from_source = ("--no-deps", "--no-binary=zeroconf", "--no-cache-dir")
        pip("wheel", *from_source, "--wheel-dir", scratch, wanted, SKIP_CYTHON="1")
        [built] = Path(scratch).iterdir()
        anywhere = ("--python-tag=py3", "--abi-tag=none", "--platform-tag=any")
        run(sys.executable, "-m", "wheel", "tags", "--remove", *anywhere, built)
        [retagged] = Path(scratch).iterdir()
        shutil.copy(retagged, folder)


if __name__ == "__main__":
    make_pack()
