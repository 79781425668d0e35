"""Invitations, names and addresses in the window, and records under any name."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from p2p.intents import Seek
from tests.gui.driving import click, fill, find, press, reads, until
from tests.gui.players import Key, open_table, seated, table


def join(guest, typed):
    fill(guest, "Address", typed)
    press(guest, Key.Key_Return)


def test_a_copied_invitation_seats_a_guest_and_a_cut_one_can_be_mended(open_window):
    host, guest = open_window("Kim"), open_window("Sam")
    open_table(host, "Tunnel")
    click(host, "Copy the invitation")
    invitation = QGuiApplication.clipboard().text()
    click(guest, "Join by address")
    join(guest, invitation[:-5])
    until(lambda: "cut short" in reads(guest))
    assert find(guest, "Address").text() == invitation[:-5]
    join(guest, f"Come along: {invitation}!")
    seated(host, 2)


def test_a_name_seats_a_guest_and_an_absence_offers_addresses(open_window, monkeypatch):
    monkeypatch.setattr("p2p.net.search._NAME_SECONDS", 30)
    host, guest = open_window("Kim"), open_window("Sam")
    open_table(host, "Kim’s table")
    click(guest, "Join by address")
    join(guest, "kim's table")
    seated(host, 2)
    click(host, "Start the game")
    theirs = table(guest).table.addresses[0]
    guest.shut_down()
    click(host, "Find them by address")
    assert table(host).table.addresses[0] in reads(host)
    fill(host, "Their address", "127.0.0.300")
    click(host, "Try it")
    assert "is not an address" in reads(host)
    fill(host, "Their address", theirs)
    asked = []
    table(host).asked.connect(asked.append)
    click(host, "Try it")
    assert asked == [Seek(theirs)]


def test_the_open_dialog_lists_every_file(open_window):
    window = open_window()
    click(window, "Past games")
    click(window, "Open a record…")
    dialog = until(lambda: window.findChild(QFileDialog))
    assert dialog.nameFilters()[0].endswith("(*)")
    dialog.reject()
