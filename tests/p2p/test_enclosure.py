"""A record is found in its page however that was passed on, and nothing else on the page counts."""

import codecs
from email.message import EmailMessage

import pytest

from p2p import limits
from p2p.record import BadRecord
from p2p.store.enclosure import LINK_START, as_link
from p2p.store.received import BadArchive, BadPage, read_record, receive
from p2p.updates import Verdict
from p2p.verify import verify_file
from rules.phrases import Refusal
from tests.p2p.test_received import OTHER, RECORD, zipped


def page(*records):
    links = "".join(f'<a download href="{as_link(record)}">Zoë’s game</a>\n' for record in records)
    return f"<!doctype html>\n<html><h1>Kim wins!</h1>\n{links}</html>".encode()


def mailed(attachment, **encoding):
    mail = EmailMessage()
    mail["Subject"] = "Our game"
    mail.set_content("See for yourself.")
    mail.add_attachment(attachment, "text", "html", filename="game.html", **encoding)
    return mail.as_bytes()


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (path := tmp_path / "game").write_bytes(data)
        return path

    return save


PAGE = page(RECORD)
WHOLE = {
    "as written": PAGE,
    "CRLF": PAGE.replace(b"\n", b"\r\n"),
    "on one line": PAGE.replace(b"\n", b""),
    "with a BOM": codecs.BOM_UTF8 + PAGE,
    "UTF-16": PAGE.decode().encode("utf-16"),
    "Windows-1252": PAGE.decode().encode("cp1252"),
    "other quotes": PAGE.replace(b'"', b"'"),
    "entities": PAGE.replace(b"\n", b"&#10;").replace(b"+", b"&#43;"),
    "other entities": PAGE.replace(b"\n", b"&#xD;&#xa;").replace(b"+", b"&plus;"),
    "percent signs": PAGE.replace(b"\n", b"%0A").replace(b"+", b"%2B"),
    "linked twice": page(RECORD, RECORD),
    "zipped": zipped({"game.html": PAGE, "game_files/note.html": page()}),
    "zipped with its record": zipped({"game.html": PAGE, "game.curtains": RECORD}),
    "mailed": mailed(PAGE),
    "mailed as quoted-printable": mailed(PAGE, cte="quoted-printable"),
    "mailed with CRLF": mailed(PAGE).replace(b"\n", b"\r\n"),
    "mailed as it is": mailed(PAGE, cte="8bit"),
    "forwarded": b"Received: by us\nContent-Type: message/rfc822\n\n" + mailed(PAGE),
    "after a header without end": b'MIME-Version: 1.0\nContent-Type: multipart/mixed; a="'
    + b";" * limits.MIB
    + b"\n\n"
    + PAGE,
}
REFUSED = {
    "no link": (page(), BadPage.NO_RECORD),
    "a second record": (page(RECORD, OTHER), BadPage.SEVERAL),
    "zipped with another record": (zipped({"game.html": PAGE, "other": OTHER}), BadArchive.SEVERAL),
    "mails within mails": (
        b"MIME-Version: 1.0\n" + b"Content-Type: message/rfc822\n\n" * 5000,
        BadPage.NO_RECORD,
    ),
}


@pytest.mark.parametrize("form", WHOLE)
def test_the_record_comes_out_as_it_went_in(saved, form):
    assert receive(saved(WHOLE[form])) == (RECORD, True)


@pytest.mark.parametrize("form", REFUSED)
def test_a_page_without_exactly_one_record_is_refused(saved, form):
    data, why = REFUSED[form]
    with pytest.raises(Refusal) as caught:
        read_record(saved(data))
    assert caught.value.reason.code is why


@pytest.mark.parametrize("length", range(4000, 4004))
def test_a_page_that_was_cut_short_holds_a_damaged_record(saved, length):
    assert verify_file(saved(PAGE[:length])).problem.code is BadRecord.CHECKSUM


def test_a_link_of_nonsense_holds_a_damaged_record(saved):
    assert verify_file(saved(f"<html>{LINK_START}&#{'9' * 5000};".encode())).verdict is Verdict.DAMAGED


def test_a_record_that_quotes_a_page_is_no_page(saved):
    data = b"CURTAINS\0\2" + page(OTHER)
    assert receive(saved(data)) == (data, False)


def test_a_page_that_is_too_large_is_not_searched(saved, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", limits.MIB)
    with pytest.raises(Refusal) as caught:
        read_record(saved(PAGE + bytes(2 * limits.MIB)))
    assert caught.value.reason.code is BadPage.TOO_BIG
