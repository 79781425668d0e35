"""Replaces PyInstaller's hook, to take only the plugins that a window of widgets and SVG art uses.

The others would bring GTK, QML, OpenGL and Qt's network library with them.
"""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_USED = re.compile(
    r"qwindows|qcocoa|qxcb\.|qwayland|qoffscreen|xdg-shell|bradient|qxdgdesktopportal"
    r"|composeplatforminputcontext|ibusplatforminputcontext|qsvg"
)

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _plugins if _USED.search(Path(source).name)]
