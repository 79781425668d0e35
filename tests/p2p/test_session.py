import asyncio
import logging

import pytest

from bots.bot import Level
from crypto import dice
from p2p.admission import TurnedAway
from p2p.audit import raw_values
from p2p.client import Bug
from p2p.core.drops import Gone
from p2p.core.secrets import PeerSecrets
from p2p.intents import Close, GiveUp, Leave, Play, PlayAgain, PlayOnWithout, Resume, Sit, Start
from p2p.updates import Checked, Closed, Lobby, Table, Trouble, Verdict
from p2p.verify import verify
from rules.brothers.state import CAP, DIE, BreakOut
from rules.play import BadMove
from tests.p2p.machines import start_game, until

ENOUGH_BARS = "11"
"""Two turns can free nobody."""


@pytest.fixture
def no_caps(monkeypatch):
    """Every seat gets to move in the first round, so a test can count on the game waiting for a person."""
    roll = dice.roll

    def roll_no_cap(table, counter, values, asked):
        shown = roll(table, counter, values, asked)
        return tuple(
            1 if die is DIE and face == CAP else face for die, face in zip(asked, shown, strict=True)
        )

    monkeypatch.setattr(dice, "roll", roll_no_cap)


@pytest.fixture
def quick_absence(monkeypatch):
    monkeypatch.setattr("p2p.core.presence.AWAY_SECONDS", 1.5)
    monkeypatch.setattr("p2p.core.presence.Presence.away.__defaults__", (1.5,))
    monkeypatch.setattr("p2p.core.table.HEARTBEAT_SECONDS", 0.2)


async def test_three_machines_and_a_late_spectator_end_on_the_same_fair_record(machine, no_caps):
    host, second, person, watcher = (
        machine("host"),
        machine("second"),
        machine("person", None),
        machine("watcher"),
    )
    await start_game(host, second, person, passcode="rope", bars=ENOUGH_BARS)
    await person.sees(Table, lambda table: table.to_move)
    assert (await watcher.join(second, passcode="rope")).reason.code is TurnedAway.STARTED
    assert (await watcher.join(second, watch=True, passcode="wire")).reason.code is TurnedAway.WRONG_PASSCODE
    assert (await watcher.join(second, watch=True, passcode="rope")).me is None
    person.submit(GiveUp(2))
    everyone = (host, second, person, watcher)
    tables = [await one.finished() for one in everyone]
    assert len({one.record() for one in everyone}) == 1
    assert verify(host.record()).verdict is Verdict.FAIR
    assert host.profile.record(tables[0].id) == host.record()
    assert sorted(tables[3].opened.values()) == list(range(6))
    assert not any(
        table.faces or table.opened for table in watcher.all(Table) if table.verdict is Verdict.UNFINISHED
    )
    assert tables[2].charter.game.places(tables[2].frames[-1].state)[2] == 3


async def test_a_table_can_bar_spectators(machine):
    host, guest, watcher = machine("host", None), machine("guest", None), machine("watcher")
    await start_game(host, guest, spectators=False)
    assert (await watcher.join(guest, watch=True)).reason.code is TurnedAway.NO_SPECTATORS


async def test_a_person_sees_only_their_own_cards_and_cannot_move_out_of_turn(machine):
    players = machine("host", None), machine("guest", None)
    await start_game(*players)
    mover = await until(lambda: next((one for one in players if one.last(Table).to_move), None))
    [other] = set(players) - {mover}
    seat, step, move = mover.first_legal_move()
    assert [set(one.last(Table).faces) for one in players] == [{0}, {1}]
    other.submit(Play(1 - seat, step, move))
    assert other.last(Trouble).reason.code is BadMove.NOT_YOUR_TURN
    mover.submit(Play(seat, step, move))
    table = await other.sees(Table, lambda table: len(table.frames) > step + 1)
    assert table.frames[step + 1].checked is Checked.MOVE
    assert [name for name, _ in raw_values(table.frames[step].contributions[0])] == [
        "value",
        "next_seal",
        "signature",
    ]


async def test_the_turn_timer_moves_for_an_absent_person(machine, no_caps):
    host = machine("host", None)
    await host.open(seats=(Sit("host"), Sit("bot", Level.CASUAL)), machines=1, timer=1)
    waiting = await until(lambda: next((table for table in host.all(Table) if table.to_move), None))
    assert waiting.deadline is not None
    step = waiting.frames[-1].step
    moved = await host.sees(Table, lambda table: len(table.frames) > step + 1)
    assert moved.frames[step + 1].checked in (Checked.MOVE, Checked.CLAIM)


async def test_a_saved_game_is_resumed_by_all_on_new_ports(machine):
    host, guest = machine("host", None), machine("guest", None)
    await start_game(host, guest, bars="4")
    await until(lambda: host.last(Table).to_move or guest.last(Table).to_move)
    table = host.last(Table).id
    host.submit(Close())
    await asyncio.gather(host.stop(), guest.stop())
    assert [(saved.id, saved.resumable) for saved in host.profile.tables()] == [(table, True)]
    again = machine("host"), machine("guest")
    for one in again:
        one.submit(Resume(table))
    assert [(await one.finished()).verdict for one in again] == [Verdict.FAIR] * 2
    assert not host.profile.tables()[0].resumable


async def test_joining_ones_own_started_table_takes_the_seat_again(machine, no_caps):
    host, guest = machine("host"), machine("guest", None)
    await start_game(host, guest, bars="6")
    await guest.sees(Table, lambda table: table.to_move)
    await guest.stop()
    guest = machine("guest")
    assert (await guest.join(host)).me == 1
    assert (await guest.finished()).verdict is Verdict.FAIR


async def test_the_rest_play_on_when_one_leaves(machine, no_caps):
    host, guest, leaver = machine("host"), machine("guest"), machine("leaver", None)
    await start_game(host, guest, leaver, bars=ENOUGH_BARS)
    await leaver.sees(Table, lambda table: table.to_move)
    leaver.submit(Leave())
    [finding] = (await host.finished()).dropped
    assert (finding.peer, finding.reason.code) == (2, Gone.LEFT)
    assert not leaver.profile.tables()[0].resumable


async def test_a_dropped_machine_that_returns_is_told(machine, no_caps, quick_absence):
    host, guest, sleeper = machine("host"), machine("guest"), machine("sleeper", None)
    await start_game(host, guest, sleeper, bars=ENOUGH_BARS)
    table = (await sleeper.sees(Table, lambda table: table.to_move)).id
    await sleeper.stop()
    for one in (host, guest):
        absence = (await one.sees(Table, lambda table: table.absence.away == {2})).absence
        assert (absence.can_play_on, absence.needed) == (True, 2)
        one.submit(PlayOnWithout(absence.away))
    await host.finished()
    stages = [
        (bool(table.dropped), any(frame.checked is Checked.SEALS for frame in table.frames), table.absence)
        for table in host.all(Table)
        if table.owing
    ]
    assert all(absence.indispensable == (dropped and not sealed) for dropped, sealed, absence in stages)
    assert {(False, False), (True, True)} <= {stage[:2] for stage in stages}
    sleeper = machine("sleeper", None)
    sleeper.submit(Resume(table))
    told = await sleeper.sees(Table, lambda table: table.dropped)
    assert (told.dropped[0].peer, told.dropped[0].reason.code, told.to_move) == (told.me, Gone.VOTED_OUT, ())


async def test_play_again_brings_everyone_along(machine):
    host, guest, watcher = machine("host", None), machine("guest", None), machine("watcher", None)
    await start_game(host, guest, passcode="rope")
    await watcher.join(host, watch=True, passcode="rope")
    host.submit(GiveUp(0))
    guest.submit(GiveUp(1))
    for one in (host, guest, watcher):
        await one.finished()
        one.updates.clear()
    guest.submit(PlayAgain())
    lobby = await guest.sees(Lobby, lambda lobby: lobby.watchers and len(lobby.charter.seats) == 2)
    assert (lobby.charter.names, lobby.locked) == (("guest", "host"), True)
    guest.submit(Start())
    assert (await watcher.sees(Table)).charter.names == ("guest", "host")


async def test_a_cheat_is_named_on_every_machine_and_left_out_of_the_next_game(machine, monkeypatch):
    host, guest, cheat = machine("host", None), machine("guest", None), machine("cheat", None)
    honest = PeerSecrets.die_value
    values = (bytes([number]) * 32 for number in range(256))
    monkeypatch.setattr(
        PeerSecrets, "die_value", lambda me, *roll: next(values) if me.peer == 2 else honest(me, *roll)
    )
    monkeypatch.setattr("p2p.core.tasks.dice.RollDice.check", _lenient_on(cheat))
    await start_game(host, guest, cheat)
    for one in (host, guest):
        assert [finding.peer for finding in (await one.finished()).cheats] == [2]
        assert [finding.peer for finding in verify(one.record()).table.cheats] == [2]
        one.updates.clear()
    host.submit(PlayAgain())
    await host.sees(Lobby, lambda lobby: lobby.charter.names == ("host", "guest"))
    assert (await cheat.join(host)).reason.code is TurnedAway.REMOVED


def _lenient_on(cheat):
    """A machine checks its own entry before signing, which a cheat's would not."""
    from p2p.core.tasks.dice import RollDice

    check = RollDice.check

    def lenient(task, author, body):
        core = cheat.client.core
        return body if core and core.ledger.log.best.task is task else check(task, author, body)

    return lenient


async def test_a_bot_that_claims_a_card_it_lacks_is_reported_and_stalls_nothing(machine, monkeypatch):
    def break_out_as_another(view, chance):
        [own] = view.faces.values()
        return (BreakOut((next(window for window in view.state.open_windows if window != own),)),)

    monkeypatch.setattr("p2p.rooms.auto_moves.find_bot", lambda game, level: break_out_as_another)
    host = machine("host")
    await host.open(seats=(Sit("host"), *[Sit("bot", Level.RANDOM)] * 2), machines=1, bars="1")
    assert (await host.finished()).verdict is Verdict.FAIR
    assert host.all(Trouble)[0].error.reason.code is BadMove.FALSE_CLAIM
    host.updates.clear()


async def test_a_bug_of_ours_is_shown_and_logged_and_signs_nothing(machine, monkeypatch, caplog):
    host = machine("host")
    with monkeypatch.context() as buggy, caplog.at_level(logging.ERROR):
        buggy.setattr("p2p.core.tasks.dice.RollDice.write", lambda *_: 1 / 0)
        await host.open(seats=(Sit("host"), Sit("bot", Level.RANDOM)), machines=1)
        assert (await host.sees(Closed)).reason.code is Bug.STOPPED
    assert isinstance(host.last(Trouble).error, ZeroDivisionError)
    assert "ZeroDivisionError" in caplog.text
    host.updates.clear()
    host.submit(Resume(host.profile.tables()[0].id))
    assert (await host.finished()).verdict is Verdict.FAIR
