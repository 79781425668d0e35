"""What a screen reader is told. `.ci/desktop` checks that it gets there through AT-SPI."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gui.widgets.tooltips import plain_tip
from present.commentary import in_one_breath
from rules.colditz.cards import CardName
from rules.left_behind.board_file import BUILT_IN, find_board
from tests.gui.colditz import staging as colditz
from tests.gui.colditz.test_secrets import holding
from tests.gui.driving import click, find, pause, press, until
from tests.gui.left_behind import playing as left_behind
from tests.gui.players import BROTHERS, Key, set_term
from tests.gui.staging import stage


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def heard(monkeypatch):
    """Gives what has been announced since it was last asked."""
    said = []
    bridge = SimpleNamespace(
        isActive=lambda: True, updateAccessibility=lambda one: said.append(one.message())
    )
    monkeypatch.setattr("gui.widgets.speech.QAccessible", bridge)

    def since():
        pause(10)
        text, said[:] = " ".join(said), []
        return text

    return since


def exposed(window):
    """What Qt would give a screen reader, of hidden widgets too."""
    faces = map(QAccessible.queryAccessibleInterface, window.findChildren(QWidget))
    kinds = (QAccessible.Text.Name, QAccessible.Text.Description)
    return "\n".join(face.text(kind) for face in faces for kind in kinds)


def test_each_step_of_a_move_is_told_once_with_the_prompt_that_follows(window, heard):
    stage(window, number=2)
    assert heard().endswith("You rolled a 2: first take one bar out of the game.")
    press(window, Key.Key_2)
    taken = "Kim takes a bar from Shifty-eyed Harry out of the game."
    assert heard() == f"{taken} Now move a bar to another window (1 to go)."
    press(window, Key.Key_Backspace)
    assert heard() == "Taken back. You rolled a 2: first take one bar out of the game."
    press(window, Key.Key_2, Key.Key_3, Key.Key_4)
    assert heard().endswith("Confirm your move, or undo it.")
    press(window, Key.Key_Return)
    told = []
    until(lambda: told.append(heard()) or "You rolled a 1" in told[-1])
    assert "Rusty rolls the policeman’s cap" in " ".join(told)
    assert taken not in " ".join(told)


def test_a_brother_is_named_as_ones_own_only_during_a_peek(window, heard):
    board = stage(window, cards=(4, 1, 2))
    QTest.keyClick(window.windowHandle(), Key.Key_F3)
    position = heard()
    assert "5: Neck-mole Tom, 10 bars." in position and "secret" not in position
    before = exposed(window)
    QTest.keyPress(window.focusWidget(), Key.Key_Space)
    assert heard() == "Your secret cards: Neck-mole Tom."
    assert board.cards.accessibleDescription() == "Neck-mole Tom"
    QTest.keyRelease(window.focusWidget(), Key.Key_Space)
    assert not heard()
    assert exposed(window).count("Neck-mole Tom") == before.count("Neck-mole Tom") == 1


def test_the_floor_plan_says_what_its_colours_show(window, heard):
    left_behind.stage(window)
    QTest.keyClick(window.windowHandle(), Key.Key_F3)
    assert "c3, Bunk, Prisoner. a7, Post 1, Guard 1." in heard()
    assert left_behind.square(window, "c2").accessibleDescription() == "You can move here"
    assert not left_behind.square(window, "i9").accessibleDescription()
    press(window, Key.Key_Down, Key.Key_Down, Key.Key_Down)
    assert heard().startswith("c1, ")  # At the edge the focus stays, and would say nothing.


def test_a_square_within_a_guards_reach_says_so(window, heard):
    plan = find_board(BUILT_IN[0].value)
    beside_e3 = next(square for square in plan.squares if plan.name(square) == "f3")
    left_behind.stage(window, guards=(beside_e3, *plan.posts[1:]))
    QTest.keyClick(window.windowHandle(), Key.Key_F3)
    assert "A guard could catch you on e3" in heard()
    assert "a guard could catch you" in left_behind.square(window, "e3").accessibleDescription()


def test_the_maps_cursor_says_where_it_is_and_forgets_a_card_that_was_aimed(window, heard):
    board = colditz.stage(window, holding(CardName.HIDEAWAY))
    assert "Hideaway" not in heard() + exposed(window)
    press(window, Key.Key_N)
    plain = heard()
    assert "POW 1" in plain and ", row " in plain
    click(window, "Cards")
    assert "Your secret cards: Hideaway." in heard()
    click(window, "Play", "Hideaway")
    press(window, Key.Key_N, Key.Key_Return, Key.Key_N)
    assert "Send him here" in board.map.accessibleDescription()
    press(window, Key.Key_Escape)
    assert not board.scene.peeking
    assert "Send him here" not in exposed(window)
    assert "Hideaway" not in exposed(window)


def test_refusals_sheets_and_chat_are_told(window, heard):
    click(window, "Open a table", BROTHERS)
    set_term(window, "Chat message", "Anyone there?")
    until(lambda: heard() == "Kim: Anyone there?")
    click(window, "Leave the table")
    until(lambda: window.room is None)
    click(window, "Join by address")
    assert "Paste an invitation" in heard()
    press(window, Key.Key_Escape)
    stage(window)
    heard()
    press(window, Key.Key_B)
    assert heard() == "This roll is not enough to free your brother."


def test_no_markup_is_read_out_and_a_drop_down_says_what_it_is_for(window):
    click(window, "Open a table", BROTHERS)
    face = QAccessible.queryAccessibleInterface(find(window, "Turn timer"))
    assert "Turn timer" in (face.text(QAccessible.Text.Name), face.text(QAccessible.Text.Description))
    assert "<qt>" not in exposed(window)


def test_a_long_tooltip_is_still_wrapped():
    assert plain_tip("word " * 30 + "\nend").count("\n") == 3


def test_sentences_are_joined_with_stops_and_without_repeats():
    assert in_one_breath(["Wall\nNo way through.", "", "Wall", "Go!"]) == "Wall. No way through. Go!"
