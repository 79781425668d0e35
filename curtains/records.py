"""The commands for records and stored tables: `verify` and `games`."""

from collections.abc import Sequence
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import click

from curtains import flags
from curtains.profiles import find_table, own_keys, survey, using
from curtains.report import conclude
from curtains.terminal import Terminal
from p2p.files import read_start, write_whole
from p2p.profile import BadProfile, Profile
from p2p.record import MAGIC
from p2p.store.received import receive
from p2p.store.tables import TableSummary
from p2p.text import printable
from p2p.verify import verify as verify_bytes
from p2p.verify import verify_together
from rules.phrases import Refusal, word


@click.command()
@click.argument("file", type=flags.PATH)
@click.argument("others", type=flags.PATH, nargs=-1, metavar="[FILE]...")
@click.option("--html", "page", type=flags.PATH, metavar="OUT", help="Also write the page to send.")
@flags.profile
@flags.as_json
def verify(
    file: Path, folder: Path, as_json: bool, others: tuple[Path, ...] = (), page: Path | None = None
) -> int:
    """Check a game's record or its page, offline. Several records of one table are checked together."""
    terminal = Terminal(as_json)
    keys = own_keys(folder, terminal)
    received = {printable(str(path)): receive(path) for path in (file, *others)}
    if page:
        _protect(page, (file, *others))
    records = {name: one.record for name, one in received.items()}
    with terminal.progress("Checking") as progress:
        report = (
            verify_together(records, keys, progress)
            if others
            else verify_bytes(records.popitem()[1], keys, progress)
        )
    for name in (name for name, one in received.items() if one.is_from_page):
        text = f"Only the record in {name} was checked. Anyone can edit the rest of a page."
        terminal.say(text, "yellow", aside=True)
    if page:
        from web.report import page_of

        write_whole(page, page_of(report))
        terminal.say(f"Wrote the page to {page}.", aside=True)
    return conclude(terminal, report)


def _protect(page: Path, sources: Sequence[Path]) -> None:
    """`verify --html one.curtains two.curtains` is an easy slip, and would destroy a record."""
    if page.is_file() and (any(map(page.samefile, sources)) or read_start(page, len(MAGIC)) == MAGIC):
        raise click.UsageError(f"The page would overwrite the record in {page}. Give --html another name.")


@click.command()
@click.option("--export", type=(str, flags.PATH), metavar="ID FILE", help="Write a table's record.")
@click.option("--forget", metavar="ID", help="Remove a table from the profile.")
@click.option("--yes", is_flag=True, help="Forget an unfinished table without asking.")
@flags.profile
@flags.as_json
def games(
    export: tuple[str, Path] | None, folder: Path, as_json: bool, forget: str | None = None, yes: bool = False
) -> None:
    """List this profile's tables, write the record of one, or forget one."""
    terminal = Terminal(as_json)
    if export and forget is not None:
        raise click.UsageError("Give either --export or --forget.")
    if export:
        _export(terminal, folder, *export)
    elif forget is not None:
        _forget(terminal, folder, forget, asking=not yes)
    else:
        _list(terminal, folder)


def _export(terminal: Terminal, folder: Path, prefix: str, path: Path) -> None:
    profile, saved = find_table(folder, prefix)[0]
    write_whole(path, profile.record(saved.id))
    terminal.say(f"Wrote the record of “{saved.name}” to {path}.")
    terminal.result({"table": saved.id.hex(), "record": str(path)})


def _forget(terminal: Terminal, folder: Path, prefix: str, *, asking: bool) -> None:
    if not prefix.strip():
        raise click.UsageError("--forget needs a table’s id. `curtains games` lists them.")
    found = find_table(folder, prefix)
    saved = found[0][1]
    with ExitStack() as stack:
        for profile, _ in found:
            if not profile.lock():
                raise Refusal(BadProfile.IN_USE(path=str(profile.folder)))
            stack.enter_context(using(profile))
        if asking and any(copy.may_go_on for _, copy in found) and not _is_sure(saved):
            raise click.UsageError("The table was kept. Give --yes to forget it without being asked.")
        for profile, _ in found:
            profile.forget(saved.id)
    terminal.say(f"Forgot {saved.id.hex()[:8]}, “{saved.name}”.")
    terminal.result({"table": saved.id.hex(), "forgotten": True})


def _is_sure(saved: TableSummary) -> bool:
    try:
        return click.confirm(
            f"“{saved.name}” may not be over, and you could never return. Forget it?", err=True
        )
    except click.Abort:
        return False


def _list(terminal: Terminal, folder: Path) -> None:
    tables, problems = survey(folder, thorough=True)
    rows = [_tell(terminal, profile, saved) for profile, saved in tables]
    if not rows:
        terminal.say("This profile has played no games yet.")
    for problem in problems:
        terminal.say(str(problem), "yellow", aside=True)
    terminal.result({"games": rows} | ({"problems": list(map(str, problems))} if problems else {}))


def _tell(terminal: Terminal, profile: Profile, saved: TableSummary) -> dict[str, object]:
    when = datetime.fromtimestamp(saved.updated).astimezone()
    verdict = saved.verdict and saved.verdict.value
    state = "resumable" if saved.resumable else verdict or "too new"
    guest = f" [{profile.folder.name}]" if profile.guest else ""
    columns = f"{saved.id.hex()[:8]}  {when:%Y-%m-%d %H:%M}  {state:<10}  {saved.game:<11}"
    terminal.say(f"{columns}  “{saved.name}”: {', '.join(saved.players)}{guest}" if saved.name else columns)
    if saved.problem:
        terminal.say(f"  {word(saved.problem)}", "yellow")
    return {
        "table": saved.id.hex(),
        "name": saved.name,
        "game": saved.game,
        "players": saved.players,
        "winners": saved.winners,
        "updated": when.isoformat(timespec="seconds"),
        "verdict": verdict,
        "resumable": saved.resumable,
        "problem": saved.problem and word(saved.problem),
    }
