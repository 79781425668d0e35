"""People who come and go, in real windows."""

import pytest

from gui.sound import Sound, Speaker
from gui.table import clock, offers
from tests.gui.driving import click, controls, find, reads, until
from tests.gui.players import may_move, move_by_mouse, next_to_move, open_table, seated, table


@pytest.fixture
def pair(open_window):
    """The one whose turn it is, and the one who waits, at a table with a bot."""
    host, guest = open_window("Kim"), open_window("Lee")
    open_table(host, "Sofa", bars=40)
    click(guest, "Join", "Sofa")
    click(host, "Add a bot")
    seated(guest, 3)
    start(host, guest)
    mover = next_to_move(host, guest)
    waiter = guest if mover is host else host
    until(lambda: table(waiter).table.awaited == table(mover).table.to_move)
    return mover, waiter


def start(host, *guests):
    click(host, "Start the game")


def name(window):
    return window.settings.name


def let_pass(monkeypatch, window, seconds):
    since = table(window).table.awaited_since
    for module in (clock, offers):
        monkeypatch.setattr(module, "monotonic", lambda: since + seconds)
    table(window).director.tap(None)


def test_who_waits_sees_the_clock_and_can_nudge_and_call_for_a_stand_in(pair, monkeypatch):
    (mover, waiter), sounds = pair, []
    monkeypatch.setattr(Speaker, "play", lambda _, sound: sounds.append(sound))
    let_pass(monkeypatch, waiter, 5.5)
    find(waiter, "5 seconds so far")
    assert not controls(waiter, f"Nudge {name(mover)}")

    let_pass(monkeypatch, waiter, 45)
    click(waiter, f"Nudge {name(mover)}")
    until(lambda: f"{name(waiter)} sends a nudge." in reads(mover))
    assert sounds == [Sound.NUDGE]

    click(waiter, "Call for a stand-in")
    click(waiter, "Call for a stand-in")
    until(lambda: "are you there?" in reads(mover))
    click(mover, "I am here")
    until(lambda: not table(waiter).table.stand_in_calls and not table(mover).table.stand_in_calls)
    assert may_move(mover)


def test_a_stand_in_is_marked_and_gives_the_seat_back(pair):
    mover, waiter = pair
    click(mover, "Breaks and timers")
    click(mover, "Back soon")
    until(lambda: f"A stand-in moves for {name(mover)}." in reads(waiter))
    click(mover, "I am back")
    until(lambda: not table(waiter).table.stand_ins)
    while next_to_move(mover, waiter) is waiter:
        move_by_mouse(waiter)


def test_a_timer_is_agreed_in_mid_game_and_a_pause_stops_it(pair):
    mover, waiter = pair
    click(waiter, "Breaks and timers")
    click(waiter, "A timer of 120 seconds a turn")
    find(mover, "Agree")
    click(mover, "Agree")
    until(lambda: all((one := table(each).director.screen.status.clock) and one.deadline for each in pair))

    click(waiter, "Breaks and timers")
    click(waiter, "Pause the game")
    until(lambda: f"{name(waiter)} has paused the game." in reads(mover))
    dial = table(mover).prompt.dial
    assert dial.seconds == dial.seconds > 0
    click(mover, "Go on")
    until(lambda: not table(waiter).table.paused)


def test_a_resignation_out_of_turn_shows_at_once(pair):
    mover, waiter = pair
    click(waiter, "Resign")
    click(waiter, "Resign")
    find(mover, f"{name(waiter)}, Resigning")
    assert may_move(mover)


def test_a_latecomer_takes_over_a_bots_seat_in_her_own_window(pair, open_window):
    host = next(one for one in pair if name(one) == "Kim")
    late = open_window("Ada")
    click(late, "Watch", "Sofa")
    find(late, "Play as Rusty")
    click(late, "Play as Rusty")
    assert "kept on the machine of Kim" in reads(late)
    click(late, "Play as Rusty")
    find(host, "Lend the seat")
    click(host, "Lend the seat")
    while (window := next_to_move(late, *pair)) is not late:
        move_by_mouse(window)
    move_by_mouse(late)
    for window in pair:
        until(lambda window=window: "Ada takes over the seat of Rusty." in reads(window))
        find(window, "Ada, Seat lent by Kim")
        assert table(window).table.faces.keys().isdisjoint(table(late).table.mine)

    click(host, "Breaks and timers")
    click(host, "Take back the seat of Ada")
    click(host, "Take back the seat of Ada")
    until(lambda: not table(late).table.mine)
