"""Whole games between real processes, on hosts that fail as laptops do."""

import signal
import time

import pytest

from benchmarks._lan import Lan
from tests.lan.games import ROLL, end_fairly, script, start, under_way


@pytest.mark.slow
def test_a_link_cut_for_a_minute(make_lan):
    lan = make_lan(3)
    with under_way(lan, bars=6) as players:
        lan.plug(2, None)
    players[1].says("Host 2 is away")
    time.sleep(56)
    assert all(player.popen.poll() is None for player in players.values())
    lan.plug(2, "main")
    assert end_fairly(lan, players)["dropped"] == []


def test_three_hosts_find_each_other_and_a_stranger_verifies_their_record(make_lan):
    lan = make_lan(3)
    report = end_fairly(lan, start(lan))
    with Lan(1, lan.record(1).parent / "elsewhere") as elsewhere:
        checked = elsewhere.run(1, "verify", str(lan.record(2))).result()
    assert report["signed_by_me"]
    assert checked == report | {"signed_by_me": False}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["shuffle", "roll", "move"])
@pytest.mark.parametrize(("victim", "when"), [(1, "half-sent"), (3, "unsent")], ids=["opener", "guest"])
def test_kill_9_and_resume(make_lan, kind, victim, when):
    lan = make_lan(3)
    # With this many bars, the victim would have to roll the cap dozens of times running to miss its move.
    players = start(lan, bars=25, programs={victim: script("doomed.py", kind, when)})
    assert players[victim].popen.wait(90) == -signal.SIGKILL
    players[victim] = lan.play(victim, "resume")
    end_fairly(lan, players)


def test_all_killed_and_resumed(make_lan):
    lan = make_lan(3)
    with under_way(lan, bars=7) as players:
        for player in players.values():
            player.kill()
    end_fairly(lan, {host: lan.play(host, "resume") for host in lan.hosts})


def test_an_address_change(make_lan):
    lan = make_lan(3)
    with under_way(lan, bars=6) as players:
        lan.readdress(1, 101)
    end_fairly(lan, players)


def test_peers_that_accept_no_calls_play_through_the_one_that_does(make_lan):
    lan = make_lan(3)
    lan.refuse_calls(2)
    lan.refuse_calls(3)
    end_fairly(lan, start(lan))


def test_the_doctor_sees_a_table_that_takes_no_calls(make_lan):
    lan = make_lan(2)
    lan.refuse_calls(1)
    lan.play(1, "host", "--peers=2").says("is open")
    for _ in range(10):  # It listens for a moment only, which a busy machine can miss.
        checks = {check["check"]: check["ok"] for check in lan.run(2, "doctor").result()["checks"]}
        if {"hears_itself", "unreached"} <= checks.keys():
            break
    assert (checks["address"], checks["hears_itself"], checks["unreached"]) == (True, True, False)


@pytest.mark.slow
def test_multicast_and_broadcast_blocked_and_joining_by_address(make_lan):
    lan = make_lan(3)
    lan.block_multicast()
    lan.block_broadcast()
    with under_way(lan, bars=6, address=[lan.address(1)]) as players:
        players[3].kill()
    assert lan.run(3, "tables", "--wait=1").result() == {"tables": []}
    players[3] = lan.play(3, "resume")
    end_fairly(lan, players)


def test_three_drop_a_fourth_that_is_gone_for_good(make_lan):
    lan = make_lan(4)
    with under_way(lan, "--drop-after=4", bars=8) as players:
        players.pop(1).kill()
    report = end_fairly(lan, players)
    assert [one["name"] for one in report["dropped"]] == ["Host 1"]
    assert (report["seats"][0]["place"], report["seats"][0]["cards"]) == (4, [None])


@pytest.mark.slow
def test_neither_half_of_an_even_split_plays_on(make_lan):
    lan = make_lan(4)
    with under_way(lan, "--drop-after=4", bars=30) as players:
        before = time.monotonic()
        for host in (3, 4):
            lan.plug(host, "spare")
    split = max(players[1].says("Host 3 is away", before), players[3].says("Host 1 is away", before))
    time.sleep(3)
    assert not [line for one in players.values() for when, line in one.lines if when > split and ROLL in line]
    assert all(player.popen.poll() is None for player in players.values())
    assert not [
        line
        for one in players.values()
        for _, line in one.lines
        if "out of the game." in line and "machine" in line
    ]
