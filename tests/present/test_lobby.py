"""What a lobby says and offers to each kind of viewer."""

from dataclasses import replace

from bots.bot import Level
from p2p.charter import Charter, Peer, SeatPlan, Terms, fingerprint
from p2p.intents import ChooseRole, Ready, SitOut, Stand, Start
from p2p.standings import Standings
from p2p.updates import Device, Guest, Lobby, Party, Station
from present.arrivals import announcements
from present.fingerprint import in_words, table_words
from present.lobby import lobby_view, party_at

KIM, SAM = b"k" * 32, b"s" * 32
SEATS = (SeatPlan("Kim", 0), SeatPlan("Sam", 1), SeatPlan("Rusty", 1, Level.CASUAL))
CHARTER = Charter(
    1, 1, bytes(16), Terms("Friday", "colditz"), (Peer(KIM, bytes(16)), Peer(SAM, bytes(16))), SEATS
)
LOBBY = Lobby(
    CHARTER, 0, fingerprint(b"table"), (), None, ("10.0.0.1:1", "[fd00::1]:1"), True, "invite", "Rope"
)
GUESTS = (
    Guest(b"kim", "Kim", 0, KIM, ready=False, seat=0, is_owner=True),
    Guest(b"pia", "Pia", 3, KIM, Device.PHONE, ready=False, seat=1),
    Guest(b"sam", "Sam", 1, SAM, seat=2, is_owner=True),
    Guest(b"bo", "Bo", 2, SAM, sits_out=True),
)
PARTY = Party(b"party", KIM, KIM, LOBBY, (Station(KIM, "Kim"), Station(SAM, "Sam")), GUESTS, Standings())


def offers(view):
    rows = (*view.playing, *view.bench)
    own = (offer for row in rows for offer in (row.bench, row.removal, *dict(row.roles).values()))
    return [offer.intent for offer in (view.main, view.second_thoughts, view.end, view.leave, *own) if offer]


def test_the_host_is_asked_before_starting_without_somebody():
    view = lobby_view(PARTY)
    assert view.status == "Waiting for Pia to be ready."
    assert (view.main.intent, "Pia" in view.main.question.text) == (Start(anyway=True), True)
    assert [(row.name, row.state) for row in view.bench] == [("Bo", "Taking a break")]


def test_a_phone_at_the_hosts_machine_may_speak_for_itself_alone():
    view = lobby_view(PARTY, b"pia")
    assert {Ready(True, b"pia"), SitOut(True, b"pia")} <= set(offers(view))
    assert {intent.person for intent in offers(view)} == {b"pia"}
    assert (view.sets_terms, view.may_add_bots, view.door.title) == (False, False, "Kim’s address")


def test_a_spectator_is_offered_nothing_and_still_sees_how_to_get_in():
    view = lobby_view(PARTY, spectator=True)
    assert offers(view) == []
    assert (view.door.addresses, view.door.lock) == (("10.0.0.1:1",), "Passcode: Rope")


def test_a_single_tables_lobby_offers_only_what_it_understands():
    view = lobby_view(party_at(replace(LOBBY, me=1), SAM))
    assert {Stand(1), Stand(2), ChooseRole(2, "escape")} <= set(offers(view))
    assert not any(isinstance(intent, Ready | SitOut | Start) for intent in offers(view))


def test_comings_and_goings_are_announced_by_name():
    before = replace(PARTY, me=b"tv", guests=GUESTS[:3])
    stations = (Station(KIM, "Kim", away=True), PARTY.stations[1], Station(b"tv", "x", stage=True))
    after = replace(before, host=SAM, stations=stations, guests=(GUESTS[0], *GUESTS[2:]))
    assert announcements(None, after) == announcements(after, after) == ()
    assert announcements(before, after) == (
        "Kim is out of reach.",
        "The stage has arrived.",
        "Bo has arrived.",
        "Pia has left.",
        "Sam is the host now.",
    )


def test_the_words_of_a_fingerprint_carry_forty_bits():
    assert len({in_words(f"{byte:02x}") for byte in range(256)}) == 256
    assert len(table_words(b"table").split()) == 5
    assert table_words(b"table") == lobby_view(PARTY).door.fingerprint
