"""A phone follows the winner's card, and any other card or roll."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from threading import Thread

import pytest

from benchmarks._handset import Handset, parts
from p2p.profile import Profile
from tests.p2p.machines import until
from tests.present.proof import records
from tests.present.proof.records import recorded, winning_step
from web.guests import GuestBook, new_token, phone_of
from web.phones import Phones


async def serve(folder, table):
    """A laptop's phones, and the cookie of a guest who watches that table."""
    profile, token = Profile.claim(folder), new_token()
    book = GuestBook(folder, table.id, profile.key)
    book.add("Ann", phone_of(token), watches=True)
    book.change(on=True)
    phones = Phones(profile, "127.0.0.1", 0)
    phones.attach(lambda intent: None, lambda update: None)
    phones.hear(replace(table, me=0))
    await until(lambda: phones.state.url)
    return phones, {"name": book.contents.cookie, "value": token, "url": phones.state.url}


@pytest.fixture
async def watching(tmp_path):
    async with AsyncExitStack() as stack:

        async def watch(table):
            (phones, cookie), phone = await serve(tmp_path, table), Handset()
            stack.push_async_callback(phones.close)
            stack.push_async_callback(phone.close)
            phone.cookies.update_cookies({cookie["name"]: cookie["value"]})
            await phone.open(cookie["url"])
            return phones, phone

        yield watch


def headings(view):
    return [one["text"] for one in parts(view, "Heading")]


async def test_the_winners_card_stays_up_and_one_tap_follows_it(watching):
    whole = recorded("brothers-withdrawn-vote")
    _, phone = await watching(records.until(whole, winning_step(whole)))
    assert phone.is_playing and [card["name"] for card in phone.view["reveal"]["cards"]] == ["Neck-mole Tom"]
    assert phone.view["reveal"]["text"].startswith("The laptop has checked")
    await phone.tap("Follow this card")
    assert headings(phone.view)[::5] == ["1. The open deck", "6. Turned up"]
    assert len(parts(phone.view["sheet"], "Figure")) == 6 and not parts(phone.view, "Digits")
    await phone.tap("Show the raw values")
    assert len(parts(phone.view, "Digits")) == 6
    await phone.tap("Back to the game")
    assert not phone.view["reveal"] and not phone.view["sheet"]


async def test_fair_play_lists_every_roll_a_page_at_a_time(watching):
    phones, phone = await watching(records.until(recorded("brothers-usual"), 90))
    await phone.tap("Fair play", "Follow a roll")
    first = parts(phone.view["sheet"], "Button")
    phones.hear(replace(records.until(recorded("brothers-usual"), 100), me=0))
    await phone.tap("Earlier ones")
    rolls = parts(phone.view["sheet"], "Button")
    assert len(rolls) > len(first) > 20 and rolls[0] == first[0]
    await phone.press(rolls[30])
    assert phone.view["sheet"]["title"] == rolls[30]["label"]
    assert headings(phone.view) == ["1. Sealed", "2. Opened", "3. The roll"]
    await phone.tap("Follow a card", "A secret card of Zoë’s")
    assert headings(phone.view)[-1].endswith("Face down")


async def test_a_laptop_that_closes_leaves_the_story_on_the_last_page(watching):
    whole = recorded("brothers-withdrawn-vote")
    phones, phone = await watching(records.until(whole, winning_step(whole)))
    phones.hear(replace(whole, me=0))
    await phones.close()
    await phone.until(lambda: phone.view.get("final"))
    assert headings(phone.view)[-1] == "6. Turned up"
    assert not phone.view["reveal"] and not parts(phone.view, "Button")


@pytest.fixture
def served(tmp_path):
    """The cookie for a table about to be won, and what wins it. The browser needs this thread."""
    loop, whole = asyncio.new_event_loop(), recorded("brothers-usual")
    (thread := Thread(target=loop.run_forever)).start()
    try:
        phones, cookie = asyncio.run_coroutine_threadsafe(
            serve(tmp_path, records.until(whole, 103)), loop
        ).result()
        yield cookie, lambda: loop.call_soon_threadsafe(phones.hear, replace(whole, me=0))
        asyncio.run_coroutine_threadsafe(phones.close(), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@pytest.mark.slow
def test_in_a_browser_the_cards_and_their_story_are_accessible(served, phone):
    (cookie, win), ann = served, phone()
    ann.context.add_cookies([cookie])
    ann.page.goto(cookie["url"])
    ann.wait_for_the_game()
    win()
    for label in ("Follow these cards", "Show the raw values", "Hide the raw values"):
        ann.button(label).wait_for()
        for sideways in (True, False):
            ann.turn(sideways=sideways)
            assert not ann.serious_faults()
        ann.tap(label)
    ann.close_sheet()
    ann.tap("Show the result")
    ann.tap("Follow the winner’s cards")
    ann.sees("It is the very card that was dealt.")
