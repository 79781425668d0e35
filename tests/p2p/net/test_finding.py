"""Being found, and listing tables, between real clients on loopback."""

import asyncio
import socket
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from p2p import limits, wire
from p2p.charter import Terms
from p2p.intents import Amend, Browse, Close, Resume
from p2p.messages import Address
from p2p.net import beacon, directory, handshake
from p2p.net.beacon import Beacon, Sender, Signal, read_signal
from p2p.net.discovery import Discovery
from p2p.net.finder import Finder
from p2p.net.interfaces import in_use
from p2p.net.mesh import Mesh
from p2p.updates import Lobby, Table, Tables, Trouble
from tests.p2p.machines import start_game, until

LOOPBACK = "127.0.0.1"
needs_broadcast = pytest.mark.skipif(sys.platform != "linux", reason="only Linux broadcasts on loopback")


def spy(monkeypatch, owner, name):
    """The arguments of every call from now on."""
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: (calls.append(args), real(*args))[1])
    return calls


def lists(home, *names):
    return home.sees(Tables, lambda update: {table.name for table in update.tables} == set(names))


def rename(host, name):
    terms = host.last(Lobby).charter.terms
    host.submit(Amend(Terms(name, terms.game)))


def refuse(**_):
    raise OSError(98, "Address already in use")


@pytest.fixture
def no_zeroconf(monkeypatch):
    monkeypatch.setattr("p2p.net.discovery.AsyncZeroconf", refuse)


@pytest.fixture
def no_beacon(monkeypatch):
    monkeypatch.setattr(Beacon, "send", lambda beacon, signal: None)


@pytest.mark.parametrize("without", ["no_beacon", pytest.param("no_zeroconf", marks=needs_broadcast)])
async def test_a_list_calls_a_table_once_and_a_machine_without_one_never(
    machine, monkeypatch, request, without
):
    request.getfixturevalue(without)
    calls = spy(monkeypatch, directory, "race")
    host, idle, home = machine("host"), machine("idle"), machine("home")
    home.submit(Browse())
    await host.open()
    for name in ("First", "Second", "Third"):
        rename(host, name)
        await lists(home, name)
    assert await until(lambda: home.client.mesh.addresses_of(idle.key)) == [Address(LOOPBACK, idle.port)]
    host.submit(Close())
    await lists(home)
    assert [pin for _, pin, _ in calls] == [host.key]


async def test_one_machine_is_followed_for_a_started_table_and_another_when_it_goes(machine):
    players, home = [machine(name, None) for name in "abc"], machine("home")
    await start_game(*players)
    home.submit(Browse())
    shown = set()
    for _ in players:
        update = await home.sees(Tables, lambda update: update.tables and update.tables[0].key not in shown)
        (table,) = update.tables
        shown.add(table.key)
        await until(lambda: sum(len(one.client.mesh._followers._told) for one in players) == 1)
        await next(one for one in players if one.key == table.key).stop()
    await lists(home)


async def test_a_list_that_finds_no_place_to_follow_goes_on_calling(machine, monkeypatch):
    monkeypatch.setattr(limits, "FOLLOWERS_PER_ADDRESS", 0)
    monkeypatch.setattr(directory, "_POLL_SECONDS", 0.05)
    host, home = machine("host"), machine("home")
    await host.open()
    home.submit(Browse())
    for name in ("First", "Second"):
        rename(host, name)
        await lists(home, name)
    assert all(update.tables for update in home.all(Tables)[1:])


async def test_a_follower_that_says_anything_is_cut_off(machine):
    host = machine("host")
    await host.open()
    link = (await handshake.race([Address(LOOPBACK, host.port)], None, LOOPBACK)).link
    link.send(handshake.Follow())
    await link.receive(handshake.Greeting)
    link.send(handshake.Follow())
    assert await until(link.closed.done)


async def test_a_waiting_table_keeps_dialling_a_member_who_declines_for_now(machine, monkeypatch):
    host, guest = machine("host", None), machine("guest", None)
    await start_game(host, guest)
    monkeypatch.setattr("p2p.net.mesh._DECLINED_SECONDS", 0.0)
    monkeypatch.setattr(guest.client.mesh, "addresses_of", lambda key: [])
    hellos = spy(monkeypatch, handshake, "enter")
    guest.submit(Close())
    await until(lambda: len(hellos) >= 2)
    guest.submit(Resume(guest.last(Table).id))
    assert await until(lambda: guest.client.mesh.linked) == (host.key,)


async def test_a_suggested_address_is_tried_until_the_room_is_left(machine, monkeypatch):
    monkeypatch.setattr(Finder, "addresses_of", lambda finder, key: [])
    host, guest = machine("host", None), machine("guest", None)
    await start_game(host, guest)
    table = host.last(Table).id
    await asyncio.gather(host.stop(), guest.stop())
    host, guest = machine("host", None), machine("guest", None)
    for one in (host, guest):
        one.submit(Resume(table))
    guest.client.mesh.suggest([Address(LOOPBACK, host.port)])
    assert await until(lambda: guest.client.mesh.linked) == (host.key,)
    guest.submit(Close())
    assert guest.client.mesh.addresses_of(host.key) == []


@pytest.mark.parametrize(("owner", "job"), [(Discovery, "announce"), (Mesh, "tend"), (Finder, "offer")])
async def test_a_job_that_fails_is_reported_and_begins_again(machine, monkeypatch, no_beacon, owner, job):
    real, faults = getattr(owner, job), [ZeroDivisionError()]

    def fail_once(*args):
        if faults:
            raise faults.pop()
        return real(*args)

    monkeypatch.setattr(owner, job, fail_once)
    host = machine("host")
    name = (await host.open()).charter.terms.name
    trouble = await host.sees(Trouble)
    assert isinstance(trouble.error, ZeroDivisionError)
    host.updates.remove(trouble)
    home = machine("home")
    home.submit(Browse())
    await lists(home, name)


async def test_zeroconf_is_started_once_its_port_is_free(machine, monkeypatch, no_beacon):
    with monkeypatch.context() as taken:
        taken.setattr("p2p.net.discovery.AsyncZeroconf", refuse)
        host = machine("host")
        name = (await host.open()).charter.terms.name
        await host.sees(Trouble)
    home = machine("home")
    home.submit(Browse())
    await lists(home, name)
    assert len(host.all(Trouble)) == 1


async def test_zeroconf_starts_afresh_after_a_sleep(machine, monkeypatch):
    restarts = spy(monkeypatch, Discovery, "readdress")
    finder = machine("host").client._network._finder
    await until(lambda: finder._announced)
    finder._awake_at -= 3600
    assert await until(lambda: restarts)


@needs_broadcast
async def test_a_flood_of_questions_gets_few_answers_and_none_to_its_source(machine, monkeypatch):
    burst, _ = limits.BEACON_ANSWER_RATE
    monkeypatch.setattr(limits, "BEACON_ANSWER_RATE", (burst, 0.0))
    finder = machine("idle").client._network._finder
    await until(lambda: finder._announced and not finder._repeats)
    sent, heard = spy(monkeypatch, Beacon, "send"), spy(monkeypatch, Signal, "asks")
    question = beacon._prefix() + wire.encode(Signal(None, True, (b"",)))
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as stranger:
        stranger.bind((LOOPBACK, 0))
        stranger.setblocking(False)
        stranger.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        for count in range(1, 40):
            stranger.sendto(question, ("127.255.255.255", beacon.BEACON_PORT))
            await until(lambda count=count: len(heard) >= count)
        with pytest.raises(BlockingIOError):
            stranger.recv(1)
    assert len(sent) == burst


async def test_a_beacon_kept_to_loopback_heeds_nobody_else(own_lan):
    ear = Beacon(LOOPBACK, lambda signal: None)
    await ear.readdress(in_use(LOOPBACK))
    datagram = beacon._prefix() + wire.encode(Signal(Sender(bytes(32), 9, b"")))
    for source in [("192.168.1.5", 9), ("fe80::1", 9, 0, 2), ("0.0.0.0", 9), (LOOPBACK, 9)]:
        ear.datagram_received(datagram, source)
    ear.close()
    assert [one.addresses for one in ear.found.values()] == [(Address(LOOPBACK, 9),)]


@given(st.binary(max_size=80), st.integers(0, 50))
def test_any_datagram_is_a_signal_or_is_ignored(noise, kept):
    real = wire.encode(Signal(Sender(bytes(32), 9, b"room"), True, (b"keys",)))
    if signal := read_signal(beacon._prefix() + real[:kept] + noise):
        assert read_signal(beacon._prefix() + wire.encode(signal)) == signal
    assert read_signal(b"else" + real) is None
