"""Opening the window or the stage, or playing the demo where there can be none."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from curtains import flags
from curtains.profiles import using
from gui.preflight import obstacle
from p2p.profile import Profile

if TYPE_CHECKING:
    from p2p.verify import Report


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path), required=False)
@flags.profile
@flags.interface
@click.pass_context
def window(context: click.Context, file: Path | None, folder: Path, interface: str | None) -> int:
    """Open the window, on a record if one is given. This is the default."""
    if missing := obstacle():
        click.secho(missing, fg="yellow", err=True)
        return _instead(context, file, folder)
    from gui.app import run
    from web.phones import Phones

    with using(Profile.claim(folder)) as profile:
        return run(profile, interface, file, Phones(profile, interface), _page_of)


@click.command()
@click.argument("table", required=False)
@click.option("--passcode", default="", metavar="TEXT", help="The party's passcode, if it has one.")
@flags.profile
@flags.interface
def stage(table: str | None, passcode: str, folder: Path, interface: str | None) -> int:
    """Follow a party on a TV, by its name, address or invitation, or else the first that is found."""
    if missing := obstacle():
        raise click.UsageError(missing)
    from gui.app import run_stage

    with using(Profile.claim(folder)) as profile:
        return run_stage(profile, interface, table, passcode)


def _page_of(report: "Report") -> bytes:
    from web.report import page_of  # Only when it is wanted, so that the window opens no later.

    return page_of(report)


def _instead(context: click.Context, file: Path | None, folder: Path) -> int:
    from curtains.demo import demo
    from curtains.records import verify

    click.echo(f"Running `curtains {'verify' if file else 'demo'}` instead.", err=True)
    command, arguments = (verify, [f"--profile={folder}", "--", str(file)]) if file else (demo, [])
    with command.make_context(command.name, arguments, parent=context) as inner:
        status: int = command.invoke(inner)
    return status
