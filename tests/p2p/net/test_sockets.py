"""Calls that begin or end at the worst moment."""

import asyncio
import socket

import pytest

from crypto.signing import Identity
from p2p.messages import Address
from p2p.net import handshake, tls
from p2p.net.link import Link, secure, without_delay
from p2p.updates import Lobby, Trouble
from rules.phrases import Refusal
from tests.p2p.machines import until


def call(host):
    return handshake.race([Address("127.0.0.1", host.port)], None, "127.0.0.1")


@pytest.mark.parametrize("end", ["caller", "listener"])
async def test_a_call_cancelled_as_its_tls_handshake_ends_spoils_no_later_one(machine, monkeypatch, end):
    host, guest = machine("host"), machine("guest")
    await host.open()
    made, victims = Link.connection_made, []

    def cancel_now(link, transport):
        made(link, transport)
        if transport.get_extra_info("ssl_object").server_side == (end == "listener") and not victims:
            victims.append((link, transport.get_extra_info("socket").fileno()))
            for task in [dial] if end == "caller" else host.client.mesh._listener._handshakes:
                task.cancel()

    monkeypatch.setattr(Link, "connection_made", cancel_now)
    dial = asyncio.create_task(handshake._call(Address("127.0.0.1", host.port), None, "127.0.0.1"))
    await asyncio.gather(dial, return_exceptions=True)
    [(link, number)] = await until(lambda: victims)
    for _ in range(10):
        await asyncio.sleep(0)
    assert link.closed.done()
    owner = getattr(asyncio.get_running_loop(), "_transports", {}).get(number)
    assert owner is None or owner.is_closing()
    assert isinstance(await guest.join(host), Lobby)


async def test_a_call_that_comes_with_no_address_leaves_the_port_open(machine, monkeypatch):
    accept = socket.socket.accept
    monkeypatch.setattr(socket.socket, "accept", lambda sock: (accept(sock)[0], None))  # As on macOS.
    host, guest = machine("host"), machine("guest")
    await host.open()
    (await call(host)).link.abort()
    assert isinstance(await guest.join(host), Lobby)


async def test_an_unforeseen_error_of_the_listener_is_reported_and_leaves_the_port_open(machine, monkeypatch):
    host, guest = machine("host"), machine("guest")
    await host.open()
    with monkeypatch.context() as broken:
        broken.setattr("p2p.net.listener.host_of", lambda name: 1 / 0)
        with socket.create_connection(("127.0.0.1", host.port)):
            guest.updates.remove(await guest.sees(Trouble))  # The loop has one handler, and it is the last's.
    assert isinstance(await guest.join(host), Lobby)


async def test_a_machine_kept_to_one_version_of_ip_dials_by_no_other():
    with pytest.raises(Refusal, match="Nothing answers at \\[::1\\]:9"):
        await handshake.race([Address("::1", 9)], None, "127.0.0.1")


@pytest.fixture
async def pair():
    """Both ends of a link whose sockets hold little, so that most of what is sent has to queue."""
    with socket.create_server(("127.0.0.1", 0)) as door:
        near = socket.create_connection(door.getsockname())
        far, _ = door.accept()
    near.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    links = await asyncio.gather(
        secure(without_delay(near), tls.caller_context()),
        secure(without_delay(far), tls.listener_context(Identity(bytes(32)))),
    )
    yield links
    for link in links:
        link.abort()
        await link.closed


async def test_the_last_words_arrive_though_the_other_end_is_still_talking(pair, monkeypatch):
    monkeypatch.setattr("p2p.net.link._CLOSING_SECONDS", 3600)
    (leaving, staying), heard = pair, []
    staying.serve(heard.append)
    for frame in (bytes(500_000), b"goodbye"):
        leaving.send_frame(frame)
    leaving.close()
    leaving.send_frame(b"too late")
    await until(lambda: staying.send_frame(b"chatter") or staying.closed.done())
    assert [frame[:7] for frame in heard] == [bytes(7), b"goodbye"]
    assert staying.was_hung_up
    await until(leaving.closed.done)


async def test_a_hang_up_during_the_handshake_comes_after_its_reason(pair):
    leaving, staying = pair
    leaving.send("why")
    leaving.close()
    assert await staying.receive(str) == "why"
    with pytest.raises(ConnectionError):
        await staying.receive(str)


async def test_a_hang_up_that_nobody_reads_still_ends_the_link(pair):
    pair[0].close()
    await until(lambda: all(link.closed.done() for link in pair))
