"""What the bots at a real table are told."""

from bots.bot import Level, random_move
from p2p.intents import Sit
from rules.brothers import GAME


async def test_a_bot_is_told_whether_a_person_has_another_seat(machine, monkeypatch):
    told = set()

    def bot(view, chance):
        told.add((view.seat, view.against_people))
        return random_move(GAME, view, chance)

    monkeypatch.setattr("p2p.rooms.auto_moves.find_bot", lambda *_: bot)
    host = machine("host")
    await host.open(seats=(Sit("host"), Sit("bot", Level.SHARP)), machines=1)
    await host.finished()
    assert told == {(0, False), (1, True)}
