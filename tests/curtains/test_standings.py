"""`curtains standings`, on files and on a profile."""

from zipfile import ZipFile

from msgspec.structs import replace

from p2p import wire
from p2p.charter import FullCharter, Particulars, SignedCharter, sign_charter, table_id
from p2p.profile import Profile
from p2p.record import Record
from p2p.store.tables import TableData
from tests.p2p.core import party as parties
from tests.p2p.core.machines import found, identity
from tests.release.pinned import FIXTURES, stored

RECORDS = FIXTURES / "release-1" / "records"
USUAL = RECORDS / "brothers-usual.curtains"


def test_a_table_counts_once_however_its_records_arrive(curtains, tmp_path):
    whole = Record.from_bytes(USUAL.read_bytes())
    (early := tmp_path / "early").write_bytes(replace(whole, steps=whole.steps[:9], keys=()).to_bytes())
    with ZipFile(zipped := tmp_path / "Zoë’s game (1).zip", "w") as archive:
        archive.write(USUAL, "game.curtains")
    status, result = curtains("standings", early, USUAL, zipped, USUAL, "--json")
    assert (status, result) == curtains("standings", USUAL, "--json")
    assert (status, result["skipped"]) == (0, [])
    places = {seat["name"]: seat["place"] for seat in stored(USUAL)["seats"]}
    assert sorted(result["standings"] + result["bots"], key=lambda line: places[line["name"]]) == [
        {"name": name, "games": 1, "wins": int(place == 1), "points": round(100 * share)}
        for name, place in sorted(places.items(), key=lambda pair: pair[1])
        for share in [(len(places) - place) / (len(places) - 1)]
    ]
    assert [line["name"] for line in result["standings"]] == sorted(
        (line["name"] for line in result["standings"]), key=places.get
    )


def test_what_does_not_count_is_listed_with_its_reason(curtains, tmp_path):
    reasons = {
        RECORDS / "brothers-unfinished.curtains": "not finished",
        RECORDS / "brothers-cheat-roll.curtains": "cheated",
        RECORDS / "brothers-damaged-signature.curtains": "signature",
        USUAL.with_suffix(".json"): "not a game record",
        tmp_path / "none": "no such file",
        tmp_path: "is a folder",
    }
    status, result = curtains("standings", *reasons, "--json")
    assert (status, result["standings"]) == (0, [])
    for skipped, (path, reason) in zip(result["skipped"], reasons.items(), strict=True):
        assert skipped["file"] == str(path)
        assert reason in skipped["reason"]


def test_people_read_a_table_the_rule_and_the_awards(curtains):
    _, text = curtains("standings", USUAL)
    assert text.splitlines()[1].split() == ["Games", "Wins", "Points"]
    assert all(part in text for part in ("After 1 game:", "a tie counts half", "Best bluff: "))


def test_without_files_it_takes_the_profiles_latest_party(curtains, tmp_path, monkeypatch):
    assert curtains("standings", "--profile", tmp_path) == (0, "No game has counted yet.\n")
    profile = Profile.claim(tmp_path)
    store = profile.open_store()
    for seed, evening in enumerate((b"a" * 16, b"b" * 16, b"b" * 16, None)):
        plan = wire.decode(found(2, seed, "brothers", bars=1).charter, FullCharter)
        data = wire.encode(replace(plan, given=Particulars(party=evening)))
        signed = SignedCharter(data, tuple(sign_charter(identity(peer), table_id(data)) for peer in (0, 1)))
        monkeypatch.setattr(parties, "found", lambda *_, signed=signed: signed)
        record = Record.from_bytes(parties.Party(2, seed).wait()[0].record())
        store.rewrite(TableData(signed, None, "", rows=list(record.rows())))
    store.close()
    profile.release()
    _, result = curtains("standings", "--profile", tmp_path, "--json")
    assert [line["games"] for line in result["standings"]] == [2, 2]
    assert sum(line["points"] for line in result["standings"]) == 200
