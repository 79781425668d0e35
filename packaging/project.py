"""What the packaging scripts share: the project's facts from pyproject.toml, and its wheel."""

import os
import subprocess
import sys
import textwrap
import tomllib
from collections.abc import Iterator
from pathlib import Path

import click

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
TITLE = "Swedish Curtains"

_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
NAME: str = _PYPROJECT["project"]["name"]
VERSION: str = _PYPROJECT["project"]["version"]
DEPENDENCIES: list[str] = _PYPROJECT["project"]["dependencies"]
PYTHONS: list[str] = [
    line.rpartition(" ")[2] for line in _PYPROJECT["project"]["classifiers"] if "Python :: 3." in line
]
PACKAGES: list[str] = _PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]


def package_files() -> Iterator[Path]:
    """Every module and data file that an installation needs."""
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*")):
            if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."):
                yield path


def build_wheel(folder: Path) -> Path:
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return folder / f"{NAME.replace('-', '_')}-{VERSION}-py3-none-any.whl"


def pip(*arguments: str | Path, **environment: str) -> None:
    run(sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments, **environment)


def run(*command: str | Path, **environment: str) -> None:
    if status := subprocess.call(command, env=os.environ | environment):
        shown = textwrap.shorten(" ".join(map(str, command)), 200, placeholder=" ...")
        raise click.ClickException(f"`{shown}` ended with status {status}.")
