"""Laptops for tests: a client and its phones on the test's loop, or the real command in a process."""

import asyncio
import os

from benchmarks._lan import CURTAINS, Process
from bots.bot import Level
from p2p.charter import Terms
from p2p.client import Client
from p2p.intents import Open, Sit, SitOut, Start
from p2p.profile import Profile
from p2p.updates import Party, Table, Trouble
from tests.p2p.machines import until
from web.phones import Phones


class Laptop:
    """`updates` is all that its own screen is handed."""

    def __init__(self, folder):
        self.profile = Profile.claim(folder)
        self.updates = []
        self.start()

    def start(self):
        self.phones = Phones(self.profile, "127.0.0.1")
        self.client = Client(self.profile, "127.0.0.1", self.phones.hear, port=0)
        self.phones.attach(self.client.submit, self.updates.append)
        self.submit = self.phones.submit
        asyncio.get_running_loop().set_exception_handler(self.client.handle_loop_error)

    async def stop(self):
        await self.phones.close()
        await self.client.close()

    @property
    def url(self):
        return self.phones.state.url

    @property
    def bugs(self):
        return [update.error for update in self.updates if isinstance(update, Trouble) and update.error]

    def all(self, kind):
        return [update for update in self.updates if isinstance(update, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def guest(self, name):
        return next(guest for guest in self.phones.state.guests if guest.name == name)

    async def open(self, game="brothers", *, bots=0, plays=True, secure=False):
        seats = (Sit("Kim"), *(Sit(f"Bot {number + 1}", Level.CASUAL) for number in range(bots)))
        self.submit(Open(Terms("Friday", game), seats, stay=True))
        self.submit(SitOut(not plays))
        await until(lambda: self.all(Party))
        self.phones.switch(on=True, secure=secure)
        await until(lambda: self.url)

    async def begin(self):
        """Until somebody is to move."""
        await until(lambda: len(self.last(Party).guests) > len(self.phones.state.guests))
        self.submit(Start())
        await until(lambda: self.all(Table) and self.last(Table).awaited)


class Laptops:
    def __init__(self, folder):
        self._folder = folder
        self._processes = []

    def run(self, name, command, *arguments):
        named = () if command == "resume" else ("--name", name)
        words = [*CURTAINS, command, *named, "--profile", self._folder / name, *arguments]
        self._processes.append(Process(list(map(str, words)), dict(os.environ)))
        return self._processes[-1]

    def host(self, game, phones, *arguments):
        """Kim's laptop, and the URL that it prints."""
        ports = ("--port", 0, "--web-port", 0)
        laptop = self.run("Kim", "host", "--game", game, "--phones", phones, *ports, *arguments)
        return laptop, said(laptop, "://")

    def join(self, host, *arguments):
        return self.run("Lee", "join", said(host, "Invitation: ").split()[-1], *arguments)

    def close(self):
        for process in self._processes:
            process.kill()


def said(process, text):
    process.says(text)
    return next(line.strip() for _, line in process.lines if text in line)
