import ast
import ensurepip
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from make_pack import write_installer
from project import HERE, ROOT
from tests.packaging.shelf import make_wheel

GAME = {
    "game.py": "import sys\ndef main():\n    print(sys.argv[1:])\n    return 3\n",
    "swedish_curtains-1.dist-info/entry_points.txt": "[console_scripts]\ncurtains = game:main\n",
}


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "Zoë O'Neil"
    (home / "Microsoft/Windows/Start Menu/Programs").mkdir(parents=True)
    for name in ("HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(home))
    # Keeps the installer's notices off the desktop of whoever runs the tests.
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    return home


@pytest.fixture
def pack(tmp_path, home):
    pips = list(Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl"))
    pips += Path("/usr/share/python-wheels").glob("pip-*.whl")
    if not pips:
        pytest.skip("this Python comes without a wheel of pip")
    pack = tmp_path / "USB STICK"
    make_wheel(pack / "files/wheels", "swedish-curtains", files=GAME)
    shutil.copy(pips[0], pack / "files/wheels")
    write_installer(pack, ["linux"])
    return pack


def play(pack, *arguments):
    command = [sys.executable, "-X", "utf8", pack / "files/install.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")


def test_the_pack_installs_once_and_the_game_outlives_the_stick(pack, home):
    on_the_stick = set(pack.rglob("*"))
    first, second = play(pack, "demo", "a b"), play(pack)
    assert (first.returncode, first.stdout.strip()) == (3, "['demo', 'a b']")
    assert "Installing" in first.stderr
    assert (second.returncode, second.stderr) == (3, "")
    assert set(pack.rglob("*")) == on_the_stick
    shutil.rmtree(pack)
    [entry] = [*home.glob("[Aa]pplications/*"), *home.glob(".swedish-curtains/*.bat")]
    if sys.platform == "linux":
        keys = dict(line.split("=", 1) for line in entry.read_text("utf-8").splitlines()[1:])
        assert Path(keys["Icon"]).read_bytes().startswith(b"\x89PNG")
        assert subprocess.call(keys["Exec"].split(), cwd=keys["Path"]) == 3
    else:
        assert subprocess.call([entry, "demo"]) == 3


def test_on_windows_python_writes_nothing_to_appdata_and_leaves_the_launcher_a_starter_to_copy(pack, home):
    main = runpy.run_path(str(pack / "files/install.py"))["main"]
    main.__globals__["sys"] = SimpleNamespace(**vars(sys) | {"platform": "win32"})
    assert main(["--install"]) == 0
    assert not list(home.glob("Microsoft/*/*/Programs/*"))
    [starter] = home.glob(".swedish-curtains/*.bat")
    as_cmd_names_it = "\\".join(("%USERPROFILE%", *starter.relative_to(home).parts))
    assert f'"starter={as_cmd_names_it}"' in (pack / "Play on Windows.bat").read_text()
    assert 'pythonw.exe" -P -m curtains.windowed' in starter.read_text()


@pytest.mark.skipif(not Path("/usr/bin/python3").exists(), reason="it stands in for Apple's stub")
@pytest.mark.parametrize(("tools", "is_run"), [("exit 2", False), ("echo /removed", False), ("echo /", True)])
def test_a_macs_own_python_is_run_only_if_the_developer_tools_are_there(pack, tmp_path, tools, is_run):
    launcher = pack / "Play on macOS.command"
    launcher.write_text((HERE / "pack/launcher.sh").read_text().replace("@PYTHONS@", "3.99"))
    (pack / "files/install.py").write_text("print('run')")
    for name, script in (("uname", "echo Darwin"), ("xcode-select", tools)):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    done = subprocess.run([launcher], env={"PATH": f"{tmp_path}:/usr/bin"}, capture_output=True, text=True)
    assert (done.stdout == "run\n", "has no Python" in done.stderr) == (is_run, not is_run)


def test_a_wheel_damaged_on_the_stick_is_named(pack):
    [wheel] = pack.glob("files/wheels/pip-*")
    wheel.write_bytes(wheel.read_bytes()[:1000])
    done = play(pack)
    assert done.returncode == 2
    assert f"damaged: {wheel.name}" in done.stderr


def test_a_python_that_the_pack_does_not_cover_is_told_so(pack, home):
    contents = pack / "files/contents.json"
    contents.write_text(json.dumps(json.loads(contents.read_bytes()) | {"pythons": ["3.98", "3.99"]}))
    done = play(pack)
    assert done.returncode == 2
    assert "3.98 to 3.99" in done.stderr
    assert not (home / ".swedish-curtains").exists()


def test_each_launcher_has_its_systems_line_endings(pack):
    for name in ("files/starter.bat", "Play on Windows.bat"):
        batch = (pack / name).read_bytes()
        assert batch.count(b"\n") == batch.count(b"\r\n") > 0
    assert b"3.11" in batch
    for name in ("Play on Linux.sh", "Play on macOS.command"):
        assert b"\r" not in (pack / name).read_bytes()
        assert os.access(pack / name, os.X_OK)


@pytest.mark.parametrize("script", [ROOT / "run.py", HERE / "pack/install.py"], ids=lambda path: path.name)
def test_an_old_python_can_read_the_scripts_that_must_turn_it_away(script):
    assert ast.parse(script.read_bytes(), feature_version=(3, 7)).body
