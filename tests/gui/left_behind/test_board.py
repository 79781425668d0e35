"""The board of No Man Left Behind in staged positions."""

import pytest

from gui.settings import Pace
from present.screen import Tone
from rules.left_behind.events import Stride
from rules.left_behind.state import Call, Go, Phase
from rules.left_behind.words import Told
from tests.gui.driving import click, click_on, controls, find, mouse_down, mouse_up, press, reads, until
from tests.gui.left_behind.playing import (
    TITLE,
    WALLED_OFF,
    Key,
    drag,
    go_by_keys,
    my_turn,
    run_to,
    square,
    stage,
)
from tests.gui.players import table

AS_GUARDS = {"bots": (), "phase": Phase.GUARDS}
WIDEST = "\n".join(["1.2.3......X", *["..G.#.G....."] * 6, "P..........."])
TALLEST = "\n".join(["X..", "...", "123", *["G.G"] * 8, "BBP"])
SMALLEST = "1.X\n2..\n3P."


def test_an_illegal_run_says_why_and_moves_nothing(open_window):
    window = open_window()
    board = stage(window)
    for name, reason in [("f3", "up to two squares"), ("e1", "only by one square"), ("g2", "A wall")]:
        click_on(square(window, name))
        assert reason in reads(window)
    drag(window, "c3", "d5")
    assert "one straight line" in reads(window)
    assert board.scene.draft.move == ()
    assert board.carried_to is None


def test_guards_are_told_their_order_and_where_they_may_not_go(open_window):
    window = open_window()
    board = stage(window, **AS_GUARDS)
    drag(window, "g9", "f9")
    assert "guard 1 is next" in reads(window)
    drag(window, "a7", "a6")
    click_on(square(window, "h9"))
    assert "may not enter the exit" in reads(window)
    assert board.scene.draft.move == (Go(27),)


def test_a_piece_dropped_off_the_plan_goes_back(open_window):
    window = open_window()
    board = stage(window)
    mouse_down(square(window, "c3"))
    mouse_up(board.tally)
    assert (board.scene.draft.move, board.carried_to) == ((), None)


def test_a_capture_stays_on_the_board_and_can_be_undone_until_it_is_confirmed(open_window):
    window = open_window()
    board = stage(window, prisoner=27, **AS_GUARDS)
    assert "guard 1 can catch him" in reads(window)
    click_on(square(window, "a6"))
    assert square(window, "a6").accessibleName() == "a6, Floor, Prisoner, Guard 1"
    assert "Round 1 of 3, Prisoner: 0, Guards: 0" in board.tally.accessibleName()
    click(window, "Undo")
    assert square(window, "a7").accessibleName() == "a7, Post 1, Guard 1"
    run_to(window, "a6")
    my_turn(window)
    assert "Round 2 of 3, Prisoner: 0, Guards: 1" in board.tally.accessibleName()


def test_the_choice_on_the_exit_is_made_and_changed_by_keys(open_window):
    window = open_window()
    board = stage(window, options={"board": WALLED_OFF}, prisoner=20)
    press(window, Key.Key_C)
    assert "when the prisoner first reaches the exit" in reads(window)
    go_by_keys(window, 6)
    press(window, Key.Key_Return)
    find(window, "Escape")
    press(window, Key.Key_E, Key.Key_Backspace, Key.Key_Down, Key.Key_Return)
    assert board.scene.draft.move == (Call(),)
    assert not board.position.called
    press(window, Key.Key_Return)
    assert my_turn(window).position.called
    assert not controls(window, "Escape")


def test_a_hint_comes_with_who_wins_and_goes_with_the_move(open_window):
    window = open_window()
    board = stage(window, options={"board": WALLED_OFF})
    press(window, Key.Key_H)
    assert "can force the whole match" in until(board.accessibleDescription)
    click_on(board.squares[board.scene.hint[0].target])
    assert not board.accessibleDescription()


def test_a_warning_marks_just_the_squares_where_a_guard_could_catch_him(open_window):
    board = stage(open_window(), prisoner=58)
    risky = {
        board.position.board.name(target) for target in board.targets if board.targets[target] is Tone.BAD
    }
    assert risky == {"f3"}
    assert "left-behind-risk" in [tip.key for tip in board.tips()]


@pytest.mark.parametrize(
    ("position", "target", "acts"),
    [
        ({"prisoner": 27, **AS_GUARDS}, "a6", [Told.CAUGHT]),
        ({"prisoner": 55, "called": True}, "c3", [Told.RETURNED]),
        ({"moves_left": 1}, "b3", [Told.LIGHTS_OUT]),
    ],
    ids=["capture", "homecoming", "lights out"],
)
def test_the_last_move_travels_once_and_its_moment_plays_before_the_result(
    open_window, position, target, acts
):
    window = open_window(pace=Pace.NORMAL)
    board, seen = stage(window, options={"rounds": "1"}, **position), []

    def watch():
        if board.timeline.running:
            seen.append(board.moment.act)
            board.timeline.progress = 0.5
            board.grab()
            assert not controls(window, "See the board")
            board.timeline.progress = 1

    board.timeline.moved_on.connect(watch)
    run_to(window, target)
    find(window, "See the board")
    assert isinstance(seen[0], Stride)
    assert [event.code for event in seen[1:]] == acts


def test_a_click_on_a_banner_hurries_it_and_makes_no_move(open_window):
    window = open_window(pace=Pace.NORMAL)
    board = stage(window, moves_left=1)
    run_to(window, "b3")
    until(lambda: board.scene.deciding and board.timeline.running)
    click_on(square(window, "c4"))
    assert board.timeline.speed > Pace.NORMAL.value
    assert my_turn(window).scene.draft.move == ()


@pytest.mark.parametrize("rows", [WIDEST, TALLEST, SMALLEST], ids=["widest", "tallest", "smallest"])
def test_every_square_of_an_odd_board_is_in_view_and_answers_to_the_mouse(open_window, rows):
    window = open_window()
    board = stage(window, options={"board": rows})
    for number, each in enumerate(board.squares):
        assert board.rect().contains(each.geometry())
        assert not each.geometry().intersects(board.tally.geometry())
        assert board.places.square_at(each.geometry().center().toPointF()) == number
    target = list(board.targets)[-1]
    click_on(board.squares[target])
    assert board.position.prisoner == target


def test_the_first_tip_hides_no_square_that_can_be_chosen(open_window):
    window = open_window(tips=True)
    click(window, "Play against bots", TITLE)
    board = my_turn(window)
    find(window, "Got it")
    for target in board.targets:
        click_on(board.squares[target])
        assert board.scene.draft.move == (Go(target),)
        press(window, Key.Key_Backspace)


def test_each_page_of_the_rules_opens(open_window):
    window = open_window()
    stage(window)
    press(window, Key.Key_F1)
    for page in table(window).look.rules():
        click(window, page.title)
        window.grab()
        assert page.paragraphs[0] in reads(window)
