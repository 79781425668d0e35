"""Whose seat is whose: taps, tabs, restarts, and what the host can do."""

import pytest

from benchmarks._handset import parts
from p2p.intents import FinishAlone, GiveUp, Join, PlayAgain, RemovePerson, Resume, Start
from p2p.updates import Chat, Nudged, Party, Table, Trouble
from tests.p2p.machines import until
from tests.web.laptops import Laptop
from web.guests import NoPhones


async def seat(laptop, handset, *names, **party):
    await laptop.open(**party)
    phones = [handset() for _ in names]
    for phone, name in zip(phones, names, strict=True):
        await phone.join(laptop.url, name)
        await phone.tap("Menu", "Instant")
    await laptop.begin()
    for phone in phones:
        await phone.wait_for_the_game()
    return phones


async def mover(phones):
    await until(lambda: any(phone.choose() for phone in phones))
    return next(phone for phone in phones if phone.choose())


async def cards(phone):
    await phone.until(lambda: phone.view["hand"])
    await phone.ask(do="peek", on=True)
    names = [card["name"] for card in phone.view["hand"]]
    await phone.ask(do="peek", on=False)
    assert not any(card.get("name") for card in phone.view["hand"])
    return names


def own_seats(laptop):
    """Every seat of which the laptop's screen has ever been told anything private."""
    return {one for table in laptop.all(Table) for one in (*table.mine, *table.faces, *table.to_move)}


def summaries(phone):
    return {one["name"]: one.get("summary") for one in phone.view["body"]["seats"]}


async def test_each_screen_holds_its_own_cards_alone(laptop, handset):
    ann, bo = await seat(laptop, handset, "Ann", "Bo")
    assert len({*await cards(ann), *await cards(bo)}) == 2
    assert summaries(ann) == {"Kim": None, "Ann": "You", "Bo": None}
    assert own_seats(laptop) == {0}


async def test_malformed_stale_and_doubled_taps_change_nothing(laptop, handset):
    phones = await seat(laptop, handset, "Ann", "Bo", plays=False)
    phone = await mover(phones)
    (other,) = set(phones) - {phone}
    board, number, tap = phone.view["body"]["board"], phone.view["number"], phone.choose()["tap"]
    for text in (
        "",
        "[]",
        "{",
        "[" * 2000,
        '{"do":"press"}',
        '{"do":"press","tap":1e999,"view":1}',
        '"\\ud800"',
    ):
        await phone.socket.send_str(text)
    await phone.socket.send_bytes(b"\xff")
    for wrong in ((tap, 1), (tap, number + 99), (-1, number), (10**30, number), (str(tap), number)):
        await phone.ask(do="press", tap=wrong[0], view=wrong[1])
    await phone.ask(do="join", name="Twin")
    await other.press(other.view["body"]["board"]["places"][0])
    assert phone.view["body"]["board"] == board and not phone.button("Undo")
    assert len(laptop.phones.state.guests) == 2

    await phone.ask(do="press", tap=tap, view=number)
    once = phone.view["body"]
    await phone.ask(do="press", tap=tap, view=number)
    assert phone.view["body"] == once and phone.button("Undo")


async def test_a_second_tab_has_the_seat_and_the_move_in_the_making(laptop, handset):
    phone = await mover(await seat(laptop, handset, "Ann", "Bo", plays=False))
    await phone.press(phone.choose())
    await (tab := handset(phone.cookies)).open(laptop.url)
    await tab.tap("Undo")
    await phone.until(lambda: not phone.button("Undo"))
    assert await cards(tab) == await cards(phone)


async def test_cards_turn_down_when_the_page_that_held_them_is_lost(laptop, handset):
    (phone,) = await seat(laptop, handset, "Ann")
    await phone.ask(do="peek", on=True)
    await phone.close()
    await until(lambda: not laptop.guest("Ann").here)
    await (again := handset(phone.cookies)).open(laptop.url)
    assert again.view["hand"] and not any(card.get("name") for card in again.view["hand"])


@pytest.mark.parametrize("stay", [True, False])
async def test_a_resumed_laptop_serves_its_phones_unasked(laptop, handset, stay):
    (phone,) = await seat(laptop, handset, "Ann")
    url, held, table = laptop.url, await cards(phone), laptop.last(Table).id
    await laptop.stop()
    laptop.start()
    laptop.submit(Resume(table, stay=stay))
    await until(lambda: laptop.url)
    await phone.open(url)
    await phone.ask(do="speak", text="Back")
    assert await cards(phone) == held and own_seats(laptop) == {0}
    said = laptop.last(Chat)
    assert (said.name, said.text) == (("Ann", "Back") if stay else ("Kim", "Ann: Back"))


async def test_a_damaged_guest_book_is_reported(laptop, handset):
    await seat(laptop, handset, "Ann")
    await laptop.stop()
    (book,) = (laptop.profile.folder / "phones").iterdir()
    book.write_bytes(b"\xff{")
    laptop.start()
    laptop.submit(Resume(laptop.last(Table).id, stay=True))
    await until(lambda: laptop.last(Table).mine == (0, 1))
    assert laptop.last(Trouble).reason.code is NoPhones.DAMAGED


async def test_a_game_that_is_finished_alone_keeps_the_phones_seats(laptop, handset):
    (phone,) = await seat(laptop, handset, "Ann")
    url, held, first = laptop.url, await cards(phone), laptop.last(Table).id
    laptop.submit(FinishAlone())
    await until(lambda: laptop.last(Table).id != first and laptop.last(Table).awaited and laptop.url)
    await (again := handset(phone.cookies)).open(url)
    assert await cards(again) == held and own_seats(laptop) == {0}


async def test_the_host_moves_a_seat_with_a_code_that_works_once(laptop, handset):
    (old,) = await seat(laptop, handset, "Ann")
    held = await cards(old)
    laptop.phones.move(laptop.guest("Ann").id)
    await until(lambda: laptop.guest("Ann").move_url)
    url, new, late = laptop.guest("Ann").move_url, handset(), handset()
    await new.open(url)
    await old.until(lambda: old.socket.closed)
    assert await cards(new) == held and old.view["final"] and "moved" in str(old.view["body"])
    await late.open(url)
    await (again := handset(old.cookies)).open(laptop.url)
    assert late.view["body"]["asks_name"] and again.view["body"]["asks_name"]


async def test_a_removed_guest_needs_the_new_code_and_her_cards_stay_hidden(laptop, handset):
    ann, bo = await seat(laptop, handset, "Ann", "Bo")
    url, waiting = laptop.url, handset()
    await waiting.open(url)
    laptop.submit(RemovePerson(laptop.guest("Ann").id))
    for phone, word in ((ann, "removed"), (waiting, "Scan it again")):
        await phone.until(lambda phone=phone: phone.socket.closed)
        assert word in str(phone.view["body"])
    await until(lambda: laptop.last(Table).stand_ins == {1} and len(laptop.last(Party).guests) == 2)
    for phone, status in ((ann, 404), (handset(), 404), (bo, 200)):
        async with phone.http.get(url) as response:
            assert response.status == status
    assert laptop.url != url and own_seats(laptop) == {0}
    await ann.join(laptop.url, "Ann")
    assert ann.is_playing and not ann.view["hand"]


async def test_a_latecomer_takes_a_bots_seat_and_a_watcher_holds_no_card(laptop, handset):
    await laptop.open(bots=2)
    await laptop.begin()
    late, watcher = handset(), handset()
    await late.join(laptop.url, "Ann")
    await watcher.join(laptop.url, "Bo", watch=True)
    await late.tap("Play as Bot 1")
    await until(lambda: laptop.last(Table).players.get(1))
    await watcher.ask(do="peek", on=True)
    assert len(await cards(late)) == 1 and not watcher.view["hand"] and own_seats(laptop) == {0}
    assert laptop.last(Table).players[1].id == laptop.guest("Ann").id
    await late.tap("Menu", "Give the seat back")
    await late.until(lambda: not late.view["hand"])


async def test_a_phone_pauses_and_nudges_in_its_own_name(laptop, handset, monkeypatch):
    monkeypatch.setattr("present.attendance._SECONDS_BEFORE_A_NUDGE", 0)
    phones = await seat(laptop, handset, "Ann", "Bo", plays=False)
    awaited = await mover(phones)
    name, other = ("Bo", "Ann") if awaited is phones[0] else ("Ann", "Bo")
    (phone,) = set(phones) - {awaited}
    await phone.tap(f"Nudge {other}", "Menu", "Pause the game")
    await until(lambda: laptop.last(Table).paused)
    assert laptop.last(Nudged).by == laptop.last(Table).paused.by == name
    await awaited.until(lambda: "nudge" in [signal["kind"] for signal in awaited.view["signals"]])


async def test_the_end_stays_up_until_she_leaves_it(laptop, handset):
    (phone,) = await seat(laptop, handset, "Ann")
    await phone.tap("Menu", "Resign")
    laptop.submit(GiveUp(0))
    await until(lambda: laptop.last(Party).results)
    laptop.submit(PlayAgain())
    await until(lambda: laptop.last(Party).station(laptop.last(Party).me).in_lobby)
    await phone.tap("Standings")
    assert "wins!" in phone.view["body"]["title"] and len(parts(phone.view["sheet"], "Item")) == 2
    await phone.tap("To the lobby", "I am ready")
    await until(lambda: laptop.last(Party).guests[1].ready)


async def test_a_game_without_her_does_not_close_her_end(laptop, handset):
    keen, looker = await seat(laptop, handset, "Ann", "Bo")
    for phone in (keen, looker):
        await phone.tap("Menu", "Resign")
    laptop.submit(GiveUp(0))
    await keen.tap("To the lobby", "I am ready")
    await until(lambda: not laptop.last(Party).playing)
    laptop.submit(PlayAgain())
    laptop.submit(Start(anyway=True))
    await keen.wait_for_the_game()
    await looker.tap("Rules")
    assert "wins!" in looker.view["body"]["title"]
    await looker.tap("To the lobby")
    assert looker.is_playing and not looker.view["hand"]


async def test_a_phone_sits_through_a_laptop_that_is_not_the_host(laptop, handset, tmp_path):
    host = Laptop(tmp_path / "Lee")
    await host.open(plays=False, bots=1)
    laptop.submit(Join(host.last(Party).lobby.invitation, "Kim", stay=True))
    await until(lambda: laptop.all(Party))
    laptop.phones.switch(on=True)
    await until(lambda: laptop.url)
    await (phone := handset()).join(laptop.url, "Ann")
    await until(lambda: len(host.last(Party).guests) == 4)
    await host.begin()
    await phone.wait_for_the_game()
    assert len(await cards(phone)) == 1 and own_seats(laptop) == {1}
    await host.stop()


async def test_each_phone_is_spoken_to_in_its_own_language(laptop, handset):
    (english,) = await seat(laptop, handset, "Ann")
    await (german := handset()).open(laptop.url, "de-AT")
    await german.ask(do="join", name="Bo", watch=True)
    assert german.view["language"] == "de" and german.button("Regeln") and english.button("Rules")
