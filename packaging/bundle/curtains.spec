"""What PyInstaller puts in the bundle. `make_bundle.py` runs it."""

import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import copy_metadata

from icon import write_icon
from make_bundle import INFO_PLIST, data_files, modules
from project import HERE, NAME, ROOT, TITLE, VERSION

UNUSED_MODULES = ["PySide6.QtNetwork", "readline", "setuptools", "tkinter"]
# Every Linux desktop has these, and its fonts and drivers may need newer ones than the build machine's.
LEFT_TO_THE_SYSTEM = re.compile(r"lib(stdc\+\+|gcc_s|fontconfig|freetype|X11|X11-xcb|expat|z)\.so")
QT_TRANSLATIONS = {f"qtbase_{path.name}" for path in (ROOT / "present" / "locale").iterdir()}


def is_wanted(path):
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem in QT_TRANSLATIONS
    return path.name != "direct_url.json"  # It names the builder's folder.


found = Analysis(
    [str(HERE / "bundle" / "start.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules(), "_cffi_backend"],
    # The metadata holds the version for --version, and the libraries' licences.
    datas=[*data_files(), *copy_metadata(NAME, recursive=True)],
    hookspath=[str(HERE / "bundle" / "hooks")],
    excludes=UNUSED_MODULES,
)
binaries = [entry for entry in found.binaries if not LEFT_TO_THE_SYSTEM.match(entry[0])]
datas = [entry for entry in found.datas if is_wanted(Path(entry[0]))]
code = PYZ(found.pure)
icon = write_icon(Path(CONF["workpath"], "icon.icns" if sys.platform == "darwin" else "icon.ico"))


def program(name, *, console):
    return EXE(
        code,
        found.scripts,
        # A bundle ignores PYTHONIOENCODING, by which the demo asks its players for UTF-8.
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(icon),
    )


programs = [program("curtains", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program(TITLE, console=False))
folder = COLLECT(*programs, binaries, datas, name=TITLE, strip=sys.platform == "linux", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(icon),
        bundle_identifier=f"games.{NAME}",
        version=VERSION,
        info_plist=INFO_PLIST,
    )
