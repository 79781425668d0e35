import pytest

from p2p import wire
from tests.p2p.core import larder
from tests.p2p.core.machines import shared_checks


@pytest.fixture(autouse=True)
def in_memory():
    with larder.registered(), shared_checks():
        yield


@pytest.fixture(params=[1, 2], ids="protocol {}".format)
def protocol(request, monkeypatch):
    """The test runs once for each protocol, in which its tables are then founded."""
    monkeypatch.setattr(wire, "PROTOCOL", request.param)
    return request.param
