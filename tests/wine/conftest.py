"""Fixtures for `.ci/wine`. Nothing is skipped here: what is missing fails."""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from benchmarks._lan import Lan
from tests.desktop.programs import Programs
from tests.wine import installing
from tests.wine.laptop import HOME, OUTPUT, PREFIX, PYTHON, Laptop, emptied, hand_over


@contextmanager
def switched_on(lan, name):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Programs(lan, 1, Path(folder), OUTPUT / name)) as programs,
    ):
        laptop = Laptop(programs)
        try:
            yield laptop
        finally:
            laptop.switch_off()


@pytest.fixture(scope="session")
def set_up(tmp_path_factory):
    PREFIX.mkdir(parents=True, exist_ok=True)
    hand_over(PREFIX.parent)
    with Lan(1, tmp_path_factory.mktemp("lan")) as lan, switched_on(lan, "set-up") as laptop:
        installing.install_windows_parts()
        installing.choose_the_systems_font(laptop)
        installing.gather_wheels()
        installing.copy_the_source()
        hand_over(PREFIX)
        laptop.run("set-up", PYTHON, "run.py", "setup", "test", "package")


@pytest.fixture
def lan(tmp_path):
    with Lan(3, tmp_path) as lan:
        yield lan


@pytest.fixture
def percent():
    """How the screen is scaled."""
    return 100


@pytest.fixture
def laptop(set_up, lan, percent, request):
    """Host 1, with a new profile."""
    with switched_on(lan, request.node.name.removeprefix("test_")) as laptop:
        laptop.configure("Desktop", "LogPixels", "REG_DWORD", 96 * percent // 100)
        laptop.switch_off()
        laptop.switch_on()
        laptop.documents = emptied(HOME / "Documents")
        laptop.environment["CURTAINS_PROFILE"] = laptop.documents / "profile"
        yield laptop
