"""The `demo` command: a whole game between real processes on this machine's loopback."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from curtains import flags
from curtains.report import conclude
from curtains.terminal import Terminal
from p2p import limits
from p2p.files import make_private_folder, write_whole
from p2p.profile import Profile
from p2p.verify import verify
from rules.game import AnyGame
from rules.play import begin

_LOOPBACK = "127.0.0.1"


@click.command()
@flags.game
@click.option("--peers", type=click.IntRange(1, limits.PEERS), default=3, help="How many processes play.")
@flags.option
@flags.record
@flags.as_json
def demo(game: AnyGame, peers: int, options: tuple[str, ...], record: Path | None, as_json: bool) -> int:
    """Watch bots in separate processes find each other and play, then verify the record."""
    terminal = Terminal(as_json)
    bots = max(0, game.seats[0] - peers)
    begin(game, [None] * (peers + bots), flags.read_options(game, options))
    flags.check_writable(record)
    table = f"Demo {os.urandom(3).hex()}"
    hosting = ["host", f"--game={game.code}", f"--peers={peers}", f"--bots={bots}", f"--table={table}"]
    commands = [[*hosting, *(f"--option={pair}" for pair in options)], *[["join", table]] * (peers - 1)]
    terminal.say(f"Starting {peers} players, each with its own profile, on {_LOOPBACK}.", bold=True)
    with TemporaryDirectory(prefix="curtains-", ignore_cleanup_errors=True) as scratch:
        folders = [Path(scratch, str(number)) for number in range(1, peers + 1)]
        _run_all(commands, folders, terminal)
        records = [(folder / "record").read_bytes() for folder in folders]
        keys = [Profile(folder).key for folder in folders]
    if len(set(records)) > 1:
        raise click.ClickException("The players ended with different records.")
    if record:
        write_whole(record, records[0])
    terminal.say("Every player ended with the same record. Checking it afresh:", bold=True)
    with terminal.progress("Checking") as progress:
        report = verify(records[0], keys, progress)
    return conclude(terminal, report)


def _run_all(commands: Sequence[list[str]], folders: Sequence[Path], terminal: Terminal) -> None:
    """Run the players to their end, relaying the first one's story. If one fails, all are stopped."""
    with ExitStack() as stack:
        players = [
            stack.enter_context(_start(command, folder, tells=folder == folders[0]))
            for command, folder in zip(commands, folders, strict=True)
        ]
        readers = stack.enter_context(ThreadPoolExecutor(len(players) + 1))
        for player in players:
            stack.callback(player.kill)
        readers.submit(_relay, players[0], terminal)
        for outcome in as_completed([readers.submit(_outcome, player) for player in players]):
            if problem := outcome.result():
                raise click.ClickException(f"A player stopped: {problem}")


def _start(command: list[str], folder: Path, *, tells: bool) -> subprocess.Popen[str]:
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "curtains"]
    make_private_folder(folder)
    own = [f"--name=Player {folder.name}", f"--profile={folder}", f"--record={folder / 'record'}"]
    return subprocess.Popen(
        [*program, *command, *own, f"--interface={_LOOPBACK}", "--json"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE if tells else subprocess.DEVNULL,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
    )


def _relay(player: subprocess.Popen[str], terminal: Terminal) -> None:
    for line in player.stderr or ():
        terminal.say(line.rstrip("\n"))


def _outcome(player: subprocess.Popen[str]) -> str | None:
    """Waits for a player. Returns what went wrong, if it ended without a report."""
    assert player.stdout
    output, status = player.stdout.read(), player.wait()
    try:
        problem: str | None = json.loads(output).get("error")
    except ValueError:
        return f"it ended with status {status}."
    return problem
