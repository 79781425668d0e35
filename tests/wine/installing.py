"""What is on the laptop before the checks begin: Pythons, fonts, a clone, and wheels in place of the internet."""

import shutil
import subprocess
from functools import partial
from pathlib import Path

from make_pack import _download
from project import NAME, build_wheel
from tests.wine.laptop import CLONE, ROOT, SUPPLIES, VERSION, hand_over, on_disk
from wheels import MACHINES, Target, gather

_FONTS = (
    *SUPPLIES.glob("wine/usr/share/wine/fonts/tahoma*.ttf"),
    *Path("/usr/share/fonts/truetype/dejavu").glob("DejaVuS*.ttf"),
    "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
)


def install_windows_parts():
    for python in SUPPLIES.glob("python*"):
        if not on_disk(f"C:/{python.name}").exists():
            shutil.copytree(python, on_disk(f"C:/{python.name}"))
    shutil.copytree(SUPPLIES / "system32", on_disk("C:/windows/system32"), dirs_exist_ok=True)
    for font in _FONTS:
        shutil.copy(font, on_disk("C:/windows/Fonts"))


def gather_wheels():
    folder = on_disk("C:/wheels")
    own = build_wheel(folder)
    for wanted in (f"{NAME}[test,package]", "hatchling", "editables"):
        gather(wanted, Target(MACHINES["windows"], VERSION), folder, partial(_download, folder))
    own.unlink()


def copy_the_source():
    """As it is now, committed or not. Only the .venv of an earlier run stays."""
    clone = on_disk(CLONE)
    for old in set(clone.glob("*")) - {clone / ".venv"}:
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    hand_over(clone)
