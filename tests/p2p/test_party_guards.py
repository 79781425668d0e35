"""A party comes through stale hosts, and gives no machine a hold on a table, a passcode or a result."""

import pytest
from msgspec.structs import replace

from bots.bot import Level
from p2p import limits, wire
from p2p.admission import TurnedAway
from p2p.charter import table_id
from p2p.core.messages import Item
from p2p.core.statements import Entry, sign
from p2p.intents import Close, GiveUp, Lock, Rejoin, RemoveGuest, Sit
from p2p.messages import Address
from p2p.party_messages import Tidings
from p2p.record import Exhibit, Record
from p2p.rooms.party.roll import check_roll, draw_up
from p2p.updates import Lobby, Party, Table, Verdict
from p2p.verify import verify
from rules.phrases import Refusal
from tests.p2p.machines import until
from tests.p2p.parties import begin, finish, gather, get_ready, names, standings
from tests.p2p.seats.people import BARS, borrow
from tests.p2p.test_party import kill, people  # noqa: F401

# ruff: noqa: F811


def resign(*machines):
    for one in machines:
        one.submit(GiveUp(*one.last(Table).mine))


def nonsense(machine, table, frame):
    return sign(machine.client.identity, Entry(table.id, table.me, frame.step + 1, frame.head, b"nonsense"))


@pytest.mark.parametrize("is_heir", [True, False], ids=["heir", "no heir"])
async def test_an_old_host_that_comes_back_just_as_the_new_one_dies_leaves_nobody_waiting(
    people, monkeypatch, is_heir
):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo)
    await cy.join(ann, stay=True, watch=not is_heir)
    for one in (ann, bo, cy):
        await until(lambda one=one: sum(member.reachable for member in one.client._room.roll.members) == 3)
    await kill(ann)
    await bo.sees(Party, lambda party: party.host == bo.key and cy.last(Party).host == bo.key)
    bo.submit(Sit("bot", Level.RANDOM))
    await bo.sees(
        Party, lambda party: not party.lobby.obstacle and len(party.lobby.charter.seats) == 2 + is_heir
    )
    await begin(bo, cy)
    await finish(bo, cy)
    with monkeypatch.context() as patch:
        patch.setattr("p2p.rooms.party.follower._GONE_SECONDS", 1000)
        await kill(bo)
        await cy.sees(Party, lambda party: party.host_is_away)
        [ann] = people("ann")
        ann.submit(Rejoin())
        await until(lambda: ann.key in cy.client._room._role._witnesses)
    if not is_heir:
        monkeypatch.setattr("p2p.rooms.party.follower._LOST_SECONDS", 0.1)
    host, games = (cy, 1) if is_heir else (ann, 0)
    for one in (ann, cy):
        await one.sees(Party, lambda party: (party.host, party.host_is_away) == (host.key, False))
        await one.sees(Party, lambda party: len(party.results) == games)


async def test_a_new_passcode_keeps_out_whoever_had_left(people):
    ann, bo, pest = people("ann", "bo", "pest")
    await gather(ann, bo, pest)
    await begin(ann, bo, pest)
    await finish(ann, bo, pest)
    pest.submit(Close())
    await ann.sees(Party, lambda party: names(party) == ["ann", "bo"])
    ann.submit(Lock("rope"))
    assert (await pest.join(ann, stay=True)).reason.code is TurnedAway.PASSCODE_NEEDED
    assert isinstance(await pest.join(ann, stay=True, passcode="rope"), Lobby)


async def test_a_guest_hangs_up_on_a_silent_caller_when_the_party_is_locked(people):
    ann, bo, lurker = people("ann", "bo", "lurker")
    await gather(ann, bo)
    await begin(ann, bo)
    await bo.sees(Party, lambda party: party.playing)
    call = await lurker.client.mesh.call([Address("127.0.0.1", bo.port)], bo.key)
    await lurker.client.mesh.enter(call, bo.last(Party).id, "", watch=True)
    await until(lambda: lurker.key in bo.client.mesh.linked)
    ann.submit(Lock("rope"))
    await bo.sees(Party, lambda party: party.lobby.passcode)
    call.link.abort()
    assert lurker.key not in bo.client.mesh.linked


async def test_the_host_cannot_lock_a_player_out_of_a_game(people):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy)
    table = await begin(ann, bo, cy)
    await until(lambda: all(one.last(Table).awaited for one in (ann, bo, cy)))
    await kill(cy)
    await ann.sees(Party, lambda party: party.station(cy.key).away)
    ann.submit(RemoveGuest(cy.key))
    await bo.sees(Party, lambda party: names(party) == ["ann", "bo"])
    [cy] = people("cy")
    cy.client.mesh._listener._answer = lambda link: until(link.abort)
    cy.submit(Rejoin())
    await until(lambda: cy.client.core.caught_up)
    await cy.sees(Table, lambda shown: shown.id == table.id)
    resign(ann, bo, cy)
    assert ((end := await cy.finished()).verdict, end.dropped) == (Verdict.FAIR, ())


async def test_the_host_cannot_sign_a_machine_out_of_its_game_into_another(people):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy)
    table = await begin(ann, bo, cy)
    await until(lambda: all(one.last(Table).awaited for one in (ann, bo, cy)))
    for name in ("one", "two"):
        bo.submit(Sit(name, Level.RANDOM))
    await until(lambda: bo.client._room.roll.members[1].said == bo.client._room._said())
    forged = replace(bo.client._room.roll, starting=True)
    forged = replace(forged, proposed=table_id(wire.encode(draw_up(forged))))
    ann.client.mesh.send(bo.key, Tidings(1000, forged, True))
    await bo.sees(Party, lambda party: party.starting)
    assert [saved.id for saved in bo.profile.tables()] == [table.id]


async def test_a_roll_that_leaves_its_next_host_no_badge_to_give_is_refused(people):
    ann, bo = people("ann", "bo")
    await gather(ann, bo)
    roll = ann.client._room.roll
    with pytest.raises(Refusal):
        check_roll(replace(roll, marks=roll.marks * (limits.PARTY_PEOPLE // 2)))


async def test_a_guest_who_says_for_ever_that_she_is_playing_can_be_removed(people):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy)
    await begin(ann, bo, cy)
    cy.client._room._venue.done = lambda roll: None
    resign(ann, bo, cy)
    await ann.sees(Party, lambda party: [one.key for one in party.stations if one.playing] == [cy.key])
    ann.submit(RemoveGuest(cy.key))
    await get_ready(ann, bo)
    assert (await begin(ann, bo)).charter.names == ("ann", "bo")


async def test_a_stand_in_takes_the_seat_of_a_borrower_whom_the_host_removes(people, monkeypatch):
    monkeypatch.setattr("p2p.rooms.lending.GRACE_SECONDS", 0.1)
    ann, pest = people("ann", "pest")
    await gather(ann, seats=(Sit("ann"), Sit("bot", Level.RANDOM)), bars=BARS)
    await begin(ann)
    await pest.join(ann, stay=True)
    await borrow(pest, ann)
    ann.submit(RemoveGuest(pest.key))
    await ann.sees(Table, lambda table: table.stand_ins == {1})


async def test_a_record_that_a_player_has_spoilt_does_not_void_her_game_for_a_latecomer(people):
    ann, bo, late = people("ann", "bo", "late")
    await gather(ann, bo)
    first = await begin(ann, bo)
    await finish(ann, bo)
    foul = Exhibit((), (nonsense(bo, first, first.frames[0]),))
    spoilt = Record(Record.from_bytes(bo.record()).founding, (), (), (foul,)).to_bytes()
    assert verify(spoilt).verdict is Verdict.CHEATED
    await get_ready(ann, bo)
    await begin(ann, bo)
    for one, record in ((ann, b""), (bo, spoilt)):
        one.client._room._results._records[first.id] = record
    await late.join(bo, stay=True)
    await late.sees(Party, lambda party: party.results)
    ann.client._room._results._records[first.id] = ann.profile.record(first.id)
    await late.sees(Party, lambda party: standings(party) == standings(ann.last(Party)) != [])


async def test_a_fair_result_stands_when_its_winner_convicts_herself_later(people):
    ann, bo = people("ann", "bo")
    await gather(ann, bo)
    await begin(ann, bo)
    await finish(ann, bo)
    before = standings(ann.last(Party))
    winner, loser = (ann, bo) if before[0][0] == "ann" else (bo, ann)
    table = await winner.finished()
    winner.client.mesh.send(loser.key, Item(nonsense(winner, table, table.frames[0])))
    party = await loser.sees(Party, lambda party: names(party) == [loser.name])
    assert standings(party) == before != []
