"""Tables that lose machines one by one, or all at once, between real processes."""

import signal
import time

import pytest

from tests.lan.games import ROLL, end_fairly, start

pytestmark = pytest.mark.slow


def rolling(lan, *flags):
    players = start(lan, "--pace=0.2", *flags, bars=200)
    for player in players.values():
        player.says(ROLL)
    return players


def test_nobody_is_voted_out_when_all_are_cut_off_and_healed_together(make_lan):
    lan = make_lan(3)
    players = rolling(lan, "--drop-after=8")
    for host in lan.hosts:
        lan.plug(host, None)
    time.sleep(12)
    for host in lan.hosts:
        lan.plug(host, "main")
    healed = time.monotonic()
    for player in players.values():
        player.says(ROLL, after=player.says(ROLL, after=healed))
    for player in players.values():
        player.popen.send_signal(signal.SIGINT)
    assert [player.result()["dropped"] for player in players.values()] == [[]] * 3


def test_of_four_two_die_in_turn_then_one_leaves_and_the_last_has_won(make_lan):
    lan = make_lan(4)
    players = rolling(lan, "--drop-after=4")
    for host in (4, 3):
        players.pop(host).kill()
        dropped = players[1].says(f"Host {host} is out of the game.")
        players[1].says(ROLL, after=dropped)
    players.pop(2).kill()
    assert lan.run(2, "leave").result()["closed"] is None
    report = end_fairly(lan, players)
    assert [one["name"] for one in report["dropped"]] == ["Host 4", "Host 3", "Host 2"]


def test_of_four_two_die_at_once_and_leaving_closes_the_table_for_both_survivors(make_lan):
    lan = make_lan(4)
    players = rolling(lan, "--drop-after=4")
    for host in (4, 3, 2):
        players.pop(host).kill()
    closed = lan.run(2, "leave").result(30)["closed"]
    assert (closed["name"], sorted(closed["waiting_for"])) == ("Host 2", ["Host 3", "Host 4"])
    assert players[1].result()["closed"] == closed
    assert players[1].popen.returncode == 3
