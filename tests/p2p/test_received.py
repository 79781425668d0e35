"""A record opens however it was passed on, and a bad archive is never blamed on the record."""

import gzip
import io
import random
import tracemalloc
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest

from p2p import limits
from p2p.store.received import BadArchive, read_record
from p2p.updates import Verdict
from p2p.verify import verify_file
from rules.phrases import Refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD = (FIXTURES / "brothers.curtains").read_bytes()
OTHER = (FIXTURES / "cheated.curtains").read_bytes()


def zipped(files, method=ZIP_DEFLATED):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def with_field(archive, offset, value):
    """Overwrites part of the last entry in the archive's directory."""
    at = archive.rindex(b"PK\x01\x02") + offset
    return archive[:at] + value + archive[at + len(value) :]


@pytest.fixture
def received(tmp_path):
    def save(data):
        (path := tmp_path / "DOC-0001.bin").write_bytes(data)
        return path

    return save


WHOLE = {
    "renamed": RECORD,
    "stored": zipped({"game.curtains": RECORD}, ZIP_STORED),
    "by a Mac": zipped({"game.curtains": RECORD, "__MACOSX/._game.curtains": b"\0\5\26\7" + bytes(80)}),
    "in a folder": zipped({"kväll/": b"", "kväll/game.bin": RECORD, "kväll/note": b"CURTAINS was fun"}),
    "twice": zipped({"game.curtains": RECORD, "game (1).curtains": RECORD}),
}
REFUSED = [
    (zipped({}), BadArchive.NO_RECORD),
    (zipped({"inner.zip": zipped({"game.curtains": RECORD})}), BadArchive.NO_RECORD),
    (zipped({"one": RECORD, "two": OTHER}), BadArchive.SEVERAL),
    (with_field(zipped({"game": RECORD}), 8, b"\1"), BadArchive.PASSWORD),
    (zipped({"game": RECORD}, ZIP_BZIP2), BadArchive.METHOD),
    (zipped({"game": RECORD})[:-30], BadArchive.BROKEN),
    (zipped(dict.fromkeys(map(str, range(2001)), b"")), BadArchive.TOO_MANY),
    (gzip.compress(RECORD), BadArchive.OTHER_KIND),
]


@pytest.mark.parametrize("form", WHOLE)
def test_a_whole_record_comes_out_as_it_went_in(received, form):
    assert read_record(received(WHOLE[form])) == RECORD


def test_a_zipped_record_gets_its_own_verdict(received):
    assert verify_file(received(WHOLE["by a Mac"])).verdict is Verdict.FAIR
    assert verify_file(received(zipped({"game": RECORD[:-1]}))).verdict is Verdict.DAMAGED


@pytest.mark.parametrize(("data", "why"), REFUSED, ids=[why.name for _, why in REFUSED])
def test_a_bad_archive_is_refused_with_its_cause(received, data, why):
    with pytest.raises(Refusal) as caught:
        verify_file(received(data))
    assert caught.value.reason.code is why


@pytest.mark.parametrize(("lies", "why"), [(False, BadArchive.TOO_BIG), (True, BadArchive.BROKEN)])
def test_a_bomb_is_not_unpacked(received, monkeypatch, lies, why):
    monkeypatch.setattr(limits, "RECORD_BYTES", limits.MIB)
    bomb = zipped({"game": RECORD[:10] + bytes(16 * limits.MIB)})
    path = received(with_field(bomb, 24, (9000).to_bytes(4, "little")) if lies else bomb)
    tracemalloc.start()
    try:
        with pytest.raises(Refusal) as caught:
            read_record(path)
        assert tracemalloc.get_traced_memory()[1] < 4 * limits.MIB
    finally:
        tracemalloc.stop()
    assert caught.value.reason.code is why


def test_a_changed_archive_gives_the_record_or_a_refusal(received, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", limits.MIB)  # Each read sets room aside for the largest.
    content, chance = RECORD[:40], random.Random(1)
    for _ in range(1000):
        data = bytearray(zipped({"spel/ö": content}))
        data[chance.randrange(4, len(data))] = chance.randrange(256)
        try:
            assert read_record(received(data)) == content
        except Refusal as refusal:
            assert isinstance(refusal.reason.code, BadArchive)
