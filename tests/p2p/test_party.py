"""A party outlives its games."""

import pytest
from msgspec.structs import replace

from bots.bot import Level
from p2p import limits, wire
from p2p.admission import TurnedAway
from p2p.charter import Terms, table_id
from p2p.core.secrets import PeerSecrets
from p2p.intents import (
    Amend,
    Browse,
    Close,
    EndParty,
    GiveUp,
    Join,
    Leave,
    Open,
    PlayAgain,
    PlayOnWithout,
    Ready,
    Rejoin,
    RemoveGuest,
    RemovePerson,
    Resume,
    Say,
    Sit,
    SitOut,
    Start,
)
from p2p.messages import Assent
from p2p.party_messages import Tidings, person_id
from p2p.rooms.guest import LobbyEnded
from p2p.rooms.party.keeper import Keeper
from p2p.rooms.party.roll import BadRoll, NoStart, draw_up
from p2p.rooms.room import NotNow
from p2p.updates import Chat, Closed, Device, Lobby, Party, Table, Tables, Trouble, Verdict
from p2p.verify import verify
from tests.p2p.machines import until
from tests.p2p.parties import begin, finish, gather, get_ready, names, standings
from tests.p2p.test_session import _lenient_on


@pytest.fixture
def people(machine, monkeypatch):
    monkeypatch.setattr("p2p.rooms.party.follower._GONE_SECONDS", 0.1)
    return lambda *names: [machine(name, None) for name in names]


async def kill(one):
    """With no goodbye, and nothing more written."""
    one.client._room.broadcast = one.client._room._herald.keep = lambda *args, **kwargs: None
    await one.stop()


async def test_a_party_keeps_its_host_passcode_badges_and_chat_from_game_to_game(people):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy, passcode="Rope")
    before = cy.last(Party)
    bo.submit(Say("hello"))
    assert (await begin(ann, bo, cy)).charter.badges == (0, 1, 2)
    await finish(ann, bo, cy)
    bo.submit(SitOut())
    await get_ready(ann, cy, bo)
    table = await begin(ann, bo, cy)
    assert (table.charter.names, table.charter.badges) == (("ann", "cy"), (0, 2))
    after = cy.last(Party)
    assert (after.host, after.lobby.invitation, after.lobby.passcode) == (
        ann.key,
        before.lobby.invitation,
        "Rope",
    )
    [late] = people("late")
    await late.join(cy, stay=True, passcode="rOPE")
    line = await late.sees(Chat)
    assert (line.name, line.text, line.badge) == ("bo", "hello", 1)
    assert len(cy.all(Chat)) == 1


async def test_nobody_is_taken_from_the_ending_or_seated_before_she_is_ready(people):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy)
    await begin(ann, bo, cy)
    await finish(ann, bo, cy)
    lobbies = len(cy.all(Lobby))
    await get_ready(ann, bo)
    ann.submit(Start())
    assert ann.last(Trouble).reason == NoStart.NOT_READY(names=("cy",))
    assert not ann.last(Party).station(cy.key).in_lobby
    table = await begin(ann, bo, cy, anyway=True)
    assert (table.charter.names, table.me, len(cy.all(Lobby))) == (("ann", "bo"), None, lobbies)


async def test_those_who_sat_out_come_first_even_before_the_host(people):
    everybody = ann, *_ = people("ann", "bo", "cy")
    await gather(*everybody)
    for one in everybody:
        for number in range(5 if one is ann else 2):
            one.submit(Sit(f"{one.name} {number}"))
    party = await ann.sees(Party, lambda party: len(party.guests) == 12)
    for seated in (names(party)[:6], names(party)[6:]):
        await get_ready(*everybody)
        assert list((await begin(*everybody)).charter.names) == seated
        await finish(*everybody)
    assert ann.last(Table).me is None
    assert len({tuple(standings(one.last(Party))) for one in everybody}) == 1
    assert [games for _, games, _, _ in standings(ann.last(Party))] == [1] * 12


async def test_a_machine_adds_and_removes_people_in_mid_game_for_the_next(people):
    ann, bo = people("ann", "bo")
    await gather(ann, bo)
    await begin(ann, bo)
    bo.submit(Sit("Pia", device=Device.PHONE, tag=b"phone"))
    bo.submit(Sit("Hot seat"))
    party = await ann.sees(Party, lambda party: len(party.guests) == 4)
    pia = person_id(bo.key, b"phone")
    assert [(one.badge, one.device) for one in party.guests if one.id == pia] == [(2, Device.PHONE)]
    bo.submit(Say("hi", pia))
    assert ((line := await ann.sees(Chat)).name, line.person) == ("Pia", pia)
    ann.submit(Ready(person=pia))
    assert ann.last(Trouble).reason.code is NotNow.NOT_YOUR_SEAT
    bo.submit(RemovePerson(party.guests[3].id))
    await finish(ann, bo)
    bo.submit(Ready(person=pia))
    await get_ready(ann, bo)
    await ann.sees(Party, lambda party: all(one.ready for one in party.guests))
    charter = (await begin(ann, bo)).charter
    assert (charter.names, charter.particulars.people[2]) == (("ann", "bo", "Pia"), pia)


async def test_a_latecomer_watches_fetches_what_she_missed_and_plays_next(people, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_PART_BYTES", 4096)
    ann, bo, late = people("ann", "bo", "late")
    await gather(ann, bo)
    first = await begin(ann, bo)
    await finish(ann, bo)
    await get_ready(ann, bo)
    await begin(ann, bo)
    assert (await late.join(bo, stay=True)).me is None
    await finish(bo, ann, late)
    assert standings(late.last(Party)) == standings(ann.last(Party)) != []
    assert verify(late.profile.record(first.id)).verdict is Verdict.FAIR
    await get_ready(ann, bo, late)
    assert (await begin(ann, bo, late)).me == 2


async def test_a_record_of_another_table_is_not_taken(people):
    ann, bo, late = people("ann", "bo", "late")
    await gather(ann, bo)
    for _ in range(2):
        await begin(ann, bo)
        await finish(ann, bo)
        await get_ready(ann, bo)
    first, second = ann.last(Party).games
    records = ann.client._room._results._records
    records[first] = records[second]
    await late.join(ann, stay=True)
    assert [table.id for table in (await late.sees(Party, lambda party: party.results)).results] == [second]


async def test_a_reachable_machine_takes_over_and_the_old_host_comes_back_as_a_guest(people, monkeypatch):
    ann, walled, cy = people("ann", "walled", "cy")
    walled.client.mesh._listener._answer = lambda link: until(link.abort)
    await gather(ann, passcode="rope")
    for guest in (walled, cy):
        await guest.join(ann, stay=True, passcode="rope")
    for guest in (walled, cy):
        await until(
            lambda guest=guest: (
                guest.client._room.roll.members[-1].key == cy.key
                and guest.client._room.roll.members[-1].reachable
            )
        )
    await begin(ann, walled, cy)
    await finish(ann, walled, cy)
    await kill(ann)
    await walled.sees(Party, lambda party: party.host == cy.key and not party.host_is_away)
    await get_ready(cy, walled)
    await begin(cy, walled)
    await finish(cy, walled)
    [ann] = people("ann")
    assert ann.profile.interrupted_party()
    ann.submit(Rejoin())
    party = await ann.sees(Party, lambda party: party.host == cy.key and len(party.results) == 2)
    assert standings(party) == standings(cy.last(Party))
    assert ({one.name: one.badge for one in party.guests}, party.lobby.passcode) == (
        {"ann": 0, "walled": 1, "cy": 2},
        "rope",
    )
    assert all(party.host != walled.key for party in walled.all(Party))


async def test_a_host_that_leaves_hands_over_and_the_stage_follows(people):
    ann, bo, stage = people("ann", "bo", "stage")
    await gather(ann, bo)
    await stage.join(ann, stage=True)
    ann.submit(Close())
    party = await stage.sees(Party, lambda party: party.host == bo.key and party.station(stage.key).stage)
    assert names(party) == ["bo"]
    assert ann.profile.interrupted_party() is None
    bo.submit(Close())
    assert (await stage.sees(Closed)).reason.code is LobbyEnded.OPENER_LEFT


async def test_a_stage_that_restarts_finds_the_party_though_its_invitation_names_a_host_that_has_gone(people):
    ann, bo, stage = people("ann", "bo", "stage")
    await gather(ann, bo)
    await stage.join(ann, stage=True)
    await kill(stage)
    await kill(ann)
    await bo.sees(Party, lambda party: party.host == bo.key)
    [stage] = people("stage")
    stage.submit(Join(ann.last(Lobby).invitation, "stage", stage=True))
    await stage.sees(Party, lambda party: party.host == bo.key and not party.host_is_away)


async def test_a_stage_whose_party_is_gone_goes_back_to_looking_for_one(people, monkeypatch):
    monkeypatch.setattr("p2p.rooms.party.follower._LOST_SECONDS", 0.2)
    ann, stage = people("ann", "stage")
    await gather(ann)
    await stage.join(ann, stage=True)
    await kill(ann)
    assert (await stage.sees(Closed)).reason.code is LobbyEnded.OPENER_LEFT


async def test_a_guest_that_came_for_one_game_gives_up_on_a_host_that_was_killed(people, monkeypatch):
    monkeypatch.setattr("p2p.rooms.party.follower._HOPE_SECONDS", 0.2)
    ann, plain = people("ann", "plain")
    await gather(ann)
    await plain.join(ann)
    await kill(ann)
    assert (await plain.sees(Closed)).reason.code is LobbyEnded.OPENER_LEFT


async def test_players_who_cannot_reach_each_other_are_not_started(people):
    ann, *walled = people("ann", "bo", "cy")
    await gather(ann)
    for one in walled:
        one.client.mesh._listener._answer = lambda link: until(link.abort)
        await one.join(ann, stay=True)
    ann.submit(SitOut())
    ann.submit(Start())
    assert ann.last(Trouble).reason.code is NoStart.WALLED


async def test_without_spectators_whoever_sits_out_sees_only_the_result(people):
    ann, bo, cy, stranger = people("ann", "bo", "cy", "stranger")
    await gather(ann, bo, cy, spectators=False)
    assert (await stranger.join(ann, watch=True)).reason.code is TurnedAway.NO_SPECTATORS
    ann.submit(SitOut())
    ann.submit(Start())
    for one in (bo, cy):
        await one.sees(Table)
    await finish(bo, cy)
    assert standings(await ann.sees(Party, lambda party: party.results)) == standings(bo.last(Party))
    assert not ann.all(Table)


async def test_a_host_that_is_dropped_in_a_game_is_replaced_and_later_learns_the_result(people):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy)
    await begin(ann, bo, cy)
    await until(lambda: all(one.last(Table).awaited for one in (ann, bo, cy)))
    await kill(ann)
    for one in (bo, cy):
        await one.sees(Table, lambda table: table.absence.away == {0})
        one.submit(PlayOnWithout(frozenset({0})))
    await finish(bo, cy)
    await get_ready(bo, cy)
    second = await begin(bo, cy)
    [ann] = people("ann")
    ann.submit(Rejoin())
    await ann.sees(Table, lambda table: table.id == second.id)
    assert standings(await ann.sees(Party, lambda party: party.results)) == standings(cy.last(Party))


async def test_a_guest_whose_link_breaks_is_back_in_her_place(people):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy)
    seen = len(ann.all(Party))
    for link in bo.client.mesh._all_links():
        link.abort()
    await until(lambda: any(party.station(bo.key).away for party in ann.all(Party)[seen:]))
    await ann.sees(Party, lambda party: not party.station(bo.key).away)
    assert (await begin(ann, cy, bo)).me == 1
    assert not bo.all(Closed)


@pytest.mark.parametrize("how", ["list", "resume"])
async def test_a_machine_killed_at_its_locked_table_gets_its_seat_back_without_the_passcode(people, how):
    ann, bo = people("ann", "bo")
    await gather(ann, bo, passcode="rope")
    table = await begin(ann, bo)
    await kill(bo)
    [bo] = people("bo")
    if how == "list":
        bo.submit(Browse())
        [listing] = (await bo.sees(Tables, lambda found: found.tables)).tables
        assert (listing.mine, listing.locked, listing.started) == (True, True, True)
        bo.submit(Join(listing, "bo", stay=True))
    else:
        bo.submit(Resume(table.id, stay=True))
    assert (await bo.sees(Table)).mine == (1,)
    await finish(ann, bo)
    assert names(bo.last(Party)) == ["ann", "bo"]


async def test_a_machine_that_resumes_the_table_alone_still_plays_and_chats(people):
    ann, bo = people("ann", "bo")
    await gather(ann, bo)
    table = await begin(ann, bo)
    await kill(ann)
    [ann] = people("ann")
    ann.submit(Resume(table.id))
    await until(lambda: ann.client.core.caught_up)
    ann.submit(Say("back"))
    assert (await bo.sees(Chat)).name == "ann"
    ann.submit(Leave())
    assert (await bo.finished()).verdict is Verdict.FAIR


async def test_a_program_that_knows_no_parties_is_told_nothing_new_and_is_brought_along(people):
    ann, plain, late = people("ann", "plain", "late")
    await gather(ann, seats=(Sit("ann"), *(Sit(f"ann {number}") for number in range(4))))
    await plain.join(ann)
    assert (await late.join(ann)).reason.code is TurnedAway.FULL
    await begin(ann, plain)
    assert (await late.join(ann)).reason.code is TurnedAway.STARTED
    plain.submit(GiveUp(5))
    await finish(ann)
    await plain.finished()
    plain.updates.clear()
    await get_ready(ann)
    assert (await plain.sees(Lobby)).me == 1
    assert not plain.all(Party)


@pytest.mark.parametrize("host_cheats", [False, True], ids=["guest", "host"])
async def test_a_cheat_is_not_brought_along(people, monkeypatch, host_cheats):
    everybody = people("ann", "bo", "cy")
    peer = 0 if host_cheats else 2
    cheat, (host, other) = everybody[peer], everybody[1:] if host_cheats else everybody[:2]
    honest, values = PeerSecrets.die_value, (bytes([number]) * 32 for number in range(256))
    monkeypatch.setattr(
        PeerSecrets, "die_value", lambda me, *roll: next(values) if me.peer == peer else honest(me, *roll)
    )
    monkeypatch.setattr("p2p.core.tasks.dice.RollDice.check", _lenient_on(cheat))
    await gather(*everybody)
    everybody[0].submit(Start())
    await other.sees(Party, lambda party: party.host == host.key and names(party) == [host.name, other.name])
    await get_ready(host, other)
    assert (await cheat.join(host, stay=True)).reason.code is TurnedAway.REMOVED


async def test_leaving_a_game_leads_to_the_lobby_and_the_evening_ends_for_all(people):
    ann, bo = people("ann", "bo")
    await gather(ann, bo)
    await begin(ann, bo)
    ann.submit(RemoveGuest(bo.key))
    assert ann.last(Trouble).reason.code is NotNow.NOT_HERE
    bo.updates.clear()
    await until(lambda: bo.client.core.caught_up)
    bo.submit(Leave())
    await bo.sees(Lobby)
    await ann.sees(Party, lambda party: not party.playing)
    bo.submit(EndParty())
    assert bo.last(Trouble).reason.code is NotNow.OPENER_ONLY
    ann.submit(EndParty())
    await bo.sees(Party, lambda party: party.ended and party.results)
    ann.submit(Close())
    assert (await bo.sees(Party, lambda party: party.host_is_away)).host == ann.key
    assert not bo.all(Closed)


async def test_a_start_that_is_called_off_leaves_no_table_and_the_next_one_works(people, monkeypatch):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy)
    with monkeypatch.context() as patch:
        patch.setattr(Keeper, "assent", lambda *_: None)
        ann.submit(Start())
        await until(bo.profile.tables)
        nonce = bo.last(Party).lobby.charter.peers[1].nonce
        cy.submit(Close())
        await until(lambda: not bo.profile.tables())
    assert ann.last(Trouble).reason.code is NoStart.CALLED_OFF
    assert (await begin(ann, bo)).charter.peers[1].nonce != nonce


async def test_a_guest_signs_for_nothing_that_she_did_not_ask_for(people, monkeypatch):
    ann, bo = people("ann", "bo")
    await gather(ann, bo)
    roll, heard = ann.client._room.roll, []
    monkeypatch.setattr(Keeper, "assent", lambda keeper, key, signature: heard.append(Assent(signature)))
    said = roll.members[1].said
    fool = replace(roll.members[1], said=replace(said, people=(replace(said.people[0], name="Fool"),)))
    for serial, members in enumerate(((roll.members[0], fool), roll.members), 1000):
        forged = replace(roll, members=members, starting=True)
        forged = replace(forged, proposed=table_id(wire.encode(draw_up(forged))))
        ann.client.mesh.send(bo.key, Tidings(serial, forged, True))
        await bo.sees(Party, lambda party, forged=forged: party.lobby.charter == draw_up(forged))
    await until(lambda: heard)
    assert [saved.players for saved in bo.profile.tables()] == [("ann", "bo")]
    ann.client.mesh.send(bo.key, Tidings(2000, replace(roll, marks=()), True))
    assert (await bo.sees(Closed)).reason.code is BadRoll.MUDDLED


async def test_a_guest_cannot_take_the_party_from_a_host_that_most_follow(people):
    ann, bo, cy = people("ann", "bo", "cy")
    await gather(ann, bo, cy)
    claim = replace(bo.client._room.roll, host=bo.key, games=(bytes(32),))
    bo.client.mesh.send(ann.key, Tidings(1000, claim, True))
    bo.submit(Say("mine now"))
    await cy.sees(Chat)
    ann.submit(Amend(Terms("still ann’s", "brothers")))
    assert (await cy.sees(Party, lambda party: "still" in party.lobby.charter.terms.name)).host == ann.key


async def test_playing_again_after_a_game_against_bots_opens_a_party(machine):
    ann = machine("ann")
    ann.submit(
        Open(
            Terms("t", "brothers", (("bars", "1"),)),
            (Sit("ann"), Sit("b", Level.RANDOM)),
            at_once=True,
            stay=True,
        )
    )
    await ann.finished()
    ann.submit(PlayAgain())
    assert names(await ann.sees(Party)) == ["ann", "b"]
