"""Parties of real processes: lobbies on hosts that fail as laptops do, and a whole evening in windows."""

import json
import os
import time
from pathlib import Path

import pytest

from tests.lan.games import ROLL, end_fairly, script

TABLE = ("--game=brothers", "--option=bars=2", "--bot=random")
OUTAGE_SECONDS = 12


def sleep(lan, host, process):
    process.signal("SIGSTOP")
    lan.plug(host, None)
    time.sleep(OUTAGE_SECONDS)
    lan.plug(host, "main")
    process.signal("SIGCONT")


def lose_wifi(lan, host, process):
    lan.plug(host, None)
    time.sleep(OUTAGE_SECONDS)
    lan.plug(host, "main")


def readdress(lan, host, process):
    lan.readdress(host, 100 + host)
    time.sleep(OUTAGE_SECONDS)


@pytest.mark.slow
@pytest.mark.parametrize("victim", [1, 2], ids=["host", "guest"])
@pytest.mark.parametrize("fault", [sleep, lose_wifi, readdress])
def test_a_lobby_rides_out(make_lan, fault, victim):
    lan = make_lan(3)
    players = {1: lan.play(1, "host", "--peers=3", *TABLE), 2: lan.play(2, "join")}
    players[2].says("Host 1, Host 2")
    fault(lan, victim, players[victim])
    if fault is readdress and victim == 1:
        players[1].says(f"is open at {lan.address(101)}")
    invitation = [line for _, line in players[1].lines if "Invitation" in line][-1]
    players[3] = lan.play(3, "join", invitation)
    assert len(end_fairly(lan, players)["seats"]) == 3


@pytest.mark.slow
@pytest.mark.parametrize("cut_off", [1, 2], ids=["host", "heir"])
def test_a_long_outage_leaves_one_party_under_the_host_that_most_can_reach(make_lan, cut_off):
    lan = make_lan(4)
    players = {1: lan.play(1, "host", "--peers=4", "--games=1", *TABLE)}
    for number in (2, 3):
        players[number] = lan.play(number, "join", "--stay")
        players[1].says(f"Host {number} has arrived.")
    time.sleep(1)
    lan.plug(cut_off, None)
    time.sleep(32)
    lan.plug(cut_off, "main")
    players[3].says(f"Host {cut_off} is back.")
    players[4] = lan.play(4, "join", "--stay")
    assert end_fairly(lan, players)["seats"][0]["name"] == f"Host {3 - cut_off}"
    assert len([line for _, line in players[3].lines if "is the host now" in line]) == (cut_off == 1)


@pytest.mark.slow
def test_a_terminal_party_outlives_its_host_and_a_firewalled_guest_does_not_take_over(make_lan):
    lan = make_lan(4)
    lan.refuse_calls(2)
    host, guests = lan.play(1, "host", "--peers=5", "--games=2", *TABLE), {}
    for number in (2, 3, 4):
        guests[number] = lan.play(number, "join", "--stay", "--bot=random")
        host.says(f"Host {number} has arrived.")
    time.sleep(1)
    host.kill()
    for guest in guests.values():
        guest.says("Host 3 is the host now.")
    guests[1] = lan.play(1, "resume", "--stay")
    guests[5] = lan.run(3, "join", "--stay", "--name=Host 5")
    for guest in guests.values():
        guest.says("After 2 games:")
        assert guest.result()["verdict"] == "fair"
    standings = [lan.run(number, "standings").result()["standings"] for number in lan.hosts]
    assert [one["games"] for one in standings[0]] == [2] * 5
    assert all(one == standings[0] for one in standings)


@pytest.mark.slow
def test_a_latecomer_takes_a_bots_seat_from_the_terminal_and_stays(make_lan):
    lan = make_lan(3)
    released = lan.record(1).with_name("released")
    held, table = {"program": script("held.py", released)}, ("--peers=2", "--bots=1", "--option=bars=7")
    players = [
        lan.play(1, "host", "--games=2", "--bot=random", *table, **held),
        lan.play(2, "join", "--stay", **held),
    ]
    players[0].says(ROLL)
    assert "No seat is called" in str(lan.play(3, "join", "--take=nobody").result())
    players.append(lan.play(3, "join", "--take=bot 1", "--stay"))
    players[0].says("Host 3 has arrived.")
    time.sleep(3)
    released.touch()
    players[0].says("Host 3 takes over the seat of Bot 1.")
    for player in players:
        assert [seat["name"] for seat in player.result()["seats"]] == ["Host 1", "Bot 1", "Host 2", "Host 3"]


class Laptop:
    """A window on a host, or with `stage`, the TV."""

    def __init__(self, lan, host, *arguments):
        self._orders, self._given = lan.record(host).with_name(f"orders-{os.urandom(4).hex()}"), 0
        self._orders.touch()
        self.process = lan.run(host, *arguments, program=script("operated.py", self._orders))

    def do(self, *order):
        with self._orders.open("a") as file:
            file.write(json.dumps(order) + "\n")
        prefix, self._given = f"order {self._given}: ", self._given + 1
        self.process.says(prefix, seconds=120)
        assert [line for _, line in self.process.lines if line.startswith(prefix)] == [f"{prefix}done\n"]

    def click(self, *names):
        for name in names:
            self.do("click", name)

    def knows(self, **facts):
        give_up, party = time.monotonic() + 150, {}
        while not facts.items() <= party.items():
            assert time.monotonic() < give_up, self.process.tail()
            time.sleep(0.1)
            told = [line for _, line in list(self.process.lines) if line.startswith("party ")]
            party = json.loads(told[-1].removeprefix("party ")) if told else {}
        return party

    def shoot(self, name):
        """For a look at every screen, if `CURTAINS_PICTURES` names a folder."""
        if folder := os.environ.get("CURTAINS_PICTURES"):
            self.do("picture", str(Path(folder, f"{name}.png")))


def arrive(lan, host, name):
    laptop = Laptop(lan, host, "window")
    laptop.do("fill", "Your name", name)
    if host > 1:
        laptop.do("click", "Join", "Friday")
        laptop.do("set_term", "Passcode", "rope")
    return laptop


def back_to_the_lobby(laptop):
    laptop.click("The party")
    laptop.click("Back to the lobby")
    laptop.do("lobby")


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_five_people_and_a_stage_get_through_three_games(make_lan):
    lan = make_lan(6)
    lan.refuse_calls(2)
    (hold := lan.record(1).with_name("hold")).touch()
    ann = arrive(lan, 1, "Ann")
    ann.do("open_table", "Friday", 6)
    ann.do("fill", "Passcode", "Rope")
    walled, cy, di = (arrive(lan, host, name) for host, name in ((2, "Bo"), (3, "Cy"), (4, "Di")))
    stage = Laptop(lan, 6, "stage", "--passcode=ROPE")
    ann.click("Add a bot")
    ann.do("seated", 5)
    ann.do("see", "The stage is on")
    ann.shoot("1-lobby")
    ann.click("Start the game")
    di.do("table")

    late = arrive(lan, 5, "Ed")
    late.click("Play as Rusty", "Play as Rusty")
    time.sleep(3)
    late.shoot("2-latecomer")
    hold.unlink()
    late.do("see", "Ed takes over the seat of Rusty.")
    people = [ann, walled, cy, di, late]
    for one in (*people, stage):
        first = one.knows(results=["brothers"], playing=False)
    assert "Ed" in [name for name, *_ in first["standings"]]

    for one in people:
        back_to_the_lobby(one)
    ann.do("choose_game", "No Man Left Behind")
    ann.do("set_term", "Rounds", "1")
    for one in people[1:]:
        one.click("I am ready")
    sleep(lan, 4, di.process)
    ann.do("see", "Di is back.")
    ann.do("see", "Start when everyone is here.")
    cy.shoot("3-second-lobby")
    ann.click("Start the game")
    for one in (*people, stage):
        one.knows(results=["brothers", "left-behind"], playing=False)

    ann.process.kill()
    for one in (*people[1:], stage):
        one.knows(host="Cy", away=["Ann"])
    for one in people[1:]:
        back_to_the_lobby(one)
    cy.do("choose_game", "Escape from Colditz")
    cy.do("set_term", "Rounds", "2")
    for one in (walled, di, late):
        one.click("I am ready")
    cy.do("see", "Start when everyone is here.")
    walled.shoot("4-new-host")
    stage.shoot("5-stage")
    cy.click("Start the game")
    games = ["brothers", "left-behind", "colditz"]
    cy.knows(results=games, playing=False)

    people[0] = ann = Laptop(lan, 1, "window")
    ann.click("Go back")
    ann.knows(host="Cy", results=games)
    back_to_the_lobby(cy)
    cy.click("End the evening", "Show the podium")
    last = [one.knows(results=games, ended=True) for one in (*people, stage)]
    ann.do("see", "Thank you for playing.")
    ann.shoot("6-podium")
    assert all(one["standings"] == last[0]["standings"] and one["badges"] == first["badges"] for one in last)
    assert sorted(name for name, *_ in last[0]["standings"]) == ["Ann", "Bo", "Cy", "Di", "Ed"]
    assert not [line for one in (*people, stage) for _, line in one.process.lines if line.startswith("bug")]
