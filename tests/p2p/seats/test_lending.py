"""A bot's seat is lent in mid-game, between real clients."""

import os
from random import Random

import pytest

from bots.bot import Level
from bots.registry import find_bot
from p2p import wire
from p2p.charter import Charter, Peer, SeatPlan, SignedCharter, Terms, sign_charter, spell_terms, table_id
from p2p.core.messages import Item, Status, Steps, Want
from p2p.files import BadFile
from p2p.intents import (
    AnswerRequest,
    CallForStandIn,
    GiveBack,
    GiveUp,
    Leave,
    Nudge,
    Pause,
    Play,
    PlayOnWithout,
    Resume,
    Sit,
    StandIn,
    Start,
    TakeSeat,
    WishForTimer,
)
from p2p.messages import Contacts, Founded
from p2p.party_messages import person_id
from p2p.rooms.seat_refusals import NoLoan, NotAllowed
from p2p.seat_messages import (
    Borrow,
    Denial,
    Denied,
    Direct,
    Direction,
    Elapsed,
    Lent,
    Moved,
    Posted,
    SeatMessage,
)
from p2p.store import TableData
from p2p.updates import Lobby, Party, SeatRequest, Table, Trouble, Verdict
from p2p.verify import verify
from rules.brothers.state import Remove
from rules.game import Resign
from rules.play import BadMove
from tests.p2p.machines import until
from tests.p2p.parties import begin, gather
from tests.p2p.seats.people import (
    BARS,
    awaiting,
    borrow,
    forced_request,
    move,
    playing,
    table_with_bots,
    trouble,
    watcher,
)

pytestmark = pytest.mark.usefixtures("no_caps")


async def test_a_latecomer_is_lent_a_seat_and_the_record_says_from_when_until_when(machine):
    host = machine("host", None)
    await table_with_bots(host)
    late, stage = await watcher(machine, "Kim", host), await watcher(machine, "stage", host)
    assert late.last(Table).borrowable == (1,)
    late.submit(TakeSeat(None, "host"))
    assert (await host.sees(Table, lambda table: table.requests)).requests == (SeatRequest(1, "host"),)
    assert (late.last(Table).asking, late.last(Table).faces) == (SeatRequest(1, "host"), {})
    host.submit(AnswerRequest(1, True))
    table = await awaiting(late, host)
    assert (table.mine, table.to_move, table.borrowed, table.asking) == ((1,), (1,), (1,), None)
    assert table.faces == {1: host.client.core.view(1).faces}
    assert (set(host.last(Table).faces), host.last(Table).lent) == ({0}, (1,))
    seen = await stage.sees(Table, lambda table: table.players)
    assert (seen.names, seen.bots, seen.borrowable) == (("host", "host (2)"), (None, None), ())

    first = await move(late)
    late.submit(GiveBack(1))
    await stage.sees(Table, lambda table: table.names == ("host", "bot 1") and table.borrowable == (1,))
    assert (late.last(Table).mine, late.last(Table).faces) == ((), {})
    second = await move(host) + 2
    await host.sees(Table, lambda table: len(table.frames) > second)
    takeovers = verify(host.record()).table.takeovers
    assert [(one.seat, one.person.name, one.person.bot, one.step) for one in takeovers] == [
        (1, "host", None, first),
        (1, "bot 1", Level.RANDOM, second),
    ]


async def test_a_request_can_be_refused_and_a_seat_taken_back(machine):
    host = machine("host", None)
    await table_with_bots(host)
    late, later = await watcher(machine, "Kim", host), await watcher(machine, "Sam", host)
    late.submit(TakeSeat(1, "Kim"))
    await host.sees(Table, lambda table: table.requests)
    assert (await trouble(later, TakeSeat(1, "Sam"))).reason.code is NoLoan.ASKED_FOR
    host.submit(AnswerRequest(1, False))
    assert (await late.sees(Trouble)).reason.code is NoLoan.DECLINED
    assert not any(table.faces for table in late.all(Table))
    await host.sees(Table, lambda table: not table.requests)
    await borrow(later, host)
    host.submit(GiveBack(1))
    await later.sees(Trouble, lambda one: one.reason.code is NoLoan.TAKEN_BACK)
    await later.sees(Table, lambda table: not table.mine)


async def test_nobody_is_sent_any_cards_but_the_borrower_those_of_her_seat(machine, sent):
    host, guest = machine("host", None), machine("guest", None)
    await table_with_bots(host, guest, bots=2)
    late, stage = await watcher(machine, "Kim", guest), await watcher(machine, "stage", host)
    sent.clear()
    await borrow(late, host)
    async with playing(host, guest):
        await move(late)
        await move(late)
    cards = host.client.core.view(1).faces
    public = (Item, Status, Steps, Want, Founded, Contacts, Posted, Elapsed, Borrow, Moved)
    private = [(sender, to, wire.encode(one)) for sender, to, one in sent if not isinstance(one, public)]
    assert private == [(host.key, late.key, wire.encode(Lent(1, tuple(cards.items()))))]
    assert {to for _, to, one in sent if isinstance(one, Moved)} == {host.key}
    assert {seat for table in late.all(Table) for seat in table.faces} == {1}
    assert not any(table.faces for table in stage.all(Table))


async def test_a_headless_borrower_plays_colditz_to_the_end_and_is_dealt_only_that_seats_cards(machine, sent):
    host = machine("host", Level.CASUAL, pace=3600)
    seats = (Sit("host", role="security"), Sit("one", Level.CASUAL), Sit("two", Level.CASUAL))
    await host.open("colditz", seats=seats, rounds="6", **{"do-or-die": "yes"})
    host.submit(Start())
    await host.sees(Table, lambda table: table.awaited)
    late = await watcher(machine, "Kim", host, Level.CASUAL)
    await borrow(late, host)
    host.client.habits.pace = 0
    core = host.client.core
    core.play(
        0, core.view(0).state, find_bot(core.shown.last.position.game, Level.CASUAL)(core.view(0), Random(0))
    )
    table = await late.finished()
    assert (table.verdict, [one.person.name for one in table.takeovers]) == (Verdict.FAIR, ["Kim"])
    shown = {pair for *_, one in sent if isinstance(one, Lent) for pair in one.faces}
    assert shown == set(core.faces(1).items()) != set()
    assert not late.all(Trouble)


async def test_a_borrowers_moves_are_checked_and_nobody_else_can_move_for_her(machine, sent):
    host = machine("host", None)
    await table_with_bots(host)
    late, other = await watcher(machine, "Kim", host), await watcher(machine, "Sam", host)
    await borrow(late, host)
    frame = (await awaiting(late, host)).frames[-1]
    refused = await trouble(late, Play(1, frame.step, ()))
    assert (refused.seat, refused.reason.code) == (1, BadMove.UNFINISHED)
    resignation = wire.encode((Resign(),))
    other.client.mesh.send(host.key, Moved(1, frame.head, resignation))
    other.client.mesh.send(host.key, Direct(1, Direction.GIVE_UP))
    other.client.mesh.send(host.key, Direct(1, Direction.GIVE_BACK))
    assert await forced_request(sent, other, host, 1) is Denial.NOT_FREE
    late.client.mesh.send(host.key, Moved(0, frame.head, resignation))
    late.client.mesh.send(host.key, Direct(0, Direction.GIVE_UP))
    for head, actions in (
        (frame.head, b"\xc1"),
        (frame.head, wire.encode((Remove(99),))),
        (late.last(Table).id, resignation),
    ):
        before = len(late.all(Trouble))
        late.client.mesh.send(host.key, Moved(1, head, actions))
        [refused] = await until(lambda before=before: late.all(Trouble)[before:])
        assert (refused.seat, refused.reason.code) == (1, NoLoan.MOVE)
    assert (host.last(Table).frames[-1].step, host.last(Table).resigning) == (frame.step, ())
    late.submit(GiveUp(1))
    table = await late.finished()
    assert table.charter.game.places(table.frames[-1].state) == (1, 2)


async def test_nobody_borrows_a_second_seat_or_one_beside_her_own(machine, sent):
    host, guest = machine("host", pace=3600), machine("guest", None)
    await table_with_bots(host, guest, bots=2)
    late = await watcher(machine, "Kim", host)
    await borrow(late, host)
    assert await forced_request(sent, late, host, 2) is Denial.PLAYING
    late.submit(GiveBack(1))
    await late.sees(Table, lambda table: table.borrowable == (1,) and 1 not in table.players)
    assert (await trouble(late, TakeSeat(2, "Sam"))).reason.code is NoLoan.KNOWS_CARDS
    assert await forced_request(sent, late, host, 2) is Denial.KNOWS_CARDS
    assert (await trouble(guest, TakeSeat(2, "Sam"))).reason.code is NoLoan.PLAYING
    assert await forced_request(sent, guest, host, 2) is Denial.PLAYING
    for seat in (0, 3, 99):
        assert await forced_request(sent, late, host, seat) is Denial.NOT_FREE
    assert {one.seat for *_, one in sent if isinstance(one, Lent)} == {1}


async def test_whoever_asks_two_lenders_at_once_does_not_see_both_hands(machine, sent, monkeypatch):
    monkeypatch.setattr("p2p.rooms.lending._NOTICE_SECONDS", 3600)
    host, guest = machine("host", pace=3600), machine("guest", pace=3600)
    await host.open(seats=(Sit("host"), Sit("one", Level.RANDOM)))
    await guest.join(host)
    guest.submit(Sit("two", Level.RANDOM))
    await host.sees(Lobby, lambda lobby: len(lobby.charter.seats) == 4)
    host.submit(Start())
    await guest.sees(Table)
    late = await watcher(machine, "Kim", host)
    for lender, seat in ((host, 1), (guest, 3)):
        lender.client._room.receive(late.key, Borrow(seat, "Kim", False))
    denials = await until(lambda: [one for *_, one in sent if isinstance(one, Denied)])
    assert denials[0].why is Denial.KNOWS_CARDS


async def test_a_watcher_takes_no_seat_that_it_has_not_asked_for(machine):
    host = machine("host", None)
    await table_with_bots(host)
    stage = await watcher(machine, "stage", host)
    host.client.mesh.send(stage.key, Lent(1, ((2, 0), (3, 1))))
    step = await move(host)
    await stage.sees(Table, lambda table: len(table.frames) > step)
    assert not any(table.mine or table.faces for table in stage.all(Table))


async def test_a_lender_that_cannot_be_reached_is_named(machine, monkeypatch):
    monkeypatch.setattr("p2p.rooms.borrowing.REACH_SECONDS", 0.1)
    host, guest = machine("host", None), machine("guest", None)
    await table_with_bots(host, guest)
    late = await watcher(machine, "Kim", guest)
    await host.stop()
    assert (await trouble(late, TakeSeat(1, "Kim"))).reason == NoLoan.UNREACHABLE(name="host")
    await late.sees(Table, lambda table: table.asking is None and table.borrowable == (1,))


async def test_a_stand_in_plays_while_the_borrower_is_gone_and_she_resumes_unasked(machine, monkeypatch):
    monkeypatch.setattr("p2p.rooms.lending.GRACE_SECONDS", 0)
    host = machine("host", None)
    await table_with_bots(host)
    late = await watcher(machine, "Kim", host)
    await borrow(late, host)
    table = await awaiting(late, host)
    await late.stop()
    seen = await host.sees(Table, lambda table: table.to_move)
    assert (seen.stand_ins, seen.frames[len(table.frames)].stood_in) == ({1}, {1})
    assert [saved.resumable for saved in late.profile.tables()] == [True]
    late = machine("Kim", None)
    late.submit(Resume(table.id))
    await host.sees(Table, lambda table: not table.stand_ins)
    assert (await awaiting(late, host)).faces == table.faces
    step = await move(late)
    assert not late.last(Table).frames[step].stood_in


async def test_loans_outlast_their_lenders_restart_and_a_move_made_meanwhile_arrives(machine, monkeypatch):
    monkeypatch.setattr("p2p.rooms.lending.GRACE_SECONDS", 3600)
    host, guest = machine("host", None), machine("guest", None)
    await table_with_bots(host, guest, bots=3)
    late = await watcher(machine, "Kim", guest)
    await borrow(late, host)
    for _ in range(2):
        host.submit(TakeSeat(None, "Sam"))
    table = await awaiting(late, host, guest)
    assert table.names == ("host", "Kim", "Sam", "Sam (2)", "guest")
    assert len({one.id for one in table.players.values()}) == 3
    await host.stop()
    late.submit(Play(*late.first_legal_move()))
    host = machine("host", None)
    host.submit(Resume(table.id))
    seen = await host.sees(Table, lambda table: table.to_move)
    assert (seen.to_move, seen.mine, seen.borrowed, set(seen.faces)) == ((2,), (0, 2, 3), (2, 3), {0, 2, 3})
    assert not seen.frames[len(table.frames)].stood_in
    host.submit(GiveBack(2))
    await host.sees(Table, lambda table: table.to_move == (3,) and set(table.faces) == {0, 3})
    await late.sees(Table, lambda table: table.names == ("host", "Kim", "bot 2", "Sam", "guest"))


async def test_a_headless_machine_lends_to_a_person_at_it_and_waits_for_her(machine):
    host = machine("host")
    await table_with_bots(host)
    host.submit(TakeSeat(None, "Kim"))
    step = await move(host)
    assert [(one.person.name, one.step) for one in host.last(Table).takeovers] == [("Kim", step)]
    assert (await trouble(host, TakeSeat(None, "Sam"))).reason.code is NoLoan.NONE_FREE


async def dropped_player(machine, game, **options):
    """Seat 3 has been voted out, and its machine is back."""
    host, guest, gone = machine("host", None), machine("guest", None), machine("gone", None)
    await table_with_bots(host, guest, gone, game=game, **options)
    await awaiting(gone, host, guest)
    await gone.stop()
    for one in (host, guest):
        await one.sees(Table, lambda table: table.absence.away == {2})
        one.submit(PlayOnWithout(frozenset({2})))
    await host.sees(Table, lambda table: table.dropped)
    back = machine("gone", None)
    await back.join(guest, watch=True)
    return host, guest, back


async def test_a_dropped_player_of_colditz_gets_her_seat_back(machine, quick_absence):
    host, guest, back = await dropped_player(machine, "colditz")
    back.submit(TakeSeat(None, "gone"))
    await host.sees(Table, lambda table: table.requests == (SeatRequest(3, "gone"),))
    host.submit(AnswerRequest(3, True))
    await back.sees(Table, lambda table: table.borrowed)
    async with playing(host, guest):
        await move(back)
    table = await guest.sees(Table, lambda table: table.takeovers and table.takeovers[-1].person.bot is None)
    assert (table.takeovers[-1].person.id, table.bots[3]) == (table.charter.particulars.people[3], None)


async def test_a_dropped_player_of_convict_brothers_gets_no_new_convict(machine, quick_absence, sent):
    host, _, back = await dropped_player(machine, "brothers", bars=BARS)
    assert (await trouble(back, TakeSeat(None, "gone"))).reason.code is NoLoan.KNOWS_CARDS
    assert (await trouble(back, TakeSeat(3, "gone"))).reason.code is NoLoan.NOT_FREE
    host.client._room.receive(back.key, Borrow(1, "gone", False))
    assert [one.why for *_, one in sent if isinstance(one, Denied)] == [Denial.KNOWS_CARDS]


async def test_when_her_lender_leaves_she_asks_the_seats_next_machine(machine):
    host, guest, third = machine("host", None), machine("guest", None), machine("third", None)
    await table_with_bots(host, guest, third, game="left-behind")
    late = await watcher(machine, "Kim", guest)
    await borrow(late, host)
    host.submit(Leave())
    await guest.sees(Table, lambda table: table.requests == (SeatRequest(1, "Kim"),))
    guest.submit(AnswerRequest(1, True))
    await third.sees(Table, lambda table: table.hosts[1] == 1 and table.names[1] == "Kim")
    await late.sees(Table, lambda table: table.borrowed)
    late.submit(Leave())
    await third.sees(Table, lambda table: table.names[1] == "bot 1")


async def test_a_borrower_is_not_asked_to_move_with_cards_that_cannot_be_hers(machine):
    host = machine("host", None)
    await table_with_bots(host)
    late = await watcher(machine, "Kim", host)
    await borrow(late, host)
    [faces] = (await awaiting(late, host)).faces.values()
    host.client.mesh.send(late.key, Lent(1, tuple((slot, 99) for slot in faces)))
    await late.sees(Table, lambda table: table.faces == {1: {}} and not table.to_move)


async def test_a_loan_that_cannot_be_stored_is_not_made(machine, sent):
    host = machine("host", None)
    await table_with_bots(host)
    late = await watcher(machine, "Kim", host)
    (host.profile.folder / "loans").write_text("in the way")
    late.submit(TakeSeat(1, "Kim"))
    await host.sees(Table, lambda table: table.requests)
    assert (await trouble(host, AnswerRequest(1, True))).reason.code is BadFile.UNWRITABLE
    assert (await late.sees(Trouble)).reason.code is NoLoan.DECLINED
    assert not any(isinstance(one, Lent) for *_, one in sent)


async def test_a_table_of_protocol_1_lends_to_people_here_and_is_sent_none_of_this(machine, sent):
    host, guest = machine("host", None), machine("guest", None)
    seats = (SeatPlan("host", 0), SeatPlan("bot", 0, Level.RANDOM), SeatPlan("guest", 1))
    terms, peers = (
        spell_terms(Terms("Old", "brothers"), 1),
        tuple(Peer(one.key, bytes(16)) for one in (host, guest)),
    )
    charter = wire.encode(Charter(1, 1, bytes(16), terms, peers, seats))
    signatures = tuple(sign_charter(one.client.identity, table_id(charter)) for one in (host, guest))
    for one in (host, guest):
        one.client.store.put(TableData(SignedCharter(charter, signatures), os.urandom(32), ""))
        one.submit(Resume(table_id(charter), at=(host.address,)))
        await one.sees(Table)
    host.submit(TakeSeat(1, "Kim"))
    await host.sees(Table, lambda table: table.names[1] == "Kim")
    await awaiting(guest, host)
    for intent in (Pause(), Nudge(2), CallForStandIn(2)):
        assert (await trouble(host, intent)).reason.code is NotAllowed.OLD_TABLE
    guest.submit(StandIn(2))
    await awaiting(host)
    assert not any(isinstance(one, SeatMessage) for *_, one in sent)


async def test_a_table_without_spectators_lends_to_no_stranger(machine):
    host, stranger = machine("host", pace=3600), machine("Kim", None)
    await table_with_bots(host, spectators=False)
    host.client._room.receive(stranger.key, Borrow(1, "Kim", False))
    host.submit(WishForTimer(600))
    assert (await host.sees(Table, lambda table: table.timer)).lent == ()


async def test_at_a_party_a_borrower_plays_under_the_id_that_she_keeps_all_evening(machine):
    host, guest, late = (machine(name, None) for name in ("host", "guest", "Kim"))
    seats = (Sit("host"), Sit("one", Level.RANDOM), Sit("two", Level.RANDOM))
    await gather(host, guest, seats=seats, bars=BARS)
    await begin(host, guest)
    host.submit(Sit("Sam", tag=b"phone"))
    host.submit(TakeSeat(None, "Sam", b"phone"))
    await host.sees(Table, lambda table: table.borrowed)
    assert (await trouble(host, TakeSeat(None, "Sammy", b"phone"))).reason.code is NoLoan.PLAYING
    await late.join(host, stay=True)
    [seat] = (await late.sees(Table, lambda table: len(table.borrowable) == 1)).borrowable
    await borrow(late, host, seat)
    async with playing(host, guest, late):
        table = await guest.sees(Table, lambda table: len(table.takeovers) == 2)
    ids = {one.person.id for one in table.takeovers}
    assert ids == {person_id(late.key), person_id(host.key, b"phone")}
    await guest.sees(Party, lambda party: ids < {one.id for one in party.guests})
