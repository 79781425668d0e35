"""Fixtures for `.ci/desktop`. Nothing is skipped here: what is missing fails."""

import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks._lan import Lan
from tests.desktop.programs import OUTPUT, Programs


@pytest.fixture
def lan(tmp_path):
    with Lan(2, tmp_path) as lan:
        yield lan


@pytest.fixture
def programs(lan, request):
    """Those of host 1. Their folder holds sockets, whose paths must be short."""
    with tempfile.TemporaryDirectory() as folder:
        logs = OUTPUT / request.node.name.removeprefix("test_")
        with closing(Programs(lan, 1, Path(folder), logs)) as programs:
            yield programs


@pytest.fixture
def desktop(programs):
    from tests.desktop.session import Session

    session = Session(programs)
    yield session
    session.screenshot("last")
    (programs.logs / "heard.txt").write_text("\n".join(session.heard))
    for log in (programs.logs / "game.log", *programs.folder.glob("profile/**/*.log")):
        assert not log.exists() or "Traceback" not in log.read_text()
