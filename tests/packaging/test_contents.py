import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import click
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtGui import QImage

from check import left_out
from icon import write_icon
from make_bundle import INFO_PLIST, check_start, data_files, modules
from project import DEPENDENCIES, PACKAGES, package_files
from rules.registry import FOLDERS
from tests.packaging.shelf import make_wheel

IMPORT = re.compile(
    r"^ *(?:import (\w+)[\w.]*(?: as \w+)?(?:  #.*)?$|from (\w+)[\w.]* import )", re.MULTILINE
)


def imported(path):
    return {plain or source for plain, source in IMPORT.findall(path.read_text("utf-8"))}


def test_the_libraries_listed_are_those_imported():
    names = {name for path in package_files() if path.suffix == ".py" for name in imported(path)}
    # shiboken6 is a part of PySide6, which pins it.
    libraries = names - {*PACKAGES, *sys.stdlib_module_names, "shiboken6"}
    # appnope is installed only on a Mac.
    providers = {"appnope": ["appnope"], **packages_distributions()}
    listed = {canonicalize_name(Requirement(line).name) for line in DEPENDENCIES}
    used = {name: listed & set(map(canonicalize_name, providers[name])) for name in libraries}
    assert [name for name, sources in used.items() if not sources] == []
    assert set().union(*used.values()) == listed


def test_the_wheel_check_notices_missing_data(tmp_path):
    missing = left_out(make_wheel(tmp_path, "swedish-curtains", files={"rules/game.py": ""}))
    assert "rules/colditz/castle.toml" in missing
    assert "rules/game.py" not in missing


def test_the_bundle_holds_what_is_loaded_by_name():
    games = {f"{layer}.{folder}" for layer in ("rules", "bots") for folder in FOLDERS.values()}
    assert games | {"gui.brothers", "curtains.demo"} <= set(modules())
    held = {(Path(source).name, Path(folder).as_posix()) for source, folder in data_files()}
    assert {("castle.toml", "rules/colditz"), ("yard.txt", "rules/left_behind/boards")} <= held


def test_macos_is_told_of_the_service_in_the_form_that_it_wants():
    assert INFO_PLIST["NSBonjourServices"] == ["_curtains._tcp"]


@pytest.mark.parametrize("suffix", [".png", ".ico", ".icns"])
def test_the_icon_is_drawn_in_each_systems_format(tmp_path, suffix):
    image = QImage(str(write_icon(tmp_path / f"icon{suffix}")))
    assert image.width() >= 256
    assert image.pixelColor(0, 0).alpha() == 0
    assert image.pixelColor(image.rect().center()).lightness() > 150


@pytest.mark.parametrize("library", ["_ssl", "_sqlite3"])
def test_a_bundle_that_lacks_a_library_is_refused_with_its_name(library):
    program = "from curtains.main import main; main()"
    check_start(sys.executable, "-c", program)
    with pytest.raises(click.ClickException, match=library):
        check_start(sys.executable, "-c", f"import sys; sys.modules['{library}'] = None; {program}")
