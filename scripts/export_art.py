"""Writes the window's art to the files that phones are served: `python -m scripts.export_art [FOLDER...]`."""

import os
import shutil
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QApplication

from gui.art.canvas import picture
from gui.art.exports import Art
from rules.registry import FOLDERS

TARGET = Path(__file__).parent.parent / "web" / "art"


def collections() -> dict[str, Art]:
    modules = {"table": "gui.art.exports"} | {folder: f"gui.{folder}.exports" for folder in FOLDERS.values()}
    return {folder: import_module(module).ART for folder, module in modules.items() if find_spec(module)}


def export(art: Art, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, piece in art.items():
        if isinstance(piece, str):
            (folder / f"{name}.svg").write_text(piece, encoding="utf-8", newline="\n")
            continue
        pixels = picture(QSizeF(piece.width, piece.height), piece.density, piece.paint)
        if not pixels.save(str(folder / f"{name}.webp"), quality=piece.quality):
            raise SystemExit(f"Qt could not write {name}.webp in {folder}.")


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _app = QApplication([])
    for folder, art in collections().items():
        if folder in sys.argv[1:] or not sys.argv[1:]:
            export(art, TARGET / folder)
            size = sum(file.stat().st_size for file in (TARGET / folder).iterdir())
            print(f"{folder}: {len(art)} files, {size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
