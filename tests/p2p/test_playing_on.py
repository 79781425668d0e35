"""Going on against bots from any step of any record."""

from pathlib import Path
from random import Random

import pytest

from bots.bot import Level
from bots.registry import find_bot
from p2p.core.secrets import PeerSecrets
from p2p.core.table import TableCore
from p2p.intents import PlayOn
from p2p.record import Record
from p2p.rooms.sequel import NoSequel, open_seats, play_on
from p2p.updates import Closed, Party, Table, Trouble, Verdict
from p2p.verify import verify, verify_file
from rules.phrases import Refusal
from tests.p2p.core.machines import identity
from tests.p2p.machines import start_game

RECORDS = Path(__file__).parents[1] / "fixtures" / "release-1" / "records"
SOME = ("brothers-dropped-in-the-deal", "left-behind-own-board", "colditz-dropped-in-the-deal")


def recorded(name):
    return verify_file(RECORDS / f"{name}.curtains").table


def begun(table, step, seat):
    stored = play_on(identity(0), PlayOn(table, step, seat, "Kim", Level.SHARP))
    return TableCore(stored.founding, PeerSecrets(0, identity(0), stored.seed), 0.0, stored.rows)


def finished(core):
    game, chance = core.shown.last.position.game, Random(0)
    while core.shown.verdict is Verdict.UNFINISHED:
        core.advance(0.0)
        for seat in core.to_move():
            view = core.view(seat)
            core.play(seat, view.state, find_bot(game, Level.CASUAL)(view, chance))
    return verify(Record.of(core.ledger).to_bytes()).table


def take_up_everywhere(table, stride):
    steps = [step for step in range(0, len(table.frames), stride) if open_seats(table, step)]
    for step in steps:
        seat = open_seats(table, step)[-1]
        core = begun(table, step, seat)
        position, frame = core.shown.last.position, table.frames[step]
        assert position.state == frame.state and position.charter.rules == table.charter.rules
        origin = position.charter.particulars.origin
        assert (origin.table, origin.head) == (table.id, frame.head)
        assert [one for one, plan in enumerate(position.charter.seats) if not plan.bot] == [seat]
    assert steps


@pytest.mark.parametrize("name", SOME)
def test_a_record_is_taken_up_just_where_it_stood(name):
    table = recorded(name)
    take_up_everywhere(table, 1 + len(table.frames) // 6)


@pytest.mark.slow
def test_every_released_record_can_be_taken_up():
    for path in sorted(RECORDS.glob("*.curtains")):
        if table := verify_file(path).table:
            take_up_everywhere(table, 1 + len(table.frames) // 3)


def test_her_seat_keeps_its_card_and_the_others_get_new_ones():
    table = recorded("brothers-until-first")
    deals = [begun(table, 12, 1) for _ in range(20)]
    assert {card for core in deals for card in core.view(1).faces.values()} == {table.opened[1]}
    assert len({card for core in deals for card in core.view(0).faces.values()}) > 1


def test_the_new_game_verifies_and_can_itself_be_taken_up_anywhere():
    sequel = finished(begun(recorded("brothers-until-first"), 12, 1))
    assert sequel.verdict is Verdict.FAIR and sequel.charter.protocol == 2
    take_up_everywhere(sequel, 2)


def test_an_ended_game_a_seat_that_is_out_and_a_step_that_is_none_are_refused():
    table = recorded("brothers-voted-out")
    last = len(table.frames) - 1
    for step, seat, why in (
        (last, 0, NoSequel.OVER),
        (21, 2, NoSequel.SEAT_OUT),
        (3, 7, NoSequel.SEAT_OUT),
        (-1, 0, NoSequel.NO_SUCH_STEP),
        (last + 1, 0, NoSequel.NO_SUCH_STEP),
    ):
        with pytest.raises(Refusal) as refusal:
            begun(table, step, seat)
        assert refusal.value.reason.code is why


async def test_a_party_is_not_left_unasked(machine):
    kim, table = machine("Kim"), recorded("brothers-until-first")
    await kim.open(stay=True)
    await kim.sees(Party)
    kim.submit(PlayOn(table, 12, 1, "Kim"))
    assert (await kim.sees(Trouble)).reason.code is NoSequel.AT_A_PARTY
    assert not kim.all(Closed) and not kim.all(Table) and not kim.profile.tables()
    kim.submit(PlayOn(table, 12, 1, "Kim", leave=True))
    assert (await kim.finished()).charter.particulars.origin.table == table.id


async def test_a_game_under_way_is_never_given_up_for_it(machine):
    kim, sam = machine("Kim", None), machine("Sam", None)
    await start_game(kim, sam)
    kim.submit(PlayOn(recorded("brothers-until-first"), 12, 1, "Kim", leave=True))
    assert (await kim.sees(Trouble)).reason.code is NoSequel.AT_A_TABLE
    assert kim.last(Table).id == sam.last(Table).id
