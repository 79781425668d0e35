"""What the packaging scripts share: the project's facts from pyproject.toml, and its wheel."""

import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

import click

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent

_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
NAME: str = _PYPROJECT["project"]["name"]
VERSION: str = _PYPROJECT["project"]["version"]
DEPENDENCIES: list[str] = _PYPROJECT["project"]["dependencies"]
PACKAGES: list[str] = _PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]


def package_files() -> Iterator[Path]:
    """Every module and data file that an installation needs."""
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*")):
            if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."):
                yield path


def build_wheel(folder: Path) -> Path:
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    return folder / f"{NAME.replace('-', '_')}-{VERSION}-py3-none-any.whl"


def run(*command: str | Path) -> None:
    if status := subprocess.call(command):
        raise click.ClickException(f"`{' '.join(map(str, command))}` ended with status {status}.")
