"""Taking a profile for a command, and finding tables in it and in its guest profiles."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

import click

from curtains.terminal import Terminal
from p2p import limits
from p2p.profile import BadProfile, Profile
from p2p.store import TableSummary
from rules.phrases import Refusal


@contextmanager
def using(profile: Profile) -> Iterator[Profile]:
    """Log to a locked profile, and release it afterwards."""
    handler = RotatingFileHandler(profile.log_file, "a", limits.MIB, 1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.raiseExceptions = False  # A full disk has its own message.
    logging.getLogger().addHandler(handler)
    try:
        yield profile
    except Exception as error:
        if not isinstance(error, Refusal | click.ClickException):
            logging.getLogger(__name__).error("Unexpected error", exc_info=error)
        raise
    finally:
        logging.getLogger().removeHandler(handler)
        handler.close()
        profile.release()


def own_keys(folder: Path, terminal: Terminal) -> list[bytes]:
    """Those of the profile and its guests. A damaged one is named, and hinders no check."""
    keys = []
    for profile in Profile.family(folder):
        try:
            keys.append(profile.key)
        except Refusal as refusal:
            terminal.say(str(refusal), "yellow", aside=True)
    return keys


def survey(
    folder: Path, *, thorough: bool = False
) -> tuple[list[tuple[Profile, TableSummary]], list[Refusal]]:
    """The tables, newest first, and what is wrong with any database."""
    surveys = [(profile, *profile.survey(thorough=thorough)) for profile in Profile.family(folder)]
    tables = [(profile, saved) for profile, listed, _ in surveys for saved in listed]
    problems = [(profile, problem) for profile, _, problem in surveys if problem]
    if problems and not tables and not problems[0][0].guest:
        raise problems[0][1]
    return sorted(tables, key=lambda pair: -pair[1].updated), [problem for _, problem in problems]


def saved_tables(folder: Path) -> list[tuple[Profile, TableSummary]]:
    """Newest first."""
    return survey(folder)[0]


def find_table(folder: Path, prefix: str) -> list[tuple[Profile, TableSummary]]:
    """The one table whose id starts like this, once for each profile that has it."""
    tables, problems = survey(folder)
    found = [pair for pair in tables if pair[1].id.hex().startswith(prefix.strip().lower())]
    if len({saved.id for _, saved in found}) != 1:
        problem = "Several tables have ids that start" if found else "No table has an id that starts"
        hidden = "".join(f" {refusal}" for refusal in problems if not found)
        raise click.UsageError(f"{problem} with “{prefix}”. `curtains games` lists them.{hidden}")
    return sorted(found, key=lambda pair: pair[1].problem is not None)


def claim_to_resume(folder: Path, prefix: str | None) -> tuple[Profile, TableSummary]:
    """The named table, or the latest unfinished one, with its profile locked."""
    found = (
        find_table(folder, prefix) if prefix else [pair for pair in saved_tables(folder) if pair[1].resumable]
    )
    if not found:
        raise click.UsageError("This profile has no unfinished table. `curtains games` lists the others.")
    for profile, saved in found:
        if profile.lock():
            return profile, saved
    raise Refusal(BadProfile.IN_USE(path=str(found[0][0].folder)))
