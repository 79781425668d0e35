"""The last release and today's code find each other, on a network that has both versions of IP."""

import pytest

from benchmarks._lan import CURTAINS, Lan, obstacle

pytestmark = pytest.mark.slow


@pytest.fixture
def lan(tmp_path):
    if why := obstacle():
        pytest.skip(why)
    with Lan(3, tmp_path) as lan:
        for host in lan.hosts:
            lan.enable_ipv6(host)
            lan.ip(host, f"address add fd00:1234:5678:9abc::{host}/64 dev lan nodad")
        yield lan


@pytest.fixture
def old(release):
    return ("env", f"--chdir={release}", f"PYTHONPATH={release}", *CURTAINS)


def test_each_lists_the_others_table(lan, old):
    for host, program in ((1, old), (2, CURTAINS)):
        lan.play(host, "host", "--peers=2", program=program).says("is open")
    for looking in [lan.run(3, "tables", "--wait=5", program=program) for program in (old, CURTAINS)]:
        listed = [(table["name"], table["address"]) for table in looking.result()["tables"]]
        assert listed == [(f"Host {host}’s table", f"{lan.address(host)}:47611") for host in (1, 2)]


def test_the_release_finds_todays_machines_at_new_addresses(lan, old):
    programs, slow = {1: old, 2: CURTAINS, 3: CURTAINS}, "--pace=3600"
    players = [lan.play(1, "host", "--peers=3", "--game=brothers", "--option=bars=7", slow, program=old)]
    players += [lan.play(host, "join", slow) for host in (2, 3)]
    for player in players:
        player.says("starts, by lot")
    for host, player in enumerate(players, 1):
        player.kill()
        lan.readdress(host, 100 + host)
    lan.refuse_calls(1)  # So it is the release that must find the others.
    players = [lan.play(host, "resume", program=program) for host, program in programs.items()]
    assert [player.result()["verdict"] for player in players] == ["fair"] * 3
