import pytest

from tests.release.copies import ROOT, Copy


@pytest.fixture(scope="session")
def release():
    """The folder in which the last release is installed."""
    folder = ROOT / "build" / "release"
    if not (folder / "curtains").is_dir():
        pytest.fail("The last release is not installed. Run .ci/install-release.", pytrace=False)
    return folder


@pytest.fixture(scope="session")
def _copy(tmp_path_factory):
    return Copy(tmp_path_factory.mktemp("source"))


@pytest.fixture
def source(_copy):
    """A copy of today's source, whose edits last for one test."""
    yield _copy
    _copy.restore()
