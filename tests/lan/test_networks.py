"""The networks that people really have: a game ends fairly on each, and the doctor names what is amiss."""

import time

import pytest

from benchmarks._lan import MACHINE
from benchmarks.rediscovery import undergo
from p2p.net.beacon import BEACON_PORT
from tests.lan.games import end_fairly, under_way

pytestmark = pytest.mark.slow

ROUTER = 3
# Kept for examples, and public as far as the game can tell.
CAMPUS, DORM, INTERNET = "198.51.100", "203.0.113", "192.0.2.9"
ALWAYS = {"address", "port_free", "firewall"}


def multicast_dropped(lan):
    lan.block_multicast()


def broadcast_dropped(lan):
    lan.block_broadcast()


def both_dropped(lan):
    lan.block_multicast()
    lan.block_broadcast()


def clients_isolated(lan):
    for host in (1, 2):
        lan.ip(0, f"link set to{host} type bridge_slave isolated on")
    lan.run(2, program=MACHINE).says("0 listed")  # The guest's own window is no other machine.


def firewall_drops_mdns(lan):
    lan.filter(2, "input", "iifname lan udp dport 5353 drop")


def firewall_drops_all_udp(lan):
    lan.filter(2, "input", "iifname lan meta l4proto udp drop")


def firewall_lets_no_mdns_out(lan):
    lan.filter(2, "output", "oifname lan udp dport 5353 drop")


def many_virtual_adapters(lan):
    for host in (1, 2):
        for number in range(22):
            lan.add_virtual_adapter(host, f"br-{number}", f"172.18.{number}.1/24")
        lan.remake_adapter(host)  # So that the real one is the youngest.


def self_assigned(lan):
    for host in (1, 2):
        lan.number(host, f"169.254.7.{host}/16")


def with_ipv6(lan, *addresses):
    for host in (1, 2):
        lan.enable_ipv6(host)
        lan.number(host, *(address.format(host) for address in addresses))
    while any(lan.call(host, "ip", "address", "show", "tentative") for host in (1, 2)):
        time.sleep(0.1)


def both_versions(lan):
    with_ipv6(lan, "10.88.0.{}/24", "fd00::{}/64")


def public_ipv6_alone(lan):
    with_ipv6(lan, "2001:db8::{}/64")


def link_local_alone(lan):
    with_ipv6(lan)


def link_local_by_zeroconf_alone(lan):
    with_ipv6(lan)
    lan.filter(2, "input", f"udp dport {BEACON_PORT} drop")


def campus(lan):
    for host in (1, 2):
        lan.number(host, f"{CAMPUS}.{host}/24")


def routed(lan, *subnets):
    lan.number(ROUTER, *(f"{subnet}.254/24" for subnet in dict.fromkeys(subnets)))
    lan.configure(ROUTER, "ipv4/ip_forward", 1)
    for adapter in ("all", "lan"):
        lan.configure(ROUTER, f"ipv4/conf/{adapter}/send_redirects", 0)
    for host, subnet in enumerate(subnets, 1):
        lan.number(host, f"{subnet}.{host}/24")
        lan.ip(host, f"route add default via {subnet}.254")


def private_subnets(lan):
    routed(lan, "10.1.0", "10.2.0")


def public_subnets(lan):
    routed(lan, CAMPUS, DORM)


def public_subnets_without_broadcast(lan):
    public_subnets(lan)
    lan.block_broadcast()


def subnets_without_a_router(lan):
    for host in (1, 2):
        lan.number(host, f"10.{host}.0.{host}/24")


def subnets_joined_only_by_ipv6(lan):
    with_ipv6(lan, "10.{0}.0.{0}/24")


def vpn(lan):
    both_dropped(lan)
    for host in lan.hosts:
        lan.number(host, f"100.{70 + host}.0.{host}/32")
        lan.ip(host, "route add 100.64.0.0/10 dev lan")


LISTED, UNPLAYABLE = (), None
NETWORKS = [
    # The network, what a guest must type, and all that the guest's doctor says beyond the usual.
    (multicast_dropped, LISTED, "hears_itself reached broadcast_only"),
    (broadcast_dropped, LISTED, "hears_itself reached"),
    (both_dropped, ["10.88.0.1"], "hears_itself alone"),
    (clients_isolated, UNPLAYABLE, "port_busy hears_itself alone"),
    (firewall_drops_mdns, LISTED, "deaf reached"),
    (firewall_drops_all_udp, ["10.88.0.1"], "deaf no_broadcast"),
    (firewall_lets_no_mdns_out, LISTED, "denied reached"),
    (many_virtual_adapters, LISTED, "virtual hears_itself reached"),
    (self_assigned, LISTED, "self_assigned hears_itself reached"),
    (both_versions, ["[fd00::1]:47611"], "hears_itself reached"),
    (public_ipv6_alone, LISTED, "ipv6_only hears_itself reached"),
    (link_local_alone, LISTED, "ipv6_only hears_itself reached"),
    (link_local_by_zeroconf_alone, LISTED, "ipv6_only hears_itself no_broadcast reached"),
    (campus, LISTED, "hears_itself reached"),
    (private_subnets, LISTED, "hears_itself reached"),
    (public_subnets, LISTED, "hears_itself reached"),
    (public_subnets_without_broadcast, [f"{CAMPUS}.1"], "hears_itself far"),
    (subnets_without_a_router, UNPLAYABLE, "hears_itself other_subnet"),
    (subnets_joined_only_by_ipv6, LISTED, "hears_itself reached"),
    (vpn, ["100.71.0.1"], "vpn_only"),
]


def diagnosis(lan, expected):
    for _ in range(4):  # It listens for a moment only, which a busy machine can miss.
        found = {check["check"] for check in lan.run(2, "doctor").result()["checks"]} - ALWAYS
        if found == expected:
            break
    return found


@pytest.mark.parametrize(("build", "typed", "said"), NETWORKS, ids=[row[0].__name__ for row in NETWORKS])
def test_a_game_and_the_doctor(make_lan, build, typed, said):
    lan = make_lan(3)
    build(lan)
    opener = lan.play(1, "host", "--peers=2", "--game=brothers", "--option=bars=3", "--bot=random")
    opener.says("is open")
    assert diagnosis(lan, set(said.split())) == set(said.split())
    if typed is not UNPLAYABLE:
        end_fairly(lan, {1: opener, 2: lan.play(2, "join", *typed, "--bot=random")})


@pytest.mark.parametrize("change", ["remade_adapter", "macos_lost_vpn", "windows_late_address"])
def test_zeroconf_outlives_a_change_of_adapters(make_lan, change):
    lan = make_lan(2)
    lan.block_broadcast()
    undergo(lan, change)
    assert {table["name"] for table in lan.run(2, "tables", "--wait=3").result()["tables"]} == {"Old", "New"}


def test_a_game_resumed_at_new_addresses_meets_without_multicast(make_lan):
    lan = make_lan(3)
    lan.block_multicast()
    with under_way(lan, bars=6) as players:
        for host, player in players.items():
            player.kill()
            lan.readdress(host, 100 + host)
    end_fairly(lan, {host: lan.play(host, "resume") for host in lan.hosts})


def test_guests_on_a_vpn_learn_each_others_addresses_and_outlast_the_opener(make_lan):
    lan = make_lan(3)
    vpn(lan)
    with under_way(lan, "--drop-after=4", bars=6, address=["100.71.0.1"]) as players:
        players.pop(1).kill()
    assert [one["name"] for one in end_fairly(lan, players)["dropped"]] == ["Host 1"]


def test_a_typed_public_address_is_dialled_again_after_a_resume(make_lan):
    lan = make_lan(3)
    public_subnets(lan)
    both_dropped(lan)
    lan.refuse_calls(2)
    lan.hosts = range(1, ROUTER)
    with under_way(lan, bars=6, address=[f"{CAMPUS}.1"]) as players:
        players[2].kill()
    players[2] = lan.play(2, "resume")
    end_fairly(lan, players)


def test_interface_keeps_the_game_off_the_other_adapters(make_lan):
    lan = make_lan(2)
    lan.add_virtual_adapter(1, "inner", "10.99.0.1/24")
    lan.filter(1, "output", "oifname lan meta l4proto { tcp, udp } counter")
    lan.run(2, "Outside", program=MACHINE).says("Lobby")
    for interface in ("10.99.0.1", "127.0.0.1"):
        lan.play(1, "host", "--peers=2", f"--interface={interface}", "--table=Inside").says("is open")
    lan.run(2, "doctor").result()  # Asks everybody to answer.
    listed = lan.run(1, "tables", "--interface=127.0.0.1", "--wait=3").result()["tables"]
    assert [table["address"].partition(":")[0] for table in listed] == ["127.0.0.1"]
    assert lan.counted(1) == 0


def test_a_stranger_cannot_make_a_machine_send_anything_to_the_internet(make_lan):
    lan = make_lan(3)
    routed(lan, CAMPUS, CAMPUS)
    lan.ip(ROUTER, f"route add blackhole {INTERNET}")
    lan.filter(ROUTER, "prerouting", f"ip daddr {INTERNET} counter")
    # The stranger announces a table from an address that it then does not answer for.
    lan.number(2, f"{INTERNET}/32", f"{CAMPUS}.2/24")
    lan.configure(2, "ipv4/conf/lan/arp_ignore", 8)
    lan.filter(1, "input", f"ip saddr {INTERNET} udp dport {BEACON_PORT} counter")
    home = lan.run(1, program=MACHINE)
    home.says("0 listed")
    lan.play(2, "host", "--peers=2", f"--interface={INTERNET}").says("is open")
    while lan.counted(1) < 5:
        time.sleep(0.2)
    assert lan.counted(ROUTER) == 0
    lan.run(1, "join", INTERNET)  # What a person types does go there.
    while not lan.counted(ROUTER):
        time.sleep(0.2)
