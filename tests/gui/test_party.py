"""The party in real windows."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QComboBox, QFileDialog, QLabel

from gui.art.pieces import paint_badge
from p2p import limits
from p2p.intents import GiveUp
from p2p.rooms.party.circle import Circle
from p2p.rooms.party.herald import Herald
from p2p.store.party import kept_party
from p2p.verify import verify_file
from tests.gui.driving import click, controls, fill, find, front, pause, pick_file, reads, until
from tests.gui.players import choose_game, lobby, open_table, seated, set_term, table


def gather(open_window, *names, passcode=""):
    host, *guests = windows = [open_window(name, folder=name) for name in names]
    open_table(host, "Friday")
    if passcode:
        fill(host, "Passcode", passcode)
    for count, guest in enumerate(guests, 2):
        until(lambda: lobby(host).lobby.passcode == passcode)
        click(guest, "Join", "Friday")
        if passcode:
            set_term(guest, "Passcode", passcode.swapcase())
        seated(guest, count)
    seated(host, len(names))
    return windows


def play_briefly(host, *others):
    click(host, "Start the game")
    for window in (host, *others):
        for seat in table(window).table.mine:
            window.room.asked.emit(GiveUp(seat))
    for window in (host, *others):
        until(lambda window=window: table(window).director.ended and not window.party.playing)


def test_a_passcode_holds_as_it_is_typed_and_stays_readable_for_the_next_game(open_window):
    host, guest = gather(open_window, "Kim", "Sam", passcode="Rope")
    assert "This machine’s address" in reads(host) and "Kim’s address" in reads(guest)
    play_briefly(host, guest)
    click(guest, "Play again")
    click(host, "Play again")
    for window in (host, guest):
        lobby(window)
        assert "Passcode: Rope" in reads(window) and "Sam has arrived." in reads(host)
    assert find(host, "Passcode").text() == "Rope"
    assert not controls(guest, "Start the game")


def test_the_next_game_closes_no_ending_replay_or_save_dialog(open_window, tmp_path):
    host, keen, looker, replayer, saver = windows = gather(open_window, "Kim", "Sam", "Bo", "Cy", "Di")
    play_briefly(*windows)
    first = table(host).table.id
    click(replayer, "Replay")
    click(saver, "Save the record")
    dialog = until(lambda: saver.findChild(QFileDialog))
    for window in (host, keen):
        click(window, "Play again")
    lobby(keen)
    click(keen, "I am ready")
    until(lambda: "Waiting for Bo, Cy and Di to be ready." in reads(host))
    click(host, "Start the game")
    click(host, "Start")

    until(lambda: all("The next game has begun." in reads(one) for one in (looker, replayer, saver)))
    assert table(keen).table.charter.names == ("Kim", "Sam")
    assert {table(one).table.id for one in (looker, replayer, saver)} == {first}
    assert replayer.replay and dialog.isVisible()
    pick_file(saver, tmp_path / "first")
    click(saver, "OK")
    assert verify_file(tmp_path / "first.curtains").table.id == first
    click(looker, "Play again")
    until(lambda: table(looker).table.id == table(host).table.id)


def test_a_change_of_game_leaves_a_guests_rules_open(open_window):
    host, guest = gather(open_window, "Kim", "Sam")
    click(guest, "Rules")
    book = front(guest)
    choose_game(host, "No Man Left Behind")
    until(lambda: lobby(guest).lobby.charter.terms.game == "left-behind")
    assert front(guest) is book is not guest


@pytest.mark.parametrize("way", ["Go back", "Back to my seat"])
def test_after_a_crash_ones_own_locked_table_offers_the_seat_back(open_window, monkeypatch, way):
    host, guest = gather(open_window, "Kim", "Sam", passcode="rope")
    click(host, "Start the game")
    table(guest)
    with monkeypatch.context() as crash:
        crash.setattr(Herald, "keep", lambda *args, **kwargs: None)
        crash.setattr(Circle, "broadcast", lambda *args, **kwargs: None)
        guest.shut_down()
    guest = open_window(None, folder="Sam")
    if way != "Go back":
        click(guest, "Cancel")
    click(guest, way)
    assert table(guest).table.mine == (1,)


def test_the_party_is_one_sheet_away_in_a_game_and_the_evening_ends_on_a_podium(open_window):
    host, guest = gather(open_window, "Kim", "Sam", passcode="rope")
    play_briefly(host, guest)
    click(guest, "The party")
    assert (
        "Passcode: rope" in reads(guest)
        and controls(guest, "Standings")
        and controls(guest, "Copy the invitation")
    )
    click(guest, "Back to the lobby")
    click(host, "Play again")
    click(host, "End the evening")
    click(host, "Show the podium")
    find(guest, f"{until(lambda: guest.party.standings.people)[0].name} wins the evening!")


def test_the_host_is_asked_before_leaving_and_a_guest_takes_over(open_window, tmp_path):
    host, guest = gather(open_window, "Kim", "Sam")
    until(lambda: (kept := kept_party(tmp_path / "Sam")) and all(one.reachable for one in kept.roll.members))
    click(host, "Leave the table")
    click(host, "Leave")
    until(lambda: "Kim has left." in reads(guest) and "Sam is the host now." in reads(guest))
    find(guest, "Table name")


@pytest.mark.parametrize("size", [(1280, 720), (910, 480)])
def test_long_names_and_choices_are_shown_whole(open_window, size):
    name = "Maximiliane von Hohenzollern-Sig"
    window = open_window(name, size=size)
    open_table(window, "Friday")
    for game in ("Convict Brothers", "Escape from Colditz", "No Man Left Behind"):
        choose_game(window, game)
        until(lambda game=game: game in reads(window))
        pause(20)
        [label] = [
            one for one in lobby(window).findChildren(QLabel) if one.text() == name and one.isVisible()
        ]
        assert label.wordWrap()
        until(lambda label=label: label.height() >= label.heightForWidth(label.width()))
        for chooser in (one for one in window.findChildren(QComboBox) if one.isVisible()):
            choices = list(map(chooser.itemText, range(chooser.count())))
            assert [chooser.shown(text)[1] for text in choices] == choices


def test_no_two_badges_of_the_largest_party_look_alike(qapp):
    def pixels(badge):
        image = QImage(24, 24, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint_badge(painter, QRectF(0, 0, 24, 24), badge)
        return bytes(image.constBits())

    assert len(set(map(pixels, range(limits.PARTY_PEOPLE)))) == limits.PARTY_PEOPLE
