"""The commands that play without a window: `host`, `join` and `resume`."""

import asyncio
import getpass
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from bots.bot import Level
from curtains import flags
from curtains.evening import stay_for_the_evening
from curtains.headless import PlayFlags, Visit, play
from curtains.phones import gather_phones
from curtains.profiles import claim_to_resume, saved_tables
from curtains.terminal import Terminal
from p2p import limits
from p2p.admission import TurnedAway
from p2p.charter import Charter, Terms, table_id
from p2p.intents import Browse, Join, Open, Rejoin, Resume, Seek, Sit, TakeSeat
from p2p.net.destination import BadDestination, read_addresses, read_destination
from p2p.profile import Profile
from p2p.record import Record
from p2p.rooms.room import Autoplay
from p2p.store.received import read_record
from p2p.text import tidy
from p2p.updates import Listing, Tables, Verdict
from p2p.verify import verify
from rules.game import AnyGame, Seat
from rules.phrases import Refusal, word
from rules.play import begin

_SEARCH_SECONDS = 30.0
# How long the list may take to show a second table, once it shows one.
_SETTLE_SECONDS = 0.5
# The table may be about to open.
_TOO_EARLY = (TurnedAway.UNREACHABLE, TurnedAway.NO_TABLE, BadDestination.NONE_OPEN, BadDestination.NOT_AMONG)


def _login() -> str:
    with suppress(OSError, KeyError, ImportError, Refusal):
        return tidy(getpass.getuser())
    return "Player"


def _errand_flags(command: Callable[..., int]) -> Callable[..., int]:
    """Adds the flags that all three commands have, and passes them on as an `PlayFlags`."""

    @click.option(
        "--bot", type=flags.LEVEL, default="casual", help="The level that plays this machine's seat."
    )
    @click.option(
        "--pace", type=flags.SECONDS, default=0.0, metavar="SECONDS", help="The pause before a move."
    )
    @click.option(
        "--drop-after", type=flags.SECONDS, metavar="SECONDS", help="Vote to drop a machine silent this long."
    )
    @click.option(
        "--drop-stalled",
        type=flags.SECONDS,
        metavar="SECONDS",
        help="Vote to drop a machine that is heard, but has kept the table waiting this long.",
    )
    @flags.record
    @flags.profile
    @flags.interface
    @flags.as_json
    @wraps(command)
    def with_errand(
        bot: str,
        pace: float,
        drop_after: float | None,
        drop_stalled: float | None,
        record: Path | None,
        interface: str | None,
        as_json: bool,
        **others: Any,
    ) -> int:
        flags.check_writable(record)
        return command(
            PlayFlags(
                Terminal(as_json), interface, Autoplay(Level(bot), pace, drop_after, drop_stalled), record
            ),
            **others,
        )

    return with_errand


_name = click.option("--name", default=_login, help="This player's name. By default, the login name.")
_role = click.option("--role", help="The role to play. By default, the lot decides.")
_passcode = click.option("--passcode", default="", metavar="TEXT", help="The table's passcode.")
_stay = click.option("--stay", is_flag=True, help="Stay for the party's next games, until it ends.")
_at = click.option(
    "--at",
    multiple=True,
    metavar="ADDRESS",
    callback=lambda _context, _option, typed: tuple(", ".join(read_addresses(one)) for one in typed),
    help="Also try this address. May be repeated.",
)


@click.command()
@flags.game
@click.option("--peers", type=click.IntRange(1, limits.PEERS), help="Machines, with this one.")
@click.option("--phones", type=click.IntRange(0, limits.PEERS), help="More seats, for browsers.")
@click.option("--web-port", type=click.IntRange(0, 65535), help="The TCP port for those.")
@click.option("--https", is_flag=True, help="Serve them over HTTPS. Each browser warns once.")
@click.option(
    "--bots", type=click.IntRange(0, limits.PEERS), default=0, help="More seats, for bots hosted here."
)
@click.option(
    "--games", type=click.IntRange(1, limits.PARTY_GAMES), help="Play this many games as one party."
)
@click.option("--table", metavar="NAME", help="The table's name.")
@click.option("--port", type=click.IntRange(0, 65535), help="The TCP port to listen on.")
@flags.option
@_name
@_role
@_passcode
@_errand_flags
def host(
    errand: PlayFlags,
    folder: Path,
    game: AnyGame,
    peers: int | None,
    phones: int | None,
    web_port: int | None,
    https: bool,
    bots: int,
    games: int | None,
    table: str | None,
    port: int | None,
    options: tuple[str, ...],
    name: str,
    role: str | None,
    passcode: str,
) -> int:
    """Open a table without a window, and start when enough machines have sat down."""
    if phones is None and (peers is None or web_port is not None or https):
        raise click.UsageError(
            "--web-port and --https go with --phones." if peers else "Missing option '--peers'."
        )
    values, machines = flags.read_options(game, options), peers or 1
    begin(game, [role, *[None] * (machines + bots + (phones or 0) - 1)], values)
    terms = Terms(table or f"{tidy(name)}’s table", game.code, tuple(values.items()))
    seats = (Sit(name, None, role), *(Sit(f"Bot {n}", errand.habits.autopilot) for n in range(1, bots + 1)))
    intent = Open(
        terms, seats, passcode, machines=peers if phones is None else None, stay=True, games=games or 1
    )
    stay = stay_for_the_evening if games else Visit.stay_to_the_end

    async def arrive(visit: Visit) -> None:
        await visit.enter(intent)
        if phones is not None:
            await gather_phones(visit, machines, phones, secure=https)

    return play(Profile.claim(folder), replace(errand, port=port, web_port=web_port), arrive, stay)


@click.command()
@click.argument("table", nargs=-1, metavar="[NAME, ADDRESS or INVITATION]")
@click.option("--watch", is_flag=True, help="Take no seat.")
@_stay
@click.option(
    "--take", metavar="SEAT", help="At a running table, take over the bot's seat of that name, or `any`."
)
@_at
@_name
@_role
@_passcode
@_errand_flags
def join(
    errand: PlayFlags,
    folder: Path,
    table: tuple[str, ...],
    watch: bool,
    stay: bool,
    take: str | None,
    at: tuple[str, ...],
    name: str,
    role: str | None,
    passcode: str,
) -> int:
    """Join or watch a table without a window. With no argument, the only open one."""
    name, typed = tidy(name), " ".join(table)  # Pasted without quotes, a name or a message comes in pieces.
    is_invited = bool(typed and read_destination(typed).key)
    if at and not is_invited:
        raise click.UsageError("--at goes with an invitation. Without one, give the address itself.")
    if take is not None and (watch or role):
        raise click.UsageError("--take names the seat, so it goes with neither --watch nor --role.")
    typed, watch = ", ".join([typed, *at]), watch or take is not None

    async def arrive(visit: Visit) -> None:
        give_up, said = time.monotonic() + _SEARCH_SECONDS, None
        while True:
            where = typed or await _only_table(visit, watch or stay, give_up, running=take is not None)
            try:
                await visit.enter(Join(where, name, role, passcode, watch, stay))
                break
            except Refusal as refusal:
                if refusal.reason.code not in _TOO_EARLY or time.monotonic() > give_up:
                    raise
                if said is None:
                    said = f"{word(refusal.reason)} Trying for {_SEARCH_SECONDS:.0f} seconds in all."
                    errand.terminal.say(said, "yellow", aside=True)
            await asyncio.sleep(0.3)
        if take is not None:
            while visit.core is None:
                await visit.next()
            visit.client.submit(TakeSeat(_bots_seat(visit.core.ledger.log.charter, take), name))

    return play(
        Profile.claim(folder), errand, arrive, stay_for_the_evening if stay else Visit.stay_to_the_end
    )


def _bots_seat(charter: Charter, typed: str) -> Seat | None:
    """None for any. A person's seat may be a bot's by now, which only the table can tell."""
    for spell in (str, str.casefold):
        for seat, name in enumerate(charter.names):
            if spell(name) == spell(tidy(typed, 2 * limits.NAME_CHARACTERS)):
                return seat
    if typed.strip().casefold() != "any":
        raise click.UsageError(
            f"No seat is called “{typed}”. Give `any`, or one of: {', '.join(charter.names)}."
        )
    return None


@click.command()
@click.argument("table", required=False, metavar="[ID or FILE]")
@_stay
@_at
@_errand_flags
def resume(errand: PlayFlags, folder: Path, table: str | None, stay: bool, at: tuple[str, ...]) -> int:
    """Return to an unfinished table, by default the latest. A record of it teaches what was missed."""
    if stay and not table and not any(saved.resumable for _, saved in saved_tables(folder)):

        async def rejoin(visit: Visit) -> None:
            visit.client.submit(Rejoin())
            for address in at:
                visit.client.submit(Seek(address))

        return play(Profile.claim(folder), errand, rejoin, stay_for_the_evening)
    record = _record_in(Path(table)) if table and _is_file(table) else None
    profile, saved = claim_to_resume(folder, table_id(record.founding.charter).hex() if record else table)

    async def arrive(visit: Visit) -> None:
        await visit.enter(Resume(saved.id, record, at, stay))
        if saved.verdict in (Verdict.FAIR, Verdict.CHEATED):
            await visit.wait_for_the_dropped()

    return play(profile, errand, arrive, stay_for_the_evening if stay else Visit.stay_to_the_end)


def _is_file(typed: str) -> bool:
    return not typed.strip().isalnum() or Path(typed).is_file()


def _record_in(path: Path) -> Record:
    data = read_record(path)
    if problem := verify(data).problem:
        raise Refusal(problem)
    return Record.from_bytes(data)


async def _only_table(visit: Visit, watch: bool, give_up: float, *, running: bool) -> Listing:
    found: list[Listing] = []
    visit.client.submit(Browse())
    with suppress(TimeoutError):
        async with asyncio.timeout(give_up - time.monotonic()) as limit:
            while True:
                if isinstance(update := await visit.next(), Tables):
                    found = [table for table in update.tables if watch or not table.started]
                    seconds = _SETTLE_SECONDS if found else give_up - time.monotonic()
                    limit.reschedule(asyncio.get_running_loop().time() + seconds)
    visit.client.submit(Browse(on=False))
    found = [table for table in found if table.started == running] or found
    if len(found) > 1:
        choices = ", ".join(f"“{table.name}” at {table.address}" for table in found)
        raise click.UsageError(f"Several tables are open: {choices}. Give the name or the address of one.")
    if not found:
        raise click.UsageError(
            f"No open table was found in {_SEARCH_SECONDS:.0f} seconds. "
            "Join by invitation or address, or run `curtains doctor`."
        )
    return found[0]
