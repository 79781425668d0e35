"""The commands for records and stored tables: `verify` and `games`."""

from datetime import datetime
from pathlib import Path

import click

from curtains import flags
from curtains.profiles import find_table, saved_tables
from curtains.report import conclude
from curtains.terminal import Terminal
from p2p.files import write_whole
from p2p.profile import Profile
from p2p.verify import verify_file


@click.command()
@click.argument("file", type=flags.PATH)
@flags.profile
@flags.as_json
def verify(file: Path, folder: Path, as_json: bool) -> int:
    """Check a game's record, offline."""
    terminal = Terminal(as_json)
    with terminal.progress("Checking") as progress:
        report = verify_file(file, [profile.key for profile in Profile.family(folder)], progress)
    return conclude(terminal, report)


@click.command()
@click.option("--export", type=(str, flags.PATH), metavar="ID FILE", help="Write a table's record.")
@flags.profile
@flags.as_json
def games(export: tuple[str, Path] | None, folder: Path, as_json: bool) -> None:
    """List this profile's tables, or write the record of one."""
    terminal = Terminal(as_json)
    if export:
        prefix, path = export
        profile, saved = find_table(folder, prefix)[0]
        write_whole(path, profile.record(saved.id))
        terminal.say(f"Wrote the record of “{saved.name}” to {path}.")
        terminal.result({"table": saved.id.hex(), "record": str(path)})
        return
    rows = []
    for profile, saved in saved_tables(folder):
        when = datetime.fromtimestamp(saved.updated).astimezone()
        state = "resumable" if saved.resumable else saved.verdict.value
        guest = f" [{profile.folder.name}]" if profile.guest else ""
        columns = f"{saved.id.hex()[:8]}  {when:%Y-%m-%d %H:%M}  {state:<10}  {saved.game:<11}"
        terminal.say(f"{columns}  “{saved.name}”: {', '.join(saved.players)}{guest}")
        rows.append(
            {
                "table": saved.id.hex(),
                "name": saved.name,
                "game": saved.game,
                "players": saved.players,
                "winners": saved.winners,
                "updated": when.isoformat(timespec="seconds"),
                "verdict": saved.verdict.value,
                "resumable": saved.resumable,
            }
        )
    if not rows:
        terminal.say("This profile has played no games yet.")
    terminal.result({"games": rows})
