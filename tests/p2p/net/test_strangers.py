"""What a machine does about callers that are no honest guests."""

import asyncio
import errno
import os
import sys
import tracemalloc
from contextlib import suppress
from unittest.mock import Mock, patch

import pytest

from crypto.signing import Identity
from p2p import limits, wire
from p2p.admission import TurnedAway
from p2p.core.messages import Want
from p2p.intents import Lock
from p2p.messages import Address
from p2p.net import handshake, tls
from p2p.net.link import Link
from p2p.net.passcode import Exchange
from p2p.updates import Lobby, Table, Verdict
from rules.phrases import Refusal
from tests.p2p.machines import PATIENCE_SECONDS, start_game, until


async def call(host, pin=None):
    return await handshake.race([Address("127.0.0.1", host.port)], pin, "127.0.0.1")


async def admitted(host, passcode=""):
    made = await call(host)
    await handshake.enter(made, Identity(os.urandom(32)), made.details().poster.room, 1, passcode, True)
    made.link.serve(lambda frame: None)
    return made.link


async def is_cut(link):
    return await until(link.closed.done)


async def test_a_machine_with_another_key_than_the_pinned_one_is_told_nothing(machine):
    host = machine("host")
    await host.open()
    with pytest.raises(Refusal) as refusal:
        await call(host, pin=Identity(bytes(32)).key)
    assert refusal.value.reason.code is TurnedAway.IMPOSTOR


async def test_a_call_without_a_free_descriptor_is_refused_like_any_that_fails(machine):
    host = machine("host")
    exhausted = Mock(side_effect=OSError(errno.EMFILE, "Too many open files"))
    with patch.object(handshake, "socket", Mock(socket=exhausted)), pytest.raises(Refusal) as refusal:
        await call(host)
    assert refusal.value.reason.code is TurnedAway.UNREACHABLE


async def test_a_caller_cannot_use_a_key_that_it_does_not_hold(machine):
    host, guest = machine("host", None), machine("guest", None)
    await start_game(host, guest)
    made, thief = await call(host), Identity(bytes(32))
    thief.key = guest.key
    with pytest.raises(Refusal):
        await handshake.enter(made, thief, made.details().poster.room, 1, "", False)


async def test_wrong_passcodes_are_refused_and_soon_not_even_tried(machine, monkeypatch):
    burst, _ = limits.PASSCODE_RATE_PER_ADDRESS
    monkeypatch.setattr(limits, "PASSCODE_RATE_PER_ADDRESS", (burst, 0.0))
    host, guest = machine("host"), machine("guest")
    await host.open(passcode="rope")
    answers = await asyncio.gather(
        *(admitted(host, f"guess {n}") for n in range(burst + 3)), return_exceptions=True
    )
    codes = [answer.reason.code for answer in answers]
    assert (codes.count(TurnedAway.WRONG_PASSCODE), codes.count(TurnedAway.TOO_MANY_TRIES)) == (burst, 3)
    assert (await guest.join(host, passcode="rope")).reason.code is TurnedAway.TOO_MANY_TRIES


async def test_right_passcodes_use_up_no_tries_and_nothing_sent_repeats_or_holds_them(machine, monkeypatch):
    host = machine("host")
    await host.open(passcode="a long rope")
    sent, send = [], Link.send
    monkeypatch.setattr(Link, "send", lambda link, message: (sent.append(message), send(link, message)))
    tries = limits.PASSCODE_RATE_PER_ADDRESS[0] + 1
    for _ in range(tries):
        (await admitted(host, "a long rope")).abort()
    frames = [wire.encode(message) for message in sent]
    assert len(set(frames)) == len(frames) == 5 * tries
    assert not any(b"a long rope" in frame for frame in frames)


async def test_a_caller_that_lurks_unseen_does_not_outstay_a_new_passcode(machine):
    host, guest = machine("host"), machine("guest")
    await host.open()
    await guest.join(host)
    lurker = await admitted(host)
    host.submit(Lock("rope"))
    assert host.client.mesh.linked == (guest.key,)
    assert await is_cut(lurker)


def test_a_passcode_exchange_cannot_be_relayed_between_other_keys():
    def confirms(listener_as_the_caller_sees_it):
        caller = Exchange("rope", b"caller", listener_as_the_caller_sees_it, calling=True)
        listener = Exchange("rope", b"caller", b"listener", calling=False)
        caller.finish(listener.message)
        listener.finish(caller.message)
        return listener.is_confirmed_by(caller.confirmation())

    assert confirms(b"listener")
    assert not confirms(b"middleman")


async def test_a_listener_that_does_not_know_the_passcode_is_found_out(machine, monkeypatch):
    host, guest = machine("host"), machine("guest")
    await host.open(passcode="guessed wrong")
    check = Exchange.is_confirmed_by
    monkeypatch.setattr(
        Exchange, "is_confirmed_by", lambda side, theirs: not side._calling or check(side, theirs)
    )
    assert (await guest.join(host, passcode="rope")).reason.code is TurnedAway.WRONG_PASSCODE


@pytest.mark.parametrize(
    "garbage",
    [(limits.FRAME_BYTES + 1).to_bytes(4), b"\0\0\0\1\xc1", (2001).to_bytes(4) + b"\x91" * 2000 + b"\0"],
    ids=["too long", "not msgpack", "nested"],
)
async def test_a_bad_frame_cuts_its_link_at_once(machine, garbage):
    host = machine("host")
    await host.open()
    link = await admitted(host)
    link._transport.write(garbage)
    assert await is_cut(link)


async def test_a_long_frame_is_refused_during_the_handshake(machine):
    host = machine("host")
    await host.open()
    link = (await call(host)).link
    link._transport.write((limits.HANDSHAKE_FRAME_BYTES + 1).to_bytes(4))
    assert await is_cut(link)


async def test_a_caller_that_says_nothing_is_cut_off(machine, monkeypatch):
    host = machine("host")
    await host.open()
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0.2)
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    with suppress(ConnectionError):
        assert await asyncio.wait_for(reader.read(), PATIENCE_SECONDS) == b""
    writer.close()


async def test_a_spectator_that_floods_is_cut_off_and_their_number_is_capped(machine):
    host, guest = machine("host", None), machine("guest", None)
    await start_game(host, guest)
    links = [await admitted(host) for _ in range(limits.SPECTATORS)]
    with pytest.raises(Refusal) as refusal:
        await admitted(host)
    assert refusal.value.reason.code is TurnedAway.CROWDED
    for _ in range(5 * limits.GUEST_MESSAGE_RATE[0]):
        links[0].send(Want(bytes(32), frozenset()))
    assert await is_cut(links[0])
    assert not links[1].closed.done()
    for link in links:
        link.abort()


@pytest.mark.skipif(sys.platform == "darwin", reason="a macOS shell allows only 256 descriptors")
async def test_a_game_goes_on_in_bounded_memory_among_idle_connections_and_garbage(machine):
    host, guest = machine("host"), machine("guest")
    await host.open(machines=2, bars="5")
    tracemalloc.start()
    idle = [await asyncio.open_connection("127.0.0.1", host.port) for _ in range(200)]
    await until(lambda: sum(reader.at_eof() for reader, _ in idle) >= 200 - limits.HANDSHAKES_PER_ADDRESS)

    async def pester():
        for number in range(30):
            with suppress(OSError):
                context = tls.caller_context() if number % 2 else None
                _, writer = await asyncio.open_connection("127.0.0.1", host.port, ssl=context)
                writer.write(os.urandom(300_000))
                await writer.drain()
                writer.transport.abort()

    pest = asyncio.create_task(pester())
    assert isinstance(await guest.join(host), Lobby | Table)
    assert (await guest.finished()).verdict is Verdict.FAIR
    await pest
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 32 * limits.MIB
    for _, writer in idle:
        writer.close()
