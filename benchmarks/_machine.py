"""A machine on its home screen, which prints its list of tables at each change.

Given a name, it opens that table instead. SIGUSR1 makes it rename its table, or join the one in `--join`;
SIGUSR2 makes it start the game, in which nobody ever moves.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path

import click

from benchmarks._systems import IMITATIONS
from p2p.charter import Terms
from p2p.client import Client
from p2p.intents import Amend, Browse, Join, Open, Sit, Start
from p2p.profile import Profile
from p2p.updates import Lobby, Table, Tables, Update

assert sys.platform != "win32", "it is driven by signals"


def _print(update: Update) -> None:
    match update:
        case Tables(tables):
            entries = " ".join(f"<{one.name}{' started' * one.started}>" for one in tables)
            click.echo(f"{len(tables)} listed: {entries}", err=True)
        case Lobby() | Table():
            click.echo(f"{type(update).__name__} of {len(update.charter.peers)}", err=True)


async def _stay(table: str | None, join: str | None) -> None:
    client = Client(Profile.claim(Path(os.environ["CURTAINS_PROFILE"])), None, _print)

    def change() -> None:
        client.submit(Browse(on=False))
        client.submit(Join(join, "Guest") if join else Amend(Terms(f"{table}!", "brothers", ())))

    loop = asyncio.get_running_loop()
    loop.set_exception_handler(client.handle_loop_error)
    loop.add_signal_handler(signal.SIGUSR1, change)
    loop.add_signal_handler(signal.SIGUSR2, client.submit, Start())
    client.submit(Open(Terms(table, "brothers", ()), (Sit("Opener"),)) if table else Browse())
    await asyncio.Future()


@click.command()
@click.argument("table", required=False)
@click.option("--join")
@click.option("--imitate", type=click.Choice(list(IMITATIONS)), default="linux")
@click.option("--json", is_flag=True, expose_value=False)
def main(table: str | None, join: str | None, imitate: str) -> None:
    IMITATIONS[imitate]()
    asyncio.run(_stay(table, join))


if __name__ == "__main__":
    main()
