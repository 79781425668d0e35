"""Moves in the making, between real clients."""

import pytest

from p2p import limits, wire
from p2p.core.statements import sign
from p2p.intents import Play, ShowDraft
from p2p.seat_messages import Sketch, Sketched
from p2p.updates import Table, Trouble
from rules.colditz import actions as do
from rules.colditz.castle import INNER_POSTS, OUTER_POSTS
from tests.p2p.machines import start_game, until
from tests.p2p.seats.people import watcher
from tests.p2p.seats.test_absence import all_see, flush

pytestmark = pytest.mark.usefixtures("no_caps")
POSTING = tuple(map(do.Post, (INNER_POSTS[0], *OUTER_POSTS[:2])))


@pytest.fixture
async def table(machine, monkeypatch):
    """The Security Officer is to post his Guards. The stage is linked to the other player alone."""
    monkeypatch.setattr(limits, "CHAT_RATE", (100, 100.0))  # `flush` chats.
    players = [machine(name, None) for name in ("Ann", "Ben")]
    await start_game(*players, game="colditz")
    await until(lambda: any(one.last(Table).to_move for one in players))
    other, mover = sorted(players, key=lambda one: one.last(Table).to_move)
    stage = await watcher(machine, "stage", other)
    await all_see((other, stage), lambda seen: seen.awaited)
    return mover, other, stage


def show(mover, move):
    seen = mover.last(Table)
    mover.submit(ShowDraft(seen.to_move[0], seen.frames[-1].step, move))
    return seen.to_move[0]


async def test_all_watch_a_move_grow_and_shrink_until_it_is_played(table, machine):
    mover, other, _ = table
    steps = len(mover.last(Table).frames)
    for move in (POSTING[:2], (), POSTING):
        seat = show(mover, move)
        await all_see(table, lambda seen, seat=seat, move=move: seen.drafts.get(seat, ()) == move)
    late = await watcher(machine, "late", other)
    assert len((await late.sees(Table, lambda seen: seen.drafts)).frames) == steps
    mover.submit(Play(seat, steps - 1, (*POSTING, do.EndTurn())))
    for seen in await all_see(table, lambda seen: len(seen.frames) > steps):
        assert not seen.drafts and seen.has_company
    mover.submit(ShowDraft(seat, steps - 1, POSTING))
    await flush(mover, other)
    assert not other.last(Table).drafts and not mover.all(Trouble)


async def test_a_flurry_is_thinned_out_and_its_last_word_arrives(table, sent):
    mover = table[0]
    for count in range(200):
        show(mover, POSTING[: count % 2])
    seat = show(mover, (*POSTING, do.EndTurn()))
    await all_see(table, lambda seen: seen.drafts == {seat: POSTING})
    sketches = {one for by, to, one in sent if isinstance(one, Sketched) and by == mover.key}
    assert len(sketches) < 5 * limits.SKETCH_RATE[0]


async def test_a_sketch_that_is_forged_stale_or_unlawful_is_ignored(table):
    mover, other, stage = table
    seen = mover.last(Table)
    [seat] = seen.to_move

    async def send(by=mover, signer=None, **changes):
        fields = {"table": seen.id, "author": by.key, "head": seen.frames[-1].head, "seat": seat, "serial": 5}
        sketch = Sketch(**fields | {"actions": wire.encode(POSTING)} | changes)
        by.client.mesh.send(other.key, Sketched(sign((signer or by).client.identity, sketch)))
        await flush(by, other)
        return other.last(Table).drafts

    assert not await send(by=stage)
    assert not await send(signer=stage)
    for changes in ({"table": bytes(32)}, {"head": bytes(32)}, {"seat": 1 - seat}, {"seat": 99}):
        assert not await send(**changes)
    for move in ((do.Post(-1),), (do.Walk(99, (0, 10**9)),), (*POSTING, do.EndTurn()), "text"):
        assert not await send(actions=wire.encode(move))
    assert await send() == {seat: POSTING}
    assert await send(serial=4, actions=wire.encode(())) == {seat: POSTING}
