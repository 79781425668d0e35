"""The `leave` command: the way out of an unfinished table, in the terminal."""

import asyncio
import time
from pathlib import Path

import click

from bots.bot import Level
from curtains import flags
from curtains.headless import PlayFlags, Visit, play
from curtains.profiles import claim_to_resume
from curtains.terminal import Terminal
from p2p.core.table import TableCore
from p2p.intents import FinishAlone, Leave, Resume
from p2p.rooms.room import Autoplay
from p2p.updates import Verdict

__all__ = ["leave"]

_LOOKING_SECONDS = 10.0


@click.command()
@click.argument("table", required=False, metavar="[ID]")
@click.option("--close", "closing", is_flag=True, help="Call the game off, even if the others answer.")
@click.option(
    "--play-on",
    "level",
    type=flags.LEVEL,
    is_flag=False,
    flag_value="casual",
    help="Call it off, and keep a copy to finish against bots of this level.",
)
@flags.record
@flags.profile
@flags.interface
@flags.as_json
def leave(
    table: str | None,
    closing: bool,
    level: str | None,
    record: Path | None,
    folder: Path,
    interface: str | None,
    as_json: bool,
) -> int:
    """Leave an unfinished table for good, by default the latest. If too few answer to go on, close it."""
    flags.check_writable(record)
    terminal = Terminal(as_json)
    profile, saved = claim_to_resume(folder, table)

    async def arrive(visit: Visit) -> None:
        await visit.enter(Resume(saved.id))
        while not (core := visit.core):
            await visit.next()
        await _look_around(core, terminal)
        visit.depart(FinishAlone(Level(level)) if level else Leave(closing))
        if visit.client.core not in (None, core):
            terminal.say("The game goes on against bots: in the window, or by `curtains resume`.", aside=True)
        if core.story.verdict is Verdict.UNFINISHED and core.me is not None:
            terminal.say(_outcome(core), aside=True)

    return play(profile, PlayFlags(terminal, interface, Autoplay(), record), arrive)


async def _look_around(core: TableCore, terminal: Terminal) -> None:
    """Until it is known that the others can go on, or that there is nothing to leave."""

    def is_clear() -> bool:
        active = core.story.last.position.active
        if core.story.verdict is not Verdict.UNFINISHED or core.is_out or core.me not in active:
            return True
        if len(active) == 1 or core.waiting.is_hopeless():
            return True
        return core.caught_up and core.waiting.could_go_on_without_me(time.monotonic())

    if not is_clear():
        terminal.say(f"Looking for the other machines, for up to {_LOOKING_SECONDS:.0f} seconds.", aside=True)
    give_up = time.monotonic() + _LOOKING_SECONDS
    while not is_clear() and time.monotonic() < give_up:
        await asyncio.sleep(0.05)


def _outcome(core: TableCore) -> str:
    if core.me in core.ledger.closures:
        return "This machine has closed the table."
    if core.is_out or core.me not in core.ledger.log.best.position.active:
        return "This machine has left. The others can go on without it."
    return "A table of protocol 1 cannot be closed. This machine has signed nothing, and will not resume it."
