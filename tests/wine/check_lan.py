"""Host 1 is the laptop under Wine, and hosts 2 and 3 are Linux. Nobody is given an address."""

import shlex

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.lan.games import ROLL, SLOW, script
from tests.web.laptops import said
from tests.web.phones import Phone, launch, play_out
from tests.wine.laptop import CLONES_PYTHON, on_disk


def play(laptop, lan, verb, *arguments, program=("-m", "curtains")):
    command = laptop.command(CLONES_PYTHON, *program, PYTHONIOENCODING="utf-8")
    name = () if verb == "resume" else ("--name=Jörg 李",)
    record = f"--record={laptop.documents / 'game.curtains'}"
    return lan.run(1, verb, *arguments, *name, record, program=command)


def kill_and_resume(laptop, lan, player, witness):
    laptop.switch_off()
    assert player.popen.wait(30) != 0
    witness.says("Jörg 李 is away")
    laptop.switch_on()
    return play(laptop, lan, "resume")


def end_fairly(laptop, lan, *players):
    reports = [player.result(180) for player in players]
    assert [report.get("verdict", report) for report in reports] == ["fair"] * 3
    assert reports[0] == reports[1] == reports[2] and not reports[0]["dropped"]
    records = on_disk(laptop.documents / "game.curtains"), lan.record(2), lan.record(3)
    assert len({record.read_bytes() for record in records}) == 1
    return {seat["name"] for seat in reports[0]["seats"]}


@pytest.fixture
def phone(lan, tmp_path):
    """On host 3."""
    chromium = tmp_path / "chromium"
    chromium.write_text(f'#!/bin/sh\nexec {shlex.join(lan.inside(3))} chromium "$@"\n')
    chromium.chmod(0o755)
    with sync_playwright() as playwright:
        yield (phone := Phone(launch(playwright, chromium, lan.address(1))))
    assert not phone.complaints


def test_it_hosts_two_laptops_and_a_phone_and_is_killed_and_resumed(laptop, lan, phone):
    host = play(laptop, lan, "host", "--game=brothers", "--option=until=first", "--peers=3", "--phones=1")
    url = said(host, "http://")
    phone.join(url, "Ann").hurry()
    guests = [lan.play(number, "join") for number in (2, 3)]
    phone.wait_for_turn()
    held = phone.hold_cards()
    phone.page.screenshot(path=laptop.programs.logs / "1 her card.png", animations="disabled")
    phone.touch("End")

    host = kill_and_resume(laptop, lan, host, guests[0])
    assert said(host, "http://") == url
    expect(phone.page.locator("#away")).to_be_hidden()
    assert phone.hold_cards() == held
    phone.touch("End")
    play_out([phone])
    phone.page.screenshot(path=laptop.programs.logs / "2 the end.png")
    assert end_fairly(laptop, lan, host, *guests) == {"Jörg 李", "Ann", "Host 2", "Host 3"}


@pytest.mark.parametrize("blocked", ["broadcast", "multicast"])
def test_it_is_a_guest_that_comes_back_at_a_new_address(laptop, lan, blocked):
    getattr(lan, f"block_{blocked}")()
    released = laptop.documents / "released"
    held = script("held.py", on_disk(released))
    table = "--game=brothers", "--option=bars=7", "--peers=3"
    linux = [lan.play(2, "host", *table, SLOW, program=held), lan.play(3, "join", SLOW, program=held)]
    guest = play(laptop, lan, "join", SLOW, program=("tests/lan/held.py", released))
    guest.says(ROLL)

    laptop.switch_off()
    lan.readdress(1, 101)
    guest = kill_and_resume(laptop, lan, guest, linux[0])
    on_disk(released).touch()
    assert end_fairly(laptop, lan, guest, *linux) == {"Jörg 李", "Host 2", "Host 3"}


def test_the_doctor_finds_nothing_wrong_beside_a_table(laptop, lan):
    lan.play(2, "host", "--peers=2").says("is open")
    checks = lan.run(1, "doctor", program=laptop.command(CLONES_PYTHON, "-m", "curtains")).result()["checks"]
    assert not [check for check in checks if check["ok"] is False]
    passed = {check["check"]: check["text"] for check in checks if check["ok"]}
    assert lan.address(1) in passed["address"] and lan.address(2) in passed["reached"]
