"""Gathers the wheels that other machines need.

`pip download --platform` picks files for another machine, but judges markers such as
`sys_platform == "win32"` by this one. So pip only fetches, and the dependencies are followed here.
"""

import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from packaging import tags
from packaging.metadata import Metadata
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename

_SYS_PLATFORMS = {"Windows": "win32", "Darwin": "darwin", "Linux": "linux"}


@dataclass(frozen=True, slots=True)
class Machine:
    system: str
    processor: str
    """Both as Python's `platform` module names them."""
    platforms: tuple[str, ...]
    """The wheel tags that its oldest supported release accepts."""


def _mac(processor: str) -> Machine:
    return Machine("Darwin", processor, tuple(tags.mac_platforms((14, 0), processor)))


def _linux(processor: str, glibc: int) -> Machine:
    names = [*(f"manylinux_2_{minor}" for minor in range(glibc, 16, -1)), "manylinux2014"]
    return Machine("Linux", processor, tuple(f"{name}_{processor}" for name in names))


# The oldest releases are those for which Qt has wheels that suit every supported Python.
MACHINES = {
    "windows": Machine("Windows", "AMD64", ("win_amd64",)),
    "windows-arm": Machine("Windows", "ARM64", ("win_arm64",)),
    "macos": _mac("arm64"),
    "macos-intel": _mac("x86_64"),
    "linux": _linux("x86_64", 34),
    "linux-arm": _linux("aarch64", 39),
}


@dataclass(frozen=True, slots=True)
class Target:
    machine: Machine
    python: str

    def needs(self, requirement: Requirement, extras: Iterable[str] = ()) -> bool:
        environment = {
            "implementation_name": "cpython",
            "implementation_version": f"{self.python}.0",
            "os_name": "nt" if self.machine.system == "Windows" else "posix",
            "platform_machine": self.machine.processor,
            "platform_python_implementation": "CPython",
            "platform_system": self.machine.system,
            "python_full_version": f"{self.python}.0",
            "python_version": self.python,
            "sys_platform": _SYS_PLATFORMS[self.machine.system],
        }
        marker = requirement.marker
        return not marker or any(marker.evaluate(environment | {"extra": extra}) for extra in ("", *extras))

    def accepted_tags(self) -> set[tags.Tag]:
        version = tuple(map(int, self.python.split(".")))
        abi = f"cp{version[0]}{version[1]}"
        return {
            *tags.cpython_tags(version, [abi], self.machine.platforms),
            *tags.compatible_tags(version, abi, self.machine.platforms),
        }


class NoWheel(Exception):
    pass


def gather(wanted: str, target: Target, folder: Path, fetch: Callable[[list[str], Target], None]) -> None:
    """Have `fetch` add to a folder of wheels until `wanted` can be installed on a target from there alone."""
    asked: set[str] = set()
    while lacking := _lacking(Requirement(wanted), target, folder):
        if in_vain := asked.intersection(lacking):
            raise NoWheel(f"No wheel of {', '.join(sorted(in_vain))} suits.")
        asked.update(lacking)
        fetch(lacking, target)


def _lacking(root: Requirement, target: Target, folder: Path) -> list[str]:
    """What the folder lacks, as far as the wheels that it already has can tell."""
    shelf = sorted(_suitable(folder, target), key=lambda wheel: wheel.version, reverse=True)
    allowed: dict[str, SpecifierSet] = {}
    lacking: set[str] = set()
    queue = [root]
    for requirement in queue:
        name = canonicalize_name(requirement.name)
        versions = allowed[name] = allowed.get(name, SpecifierSet()) & requirement.specifier
        wheel = next((w for w in shelf if canonicalize_name(w.name) == name and w.version in versions), None)
        if wheel is None:
            lacking.add(name)
        else:
            further = wheel.requires_dist or ()
            queue += [one for one in further if target.needs(one, requirement.extras) and one not in queue]
    return [f"{name}{allowed[name]}" for name in sorted(lacking)]


def _suitable(folder: Path, target: Target) -> Iterator[Metadata]:
    accepted = target.accepted_tags()
    for path in folder.glob("*.whl"):
        if accepted & parse_wheel_filename(path.name)[3]:
            with zipfile.ZipFile(path) as archive:
                distribution = "-".join(path.name.split("-")[:2]).lower()
                [name] = [n for n in archive.namelist() if n.lower() == f"{distribution}.dist-info/metadata"]
                wheel = Metadata.from_email(archive.read(name), validate=False)
            if f"{target.python}.0" in (wheel.requires_python or SpecifierSet()):
                yield wheel
