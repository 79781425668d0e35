import pytest

from p2p.net.mesh import Mesh
from tests.p2p.test_session import no_caps, quick_absence  # noqa: F401


@pytest.fixture
def sent(monkeypatch):
    """Every message that a machine sends, with its sender's key and its receiver's."""
    messages, send = [], Mesh.send

    def record(mesh, key, message):
        messages.append((mesh._identity.key, key, message))
        send(mesh, key, message)

    monkeypatch.setattr(Mesh, "send", record)
    return messages
