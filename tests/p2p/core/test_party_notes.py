"""What a record keeps for a party: who played a seat, the timer, and games that go on from another."""

import pytest
from msgspec.structs import replace

from bots.bot import Level, random_move
from p2p import wire
from p2p.charter import decode_charter
from p2p.core.secrets import PeerSecrets
from p2p.core.statements import read, sign
from p2p.core.table import TableCore
from p2p.core.tasks.dice import RollDice
from p2p.core.tasks.moves import MakeMoves, NotedBody, NotedMove
from p2p.core.tasks.retell import RetellBody
from p2p.core.tasks.task import Foul
from p2p.messages import SeatWish
from p2p.record import Record
from p2p.rooms.seating import ids_of
from p2p.rooms.sequel import begin_sequel
from p2p.updates import Person, Verdict
from p2p.verify import verify
from rules.phrases import Refusal
from tests.p2p.core.larder import Keep
from tests.p2p.core.machines import identity
from tests.p2p.core.party import Party, at
from tests.p2p.core.test_cheats import brothers_with_an_empty_window
from tests.p2p.core.test_drops import paused
from tests.p2p.core.test_results import hold_all

KIM, BOT = Person(b"k" * 16, "Kim"), Person(b"b" * 16, "Kim", Level.CASUAL)


def choice(step=0):
    """An automatic answer carries no note."""
    return lambda node: at(MakeMoves, step)(node) and not node.task.decide.automatic


def test_the_record_says_who_played_a_seat_from_which_move():
    party = Party(2, draws=12)
    party.hold(1, choice())
    first = party[1].position.step + 1
    party[1].core.lend(1, KIM)
    party.hold(1, choice(first + 10))
    second = party[1].position.step + 1
    party[1].core.lend(1, BOT)
    takeovers = party.release().assert_fair().takeovers
    assert [(one.seat, one.person, one.step) for one in takeovers] == [(1, KIM, first), (1, BOT, second)]


def test_protocol_1_is_sent_no_note_and_no_wish():
    party = paused(2, protocol=1)
    for machine in party.machines:
        machine.core.lend(machine.number, KIM)
        machine.core.wish_for_timer(30)
    table = party.release().assert_fair()
    assert (table.takeovers, table.timer) == ((), 0)


def test_a_name_that_cannot_be_shown_is_a_foul_in_a_note():
    party = Party(3)
    cheat = party.hold(2, at(MakeMoves))
    note = NotedMove(wire.encode((Keep(),)), (), False, Person(bytes(16), "\x1b[31m"))
    party.assert_caught(cheat, NotedBody((note,)), Foul.MALFORMED)


def test_a_timer_holds_once_all_wish_for_it_and_its_moves_are_marked():
    party = Party(3)
    mover = party.hold(2, at(MakeMoves))
    for number, seconds, agreed in ((0, 30, 0), (1, 30, 0), (2, 60, 0), (2, 30, 30)):
        party[number].core.wish_for_timer(seconds)
        assert {one.core.table((), party.now).timer for one in party.run().machines} == {agreed}
    step, mover.core.holds = mover.position.step + 1, None
    view = mover.core.view(2)
    mover.core.play(2, view.state, mover.choose(view), timed=True)
    table = party.wait().assert_fair()
    assert table.timer == 30
    assert [(frame.step, frame.timed) for frame in table.frames if frame.timed] == [(step, {2})]


def people_of(key, seats):
    return ids_of(key, [SeatWish(*seat) for seat in seats])


def test_people_keep_their_ids_and_equal_names_have_their_own():
    mine, other = identity(0).key, identity(1).key
    ids = people_of(mine, [("Kim", Level.CASUAL), ("Kim", None), ("Kim", None), ("Kim", None), ("Sam", None)])
    assert len({*ids, *people_of(other, [("Kim", None)])}) == 6
    assert people_of(mine, [("Kimberly", None), ("Sam", None)]) == (ids[1], ids[4])


def sequel_of(machine):
    known = machine.core.view(machine.number).faces
    stored = begin_sequel(identity(machine.number), machine.best, [machine.number], known, Level.CASUAL)
    player = PeerSecrets(0, identity(machine.number), stored.seed)
    return TableCore(stored.founding, player, 0.0, stored.rows), known


@pytest.mark.parametrize(
    ("game", "options", "step"),
    [
        ("larder", {}, 1),
        ("larder", {}, 3),
        ("larder", {"cards": 2, "draws": 12}, 30),
        ("brothers", {"bars": 4}, 12),
        ("left-behind", {"rounds": 1}, 6),
        ("colditz", {"rounds": 4}, 25),
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_one_machine_plays_any_game_on_from_a_head_to_a_fair_end(game, options, step, version):
    party = Party(3, game=game, protocol=version, **options)
    if step > 20:
        hold_all(party, lambda node: node.position.step >= step // 2).drop(2)
    machine = hold_all(party, lambda node: node.position.step >= step)[1]
    core, known = sequel_of(machine)
    assert core.shown.last.position.state == machine.position.state
    assert core.view(1).faces.items() >= known.items()
    while core.shown.verdict is Verdict.UNFINISHED:
        core.advance(0.0)
        for seat in core.to_move():
            view = core.view(seat)
            core.play(seat, view.state, random_move(machine.position.game, view, machine.chance))
    table = verify(Record.of(core.ledger).to_bytes()).table
    origin = table.charter.particulars.origin
    assert (table.verdict, origin.table, origin.head) == (
        Verdict.FAIR,
        machine.position.table,
        machine.position.head,
    )
    assert [seat.bot for seat in table.charter.seats] == [Level.CASUAL, None, Level.CASUAL]


def test_unseen_cards_are_dealt_afresh_but_fit_what_was_proved():
    party, _, window = brothers_with_an_empty_window(owner=0)
    machine = hold_all(party, at(RollDice, party[0].position.step + 1))[1]
    [own] = machine.core.view(1).faces.values()
    dealt = {card for _ in range(40) for card in sequel_of(machine)[0].view(2).faces.values()}
    assert dealt == set(range(6)) - {own, window}


def test_a_retelling_that_the_rules_do_not_allow_is_a_foul():
    machine = paused(2, step=8)[0]
    record = Record.of(sequel_of(machine)[0].ledger)
    for number, (signed,) in enumerate(record.steps[1:-1], 1):
        for body in (
            RetellBody((), (6,), ()),
            RetellBody((wire.encode((Keep(),) * 2),), (), ()),
            RetellBody((), (), (2,)),
        ):
            forged = sign(identity(0), replace(read(signed), body=wire.encode(body)))
            steps = (*record.steps[:number], (forged,))
            assert verify(replace(record, steps=steps).to_bytes()).verdict is Verdict.CHEATED


def test_several_machines_cannot_start_from_a_told_position():
    machine = paused(2)[0]
    charter = decode_charter(sequel_of(machine)[0].ledger.log.founding.charter)
    old = machine.position.charter
    with pytest.raises(Refusal, match="single machine"):
        replace(charter, peers=old.peers, seats=old.seats).opening()
