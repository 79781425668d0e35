"""Writing the fixtures, each beside what the release says of it."""

import gzip
import io
import json
from collections.abc import Iterable
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bots.bot import Level
from curtains.main import run
from p2p.profile import Profile
from p2p.record import Record
from p2p.store import Standing, Stored
from p2p.updates import Verdict
from p2p.verify import verify
from rules.game import AnyGame
from rules.registry import FOLDERS, find_game
from scripts.pin.course import facts
from scripts.pin.coverage import required
from scripts.pin.detours import detours
from scripts.pin.forgeries import forgeries
from scripts.pin.material import material
from scripts.pin.party import Party, Plan
from scripts.pin.players import bots
from scripts.pin.probes import choose_probes
from scripts.pin.scenes import SHORT, features_of, searched, staged

__all__ = ["write_fixtures"]

_MACHINES = 3


def write_fixtures(folder: Path) -> None:
    for part in ("material", "records", "detours", "profiles"):
        (folder / part).mkdir(parents=True)
    for game in map(find_game, FOLDERS):
        _write_json(folder / "material" / f"{game.code}.json", material(game))
        _write_records(game, folder / "records")
        _write_detours(game, folder)
        for scene in ("deal", "vote"):
            _write_profiles(game, scene, folder / "profiles" / f"{game.code}-{scene}")


def _write_records(game: AnyGame, folder: Path) -> None:
    held = set[str]()
    for party in staged(game):
        verdict = Verdict.UNFINISHED if party.plan.name.endswith("unfinished") else Verdict.FAIR
        held |= _write_record(folder / party.plan.name, party.record(), verdict)
    for name, record, verdict in forgeries(game):
        held |= _write_record(folder / name, record, verdict)
    for name, record in searched(game, required(game.code, material(game)), held):
        _write_record(folder / name, record, Verdict.FAIR)


def _write_record(stem: Path, record: Record, verdict: Verdict) -> set[str]:
    """Returns what the record holds."""
    path, data = stem.with_suffix(".curtains"), record.to_bytes()
    report = verify(data)
    if report.verdict is not verdict:
        raise RuntimeError(f"{stem.name} is {report.verdict}, and should be {verdict}.")
    click.echo(f"{stem.name}: {len(record.steps)} steps")
    path.write_bytes(data)
    _write_json(stem.with_suffix(".json"), _report(path, profile=stem))
    if not (table := report.table):
        return set()
    if verdict is not Verdict.CHEATED:
        game, probes = table.charter.game, choose_probes(table)
        course = [
            {"facts": facts(game, frame.state), "probes": probes.get(frame.step, ())}
            for frame in table.frames
        ]
        _write_lines(stem.with_suffix(".course.gz"), course)
    return features_of(table)


def _write_detours(game: AnyGame, folder: Path) -> None:
    courses = sorted((folder / "records").glob(f"{game.code}-*.course.gz"))
    names = (path.name.removesuffix(".course.gz") for path in courses)
    reports = {name: verify((folder / "records" / f"{name}.curtains").read_bytes()) for name in names}
    tables = {name: report.table for name, report in reports.items() if report.table}
    _write_lines(folder / "detours" / f"{game.code}.gz", detours(game, tables))


def _write_profiles(game: AnyGame, scene: str, folder: Path) -> None:
    """In the `deal`, or the lot of a game without cards; or in play, with one machine's `vote` open."""
    profiles = [Profile.claim(folder / f"machine-{peer}") for peer in range(_MACHINES)]
    plan = Plan(folder.name, game.code, (*range(_MACHINES), 0), SHORT[game.code])
    party = Party(plan, bots(game, [Level.CASUAL]), [profile.identity for profile in profiles])
    if scene == "deal":
        party.lose(0, step=2 if game.cards else 1)
    else:
        party.lose(2, step=12).vote_out(2, voters=[0])
    table, passcode = party.cores[0].ledger.log.table, "Ünïcode passcode" if scene == "vote" else ""
    for profile, seed, rows in zip(profiles, party.seeds, party.rows, strict=True):
        with closing(profile.open_store()) as store:
            store.put(Stored(party.founding, seed, passcode))
            store.append(table, 0, rows, (), Standing(Verdict.UNFINISHED, (), resumable=True))
        with TemporaryDirectory() as scratch:
            (record := Path(scratch, "record")).write_bytes(profile.record(table))
            told = {"games": _ask("games", profile=profile.folder), "verify": _report(record, profile.folder)}
        _write_json(profile.folder.with_suffix(".json"), told)
        profile.release()
        (profile.folder / "lock").unlink(missing_ok=True)


def _report(record: Path, profile: Path) -> object:
    return _ask("verify", str(record), profile=profile)


def _ask(*arguments: str, profile: Path) -> object:
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
        run([*arguments, "--json", f"--profile={profile}"])
    return json.loads(printed.getvalue())


def _write_lines(path: Path, values: Iterable[object]) -> None:
    lines = "".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values)
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value) + "\n", encoding="utf-8")
