import pytest
from packaging.requirements import Requirement

from tests.packaging.shelf import make_wheel
from wheels import MACHINES, NoWheel, Target, gather


def fetched(folder, machine, python="3.11"):
    """What has to be fetched for `game`, if each library turns out to need nothing more."""
    asked = []

    def fetch(requirements, _):
        asked.extend(requirements)
        for requirement in requirements:
            make_wheel(folder, Requirement(requirement).name, "2")

    gather("game", Target(MACHINES[machine], python), folder, fetch)
    return asked


@pytest.mark.parametrize(
    ("machine", "python", "expected"),
    [
        ("windows", "3.11", ["colours"]),
        ("macos-intel", "3.11", ["old<3"]),
        ("macos", "3.11", []),
        ("linux", "3.15", ["new"]),
    ],
)
def test_markers_are_judged_by_the_guests_machine(tmp_path, machine, python, expected):
    make_wheel(tmp_path, "game", "1", "terminal")
    make_wheel(
        tmp_path,
        "terminal",
        "1",
        "colours; platform_system == 'Windows'",
        "old<3; sys_platform == 'darwin' and platform_machine == 'x86_64'",
        "new; python_full_version >= '3.15'",
    )
    assert fetched(tmp_path, machine, python) == expected


@pytest.mark.parametrize(
    ("wheel", "machine", "suits"),
    [
        ({"tag": "cp311-cp311-win_amd64"}, "windows", True),
        ({"tag": "cp311-cp311-win_amd64"}, "windows-arm", False),
        ({"tag": "cp312-cp312-win_amd64"}, "windows", False),
        ({"tag": "cp39-abi3-macosx_14_0_universal2"}, "macos-intel", True),
        ({"tag": "cp39-abi3-macosx_15_0_universal2"}, "macos", False),
        ({"tag": "cp311-cp311-manylinux2014_x86_64"}, "linux", True),
        ({"python": ">=3.12"}, "linux", False),
    ],
)
def test_a_wheel_at_hand_is_used_only_if_it_suits(tmp_path, wheel, machine, suits):
    make_wheel(tmp_path, "game", "1", "library")
    make_wheel(tmp_path, "library", **wheel)
    assert fetched(tmp_path, machine) == ([] if suits else ["library"])


def test_bounds_add_up_extras_count_and_cycles_end(tmp_path):
    make_wheel(tmp_path, "game", "1", "curve>=2", "Net_Work[fast]")
    make_wheel(tmp_path, "net-work", "1", "game", "curve<3; extra == 'fast'", "docs; extra == 'docs'")
    make_wheel(tmp_path, "curve", "3")
    assert fetched(tmp_path, "linux") == ["curve<3,>=2"]


def test_a_library_that_cannot_be_had_is_named(tmp_path):
    make_wheel(tmp_path, "game", "1", "library>=9")
    with pytest.raises(NoWheel, match="library>=9"):
        fetched(tmp_path, "linux")
