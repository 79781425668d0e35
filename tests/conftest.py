"""Keeps every test off the real network, the real screen and the user's own profile."""

import os

import pytest
from hypothesis import settings

os.environ["CURTAINS_INTERFACE"] = "127.0.0.1"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # No test keeps the real machine awake.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":  # Qt's offscreen platform finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

collect_ignore = ["desktop", "wine"]  # Only their scripts in .ci run these.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_profile(tmp_path, monkeypatch):
    monkeypatch.setenv("CURTAINS_PROFILE", str(tmp_path / "profile"))


@pytest.fixture
def own_lan(monkeypatch):
    """Tests run side by side on one loopback. Under a service name of its own, each sees only its tables."""
    monkeypatch.setattr("p2p.net.discovery.SERVICE", f"_t{os.urandom(4).hex()}._tcp.local.")
