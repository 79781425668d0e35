import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from p2p.net.awake import Awake


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def held():
    return [mode.name for mode in wakepy.global_modes() if mode.active]


@pytest.fixture
def awake(monkeypatch):
    """wakepy runs whole, with its own stand-in for the system's call."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    before = set(threading.enumerate())
    awake = Awake()
    yield awake
    awake.hold(False)
    until(lambda: set(threading.enumerate()) <= before)
    assert not held()


@pytest.fixture
def mac(monkeypatch):
    """Notes each call to macOS with its thread. It answers only while `answers` is set."""
    mac = SimpleNamespace(calls=[], answers=threading.Event())
    mac.answers.set()

    @contextmanager
    def nope_scope(reason):
        mac.calls.append(("begin", threading.current_thread()))
        mac.answers.wait()
        yield
        mac.calls.append(("end", threading.current_thread()))

    monkeypatch.setitem(sys.modules, "appnope", SimpleNamespace(nope_scope=nope_scope))
    monkeypatch.setattr("p2p.net.awake.sys", SimpleNamespace(platform="darwin"))
    return mac


def test_however_often_it_is_asked_there_is_one_hold_and_one_call_ends_it(awake):
    for on in (False, True, False, True, False, False, True, True):
        awake.hold(on)
    until(lambda: held() == ["keep.presenting"])
    awake.hold(False)
    until(lambda: not held())


def test_a_slow_system_holds_up_no_caller_and_is_released_on_the_thread_that_asked(mac, awake):
    mac.answers.clear()
    awake.hold(True)
    until(lambda: mac.calls)
    awake.hold(False)
    mac.answers.set()
    until(lambda: len(mac.calls) == 2)
    asker = mac.calls[0][1]
    assert mac.calls == [("begin", asker), ("end", asker)]
    assert asker is not threading.current_thread()


def test_app_nap_is_held_off_even_where_sleep_cannot_be(mac, awake, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    awake.hold(True)
    until(lambda: mac.calls)
    assert not held()


def test_nothing_is_loaded_before_the_first_hold_and_a_hold_does_not_delay_the_exit(awake):
    script = (
        "import sys, time; from p2p.net.awake import Awake\n"
        "awake = Awake(); awake.hold(False); assert 'wakepy' not in sys.modules\n"
        "import wakepy; awake.hold(True)\n"
        "while not wakepy.modecount(): time.sleep(0.01)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
