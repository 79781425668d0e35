"""Real clients on loopback, for tests."""

import asyncio
import os

from bots.bot import Level
from p2p.charter import Terms
from p2p.client import Client
from p2p.intents import Join, Open, Sit, Start
from p2p.profile import Profile
from p2p.record import Record
from p2p.rooms.room import Autoplay
from p2p.updates import Closed, Lobby, Table, Trouble, Verdict
from rules.play import Draft

PATIENCE_SECONDS = 90


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (value := condition()):
            await asyncio.sleep(0.005)
    return value


class Machine:
    def __init__(self, folder, autopilot=Level.RANDOM, **habits):
        self.name = folder.name
        self.profile = Profile.claim(folder)
        self.updates = []
        self.client = Client(
            self.profile, "127.0.0.1", self.updates.append, port=0, habits=Autoplay(autopilot, **habits)
        )
        self.submit = self.client.submit
        self.key = self.profile.key
        self.port = self.client.mesh.port
        self.address = f"127.0.0.1:{self.port}"
        self.stopped = False

    def all(self, kind):
        return [update for update in self.updates if isinstance(update, kind)]

    def last(self, kind):
        return next((update for update in reversed(self.updates) if isinstance(update, kind)), None)

    async def sees(self, kind, condition=lambda update: True):
        return await until(lambda: (update := self.last(kind)) and condition(update) and update)

    async def open(
        self,
        game="brothers",
        *,
        passcode="",
        seats=None,
        machines=None,
        timer=0,
        spectators=True,
        stay=False,
        **options,
    ):
        terms = Terms(os.urandom(6).hex(), game, tuple(options.items()), timer, spectators)
        self.submit(Open(terms, seats or (Sit(self.name),), passcode, machines=machines, stay=stay))
        return await self.sees(Lobby)

    async def join(self, host, **how):
        """What came of it: a lobby, a table, or the reason why not."""
        before = len(self.updates)
        self.submit(Join(host.address, how.pop("name", self.name), **how))
        return await until(
            lambda: next((u for u in self.updates[before:] if isinstance(u, Lobby | Table | Closed)), None)
        )

    async def finished(self):
        return await self.sees(
            Table, lambda table: table.verdict is not Verdict.UNFINISHED and not table.keys_awaited
        )

    def first_legal_move(self):
        table = self.last(Table)
        seat, frame = table.to_move[0], table.frames[-1]
        draft = Draft(table.charter.game, table.view(seat, frame.state))
        while not draft.complete:
            draft = draft.push(draft.actions()[0])
        return seat, frame.step, draft.move

    def record(self):
        return Record.of(self.client.core.ledger).to_bytes()

    async def stop(self):
        if not self.stopped:
            self.stopped = True
            await self.client.close()
            self.profile.release()
            assert not [trouble for trouble in self.all(Trouble) if trouble.error]


async def start_game(host, *guests, **terms):
    await host.open(**terms)
    for guest in guests:
        assert isinstance(await guest.join(host, passcode=terms.get("passcode", "")), Lobby)
    host.submit(Start())
    for machine in (host, *guests):
        await machine.sees(Table)
