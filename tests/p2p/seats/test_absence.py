"""The clock, nudges, pauses and stand-ins, between real clients."""

import asyncio
import os
import time
from itertools import pairwise

import pytest

from p2p import limits
from p2p.core.statements import sign
from p2p.intents import CallForStandIn, GiveUp, Nudge, Pause, Resume, Say, StandIn, WishForTimer
from p2p.rooms.seat_refusals import NoLoan, NotAllowed
from p2p.seat_messages import Appeal, Appealed, Bulletin, News, Posted, SeatNote, Spell
from p2p.updates import Chat, Nudged, Person, Table
from p2p.verify import verify
from tests.p2p.machines import start_game, until
from tests.p2p.seats.people import BARS, awaiting, borrow, move, playing, table_with_bots, trouble, watcher

pytestmark = pytest.mark.usefixtures("no_caps")


@pytest.fixture
async def table(machine):
    """Ann and Ben wait for Cat. The stage is linked to Ann alone."""
    ann, ben, cat = (machine(name, None) for name in ("Ann", "Ben", "Cat"))
    await start_game(ann, ben, cat, bars=BARS)
    stage = await watcher(machine, "stage", ann)
    await awaiting(cat, ann, ben, stage)
    return ann, ben, cat, stage


async def all_see(machines, condition):
    return [await one.sees(Table, condition) for one in machines]


async def flush(sender, receiver):
    """The receiver has taken, and shown, all that the sender has sent it."""
    sender.submit(Say(word := os.urandom(4).hex()))
    await receiver.sees(Chat, lambda line: line.text == word)
    await asyncio.sleep(0.01)


def post(sender, receiver, serial, news, signer=None):
    bulletin = Bulletin(sender.last(Table).id, sender.last(Table).me, serial, news)
    sender.client.mesh.send(receiver.key, Posted(sign((signer or sender).client.identity, bulletin)))


async def test_all_see_whom_the_table_awaits_since_when_and_until_when(table, machine):
    ann, ben, cat, _ = table
    ann.submit(WishForTimer(600))
    await all_see(table, lambda seen: (seen.timer_wishes, seen.timer, seen.deadlines) == ({0: 600}, 0, {}))
    for one in (ben, cat):
        one.submit(WishForTimer(600))
    await all_see(
        table, lambda seen: seen.awaited == (2,) and set(seen.deadlines) == {2} and not seen.timer_wishes
    )
    assert (cat.last(Table).deadline, ann.last(Table).deadline) == (cat.last(Table).deadlines[2], None)
    ann.client._room._attendance._clock.set_back(300_000, 200_000, now := time.monotonic())
    late = await watcher(machine, "late", ann)
    seen = await late.sees(Table, lambda seen: seen.deadlines and seen.awaited_since < now - 200)
    assert (seen.awaited_since, seen.deadlines[2]) == pytest.approx((now - 300, now + 400), abs=60, rel=0)
    await move(cat)
    assert (await late.sees(Table, lambda seen: seen.awaited == (0,))).awaited_since > now


async def test_a_turn_of_several_moves_has_one_clock(machine):
    ann, ben = machine("Ann", None), machine("Ben", None)
    await start_game(ann, ben, game="colditz")
    async with playing(ann, ben):
        await ann.sees(Table, lambda seen: sum(bool(frame.dice) for frame in seen.frames) > 3)
    moves = {
        seen.frames[-1].step: (seen.awaited, seen.awaited_since) for seen in ann.all(Table) if seen.awaited
    }
    pairs = {(one[0] == two[0], one[1] == two[1]) for one, two in pairwise(moves.values())}
    assert (True, True) in pairs
    assert (False, True) not in pairs


async def test_a_resignation_out_of_turn_shows_everywhere_at_once(table):
    _, ben, _, _ = table
    ben.submit(GiveUp(1))
    await all_see(table, lambda seen: seen.resigning == (1,) and seen.awaited == (2,))


async def test_a_nudge_reaches_all_and_is_rationed(table):
    _, ben, cat, stage = table
    assert (await trouble(ben, Nudge(0))).reason.code is NotAllowed.NOT_AWAITED
    stage.submit(Nudge(2))
    assert [await one.sees(Nudged) for one in table] == [Nudged(2, "stage")] * 4
    assert (await trouble(ben, Nudge(2))).reason.code is NotAllowed.JUST_ASKED
    seen = ben.last(Table)
    for _ in range(10):
        appeal = Appeal(seen.id, ben.key, os.urandom(16), seen.frames[-1].step, 2, False, 1)
        ben.client.mesh.send(cat.key, Appealed(sign(ben.client.identity, appeal)))
    await flush(ben, cat)
    assert cat.all(Nudged)[1] == Nudged(2, "Ben")
    assert len(cat.all(Nudged)) < 7


async def test_a_pause_stops_the_timer_and_anyone_who_plays_ends_it(table):
    ann, ben, cat, stage = table
    assert (await trouble(stage, Pause())).reason.code is NotAllowed.PLAYERS_ONLY
    ben.submit(Pause())
    await all_see(table, lambda seen: seen.paused and seen.paused.by == "Ben")
    for one in (ann, ben, cat):
        one.submit(WishForTimer(1))
    paused = await cat.sees(Table, lambda seen: seen.deadline)
    assert paused.deadline == pytest.approx(paused.paused.since + 1, abs=0.001, rel=0)
    await asyncio.sleep(1.2)
    assert (await trouble(stage, Pause(False))).reason.code is NotAllowed.PLAYERS_ONLY
    assert cat.last(Table).to_move == (2,)
    ann.submit(Pause(False))
    await all_see(table, lambda seen: not seen.paused and len(seen.frames) > len(paused.frames))
    going = next(seen for seen in cat.all(Table) if seen.deadline and not seen.paused)
    assert going.deadline > paused.deadline + 1.1
    frame = stage.last(Table).frames[len(paused.frames)]
    assert (frame.timed, frame.stood_in) == ({2}, set())


async def test_pauses_run_out_and_a_staller_gets_only_a_few(table, monkeypatch):
    ann, ben, cat, _ = table
    for _ in range(limits.PAUSE_RATE[0]):
        ben.submit(Pause())
        ben.submit(Pause(False))
    assert (await trouble(ben, Pause())).reason.code is NoLoan.PAUSE
    await flush(ben, ann)
    held = 0
    for serial in range(10):
        post(cat, ann, serial, News(pause=Spell(os.urandom(16), 2)))
        await flush(cat, ann)
        held += ann.last(Table).paused is not None
        ann.submit(Pause(False))
    assert limits.PAUSE_RATE[0] <= held < 7
    monkeypatch.setattr(limits, "PAUSE_SECONDS", 0.2)
    ann.submit(Pause())
    await until(lambda: any(seen.paused and seen.paused.by == "Ann" for seen in ann.all(Table)))
    await ann.sees(Table, lambda seen: not seen.paused)


async def test_a_stand_in_plays_until_she_is_back_and_the_record_marks_its_moves(table):
    ann, ben, cat, _ = table
    step = len(cat.last(Table).frames)
    cat.submit(StandIn(2))
    await all_see(table, lambda seen: seen.stand_ins == {2} and seen.awaited == (0,))
    cat.submit(StandIn(2, on=False))
    await all_see(table, lambda seen: not seen.stand_ins)
    await awaiting(cat, ann, ben)
    await move(cat)
    frames = verify(cat.record()).table.frames
    assert [(frame.step, frame.stood_in, frame.timed) for frame in frames if frame.stood_in] == [
        (step, {2}, set())
    ]


@pytest.mark.parametrize("objection", ["move", "word"])
async def test_she_can_object_to_a_call_for_a_stand_in(table, objection, monkeypatch):
    monkeypatch.setattr(limits, "OBJECTION_SECONDS", 600)
    _, ben, cat, stage = table
    assert (await trouble(stage, CallForStandIn(2))).reason.code is NotAllowed.PLAYERS_ONLY
    ben.submit(CallForStandIn(2))
    for seen in await all_see(table, lambda seen: seen.stand_in_calls):
        assert seen.stand_in_calls[2].by == "Ben"
        assert 500 < seen.stand_in_calls[2].due - time.monotonic() <= 600
    if objection == "move":
        await move(cat)
    else:
        cat.submit(StandIn(2, on=False))
    await all_see(table, lambda seen: not seen.stand_in_calls and not seen.stand_ins)


async def test_an_unanswered_call_brings_a_stand_in_but_not_during_a_pause(table, monkeypatch):
    monkeypatch.setattr(limits, "OBJECTION_SECONDS", 0.01)
    ann, ben, cat, _ = table
    ann.submit(Pause())
    await all_see(table, lambda seen: seen.paused)
    ben.submit(CallForStandIn(2))
    await all_see(table, lambda seen: seen.stand_in_calls)
    ann.submit(WishForTimer(600))
    await asyncio.sleep(0.05)
    ben.submit(WishForTimer(600))
    assert not (await cat.sees(Table, lambda seen: len(seen.timer_wishes) == 2)).stand_ins
    cat.submit(Pause(False))
    await all_see(table, lambda seen: seen.stand_ins == {2} and seen.awaited == (0,))


async def test_a_machine_speaks_for_its_own_seats_alone(table):
    ann, ben, cat, stage = table
    seen, spell = ben.last(Table), Spell(bytes(16), 2)
    post(
        ben,
        ann,
        0,
        News(
            (SeatNote(2, stand_in=True, resigning=True), SeatNote(1, Person(bytes(16), "Eve"))), pause=spell
        ),
    )
    post(ben, ann, 1, News((SeatNote(1, resigning=True),)), signer=stage)
    post(ben, ann, 2, News((SeatNote(99, resigning=True),)))
    post(ben, ann, 3, News((SeatNote(1, resigning=True, call=Spell(bytes(16), 99)),)))
    post(ben, ann, 4, News((SeatNote(1, Person(bytes(16), "\x1b[31m"), resigning=True),)))
    step = seen.frames[-1].step
    for seat, at, is_call, by in (
        (2, step, True, 1),
        (2, step, True, "Ben"),
        (2, step, False, 99),
        (2, 0, False, "old"),
        (99, step, False, "x"),
        (2, step, False, "\n"),
    ):
        appeal = Appeal(seen.id, stage.key, os.urandom(16), at, seat, is_call, by)
        stage.client.mesh.send(ann.key, Appealed(sign(stage.client.identity, appeal)))
    await flush(ben, cat)
    await flush(stage, cat)
    await flush(ben, stage)
    await flush(cat, ann)
    for one in table:
        seen = one.last(Table)
        assert not (seen.stand_ins or seen.resigning or seen.paused or seen.stand_in_calls or one.all(Nudged))
        assert seen.names == ("Ann", "Ben", "Cat")


async def test_a_restarted_machine_overrules_what_it_said_before(table, machine):
    ann, ben, cat, stage = table
    ben.submit(StandIn(1))
    await all_see(table, lambda seen: seen.stand_ins == {1})
    await ben.stop()
    ben = machine("Ben", None)
    ben.submit(Resume(ann.last(Table).id))
    await all_see((ann, ben, cat, stage), lambda seen: not seen.stand_ins)


async def test_a_borrower_has_the_timer_the_pause_and_the_stand_in_like_anyone(machine):
    host = machine("host", None)
    await table_with_bots(host, timer=600)
    late = await watcher(machine, "Kim", host)
    await borrow(late, host)
    assert (await awaiting(late, host)).deadline > time.monotonic() + 500
    late.submit(Pause())
    await all_see((host, late), lambda seen: seen.paused and seen.paused.by == "Kim")
    late.submit(Pause(False))
    late.submit(StandIn(1))
    await all_see((host, late), lambda seen: seen.stand_ins == {1} and seen.awaited == (0,))
    late.submit(StandIn(1, on=False))
    late.submit(CallForStandIn(0))
    seen = await host.sees(Table, lambda seen: seen.stand_in_calls)
    assert (seen.stand_in_calls[0].by, seen.stand_ins) == ("Kim", set())


async def test_a_borrower_cannot_get_her_lender_dropped_by_stalling(machine, monkeypatch):
    host, guest = machine("host", None), machine("guest", None)
    await table_with_bots(host, guest)
    late = await watcher(machine, "Kim", host)
    await borrow(late, host)
    step = len((await awaiting(late, host, guest)).frames)
    monkeypatch.setattr("p2p.core.waiting.WARNING_SECONDS", 0)
    late.submit(Pause())
    assert (await guest.sees(Table, lambda seen: len(seen.frames) > step)).frames[step].stood_in == {1}


async def test_pauses_cannot_get_a_machine_dropped_by_holding_back_its_stand_in(table, monkeypatch):
    ann, _, cat, _ = table
    ann.submit(Pause())
    step = len((await cat.sees(Table, lambda seen: seen.paused)).frames)
    cat.submit(StandIn(2))
    monkeypatch.setattr("p2p.core.waiting.WARNING_SECONDS", 0)
    assert (await ann.sees(Table, lambda seen: len(seen.frames) > step)).frames[step].stood_in == {2}
