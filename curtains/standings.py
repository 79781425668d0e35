"""The `standings` command: games, wins and points, from records or from the profile's latest party."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import click
from rich.cells import cell_len

from curtains import flags
from curtains.profiles import survey
from curtains.terminal import Terminal
from p2p.standings import Standing, Standings, standings_of
from p2p.store.received import read_record
from p2p.text import printable
from p2p.updates import Table
from p2p.verify import verify, verify_together
from present.awards import awards_of
from present.standings import Row, ranking_of
from rules.phrases import Message, Refusal, word

__all__ = ["standings"]

_Source = tuple[str, Callable[[], bytes]]
"""What to call a record, and how to get it."""


@click.command()
@click.argument("files", type=flags.PATH, nargs=-1, metavar="[FILE]...")
@flags.profile
@flags.as_json
def standings(files: tuple[Path, ...], folder: Path, as_json: bool) -> None:
    """Check these records, or this profile's latest party, and rank the players."""
    terminal = Terminal(as_json)
    sources = [(printable(str(path), 1000), partial(read_record, path)) for path in files]
    ranked, skipped = _rank(sources or _latest_party(folder, terminal), terminal)
    _tell(terminal, ranked)
    for name, reason in skipped:
        terminal.say(f"Skipped {name}: {word(reason)}", "yellow")
    terminal.result(
        {
            "standings": list(map(_fields, ranked.people)),
            "bots": list(map(_fields, ranked.bots)),
            "skipped": [{"file": name, "reason": word(reason)} for name, reason in skipped],
        }
    )


def _latest_party(folder: Path, terminal: Terminal) -> list[_Source]:
    """Oldest first."""
    tables, problems = survey(folder)
    for problem in problems:
        terminal.say(str(problem), "yellow", aside=True)
    latest = next((saved.party for _, saved in tables if saved.party), None)
    return [
        (saved.id.hex(), partial(profile.record, saved.id))
        for profile, saved in reversed(tables)
        if latest and saved.party == latest
    ]


def _rank(sources: Sequence[_Source], terminal: Terminal) -> tuple[Standings, list[tuple[str, Message]]]:
    tables: dict[str, Table] = {}
    records: defaultdict[bytes, dict[str, bytes]] = defaultdict(dict)
    reasons: dict[str, Message] = {}
    with terminal.progress("Checking") as progress:
        for done, (name, read) in enumerate(sources):
            progress(done, len(sources))
            try:
                report = verify(data := read())
            except Refusal as refusal:
                reasons[name] = refusal.reason
                continue
            if report.table:
                tables[name], records[report.table.id][name] = report.table, data
            elif report.problem:
                reasons[name] = report.problem
        pooled = [table for several in records.values() if (table := _pooled(several))]
    ranked = standings_of([*tables.values(), *pooled])
    why = dict(ranked.skipped)
    reasons |= {name: why[table.id] for name, table in tables.items() if table.id in why}
    return ranked, [(name, reasons[name]) for name in dict(sources) if name in reasons]


def _pooled(records: Mapping[str, bytes]) -> Table | None:
    """Records of one table that differ may convict somebody, or prove an end, only together."""
    return verify_together(records).table if len(set(records.values())) > 1 else None


def _fields(one: Standing) -> dict[str, object]:
    return {"name": one.name, "games": one.games, "wins": one.wins, "points": one.points}


def _tell(terminal: Terminal, ranked: Standings) -> None:
    ranking = ranking_of(ranked)
    terminal.say(f"{ranking.progress}{':' if ranked.results else '.'}", bold=True)
    if not ranked.results:
        return
    width = max(cell_len(row.name) for row in (*ranking.people, *ranking.bots))

    def line(rank: str, name: str, figures: Sequence[object]) -> str:
        return f"{rank:>4} {name}{' ' * (width - cell_len(name))}" + "".join(f"{one:>8}" for one in figures)

    def rows(several: Sequence[Row]) -> None:
        for row in several:
            terminal.say(line(f"{row.rank}.", row.name, (row.games, row.wins, row.points)))

    terminal.say(line("", "", ranking.columns))
    rows(ranking.people)
    if ranking.bots:
        terminal.say(f"{ranking.bots_title}:", bold=True)
        rows(ranking.bots)
    terminal.say(ranking.rule)
    for award in awards_of(ranked):
        terminal.say(f"{award.title}: {award.holders}. {award.reason}.", "cyan")
