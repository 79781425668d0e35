import pytest

from tests.p2p.core import larder
from tests.p2p.core.machines import shared_checks


@pytest.fixture(autouse=True)
def in_memory():
    with larder.registered(), shared_checks():
        yield
