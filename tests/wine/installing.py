"""What the laptop has at first: Pythons, fonts, a clone, and wheels in place of the internet."""

import shutil
import struct
import subprocess
from functools import partial
from pathlib import Path

from make_pack import _download
from project import NAME, build_wheel
from tests.wine.laptop import CLONE, ROOT, SUPPLIES, VERSION, hand_over, on_disk
from wheels import MACHINES, Target, gather

_FONTS = (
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
    # Given a colour profile, Qt calls WcsCreateIccProfile, which Wine lacks, and is left with no screen.
    for profile in on_disk("C:/windows/system32/spool/drivers/color").iterdir():
        profile.unlink()


def choose_the_systems_font(laptop):
    """Open Sans stands in for Segoe UI. Wine's theme would put its own font back."""
    themes = r"HKCU\Software\Microsoft\Windows\CurrentVersion\ThemeManager"
    laptop.run("reg", "reg", "add", themes, "/v", "ThemeActive", "/d", "0", "/f", cwd="C:/")
    logfont = struct.pack("<5l8x64s", -12, 0, 0, 0, 400, "Open Sans".encode("utf-16-le"))
    laptop.configure(r"Desktop\WindowMetrics", "MessageFont", "REG_BINARY", logfont.hex())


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
