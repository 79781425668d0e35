import pytest
from msgspec.structs import replace

from bots.bot import Level
from p2p import limits, wire
from p2p.admission import TurnedAway
from p2p.charter import BadCharter, Peer, SignedCharter, Terms, table_id
from p2p.intents import (
    Amend,
    Browse,
    ChooseRole,
    Close,
    Join,
    Lock,
    RemoveGuest,
    Resume,
    Say,
    Sit,
    Stand,
    Start,
)
from p2p.messages import Assent, Founded, Plan, Propose, SeatWish, Wish
from p2p.net.link import Link
from p2p.rooms.chat import BadChat
from p2p.rooms.guest import LobbyEnded
from p2p.rooms.host import HostedLobby
from p2p.rooms.room import NotNow
from p2p.text import BadText
from p2p.updates import Chat, Closed, Lobby, Table, Tables, Trouble, Verdict
from tests.p2p.machines import until


async def test_an_open_table_is_listed_live_and_can_be_joined_from_the_list(machine):
    host, guest = machine("host"), machine("guest")
    guest.submit(Browse())
    name = (await host.open(passcode="rope")).charter.terms.name

    def listed():
        return next((one for one in guest.last(Tables).tables if one.name == name), None)

    listing = await until(listed)
    assert (listing.game, listing.taken, listing.seats, listing.locked) == ("brothers", 1, 6, True)
    guest.submit(Join(listing, "guest", passcode="rope"))
    await until(lambda: (now := listed()) and now.taken == 2)
    host.submit(Close())
    await until(lambda: not listed())
    assert (await guest.sees(Closed)).reason.code is LobbyEnded.OPENER_LEFT


async def test_everyone_sees_the_same_plan_with_equal_names_told_apart(machine):
    host, guest = machine("Kim"), machine("guest")
    await host.open()
    await guest.join(host, name="  Kim ")
    guest.submit(Sit("李雷", Level.CASUAL))
    theirs = await guest.sees(Lobby, lambda lobby: len(lobby.charter.seats) == 3)
    assert theirs.charter.names == ("Kim", "Kim (2)", "李雷")
    assert theirs.fingerprint == host.last(Lobby).fingerprint
    guest.submit(Stand(0))
    assert guest.last(Trouble).reason.code is NotNow.NOT_YOUR_SEAT
    guest.submit(Start())
    assert guest.last(Trouble).reason.code is NotNow.OPENER_ONLY


async def test_a_full_table_turns_a_player_away_but_lets_them_watch(machine):
    host, guest = machine("host"), machine("guest")
    await host.open(seats=(Sit("host"), *[Sit("bot", Level.RANDOM)] * 5))
    assert (await guest.join(host)).reason.code is TurnedAway.FULL
    assert (await guest.join(host, watch=True)).me is None
    host.submit(Stand(5))
    await guest.sees(Lobby, lambda lobby: len(lobby.charter.seats) == 5)
    guest.submit(Sit("guest"))
    assert (await guest.sees(Lobby, lambda lobby: lobby.me == 1)).watchers == ()


async def test_a_role_that_is_taken_is_refused_and_roles_lapse_with_the_game(machine):
    host, guest = machine("host"), machine("guest")
    await host.open("colditz", seats=(Sit("host", role="Security"),))
    assert (await guest.join(host, role="security")).reason.code is TurnedAway.ROLE
    await guest.join(host)
    guest.submit(ChooseRole(1, "escape"))
    await host.sees(Lobby, lambda lobby: lobby.charter.seats[1].role == "escape")
    host.submit(Amend(Terms("other", "brothers")))
    lobby = await guest.sees(Lobby, lambda lobby: lobby.charter.terms.game == "brothers")
    assert [seat.role for seat in lobby.charter.seats] == [None, None]


async def test_a_removed_guest_is_told_and_stays_out(machine):
    host, guest = machine("host"), machine("guest")
    await host.open()
    await guest.join(host)
    host.submit(RemoveGuest(guest.key))
    assert (await guest.sees(Closed)).reason.code is TurnedAway.REMOVED
    assert (await guest.join(host)).reason.code is TurnedAway.REMOVED
    assert host.last(Lobby).charter.names == ("host",)


async def test_a_passcode_can_be_set_later_and_is_refused_where_there_is_none(machine):
    host, guest = machine("host"), machine("guest")
    await host.open()
    assert (await guest.join(host, passcode="rope")).reason.code is TurnedAway.NOT_LOCKED
    host.submit(Lock("rope"))
    assert (await guest.join(host)).reason.code is TurnedAway.PASSCODE_NEEDED
    assert (await guest.join(host, passcode="rope ")).locked


async def test_chat_is_relayed_as_plain_text_under_the_seats_name(machine):
    host, guest, watcher = machine("host"), machine("guest"), machine("watcher")
    await host.open()
    await guest.join(host)
    await watcher.join(host, watch=True, name="guest")
    guest.submit(Say("<b>{0}</b>"))
    assert await watcher.sees(Chat) == Chat("guest", "<b>{0}</b>", seated=True, mine=False)
    watcher.submit(Say("me too"))
    assert not (await guest.sees(Chat, lambda chat: not chat.mine)).seated


@pytest.mark.parametrize(
    ("text", "why"),
    [("x" * 2**20, BadText.TOO_LONG), ("a\x1b[2Jb", BadText.CONTROL), (" \u200b", BadText.EMPTY)],
    ids=["megabyte", "escape", "invisible"],
)
async def test_text_that_cannot_be_shown_is_refused_in_chat_and_names(machine, text, why):
    host, guest = machine("host"), machine("guest")
    await host.open()
    host.submit(Say(text))
    assert host.last(Trouble).reason.code is why
    assert (await guest.join(host, name=text)).reason.code is why
    assert not host.all(Chat)


async def test_a_chat_flood_is_cut_off_at_both_ends(machine, monkeypatch):
    burst, _ = limits.CHAT_RATE
    monkeypatch.setattr(limits, "CHAT_RATE", (burst, 0.0))
    host, guest = machine("host"), machine("guest")
    await host.open()
    await guest.join(host)
    for number in range(40):
        guest.submit(Say(str(number)))
    assert guest.last(Trouble).reason.code is BadChat.TOO_FAST
    for number in range(40):
        guest.client._room._chatter._allowances.clear()
        guest.submit(Say(str(number)))
    guest.submit(Sit("marker"))
    await host.sees(Lobby, lambda lobby: "marker" in lobby.charter.names)
    assert (len(host.all(Chat)), len(guest.all(Chat))) == (burst, burst + 40)


async def test_a_guest_that_sends_a_name_with_control_characters_is_put_out(machine):
    host, guest = machine("host"), machine("guest")
    await host.open()
    await guest.join(host)
    guest.client.mesh.send(host.key, Wish(bytes(16), "x", (SeatWish("\x1b]0;owned\x07"),)))
    await guest.sees(Closed)
    assert all(name.isprintable() for lobby in host.all(Lobby) for name in lobby.charter.names)
    assert guest.key not in host.client.mesh._reached, "keys cost nothing, so none may be remembered"


def renamed(charter):
    return replace(charter, seats=(charter.seats[0], replace(charter.seats[1], name="Fool")))


@pytest.mark.parametrize(
    ("forge", "why"),
    [
        (renamed, LobbyEnded.FOUL_PLAY),
        (lambda charter: replace(charter, rules=99), BadCharter.THEY_ARE_NEWER),
        (lambda charter: replace(charter, peers=(*charter.peers, charter.peers[0])), BadCharter.KEYS),
        (
            lambda charter: replace(charter, peers=(*charter.peers, Peer(bytes(32), bytes(16)))),
            BadCharter.KEYS,
        ),
        (lambda charter: replace(charter, terms=replace(charter.terms, name="a\nb")), BadText.CONTROL),
        (
            lambda charter: replace(charter, terms=replace(charter.terms, options=(("\x1b", ""),))),
            BadCharter.SPELLING,
        ),
    ],
)
async def test_a_guest_leaves_when_the_opener_forges_the_plan(machine, forge, why):
    host, guest = machine("host"), machine("guest")
    await host.open()
    charter = (await guest.join(host)).charter
    host.client.mesh.send(guest.key, Plan(wire.encode(forge(charter)), (), ""))
    assert (await guest.sees(Closed)).reason.code is why


async def test_a_guest_signs_only_the_plan_it_was_shown_and_one_charter_for_a_nonce(machine, monkeypatch):
    host, guest = machine("host"), machine("guest")
    await host.open()
    first = (await guest.join(host)).charter
    second = replace(first, terms=replace(first.terms, name="second"))
    heard = []
    monkeypatch.setattr(HostedLobby, "take", lambda self, key, message: heard.append(message))
    for message in (
        Propose(table_id(wire.encode(second))),
        Propose(table_id(wire.encode(first))),
        Plan(wire.encode(second), (), ""),
        Propose(table_id(wire.encode(second))),
        Plan(wire.encode(first), (), ""),
    ):
        host.client.mesh.send(guest.key, message)
    await until(lambda: len(guest.all(Lobby)) == 3)
    guest.client.mesh.send(host.key, last := Propose(bytes(32)))
    await until(lambda: last in heard)
    assert [type(message) for message in heard[:-1]] == [Assent, Wish]
    assert heard[1].nonce != first.peers[1].nonce
    assert guest.profile.tables() == []


@pytest.mark.parametrize("signatures", [(), (bytes(64),)], ids=["none", "wrong"])
async def test_a_charter_that_is_not_signed_is_neither_followed_nor_stored(machine, signatures):
    host, watcher = machine("host"), machine("watcher")
    await host.open(seats=(Sit("host"), Sit("bot", Level.RANDOM)))
    charter = (await watcher.join(host, watch=True)).charter
    host.client.mesh.send(watcher.key, Founded(SignedCharter(wire.encode(charter), signatures)))
    assert (await watcher.sees(Closed)).reason.code is BadCharter.SIGNATURE
    assert watcher.profile.tables() == []


async def test_a_guest_that_stops_right_after_signing_can_resume(machine, monkeypatch):
    host, guest = machine("host"), machine("guest")
    await host.open(bars="2")
    await guest.join(host)
    monkeypatch.setattr(guest.client._room, "_begin", lambda founding: None)
    host.submit(Start())
    table = (await host.sees(Table)).id
    await guest.stop()
    guest = machine("guest")
    guest.submit(Resume(table))
    assert (await guest.finished()).me == 1
    assert (await host.finished()).verdict is Verdict.FAIR


async def test_another_protocol_version_is_explained_with_both_numbers(machine, monkeypatch):
    host, guest = machine("host"), machine("guest")
    await host.open()
    send = Link.send
    monkeypatch.setattr(
        "p2p.net.link.Link.send",
        lambda link, message: send(
            link, replace(message, protocol=7) if hasattr(message, "protocol") else message
        ),
    )
    reason = (await guest.join(host)).reason
    assert reason.code is BadCharter.THEY_ARE_NEWER
    assert (reason.values["theirs"], reason.values["ours"]) == (7, wire.PROTOCOL)
