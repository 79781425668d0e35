"""The page in Chromium with a touch screen, served by the real command."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.laptops import said
from tests.web.phones import LARGE, SMALL, play_out

pytestmark = pytest.mark.slow

SHORT = {
    "brothers": ("--option", "until=first"),
    "left-behind": ("--option", "rounds=1", "--role", "guards"),
    "colditz": ("--option", "scenario=short", "--option", "rounds=3"),
}


def check(*phones):
    for phone in phones:
        for sideways in (True, False):
            phone.turn(sideways=sideways)
            assert not phone.serious_faults()


def view_box(phone):
    return [float(number) for number in phone.page.get_attribute("#board", "viewBox").split()]


def one_phone(laptops, phone, game="brothers", *arguments, **settings):
    host, url = laptops.host(game, 1, *arguments)
    ann = phone(**settings).join(url, "Ann")
    ann.wait_for_the_game()
    ann.hurry()
    ann.wait_for_turn()
    return host, url, ann


@pytest.mark.parametrize("game", SHORT)
def test_two_phones_and_two_laptops_play_to_a_fair_end(laptops, phone, game):
    host, url = laptops.host(game, 2, "--peers", 2, *SHORT[game])
    phones = phone(SMALL).join(url, "Ann"), phone(LARGE).join(url, "Bo")
    for one in phones:
        one.hurry()
    guest = laptops.join(host)
    play_out(phones)
    reports = host.result(), guest.result()
    assert [report["verdict"] for report in reports] == ["fair", "fair"]
    assert sorted(seat["name"] for seat in reports[1]["seats"]) == ["Ann", "Bo", "Kim", "Lee"]
    for one in phones:
        expect(one.page.locator("#title")).to_contain_text(re.compile("win"))
    check(*phones)


@pytest.mark.parametrize("game", SHORT)
def test_every_screen_is_accessible_upright_and_sideways(laptops, phone, game):
    host, url = laptops.host(game, 1, "--peers", 2, *SHORT[game])
    ann = phone()
    ann.page.goto(url)
    ann.sees("Your cards are kept on Kim’s laptop.")
    check(ann)
    ann.join(url, "Ann")
    check(ann)
    laptops.join(host)
    ann.wait_for_the_game()
    ann.tap("Menu")
    ann.tap("Instant")
    ann.close_sheet()
    ann.wait_for_turn()
    check(ann)
    for sheet in ("Fair play", "Rules", "Menu", "Chat", "Choose from a list"):
        ann.button(sheet).tap()
        expect(ann.page.locator("dialog[open]")).to_have_count(1)
        check(ann)
        ann.close_sheet()
    if game != "left-behind":
        ann.hold_cards()
        assert not ann.serious_faults()


def test_the_card_shows_only_while_it_is_held_and_comes_with_no_request(laptops, phone):
    _, _, ann = one_phone(laptops, phone)
    ann.page.wait_for_load_state("networkidle")
    ann.page.evaluate("performance.clearResourceTimings()")
    assert len(ann.hold_cards()) == 2
    ann.touch("End")
    expect(ann.page.locator("#cards .card")).to_have_count(0)
    assert not ann.page.evaluate("performance.getEntriesByType('resource').filter((one) => one.transferSize)")


def test_a_seat_comes_back_after_a_reload_a_second_tab_a_lost_network_and_a_crash(laptops, phone):
    host, url, ann = one_phone(laptops, phone)
    held = ann.hold_cards()
    ann.touch("End")
    ann.page.reload()
    ann.wait_for_turn()
    second = ann.new_tab()
    second.goto(url)
    expect(second.locator("body.act-now")).to_be_attached()
    second.close()

    host.signal("SIGSTOP")  # To the page, this is a socket that looks open and carries nothing.
    ann.sees("Looking for the laptop")
    host.signal("SIGCONT")
    expect(ann.page.locator("#away")).to_be_hidden()

    host.kill()
    ann.sees("Looking for the laptop")
    resumed = laptops.run("Kim", "resume")
    assert said(resumed, "://") == url
    expect(ann.page.locator("#away")).to_be_hidden()
    assert ann.hold_cards() == held
    ann.touch("End")
    ann.tap("Menu")
    ann.button("Resign").tap()
    ann.sees("Ann will be out of this game.")
    ann.tap("Resign")
    ann.sees("Kim wins!")
    assert resumed.result()["verdict"] == "fair"


def test_the_castle_is_pinched_and_dragged_and_played_from_a_list(laptops, phone):
    _, _, ann = one_phone(laptops, phone, "colditz", "--role", "security", reduced_motion="reduce")
    before = None
    while before != (before := ann.choices()["view"]):  # More views may follow the first of her turn.
        ann.page.wait_for_timeout(2000)
    ann.button("Show the whole board").tap()
    whole = view_box(ann)
    ann.touch("Start", (160, 200), (200, 200))
    for spread in (30, 45, 60):
        ann.touch("Move", (180 - spread, 200), (180 + spread, 200))
    ann.touch("End")
    close = view_box(ann)
    assert close[2] == pytest.approx(whole[2] / 3, rel=0.05)
    ann.touch("Start", (180, 200))
    ann.touch("Move", (120, 200))
    ann.page.wait_for_timeout(300)  # Or it is a fling, and Chromium takes the next tap as stopping that.
    ann.touch("End")
    assert view_box(ann)[0] == pytest.approx(close[0] + close[2] / 6, rel=0.05)
    assert ann.choices()["view"] == before

    ann.tap("Roll the dice")
    ann.sees(re.compile("A double!|Pick one of your POWs"))
    for keep in ann.page.get_by_role("button", name="Keep").all():
        keep.tap()
    for prompt in ("Pick one of your POWs", "Pick a lit space"):
        ann.sees(prompt)
        ann.button("Choose from a list").tap()
        ann.page.locator("dialog[open] .place").first.tap()
    expect(ann.button("Undo")).to_be_enabled()


def test_names_and_chat_stay_text_over_https(laptops, phone):
    _, url = laptops.host("brothers", 3, "--https")
    markup = "<img src=x onerror=f()>&lt;"
    ann, bo = (phone(ignore_https_errors=True).join(url, name) for name in (markup, "Bo"))
    for one in (ann, bo):
        one.button("Chat").tap()
    ann.page.get_by_label("Say something").fill(markup)
    ann.button("Send").tap()
    expect(bo.page.locator("dialog[open] .line bdi")).to_have_text([markup, markup])
    assert url.startswith("https://") and not bo.page.locator("img[src=x]").count()
