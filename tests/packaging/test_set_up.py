"""`run.py`'s set-up in a folder whose name is not ASCII."""

import os
import runpy
import shutil
import subprocess
import venv
from types import SimpleNamespace

from project import ROOT


def test_the_source_is_found_where_the_systems_text_is_not_utf_8(tmp_path):
    clone = tmp_path / "Łódź Müller"
    venv.create(clone / ".venv")
    (clone / "the_game.py").touch()
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, clone)
    script = runpy.run_path(str(clone / "run.py"))
    [packages] = clone.glob(".venv/[Ll]ib/**/site-packages")
    (packages / "pip").mkdir()

    def install_as_pip_does(*_, **__):
        (packages / "_editable_impl_swedish_curtains.pth").write_text(f"{clone}\n", "utf-8")

    script["set_up"].__globals__["subprocess"] = SimpleNamespace(call=install_as_pip_does)
    script["set_up"]([])
    legacy = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert subprocess.call([script["PYTHON"], "-P", "-c", "import the_game"], env=legacy) == 0
