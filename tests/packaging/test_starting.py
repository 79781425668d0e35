"""What the scripts that start the game must do on Windows."""

import os
import runpy
import shutil
import signal
import subprocess
import venv
from types import SimpleNamespace

import pytest

from project import HERE, ROOT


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


@pytest.mark.parametrize("script", [ROOT / "run.py", HERE / "pack/install.py"], ids=lambda path: path.name)
def test_ctrl_c_is_left_to_the_game(script):
    """Windows tells each program of the console, and an interrupted `call` kills its child."""

    def play_until_interrupted(command):
        signal.raise_signal(signal.SIGINT)
        return 3

    main = runpy.run_path(str(script))["main"]
    main.__globals__.update(
        os=SimpleNamespace(name="nt"),
        subprocess=SimpleNamespace(call=play_until_interrupted),
        Pack=object,
        set_up=lambda _: None,
    )
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert main(["host"]) == 3
    finally:
        signal.signal(signal.SIGINT, before)
