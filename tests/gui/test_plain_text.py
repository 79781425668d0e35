"""Whatever people type stays harmless text, or is refused."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel, QWidget

from p2p import limits
from present.words import name_list, say
from rules.left_behind.words import Told
from rules.phrases import Joined, Who
from tests.gui.driving import click, fill, find, press, reads, until
from tests.gui.players import BROTHERS, Key, lobby, open_table, seated, set_term, table

MARKUP = "<b>K</b><img src=x>&amp;{0}%1"
DANA, OMAR = "דנה", "عمر"


def assert_nothing_is_markup(window):
    window.grab()
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in window.findChildren(QLabel))
    tips = [widget.toolTip() for widget in window.findChildren(QWidget) if "src=x" in widget.toolTip()]
    assert all(MARKUP in QTextDocumentFragment.fromHtml(tip).toPlainText() for tip in tips)
    return tips


def test_markup_in_names_and_chat_is_shown_letter_for_letter(open_window):
    host, guest = open_window(MARKUP), open_window(MARKUP + "!")
    open_table(host, MARKUP)
    click(guest, "Join", MARKUP)
    seated(host, 2)
    set_term(guest, "Chat message", "<h1>hello</h1>")
    until(lambda: f"{MARKUP}!: <h1>hello</h1>" in reads(host))
    click(host, f"Remove {MARKUP}!")
    assert MARKUP in reads(host)
    assert assert_nothing_is_markup(host)
    click(host, "Cancel")
    click(host, "Start the game")
    table(guest)
    until(lambda: "starts, by lot." in reads(guest))
    assert assert_nothing_is_markup(guest)
    click(guest, "Save for later")
    click(guest, "Save and go")
    click(guest, "Past games")
    find(guest, "Save the record")
    assert MARKUP in reads(guest)
    assert_nothing_is_markup(guest)


def from_left_to_right(text, *parts):
    """Whether Qt draws these parts of a line in this order."""
    layout, option = QTextLayout(text), QTextOption()
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(part) + 1)[0] for part in parts]
    return places == sorted(set(places))


@pytest.mark.parametrize("said", ["12 bars", "שלום"])
def test_a_name_written_from_the_right_stays_in_front_of_what_was_said(open_window, said):
    window = open_window(DANA)
    open_table(window, "Mine")
    set_term(window, "Chat message", said)
    line = until(find(window, "Chat").toPlainText)
    assert from_left_to_right(line, DANA, said[:2])
    assert not from_left_to_right(f"{DANA}: {said}", DANA, said[:2])


def test_names_written_from_the_right_keep_their_places_in_a_sentence(qapp):
    assert from_left_to_right(name_list([DANA, OMAR]), DANA, OMAR)
    assert from_left_to_right(say(Joined.AND(most=(DANA, Who(0)), last="Kim"), [OMAR]), DANA, OMAR, "Kim")
    assert say(Told.WINS(seat=Who(0)), ["Zoë 李雷"]) == "Zoë 李雷 wins!"


def test_control_characters_are_refused_with_a_reason(open_window):
    window = open_window("Kim\u202e")
    click(window, "Open a table", BROTHERS)
    assert "Control characters and line breaks are not allowed." in reads(window)
    press(window, Key.Key_Escape)
    fill(window, "Your name", "Kim")
    open_table(window, "Mine")
    until(lambda: lobby(window).lobby.charter.terms.name == "Mine")
    set_term(window, "Table name", "Mi\u202ene")
    assert "Control characters" in reads(window)
    set_term(window, "Chat message", "a\u202eb")
    assert reads(window).count("Control characters") == 2
    assert lobby(window).lobby.charter.terms.name == "Mine"


def test_a_megabyte_is_cut_to_what_fits(open_window):
    window, flood = open_window(""), "x" * 2**20
    fill(window, "Your name", flood)
    open_table(window, flood)
    fill(window, "Chat message", flood)
    press(window, Key.Key_Return)
    until(lambda: "x" * limits.CHAT_CHARACTERS in reads(window))
    charter = lobby(window).lobby.charter
    assert (len(charter.names[0]), len(charter.terms.name)) == (
        limits.NAME_CHARACTERS,
        limits.TABLE_NAME_CHARACTERS,
    )
    assert len(reads(window)) < 2000
