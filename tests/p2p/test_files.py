import os
import stat
from types import SimpleNamespace

import pytest

from p2p.files import make_private_folder


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_a_private_folder_is_made_with_its_parents_and_shuts_others_out(tmp_path):
    folder = tmp_path / "new" / "profile"
    make_private_folder(folder)
    make_private_folder(folder)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_windows_is_never_given_the_mode_that_admits_only_the_owner(tmp_path, monkeypatch):
    modes = []
    monkeypatch.setattr("p2p.files.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("os.mkdir", lambda path, mode: modes.append(mode))
    make_private_folder(tmp_path / "profile")
    assert modes == [0o777]
