"""The bytes that a phone is sent, at two tables that differ only in cards that it may not see."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from benchmarks._handset import Handset
from p2p.charter import FullCharter, Particulars
from p2p.profile import Profile
from p2p.updates import Trouble
from rules.play import BadMove
from rules.registry import find_game
from tests.p2p.machines import until
from tests.web.pictures import tables
from web.guests import GuestBook, new_token, phone_of
from web.phones import Phones

MOVES = 14
PARTY = bytes(16)


@pytest.fixture(autouse=True)
def tireless(monkeypatch):
    monkeypatch.setattr("web.limits.MESSAGE_RATE", (10_000, 0.0))
    monkeypatch.setattr("web.limits.WORK_SHARE", 1)


@cache
def played(code):
    return [table for table, _ in islice(tables(find_game(code)), MOVES) if not table.opened]


def with_other_cards(table, seats):
    cards = table.charter.game.cards

    def other(card):
        deck = [one for one in range(len(cards)) if cards[one].deck == cards[card].deck]
        return next(one for one in deck[deck.index(card) :] + deck if cards[one].name != cards[card].name)

    faces = {seat: {slot: other(card) for slot, card in table.faces[seat].items()} for seat in seats}
    return replace(table, faces={**table.faces, **faces})


async def sent(folder, code, seat, changed, *, peeks=True):
    """All three seats are on phones of one laptop. This one looks at every sheet, and taps on its turns."""
    profile, token = Profile.claim(folder), new_token()
    book = GuestBook(folder, PARTY, profile.key)
    names = ("Ann", "Bo", "Cy", "Di")
    entries = [
        book.add(name, phone_of(token if at == seat else name), watches=False)
        for at, name in enumerate(names)
    ]
    book.change(on=True)
    plain = played(code)[0].charter
    given = Particulars(party=PARTY, people=tuple(map(book.id_of, entries[:3])))
    charter = FullCharter(
        plain.protocol, plain.rules, plain.room, plain.terms, plain.peers, plain.seats, given
    )
    first, *later = (replace(with_other_cards(table, changed), charter=charter) for table in played(code))
    phones, phone = Phones(profile, "127.0.0.1", 0), Handset()
    phones.attach(lambda intent: None, lambda update: None)
    phones.hear(first)
    await until(lambda: phones.state.url)
    phone.cookies.update_cookies({book.contents.cookie: token})
    await phone.open(phones.state.url)
    await phone.tap("Menu", "Instant")
    for table in later:
        phones.hear(table)
        await phones.let_them_see_the_end()
        for other in set(changed) - {seat}:
            phones.hear(Trouble(BadMove.NOT_YOUR_TURN(), seat=other))
        await phones.let_them_see_the_end()
        await phone.settle()
        for on in (True, False) if peeks else ():
            await phone.ask(do="peek", on=on)
        for _ in range(2):
            if choice := phone.choose():
                await phone.press(choice)
    await phone.tap("Fair play", "Menu", *(["Who has what"] if phone.button("Who has what") else []))
    await phone.close()
    await phones.close()
    return [data for _, data in phone.heard]


@pytest.mark.parametrize("code", ["brothers", "colditz"])
@pytest.mark.parametrize(
    ("seat", "others"), [(0, (1, 2)), (1, (0, 2)), pytest.param(3, (0, 1, 2), marks=pytest.mark.slow)]
)
async def test_no_byte_depends_on_another_seats_cards(tmp_path, code, seat, others):
    usual = await sent(tmp_path / "usual", code, seat, ())
    assert len(usual) > MOVES
    assert await sent(tmp_path / "other", code, seat, others) == usual


@pytest.mark.parametrize("peeks", [True, False])
async def test_her_own_card_shows_in_the_bytes_only_while_she_holds_it(tmp_path, peeks):
    usual = await sent(tmp_path / "usual", "brothers", 0, (), peeks=peeks)
    other = await sent(tmp_path / "other", "brothers", 0, (0,), peeks=peeks)
    assert (usual != other) == peeks
    assert [len(data) for data in usual] == [len(data) for data in other]
