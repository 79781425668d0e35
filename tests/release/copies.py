"""Running another copy of the game than the one under test: a release, or today's source with edits."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
_LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "docs")


def start(folder, *arguments, **streams):
    """Python, with the packages in that folder ahead of the installed ones."""
    environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONUTF8": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, *map(str, arguments)]
    return subprocess.Popen(command, cwd=folder, env=environment, encoding="utf-8", **streams)


class Copy:
    def __init__(self, folder):
        self.folder = shutil.copytree(ROOT, folder, ignore=_LEFT_OUT, dirs_exist_ok=True)
        self._edited = set()

    def edit(self, name, old, new):
        """Replace every occurrence, of which there must be one."""
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text, f"{name} no longer has “{old}”. Plant the same edit where that code is now."
        self._write(name, text.replace(old, new))
        self._edited.add(name)

    def restore(self):
        while self._edited:
            name = self._edited.pop()
            self._write(name, (ROOT / name).read_text(encoding="utf-8"))

    def run(self, *arguments):
        """The exit status of Python, and all that it printed."""
        with start(self.folder, *arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            printed, _ = process.communicate()
        return process.returncode, printed

    def _write(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        # Python trusts its bytecode if the source has kept its size and its second.
        for stale in path.parent.glob(f"__pycache__/{path.stem}.*"):
            stale.unlink()
