"""Handling the bars and the secret card on the board of Convict Brothers."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from gui.board import Scene
from gui.brothers.cells import bar_line
from gui.brothers.faces import Mood
from gui.settings import Pace
from present.brothers import history
from present.brothers.moments import Escape
from rules.brothers.events import BarMoved
from rules.brothers.state import Remove, Shift
from tests.gui.driving import (
    click,
    click_on,
    controls,
    find,
    mouse_down,
    mouse_up,
    pause,
    press,
    reads,
    until,
)
from tests.gui.players import Key, table
from tests.gui.staging import stage


@pytest.fixture
def window(open_window):
    return open_window()


def test_the_story_counts_moves_that_read_the_same(window):
    stage(window, number=4)
    press(window, Key.Key_1, *[Key.Key_2, Key.Key_3] * 3)
    click(window, "Confirm")
    until(lambda: "to Double-chin Paule. ×3" in reads(window))
    assert reads(window).count("Kim moves a bar") == 1


def test_a_roll_of_one_promises_no_second_step(window):
    stage(window, number=1)
    assert "You rolled a 1: take one bar out of the game." in reads(window)


def test_the_first_tip_speaks_of_one_brother_when_one_card_is_held(open_window):
    window = open_window(tips=True)
    stage(window)
    assert "This is the brother you must free." in reads(window)


def test_clicks_drags_and_keys_make_the_same_kind_of_move(window):
    board = stage(window, number=5)
    click_on(board.windows[0])
    click_on(board.windows[1])
    click_on(board.windows[2])
    mouse_down(board.windows[3])
    mouse_up(board.windows[4])
    press(window, Key.Key_6, Key.Key_1)
    press(window, Key.Key_Right, Key.Key_Return, Key.Key_Down, Key.Key_Return)
    assert board.scene.draft.move == (Remove(0), Shift(1, 2), Shift(3, 4), Shift(5, 0), Shift(1, 4))


def test_the_very_bar_that_is_clicked_goes_and_undo_puts_it_back(window):
    board = stage(window)
    spot = board.wall.centre(0) + QPointF(bar_line(1).x1(), 14)
    click_on(board, (spot * board.wall.scale).toPoint())
    assert set(range(10)) - set(board.grilles[0].slots) == {1}
    click(window, "Undo")
    pause()
    assert sorted(board.grilles[0].slots) == list(range(10))
    assert board.scene.draft.move == ()


def test_nothing_is_played_before_confirm_and_nothing_can_be_undone_after(window):
    board = stage(window, number=1)
    assert not controls(window, "Confirm")
    press(window, Key.Key_2)
    pause(20)
    assert len(table(window).table.frames) == 1
    click(window, "Confirm")
    until(lambda: board.scene.shown == 1)
    press(window, Key.Key_Backspace)
    assert board.scene.state.bars[1] == 9
    assert "Kim takes a bar from Shifty-eyed Harry out of the game." in reads(window)


def test_a_lifted_bar_can_be_put_back(window):
    board = stage(window)
    press(window, Key.Key_1, Key.Key_2)
    assert "Put the bar on another window." in reads(window)
    press(window, Key.Key_Escape)
    assert (board.held, len(board.grilles[1].slots), board.scene.draft.move) == (None, 10, (Remove(0),))


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ((Key.Key_6,), "Lard-hair Johnny has no bar left to take."),
        ((Key.Key_B,), "This roll is not enough to free your brother."),
        ((Key.Key_1, Key.Key_B), "Breaking out takes the whole turn."),
        ((Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_4), "Your roll is used up."),
    ],
)
def test_an_illegal_try_says_why(window, keys, reason):
    stage(window, number=2, bars=(10, 10, 10, 10, 10, 0))
    press(window, *keys)
    assert reason in reads(window)


def test_dragging_a_bar_across_before_taking_one_out_is_refused(window):
    board = stage(window)
    mouse_down(board.windows[0])
    mouse_up(board.windows[1])
    assert "First take one bar out of the game." in reads(window)
    assert board.scene.state.bars == (10,) * 6


def test_the_screen_is_the_same_whichever_card_is_held_until_its_holder_peeks(open_window):
    def pictures(cards):
        window = open_window()
        board = stage(window, bars=(2, 9, 9, 9, 9, 9), cards=cards)
        find(window, "Break out!")
        pause(20)
        hidden = window.grab().toImage()
        QTest.keyPress(board, Key.Key_Space)
        return hidden, window.grab().toImage()

    (winning, winning_peek), (losing, losing_peek) = pictures((0, 1, 2)), pictures((3, 1, 2))
    assert winning == losing
    assert winning_peek != losing_peek


def test_the_card_shows_only_while_it_is_held_and_hides_when_the_focus_leaves(window):
    board = stage(window, cards=(4, 1, 2))
    mouse_down(board.cards)
    assert board.scene.faces == {0: 4}
    mouse_up(board.cards)
    assert board.scene.faces == {}
    QTest.keyPress(board, Key.Key_Space)
    assert board.scene.faces == {0: 4}
    press(window, Key.Key_F1)
    assert board.scene.faces == {}


def test_the_card_hides_when_a_sheet_opens_after_a_move_by_keys(window):
    board = stage(window)
    press(window, Key.Key_1)
    QTest.keyPress(window.focusWidget(), Key.Key_Space)
    assert board.scene.faces
    press(window, Key.Key_F1)
    assert board.scene.faces == {}


def test_a_win_is_acted_out_before_the_story_and_the_ending_tell_it(open_window):
    window = open_window(pace=Pace.NORMAL)
    board = stage(window, bars=(1, 0, 9, 9, 9, 9), cards=(0, 3, 2))
    click(window, "Break out!")
    until(lambda: board.moment.act == Escape(0, (0,), wins=True))
    for board.timeline.progress in (0.1, 0.4, 0.55, 0.9):
        window.grab()
    assert "Kim wins!" not in reads(window)
    board.timeline.progress = 1
    until(lambda: "Kim wins!" in reads(window))


def test_input_works_while_a_bar_is_still_in_the_air(open_window):
    window = open_window(pace=Pace.RELAXED)
    board = stage(window)
    press(window, Key.Key_1)
    assert board.moment.act == BarMoved(0, 0, None)
    press(window, Key.Key_2, Key.Key_3)
    assert board.scene.draft.move == (Remove(0), Shift(1, 2))


def test_skipping_ahead_gives_the_move_at_once_and_keeps_the_last_arrows(open_window):
    window = open_window(pace=Pace.RELAXED)
    board = stage(window, number=1, rolls=(5, 4, 1))
    before = len(table(window).table.frames)
    press(window, Key.Key_1, Key.Key_Return)
    # A skip reaches only what has happened, and the bots take a moment to move.
    until(lambda: len((now := table(window).table).frames) > before and now.to_move)
    click(window, "Skip ahead")
    assert board.scene.draft
    assert [move.seat for move in history.last_moves(board.scene.frames, board.scene.shown)] == [2] * 4


def test_a_hint_is_worded_and_moves_on_as_it_is_followed(window):
    board = stage(window, number=2)
    click(window, "Hint")
    first, second = until(lambda: board.scene.hint)
    assert "Hint: Kim takes a bar from" in reads(window)
    click_on(board.windows[first.window])
    assert board.scene.hint == (second,)


def test_faces_grow_hopeful_as_the_bars_go():
    assert [Mood.behind(bars) for bars in (10, 6, 5, 0)] == [
        Mood.GLUM,
        Mood.WARY,
        Mood.HOPEFUL,
        Mood.THRILLED,
    ]


def test_the_ending_tells_who_held_whom_and_who_bluffed(window):
    board = stage(window, number=2, bars=(9, 1, 1, 9, 9, 9))
    press(window, Key.Key_2, Key.Key_3, Key.Key_4, Key.Key_Return)
    chart = find(
        window,
        "Gap-tooth Charly: Kim; Shifty-eyed Harry: Rusty; Double-chin Paule: Lefty; "
        "Goatee-Joe: Nobody’s; Neck-mole Tom: Nobody’s; Lard-hair Johnny: Nobody’s",
    )
    assert chart.accessibleDescription().startswith("Biggest bluffer: Kim, who took 2 of 2 bars")
    assert "A shared win: Rusty, Lefty" in reads(window)
    click(window, "See the board")
    assert board.freed_by == {1: 1, 2: 2}
    click(window, "Show the result")
    click(window, "Done")
    find(window, "Past games")


def test_the_dies_caption_goes_once_the_roll_is_spent(open_window):
    board = stage(open_window(), number=2)
    scene, draft = board.scene, board.scene.draft
    assert board.caption == ("1 bar out", "1 to move")
    moved = draft.push(Remove(0)).push(Shift(1, 2)).view.state
    board.present(Scene(scene.game, moved, scene.names, scene.frames, scene.shown))  # As a replay does.
    assert (moved.number, board.caption) == (2, ())
