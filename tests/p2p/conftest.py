import asyncio

import pytest

DEADLINES = (
    "p2p.limits.HANDSHAKE_SECONDS",
    "p2p.net.directory._SILENT_SECONDS",
    "p2p.net.handshake._CONNECT_SECONDS",
    "p2p.net.mesh._DEAD_SECONDS",
    "p2p.net.mesh._DOUBT_SECONDS",
    "p2p.rooms.host._SIGNING_SECONDS",
    "p2p.rooms.party.follower._ANSWER_SECONDS",
    "p2p.rooms.party.keeper._SIGNING_SECONDS",
)


@pytest.fixture
async def machine(tmp_path, own_lan, monkeypatch):
    """Makes real clients by name. The same name again is the same profile, once the first has stopped.

    Their deadlines lie beyond a test's patience, so that none fails a test on a busy machine, or passes one.
    """
    from tests.p2p.machines import PATIENCE_SECONDS, Machine

    for deadline in DEADLINES:
        monkeypatch.setattr(deadline, 2 * PATIENCE_SECONDS)
    made = []

    def make(name, *args, **habits):
        made.append(Machine(tmp_path / name, *args, **habits))
        asyncio.get_running_loop().set_exception_handler(made[-1].client.handle_loop_error)
        return made[-1]

    yield make
    await asyncio.gather(*(one.stop() for one in made))
