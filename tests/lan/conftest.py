from contextlib import ExitStack

import pytest

from benchmarks._lan import Lan, obstacle


@pytest.fixture
def make_lan(tmp_path):
    if why := obstacle():
        pytest.skip(why)
    with ExitStack() as stack:
        yield lambda hosts: stack.enter_context(Lan(hosts, tmp_path))
