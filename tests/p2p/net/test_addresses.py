"""Which addresses a machine gives out, takes from a person, believes from others, and keeps."""

from ipaddress import ip_address

import ifaddr
import pytest

from p2p import wire
from p2p.messages import Address, Contact, Contacts, Invite, for_protocol
from p2p.net.addresses import check_interface, is_nearby, own_hosts, resolve
from p2p.net.book import AddressBook
from p2p.net.sockets import on_links
from rules.phrases import Refusal

KEY, OTHER = b"k" * 32, b"o" * 32
PUBLIC = Address("130.237.1.9", 47611)


@pytest.fixture
def laptop(monkeypatch):
    """Stands in for the system's list of adapters. Each is a name and its addresses, such as `10.0.0.2/8`."""

    def ip(text, index):
        host, prefix = text.split("/")
        return ifaddr.IP((host, 0, index) if ":" in host else host, int(prefix), "")

    def equip(*adapters, routed=None):
        listed = [
            ifaddr.Adapter(name, name, [ip(text, index) for text in texts], index)
            for index, (name, *texts) in enumerate([("lo", "127.0.0.1/8", "::1/128"), *adapters], 1)
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
        monkeypatch.setattr("p2p.net.interfaces._routed_ip", lambda: routed and ip_address(routed))

    return equip


@pytest.mark.parametrize("name", ["br-{}f00d", "vboxnet{}", "Hyper-V Virtual Ethernet Adapter #{}", "odd{}"])
def test_the_real_address_comes_first_among_twenty_older_virtual_ones(laptop, name):
    virtual = [(name.format(n), f"172.16.{n}.1/24", f"fe80::{n + 1}/64") for n in range(20)]
    laptop(*virtual, ("wlan0", "192.168.1.23/24"))
    assert own_hosts(None)[0] == "192.168.1.23"


def test_addresses_are_ranked_by_how_likely_guests_share_them(laptop):
    laptop(
        ("docker0", "172.17.0.1/16", "fe80::d/64"),
        ("tailscale0", "100.101.102.103/32"),
        ("eth0", "10.1.0.7/24"),
        ("wlan0", "fe80::7/64", "2a01:4f8::7/64", "2a01:4f8::8/64", "192.168.1.23/24"),
        routed="192.168.1.23",
    )
    expected = "192.168.1.23", "10.1.0.7", "2a01:4f8::7", "100.101.102.103", "fe80::7", "172.17.0.1"
    assert own_hosts(None) == expected


@pytest.mark.parametrize("prefix", [0, 1, 33, 255])
def test_an_absurd_prefix_neither_stops_the_game_nor_makes_the_internet_nearby(laptop, prefix):
    laptop(("wlan0", f"130.237.1.5/{prefix}", f"2a01:4f8::7/{prefix}"))
    assert own_hosts(None) == ("130.237.1.5", "2a01:4f8::7")
    assert not any(is_nearby(host, None) for host in ("8.8.8.8", "130.1.1.1", "2a01:4f8:1::1"))


def test_a_netmask_that_cannot_be_read_leaves_the_routed_address(laptop, monkeypatch):
    laptop(routed="192.168.1.23")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: ip_address("255.0.255.0/8"))
    assert own_hosts(None) == ("192.168.1.23",)


def test_hearsay_may_name_private_addresses_and_this_machines_own_networks(laptop):
    laptop(("eth0", "130.237.1.5/24", "2a01:4f8::7/64"))
    assert all(
        is_nearby(host, None) for host in ("130.237.1.9", "10.9.9.9", "2a01:4f8::9", "fd00::9", "fe80::9")
    )
    far = "130.237.2.9", "2a01:4f9::9", "::ffff:8.8.8.8", "64:ff9b::808:808", "2001::1", "2002:808:808::1"
    assert not any(is_nearby(host, None) for host in (*far, "ff02::1", "fe80::9%x", "169.254.9.9"))


def test_the_shared_range_is_nearby_only_through_a_vpn(laptop):
    laptop(("eth0", "100.64.1.23/24"))
    assert not is_nearby("100.99.0.1", None)
    laptop(("eth0", "192.168.1.23/24"), ("tailscale0", "100.101.102.103/32"))
    assert is_nearby("100.99.0.1", None)
    assert not is_nearby("100.99.0.1", "192.168.1.23")


def test_the_interface_may_be_any_spelling_of_an_own_address(laptop):
    laptop(("eth0", "fe80::7/64", "fd00::7/64"))
    for interface in ("fe80::7", "fe80::7%eth0", "fe80::7%2", "FD00:0::7", "::1", "127.0.0.2"):
        check_interface(interface)
    assert own_hosts("fe80::7%eth0") == ("fe80::7",)
    for interface in ("fe80::7%lo", "fd00::8", "eth0"):
        with pytest.raises(Refusal, match="address of this machine"):
            check_interface(interface)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("10.0.0.2", "10.0.0.2:47611"),
        ("FD00:0::2", "[fd00::2]:47611"),
        ("[fd00::2]", "[fd00::2]:47611"),
        (" [fd00::2]:9 ", "[fd00::2]:9"),
        ("[::ffff:10.0.0.2]:9", "10.0.0.2:9"),
        ("fe80::2%eth0", "[fe80::2%2]:47611"),
        ("[fe80::2%en7]:9", "[fe80::2%0]:9"),
        ("[2a01:4f9::9%2]:9", "[2a01:4f9::9%2]:9"),
        ("130.237.2.9%2:9", "130.237.2.9%2:9"),
    ],
)
async def test_an_address_is_shown_so_that_it_can_be_typed_back(laptop, typed, shown):
    laptop(("eth0", "fe80::7/64"))
    (address,) = await resolve(typed)
    assert str(address) == shown
    assert await resolve(shown) == [address]


@pytest.mark.parametrize(
    "typed", ["[fd00::2", "[fd00::2]:", "[fd00::2]:0", "[fd00::g]", "fd00:::2", "[10.0.0.2]"]
)
async def test_a_mistyped_long_address_is_explained(typed):
    with pytest.raises(Refusal, match="is not an address"):
        await resolve(typed)


def test_a_link_local_address_is_tried_on_each_link_unless_it_names_one(laptop):
    laptop(("eth0", "fe80::7/64"), ("wlan0", "fe80::8/64"))
    for host, tried in {"fe80::2": "23", "fe80::2%9": "23", "fe80::2%3": "3"}.items():
        assert on_links(Address(host, 9), None) == [Address(f"fe80::2%{index}", 9) for index in tried]


def test_protocol_1_is_sent_no_long_address():
    short, long = Address("10.0.0.2", 9), Address("fd00::2", 9)
    for make in (
        lambda *addresses: Contacts(tuple(Contact(KEY, one) for one in addresses)),
        lambda *addresses: Invite(KEY, addresses, ""),
    ):
        assert for_protocol(1, make(long, short)) == make(short)
        assert wire.decode(wire.encode(for_protocol(2, make(long))), Contacts | Invite) == make(long)


def resumed(book):
    later = AddressBook(None, lambda key: ())
    later.restore(Contact(KEY, address) for address in book.worth_storing(KEY))
    return later


def test_a_typed_public_address_is_kept_only_once_it_has_worked(laptop):
    laptop(("eth0", "192.168.1.23/24"))
    book = AddressBook(None, lambda key: ())
    book.suggest([PUBLIC])
    assert book.addresses_of(KEY) == book.addresses_of(OTHER) == [PUBLIC]
    assert resumed(book).addresses_of(KEY) == []
    book.meet(KEY, PUBLIC, dialled=True)
    book.meet(KEY, Address("130.237.1.10", 9), dialled=False)
    assert book.addresses_of(OTHER) == []
    assert resumed(resumed(book)).addresses_of(KEY) == [PUBLIC]


def test_hearsay_gains_no_trust_by_being_stored(laptop):
    laptop(("eth0", "130.237.1.5/24"))
    private, on_link = Address("10.0.0.2", 9), Address("130.237.2.9%2", 9)
    book = AddressBook(None, lambda key: [Address("130.237.1.8", 9)])
    book.hear([Contact(KEY, one) for one in (PUBLIC, private, Address("8.8.8.8", 9))], OTHER)
    book.meet(KEY, on_link, dialled=True)
    assert set(book.addresses_of(KEY)) == {PUBLIC, private, on_link, Address("130.237.1.8", 9)}
    assert resumed(book).addresses_of(KEY) == [private]


def test_false_announcements_cannot_crowd_out_what_a_member_said(laptop):
    laptop()
    book = AddressBook(None, lambda key: [Address("10.0.0.1", port) for port in range(1, 200)])
    book.hear([Contact(KEY, Address("10.0.0.2", 9))], OTHER)
    assert Address("10.0.0.2", 9) in book.addresses_of(KEY)
