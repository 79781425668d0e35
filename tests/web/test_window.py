"""Phones at a laptop that has a window."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import zxingcpp
from PIL import ImageQt
from playwright.sync_api import sync_playwright

from gui.lobby.phones import PhonesNotice
from tests.gui.conftest import open_window  # noqa: F401
from tests.gui.driving import click, find, reads, until
from tests.gui.players import lobby, open_table, seated, table
from tests.web.phones import Phone, launch


def scan(widget):
    """What the QR codes in a screenshot say."""
    return [code.text for code in zxingcpp.read_barcodes(ImageQt.fromqpixmap(widget.grab()))]


@pytest.fixture
def host(open_window):  # noqa: F811
    window = open_window(phones=True)
    open_table(window, "Friday")
    assert not scan(window)
    click(window, "Let phones in")
    until(lambda: lobby(window).findChild(PhonesNotice).code.isVisible())
    return window


@pytest.fixture
def elsewhere():
    """Runs a phone's steps on a thread of their own, while the window goes on."""
    with ThreadPoolExecutor(1) as pool:

        def run(step):
            until((future := pool.submit(step)).done, 60)
            return future.result()

        playwright = run(sync_playwright().start)
        browser = run(lambda: launch(playwright))
        yield run, browser
        run(browser.close)
        run(playwright.stop)


def test_the_lobby_and_the_stage_show_the_code_while_phones_are_on(host):
    (url,) = until(lambda: scan(host))
    assert url.startswith("http://127.0.0.1:") and "cards are kept on this laptop" in reads(host)
    host.stage.open()
    assert until(lambda: scan(host.stage.window)) == [url]
    click(host, "Phones…")
    find(host, "Encrypt with HTTPS").click()
    until(lambda: url.replace("http", "https") in scan(host))
    find(host, "Let phones in").click()
    until(lambda: not scan(host) and not scan(host.stage.window))


@pytest.mark.slow
def test_a_guest_scans_the_lobby_and_the_host_moves_her_seat_and_removes_her(host, elsewhere):
    run, browser = elsewhere
    (url,) = until(lambda: scan(host))
    ann = run(lambda: Phone(browser).join(url, "Ann"))
    seated(host, 2)
    click(host, "Phones…")
    click(host, "Move to another phone")
    moving = until(lambda: next((one for one in scan(host) if one != url), None))
    new = run(lambda: Phone(browser))
    run(lambda: (new.page.goto(moving), new.sees("Sit out"), ann.sees("moved to another phone")))
    click(host, "Close")

    click(host, "Start the game")
    until(lambda: table(host).table.awaited)
    assert len(run(lambda: new.page.locator("#hand").wait_for() or new.hold_cards())) == 2
    assert table(host).table.mine == tuple(table(host).table.faces) == (0,)

    host.open_party()
    click(host, "Phones…")
    click(host, "Remove Ann")
    click(host, "Remove")
    run(lambda: new.sees("The host has removed you"))
    until(lambda: table(host).table.stand_ins == {1})
    assert not ann.complaints + new.complaints


def test_the_code_pushes_no_other_way_in_out_of_sight(host):
    door = lobby(host).door
    until(lambda: door.visibleRegion().boundingRect() == door.rect())
