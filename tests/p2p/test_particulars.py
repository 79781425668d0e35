"""What a lobby puts into a charter of protocol 2: the rules' digest, the party, and who sits where."""

import pytest

from p2p.intents import GiveUp, PlayAgain, WishForTimer
from p2p.updates import Closed, Lobby, Table
from p2p.verify import verify
from p2p.versions import BadCharter, TooNew
from tests.p2p.machines import start_game


async def test_builds_whose_rules_differ_refuse_each_other_in_the_lobby(machine, monkeypatch):
    monkeypatch.setattr("p2p.rooms.host.rules_digest", lambda game: bytes(32))
    host, guest = machine("host"), machine("guest")
    monkeypatch.setattr("p2p.rooms.host.lobby_of", lambda plan, *_: Lobby(None, 0, "", (), None))
    await host.open()
    assert (await guest.join(host)).reason.code is BadCharter.OTHER_RULES


async def test_a_record_of_such_a_build_is_not_judged(machine, monkeypatch):
    host, guest = machine("host"), machine("guest")
    await start_game(host, guest, bars="1")
    await host.finished()
    monkeypatch.setattr("p2p.charter.rules_digest", lambda game: bytes(32))
    with pytest.raises(TooNew):
        verify(host.record())


async def test_the_party_and_its_people_outlast_a_game(machine):
    host, guest = machine("host", None), machine("guest", None)
    await start_game(host, guest)
    host.submit(GiveUp(0))
    guest.submit(GiveUp(1))
    await host.finished()
    first = (await guest.finished()).charter.particulars
    guest.updates.clear()
    guest.submit(PlayAgain())
    second = (await guest.sees(Lobby, lambda lobby: len(lobby.charter.seats) == 2)).charter.particulars
    assert (second.party, second.people) == (first.party, first.people[::-1])
    assert len({first.party, *first.people}) == 3


async def test_an_opener_cannot_give_a_guest_somebody_elses_id(machine, monkeypatch):
    host, guest = machine("host"), machine("guest")
    monkeypatch.setattr("p2p.rooms.host.ids_of", lambda key, seats: (key[:16],) * len(seats))
    await host.open()
    assert isinstance(await guest.join(host), Closed)


async def test_a_timer_agreed_in_mid_game_moves_for_people_and_says_so(machine):
    host, guest = machine("host", None), machine("guest", None)
    await start_game(host, guest)
    for one in (host, guest):
        one.submit(WishForTimer(1))
    table = await guest.sees(Table, lambda table: any(frame.timed for frame in table.frames))
    assert (table.timer, table.charter.terms.timer) == (1, 0)
