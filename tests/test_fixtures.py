"""What released versions wrote must open, whole, in every later one. Fixtures are added, never rewritten."""

import gzip
import json
import shutil
from functools import cache

import pytest

from p2p.intents import Resume
from p2p.updates import Closed, Table, Verdict
from p2p.verify import verify
from scripts.pin.course import answer, decisions, digest, facts, happen, plain, read_action
from scripts.pin.coverage import held_by, required
from scripts.pin.material import material
from tests.p2p.conftest import machine  # noqa: F401
from tests.p2p.machines import until
from tests.release.pinned import (
    FIXTURES,
    PARTIES,
    RECORDS,
    RELEASES,
    ask,
    assert_keeps,
    assert_profiles_open,
    assert_record_opens,
    label,
    stored,
)

BOXES = sorted(FIXTURES.glob("release-*/material/*.json"))
PLAYED = [path for path in RECORDS if path.with_suffix(".course.gz").exists()]


@cache
def table_of(record):
    report = verify(record.read_bytes())
    assert report.table, report.problem
    return report.table


def lines_of(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def records_of(box):
    """Those of the same release and game."""
    return [path for path in RECORDS if box.parents[1] in path.parents and stored(path)["game"] == box.stem]


def ends_of(machines):
    """Each machine's table, once all have ended."""
    assert not [closed for one in machines for closed in one.all(Closed)]
    tables = [one.last(Table) for one in machines]
    return all(table and table.verdict is not Verdict.UNFINISHED for table in tables) and tables


def test_each_release_has_every_game_with_a_table_in_the_deal_and_one_with_a_vote_open():
    assert RELEASES
    for release in RELEASES:
        games = {path.stem for path in BOXES if release in path.parents}
        assert games >= {"brothers", "left-behind", "colditz"}
        parties = {path.name for path in PARTIES if release in path.parents}
        assert parties >= {f"{game}-{scene}" for game in games for scene in ("deal", "vote")}


@pytest.mark.parametrize("box", BOXES, ids=label)
def test_a_released_game_keeps_its_options_cards_and_boards(box):
    game = table_of(records_of(box)[0]).charter.game
    assert_keeps(plain(material(game)), stored(box), label(box))


@pytest.mark.parametrize("record", PLAYED, ids=label)
def test_a_stored_game_takes_its_course_and_allows_no_more_and_no_less(record):
    table = table_of(record)
    game = table.charter.game
    for frame, then in zip(table.frames, lines_of(record.with_suffix(".course.gz")), strict=True):
        assert_keeps(plain(facts(game, frame.state)), then["facts"], f"step {frame.step}")
        points = list(decisions(table, frame.step)) if then["probes"] else []
        for index, action, answered in then["probes"]:
            now = answer(game, *points[index], read_action(game, action), then["facts"])
            assert now == answered, f"step {frame.step}, decision {index}: {action} (None is a refusal)"


@pytest.mark.parametrize("box", BOXES, ids=label)
def test_the_detours_from_stored_games_lead_where_they_did(box):
    release = box.parents[1]
    keys, *detours = lines_of(release / "detours" / f"{box.stem}.gz")
    assert detours
    for name, step, tries in detours:
        table = table_of(release / "records" / f"{name}.curtains")
        state = table.frames[step].state
        for event, answered, is_taken in tries:
            outcome = happen(table.charter, state, event)
            now = outcome and digest(table.charter.game, outcome, keys)
            assert now == answered, f"from step {step} of {name}: {event} (None is a refusal)"
            state = outcome.state if is_taken else state


@pytest.mark.parametrize("record", RECORDS, ids=label)
def test_a_stored_record_gives_its_stored_report(record):
    assert_record_opens(record)


@pytest.mark.parametrize("box", BOXES, ids=label)
def test_the_records_of_a_game_hold_everything_that_can_happen_in_it(box):
    held = set().union(*(held_by(table_of(record)) for record in records_of(box)))
    assert required(box.stem, stored(box)) - held == set()


@pytest.mark.parametrize("party", PARTIES, ids=label)
async def test_stored_profiles_are_listed_exported_and_resumed_to_one_fair_end(party, machine, tmp_path):  # noqa: F811
    folders = assert_profiles_open(party, tmp_path)
    before = stored(party / folders[0].name)["verify"]
    machines = [machine(folder.name) for folder in folders]
    for one in machines:
        one.submit(Resume(bytes.fromhex(before["table"])))
    first = machines[0].client.core.table((), 0.0)
    if party.name.endswith("vote"):
        assert first.absence.voters == {0}
    else:
        assert facts(first.charter.game, first.frames[-1].state)["waiting"][0] in ("shuffle", "deal", "lot")
    tables = await until(lambda: ends_of(machines))
    assert len({table.frames[-1].head for table in tables}) == 1
    for table in (*tables, verify(machines[0].record()).table):
        assert (table.verdict, table.dropped) == (Verdict.FAIR, ())
        assert table.frames[before["steps"]].head.hex() == before["head"]


def test_a_profile_of_one_machine_is_listed_exported_and_played_to_the_end(tmp_path):
    profile = f"--profile={shutil.copytree(FIXTURES / 'profile', tmp_path / 'copy')}"
    saved = stored(FIXTURES / "profile")
    [listed] = ask("games", profile)["games"]
    assert (listed["table"], listed["resumable"]) == (saved["table"], True)
    ask("games", profile, "--export", saved["table"], tmp_path / "record")
    assert_keeps(ask("verify", profile, tmp_path / "record", status=3), saved, "profile")
    finished = ask("resume", profile)
    assert (finished["verdict"], finished["table"]) == ("fair", saved["table"])
    assert finished["rolls"][: len(saved["rolls"])] == saved["rolls"]
