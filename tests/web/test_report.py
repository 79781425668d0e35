"""The page to send: what it says, what it keeps back, and how it behaves in Chromium."""

import subprocess
import sys
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from p2p import limits
from p2p.record import Record
from p2p.store.enclosure import LINK_START, records_in
from p2p.store.received import read_record
from p2p.updates import Verdict
from p2p.verify import verify, verify_file, verify_together
from present.languages import speaking
from rules.phrases import word
from tests.p2p.core import machines
from tests.p2p.core.party import Party
from tests.release.pinned import RECORDS
from tests.web.phones import AXE, launch
from web.report import page_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = ("brothers", "left-behind", "colditz")


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.data, self.elements, self.text = data, [], ""
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.text += text

    def values(self, name):
        return [attributes[name] for _, attributes in self.elements if name in attributes]


@cache
def report(name):
    return verify_file(FIXTURES / f"{name}.curtains")


def assert_self_contained(page):
    assert not {"script", "iframe", "object", "form", "img"} & {tag for tag, _ in page.elements}
    assert not [
        name for _, attributes in page.elements for name in attributes if name.startswith(("on", "src"))
    ]
    links, ids = page.values("href"), page.values("id")
    assert all(link.startswith(("#", "data:")) for link in links)
    assert sorted(ids) == sorted({link[1:] for link in links if link.startswith("#")})


@pytest.mark.parametrize("game", GAMES)
def test_a_page_names_the_winner_shows_a_chart_and_holds_the_record(game):
    fair = report(game)
    page, table = Page(page_of(fair)), fair.table
    winner = table.names[table.charter.game.places(table.frames[-1].state).index(1)]
    assert winner in page.text.partition("Fair:")[0]
    assert "This page is a report. The record is the proof." in page.text
    assert (
        ("The open deck" in page.text) == ("The dice against chance" in page.text) == (game != "left-behind")
    )
    assert "figure" in {tag for tag, _ in page.elements}
    assert records_in(page.data) == {(FIXTURES / f"{game}.curtains").read_bytes()}
    assert_self_contained(page)


def test_a_cheat_is_named_with_the_verifiers_reason():
    table = report("cheated").table
    [cheat] = table.cheats
    text = Page(page_of(report("cheated"))).text
    assert f"Caught cheating: {table.charter.peer_name(cheat.peer)}" in text
    assert word(cheat.reason, table.names) in text


def test_the_page_of_a_damaged_file_says_why_and_passes_nothing_of_it_on():
    page = page_of(verify(b"a private letter"))
    assert "The file is not a game record" in Page(page).text
    assert not records_in(page)


def test_a_card_that_the_record_does_not_open_is_face_down():
    whole = Record.from_bytes(report("brothers").record)
    early = verify(replace(whole, steps=whole.steps[:12], keys=()).to_bytes())
    assert early.verdict is Verdict.UNFINISHED
    page = Page(page_of(early))
    assert "card" in page.values("class")
    assert "face" not in page.values("class")
    assert "A secret card of" in page.text
    assert "wins" not in page.text


def test_names_stay_text(monkeypatch):
    names = iter(["<script>alert(1)</script>", '"><img src=x onerror=a>', "{{ 7 * 7 }}&amp;</text>"])
    plan = machines.SeatPlan
    monkeypatch.setattr(machines, "SeatPlan", lambda _, peer: plan(next(names), peer))
    fair = verify(Party(3, game="brothers", bars=2).wait(3)[0].record())
    page = Page(page_of(fair))
    assert all(name in page.text for name in fair.table.names)
    assert_self_contained(page)


def test_no_name_is_long_enough_to_pass_for_the_records_link():
    assert len(LINK_START) > max(limits.NAME_CHARACTERS, limits.TABLE_NAME_CHARACTERS)


def test_a_page_of_several_records_holds_the_longest():
    whole = report("brothers").record
    early = replace(record := Record.from_bytes(whole), steps=record.steps[:9], keys=()).to_bytes()
    assert records_in(page_of(verify_together({"early": early, "whole": whole}))) == {whole}


def test_a_page_is_in_the_language_that_is_spoken():
    with speaking("de"):
        page = Page(page_of(report("brothers")))
    assert page.values("lang") == ["de"]
    assert "Fingerabdruck des Tisches" in page.text


@pytest.mark.slow
def test_writing_a_page_needs_no_qt(tmp_path):
    code = "import sys; sys.modules['PySide6'] = None; from curtains.main import main; main()"
    arguments = [
        "verify",
        FIXTURES / "colditz.curtains",
        "--html",
        tmp_path / "a.html",
        "--profile",
        tmp_path,
    ]
    subprocess.run([sys.executable, "-c", code, *arguments], check=True, capture_output=True)
    assert read_record(tmp_path / "a.html") == report("colditz").record


@pytest.mark.slow
def test_every_kind_of_pinned_record_has_a_page():
    for path in (path for path in RECORDS if "rare" not in path.name):
        assert_self_contained(Page(page_of(verify_file(path))))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["brothers", "left-behind"])
def test_in_a_browser_it_is_accessible_fetches_nothing_and_gives_the_record_however_it_is_saved(
    name, tmp_path
):
    (path := tmp_path / "page.html").write_bytes(page_of(report(name)).replace(b"\n", b"\r\n"))
    with sync_playwright() as playwright, launch(playwright) as browser:
        page, complaints, requests = browser.new_page(viewport={"width": 360, "height": 640}), [], []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        assert (complaints, requests) == ([], [path.as_uri()])
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(10, 17, 31)"
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        with page.expect_download() as download:
            page.get_by_role("link", name="Download the record").click()
        assert download.value.path().read_bytes() == report(name).record
        archive = page.context.new_cdp_session(page).send("Page.captureSnapshot")["data"]
        for saved in (page.content(), archive):
            path.write_bytes(saved.encode())
            assert read_record(path) == report(name).record

        page.evaluate(f"(() => {{ {AXE.read_text(encoding='utf-8')} }})() || 0")
        for media in ("screen", "print"):
            page.emulate_media(media=media)
            assert [one["id"] for one in page.evaluate("axe.run({preload: false})")["violations"]] == []
