"""The laptop of the `phones` benchmark: it sits out, starts when all have come, and tells of each move."""

import asyncio
import sys
from pathlib import Path

from p2p.charter import Terms
from p2p.client import Client
from p2p.intents import Open, Sit, SitOut, Start
from p2p.profile import Profile
from p2p.updates import Checked, Party, Table, Update
from web.phones import Phones


async def main(folder: str, game: str, guests: str) -> None:
    loop, shown = asyncio.get_running_loop(), 0

    def hear(update: Update) -> None:
        nonlocal shown
        if isinstance(update, Party) and not phones.state.url:
            phones.switch(on=True)
        if isinstance(update, Party) and len(update.guests) > int(guests) and not update.games:
            loop.call_later(1.0, client.submit, Start())
        if isinstance(update, Table):
            for frame in update.frames[shown:]:
                if frame.checked in (Checked.MOVE, Checked.CLAIM) and frame.events:
                    print("moved", file=sys.stderr, flush=True)
            shown = len(update.frames)

    profile = Profile.claim(Path(folder))
    phones = Phones(profile, "127.0.0.1", 0)
    client = Client(profile, "127.0.0.1", phones.hear, port=0)
    phones.attach(client.submit, hear)
    phones.watch(lambda state: print(state.url, file=sys.stderr, flush=True))
    client.submit(Open(Terms("Benchmark", game), (Sit("Host"),), stay=True))
    client.submit(SitOut())
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:4]))
