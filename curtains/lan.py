"""The commands that look at the network: `tables` and `doctor`."""

import asyncio

import click

from curtains import flags
from curtains.terminal import Terminal
from p2p.doctor import diagnose
from p2p.net.directory import list_tables
from rules.phrases import word

_SIGNS = {True: ("ok     ", "green"), False: ("problem", "red"), None: ("note   ", None)}


@click.command()
@click.option(
    "--wait", type=flags.SECONDS, default=2.0, metavar="SECONDS", help="How long to look. Default: 2."
)
@flags.interface
@flags.as_json
def tables(wait: float, interface: str | None, as_json: bool) -> None:
    """List the LAN's tables."""
    terminal = Terminal(as_json)
    found = asyncio.run(list_tables(interface, wait))
    for table in found:
        notes = [
            f"{table.taken} of {table.seats} seats",
            *["locked"] * table.locked,
            *["started"] * table.started,
        ]
        terminal.say(f"“{table.name}”  {table.game}  {table.address}  {', '.join(notes)}")
        if table.problem:
            terminal.say(f"  {word(table.problem)}", "yellow")
    if not found:
        terminal.say("No table was found. If one is open, `curtains doctor` may say why it cannot be seen.")
    fields = ("name", "game", "address", "taken", "seats", "locked", "started")
    terminal.result({"tables": [{field: getattr(table, field) for field in fields} for table in found]})


@click.command()
@flags.interface
@flags.as_json
def doctor(interface: str | None, as_json: bool) -> None:
    """Say why others cannot see or reach this machine."""
    terminal = Terminal(as_json)
    findings = diagnose(interface)
    for finding in findings:
        sign, colour = _SIGNS[finding.ok]
        terminal.say(f"{sign}  {word(finding.message)}", colour)
    checks = [
        {"check": one.message.code.name.lower(), "ok": one.ok, "text": word(one.message)} for one in findings
    ]
    terminal.result({"checks": checks})
