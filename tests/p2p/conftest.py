import asyncio

import pytest


@pytest.fixture
async def machine(tmp_path, own_lan):
    """Makes real clients by name. The same name again is the same profile, once the first has stopped."""
    from tests.p2p.machines import Machine

    made = []

    def make(name, *args, **habits):
        made.append(Machine(tmp_path / name, *args, **habits))
        asyncio.get_running_loop().set_exception_handler(made[-1].client.handle_loop_error)
        return made[-1]

    yield make
    await asyncio.gather(*(one.stop() for one in made))
