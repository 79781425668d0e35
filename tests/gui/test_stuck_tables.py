"""Tables that cannot go on, in real windows: calling off, finishing against bots, and machines that stall."""

from tests.gui.driving import click, controls, fill, find, reads, until
from tests.gui.players import (
    lobby,
    may_move,
    move_by_mouse,
    next_to_move,
    open_table,
    play_out,
    seated,
    table,
)


def start(open_window, *names, bars=10):
    host, *guests = windows = [open_window(name, folder=name) for name in names]
    open_table(host, "Stuck", bars)
    for count, guest in enumerate(guests, 2):
        click(guest, "Join by address")
        fill(guest, "Address", lobby(host).lobby.addresses[0])
        click(guest, "Join")
        seated(host, count)
    click(host, "Start the game")
    next_to_move(*windows)
    return windows


def test_the_survivor_finishes_against_a_bot_and_the_other_is_told(open_window):
    kim, sam = start(open_window, "Kim", "Sam", bars=6)
    shared = until(lambda: table(kim).table.faces[0] and table(kim).table)
    sam.shut_down()
    click(kim, "Call it off…")
    click(kim, "Finish against bots")
    until(lambda: table(kim).table.id != shared.id)
    assert table(kim).table.faces == shared.faces
    play_out(kim)
    until(lambda: "This result counts for nothing." in reads(kim))

    sam = open_window("Sam", folder="Sam")
    click(sam, "Resume “Stuck”")
    until(lambda: table(sam).table.closed)
    while until(lambda: table(sam).table.absence.hopeless or may_move(sam)) and may_move(sam):
        move_by_mouse(sam)
    until(lambda: "Kim called the game off" in reads(sam))
    find(sam, "Finish against bots")
    assert not controls(sam, "Resign")


def test_a_player_who_never_moves_is_warned_before_the_others_may_play_on(open_window, monkeypatch):
    windows = start(open_window, "Kim", "Sam", "Lou")
    slow = next_to_move(*windows)
    others = [window for window in windows if window is not slow]
    monkeypatch.setattr("p2p.core.waiting.GRACE_SECONDS", 600)
    monkeypatch.setattr("p2p.core.waiting.WARNING_SECONDS", 1)
    until(lambda: "Move soon, or the others may go on without you." in reads(slow))
    assert not controls(others[0], "Play on without them")
    monkeypatch.setattr("p2p.core.waiting.GRACE_SECONDS", 0)
    for window in others:
        click(window, "Play on without them")
    until(lambda: "This machine has been out of the game" in reads(slow))
