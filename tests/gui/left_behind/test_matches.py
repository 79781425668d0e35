"""Whole matches of No Man Left Behind at real tables, played through the window's own input."""

from random import Random
from uuid import uuid4

from PySide6.QtWidgets import QFileDialog, QLineEdit

from bots.left_behind.casual import casual
from p2p.updates import Verdict
from present.screen import Tone
from rules.left_behind.state import Go
from tests.gui.driving import click, click_on, controls, find, press, reads, tab_to, until
from tests.gui.left_behind import playing
from tests.gui.left_behind.playing import TITLE, WALLED_OFF, Key, my_turn, run_to, square
from tests.gui.players import choose, lobby, next_to_move, seated, set_term, table

CORNERED = "1.2..X\n..3...\nP.#..."
"""Wherever the prisoner goes first, a guard can catch him."""


def open_table(window, role, rows, folder):
    path = folder / "board.txt"
    path.write_text(rows, encoding="utf-8")
    click(window, "Open a table", TITLE)
    choose(window, "Kim’s role", role)
    until(lambda: lobby(window).lobby.charter.seats[0].role)
    click(window, "Use a file…")
    dialog = until(lambda: window.findChild(QFileDialog))
    field = dialog.findChild(QLineEdit)
    field.setFocus()
    field.setText(str(path))
    press(dialog, Key.Key_Return)
    until(lambda: ("board", rows) in lobby(window).lobby.charter.terms.options)


def test_the_call_wins_a_match_on_a_board_from_a_file_as_a_spectator_and_the_replay_show(
    open_window, tmp_path
):
    name = uuid4().hex[:12]
    window, spectator = open_window(), open_window("Sam")
    open_table(window, "Prisoner", WALLED_OFF, tmp_path)
    set_term(window, "Table name", name)
    click(window, "Add a bot")
    seated(window, 2)
    click(window, "Start the game")
    my_turn(window)
    until(lambda: "Playing" in reads(spectator))
    click(spectator, "Watch", name)

    click_on(square(window, "e1"))
    run_to(window, "g1")
    my_turn(window)
    playing.drag(window, "g1", "g3")
    click(window, "Confirm")
    find(window, "No Man Left Behind!")
    until(lambda: "Prisoner" in square(spectator, "g3").accessibleName())
    assert not controls(spectator, "No Man Left Behind!")
    click(window, "No Man Left Behind!")
    click(window, "Confirm")
    run_to(window, "e3")
    run_to(window, "e1")

    for each in (window, spectator):
        find(each, "See the board")
        assert "Kim wins!" in reads(each)
        assert controls(each, "Round 1: Kim", "Everybody out!")
        assert table(each).table.verdict is Verdict.FAIR
    click(window, "Replay")
    replay = until(lambda: window.replay)
    assert replay.board.position.prisoner == replay.board.position.board.start
    while not replay.board.position.called:
        click(window, "Next move")
    assert replay.board.squares[6].accessibleName() == "g3, Exit, Closed to guards, Prisoner"


def test_the_guards_catch_a_bot_by_following_the_hints(open_window, tmp_path):
    window = open_window()
    open_table(window, "Guards", CORNERED, tmp_path)
    click(window, "Add a bot")
    seated(window, 2)
    click(window, "Start the game")
    board = table(window).board
    while next_to_move(window):
        click(window, "Hint")
        for action in until(lambda: board.scene.hint):
            click_on(board.squares[action.target])
        click(window, "Confirm")
    find(window, "See the board")
    assert "Kim wins!" in reads(window)
    assert board.scene.state.failures == (0, 2)


def test_a_match_against_a_bot_is_played_by_keyboard_alone(open_window):
    window = open_window()
    tab_to(window, "Play against bots", TITLE)
    press(window, Key.Key_Return)
    board, chance = table(window).board, Random(0)
    while next_to_move(window):
        # Running into the guards' arms keeps the match short.
        reckless = [Go(target) for target in board.targets if board.targets[target] is Tone.BAD]
        action, *_ = reckless or casual(board.scene.draft.view, chance)
        if isinstance(action, Go):
            playing.go_by_keys(window, action.target)
        else:
            press(window, Key.Key_E)
        assert board.scene.draft.complete
        press(window, Key.Key_Return)
    assert table(window).table.verdict is Verdict.FAIR
    assert 2 in (board.scene.state.escapes[0], board.scene.state.failures[0])


def test_three_people_at_one_machine_share_the_guards_and_take_turns_as_the_prisoner(open_window):
    window, names = open_window(), ("Kim", "<b>Ola</b>", "Zoë")
    board = playing.stage(window, names, bots=(), options={"board": WALLED_OFF, "swap": "yes", "rounds": "1"})
    assert [board.seat_note(seat) for seat in range(3)] == ["", "Moves guards 1 and 3", "Moves guard 2"]
    for prisoner in names:
        my_turn(window)
        assert f"{prisoner}, run for the handcuffs" in reads(window)
        run_to(window, "g1")
        for _ in range(3):
            playing.step_guards(window)
        run_to(window, "g3")
        click(window, "Escape")
        click(window, "Confirm")
    find(window, "See the board")
    assert "A shared win: Kim, <b>Ola</b>, Zoë" in reads(window)
    assert controls(window, "Round 2: <b>Ola</b>", "Escaped!")
    assert reads(window).count("Escapes: 1") == 3
    assert board.tally.accessibleName().startswith("Round 3 of 3, Kim: 1, <b>Ola</b>: 1, Zoë: 1")
