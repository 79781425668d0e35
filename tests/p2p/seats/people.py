"""What people at real clients do about seats, for tests."""

import asyncio
from contextlib import asynccontextmanager

from bots.bot import Level
from p2p.intents import AnswerRequest, Play, Sit, TakeSeat
from p2p.seat_messages import Borrow, Denied
from p2p.updates import Table, Trouble
from tests.p2p.machines import start_game, until

BARS = "200"
"""So many that no game ends by itself."""


async def table_with_bots(host, *guests, bots=1, **terms):
    """The host has seat 0 and its bots the next ones."""
    seats = (Sit(host.name), *(Sit(f"bot {number}", Level.RANDOM) for number in range(1, bots + 1)))
    await start_game(host, *guests, seats=seats, **({"bars": BARS} if "game" not in terms else {}) | terms)


async def watcher(machine, name, host, autopilot=None):
    one = machine(name, autopilot)
    await one.join(host, watch=True)
    await one.sees(Table)
    return one


async def borrow(borrower, lender, seat=1):
    borrower.submit(TakeSeat(seat, borrower.name))
    if not lender.client.habits.autopilot:
        await lender.sees(Table, lambda table: table.requests)
        lender.submit(AnswerRequest(seat, True))
    return await borrower.sees(Table, lambda table: table.borrowed == (seat,))


async def trouble(machine, intent):
    before = len(machine.all(Trouble))
    machine.submit(intent)
    return (await until(lambda: machine.all(Trouble)[before:]))[0]


async def move(machine):
    """Returns the step that the move makes."""
    await machine.sees(Table, lambda table: table.to_move)
    seat, step, chosen = machine.first_legal_move()
    machine.submit(Play(seat, step, chosen))
    await machine.sees(Table, lambda table: len(table.frames) > step + 1)
    return step + 1


@asynccontextmanager
async def playing(*machines):
    """Meanwhile, the people at these machines move whenever they are asked."""

    async def play(machine):
        while True:
            await move(machine)

    tasks = [asyncio.create_task(play(machine)) for machine in machines]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()


async def awaiting(machine, *others):
    """The others play until this machine's person is to move, and all have seen that."""
    async with playing(*others):
        table = await machine.sees(Table, lambda table: table.to_move)
    for other in others:
        await other.sees(Table, lambda seen: len(seen.frames) == len(table.frames))
    return table


async def forced_request(sent, asker, lender, seat):
    """The lender's reason against a request that an honest client would not have sent."""
    before = len(sent)
    asker.client.mesh.send(lender.key, Borrow(seat, asker.name, False))
    answers = await until(lambda: [one for *_, one in sent[before:] if isinstance(one, Denied)])
    return answers[0].why
