"""Whatever is typed or pasted for a table leads there, or is refused with the reason."""

import textwrap

import pytest

from p2p.admission import TurnedAway
from p2p.charter import Terms
from p2p.intents import Join, Open, Resume, Seek, Sit
from p2p.messages import Address
from p2p.net.destination import BadDestination, named, read_addresses, read_destination
from p2p.net.invitation import BadInvitation, Invitation, find_invitation
from p2p.updates import Closed, Listing, Lobby, Table, Tables, Trouble
from rules.phrases import Refusal
from tests.p2p.machines import start_game, until

HERE = ("10.77.0.3:47611",)
INVITATION = Invitation(bytes(range(32)), (Address("10.77.0.3", 47611), Address("fd00::3", 47612)))
WORD = str(INVITATION)


def refusal_of(read, typed):
    with pytest.raises(Refusal) as caught:
        read(typed)
    return caught.value.reason.code


def full_width(text):
    return "".join(chr(ord(one) + 0xFEE0) for one in text)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "10.77.0.3",
            "10.77.0.3.",
            " 10.77.0.3:47611.\n",
            "(10.77.0.3:47611)",
            "[10.77.0.3]",
            "<10.77.0.3>",
        ),
        *("10.77.0.3 : 47611", "10.77.0.3 47611", "10.77.0.3, port 47611", "10. 77. 0. 3", "10,77,0,3"),
        *("http://10.77.0.3:47611/", "010.077.000.003", "10.77.0.3/24", "_10.77.0.3:47611_", "“10.77.0.3”"),
        *(full_width("10.77.0.3:47611"), "10。77。0。3", "\u200e10.77.0.3\u200b", "\u0661\u0660.77.0.3"),
    ],
)
def test_an_address_is_read_however_it_is_written(typed):
    destination = read_destination(typed)
    assert (destination.name, destination.addresses) == ("", HERE)


@pytest.mark.parametrize(
    ("typed", "addresses"),
    [
        ("fd00::3.", ("[fd00::3]:47611",)),
        ("[fe80::1%eth0]:5.", ("[fe80::1%eth0]:5",)),
        ("::1", ("[::1]:47611",)),
        ("203.0.113.1%2:47612.", ("203.0.113.1%2:47612",)),
        ("kims-laptop:5", ("kims-laptop:5",)),
        ("kims-laptop.local.", ("kims-laptop.local:47611",)),
        ("tcp://kim.example.org:5/", ("kim.example.org:5",)),
        ("10.77.0.3, 10.0.0.4:5,10.0.0.6", (*HERE, "10.0.0.4:5", "10.0.0.6:47611")),
        ("Table “1.2.3.4” is open at 10.77.0.3:47611, [fd00::3]:5.", (*HERE, "[fd00::3]:5")),
        ("[25.12.26, 18:20:33] Kim: try 10.77.0.3!", HERE),
    ],
)
def test_addresses_are_found_in_lists_and_sentences(typed, addresses):
    assert read_addresses(typed) == addresses


@pytest.mark.parametrize(
    "typed",
    ["10.77.0.300", "10.77.0.3:0", "10.77.0.3:70000", "10.77.0.3:port", "0.0.0.0", "kim:0", "[fd00:::3]"],
)
def test_a_spoilt_address_is_refused_at_once(typed):
    assert refusal_of(read_destination, typed) is TurnedAway.BAD_ADDRESS


def test_what_can_be_no_table_is_refused_at_once():
    assert refusal_of(read_destination, " \u200b") is BadDestination.EMPTY
    assert refusal_of(read_destination, "come and play " * 9) is BadDestination.UNREADABLE
    assert refusal_of(read_addresses, "10.77.3") is TurnedAway.BAD_ADDRESS


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((typed, "Kim’s table") for typed in ("Kim's table", "“KIM\u00b4S  TABLE”.", '"kims table"')),
        ("Seated at “Kim’s table”: Kim, Sam, Alexandra, Bot 1, Bot 2.", "Kim’s table"),
        ("ZOE\u0308", "Zoë"),
        ("strasse", "Straße"),
        *((name, name) for name in ("25.12.26", "Friday 20:15", "20:15:00", "???", "Flat 10.0.0.1", "李雷")),
    ],
)
def test_a_name_is_matched_however_it_is_spelled(typed, name):
    tables = [Listing(b"", one, "", 1, 2, False, False, True, b"", "") for one in (name, "Sam’s table", "!")]
    assert named(read_destination(typed).name, tables) == tables[:1]


@pytest.mark.parametrize(
    "typed",
    [
        WORD.upper(),
        f"[25.12.26, 18:20:33] Kim: come to *{WORD}* at eight",
        "> " + "\r\n> ".join(textwrap.wrap(WORD, 30)),
        "\u200b".join(WORD),
        WORD.replace("-", "\u2011"),
        WORD.rpartition("-")[2],
        f"<https://{WORD}/>",
    ],
)
def test_an_invitation_survives_a_chat_app(typed):
    destination = read_destination(typed)
    assert (destination.key, destination.addresses) == (INVITATION.key, (*HERE, "[fd00::3]:47612"))


def test_every_cut_and_every_wrong_letter_of_an_invitation_is_noticed():
    for at in range(len("curtains-invite-"), len(WORD)):
        assert refusal_of(find_invitation, WORD[:at]) is BadInvitation.CUT
        wrong = WORD[:at] + ("x" if WORD[at] != "x" else "y") + WORD[at + 1 :]
        assert refusal_of(find_invitation, wrong) in (BadInvitation.CHANGED, BadInvitation.CUT)


@pytest.mark.parametrize("beside", ["203.0.113.7:5", "kim.example.org:5", "kims-laptop:5", "[2001:db8::7]:5"])
def test_an_address_beside_an_invitation_comes_first(beside):
    destination = read_destination(f"{WORD}, {beside}.")
    assert (destination.key, destination.addresses[:2]) == (INVITATION.key, (beside, *HERE))


def test_an_invitation_stays_short():
    many = tuple(Address(f"fd00::{number}", 47611) for number in range(1, 17))
    word = str(Invitation(bytes(32), many))
    assert len(word) <= 200
    assert find_invitation(word).addresses == many[:4]


async def arrive(guest, typed, **how):
    guest.updates.clear()
    guest.submit(Join(typed, guest.name, **how))
    return await until(lambda: guest.last(Lobby | Closed))


async def test_an_invitation_admits_to_its_opener_alone_and_holds_no_passcode(machine):
    kim, sam, eve = map(machine, ("kim", "sam", "eve"))
    invitation = (await kim.open(passcode="rope")).invitation
    assert invitation == str(Invitation(kim.key, (Address("127.0.0.1", kim.port),)))
    assert (await arrive(sam, invitation)).reason.code is TurnedAway.PASSCODE_NEEDED
    assert (await arrive(sam, invitation, passcode="rope")).invitation == invitation
    await eve.open()
    taken_over = Invitation(bytes(32), (Address("127.0.0.1", eve.port),))
    assert (await arrive(sam, str(taken_over))).reason.code is TurnedAway.IMPOSTOR


async def test_an_address_beside_an_invitation_is_tried_with_its_key(machine):
    kim, sam, gone = map(machine, ("kim", "sam", "gone"))
    await kim.open()
    await gone.stop()
    stale = (Address("127.0.0.1", gone.port),)
    refused = await arrive(sam, f"{Invitation(bytes(32), stale)} at {kim.address}")
    assert refused.reason.code is TurnedAway.IMPOSTOR
    assert isinstance(await arrive(sam, f"{Invitation(kim.key, stale)} at {kim.address}"), Lobby)


async def test_a_name_is_joined_without_browsing(machine, monkeypatch):
    monkeypatch.setattr("p2p.net.search._NAME_SECONDS", 60)
    kim, sam = machine("kim"), machine("sam")
    kim.submit(Open(Terms("Kim’s table", "brothers", ()), (Sit("Kim"),)))
    assert isinstance(await arrive(sam, "kim's table"), Lobby)
    assert not sam.all(Tables)


async def test_a_waiting_table_shows_its_address_and_takes_anothers(machine, monkeypatch):
    monkeypatch.setattr("p2p.net.mesh.AddressBook.addresses_of", lambda book, key: book._typed)
    kim, sam = machine("kim", None), machine("sam", None)
    await start_game(kim, sam)
    table = kim.last(Table)
    assert table.addresses == (kim.address,)
    for by_resuming in (True, False):
        await sam.stop()
        sam = machine("sam", None)
        sam.submit(Resume(table.id, at=(f"{kim.address}.",) if by_resuming else ()))
        if not by_resuming:
            sam.submit(Seek("no address"))
            assert sam.last(Trouble).reason.code is TurnedAway.BAD_ADDRESS
            sam.submit(Seek(kim.address))
        await until(lambda: kim.key in sam.client.mesh.linked)  # noqa: B023
