"""Phones, and a game that goes on from a replay."""

from p2p.intents import FinishAlone, Leave, PlayOn
from p2p.updates import Closed, Table
from tests.p2p.machines import until
from tests.web.test_seats import seat


async def test_a_seat_that_a_phone_had_in_the_old_game_is_played_at_the_laptop(laptop, handset):
    await seat(laptop, handset, "Ann")
    old = laptop.last(Table)
    laptop.submit(FinishAlone())
    await until(lambda: laptop.last(Table).id != old.id)
    laptop.submit(Leave())
    await until(lambda: laptop.last(Closed))
    laptop.submit(PlayOn(old, len(old.frames) - 1, 1, "Kim"))
    await until(lambda: laptop.last(Table).charter.names[1] == "Kim")
    assert laptop.last(Table).mine == (1,)
