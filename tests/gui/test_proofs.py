"""A doubter follows a card in the window, and the stage tells its story by itself."""

from PySide6.QtCore import Qt

from gui.settings import Pace, Settings
from gui.sound import Speaker
from gui.stage.window import StageWindow
from tests.gui.driving import click, click_on, controls, find, front, press, reads, until
from tests.gui.players import table
from tests.present.proof import records
from tests.present.proof.records import recorded, winning_step, with_a_move
from tests.release.pinned import FIXTURES

Key = Qt.Key


def show(window, shown):
    window._inbox.post(shown)
    until(lambda: table(window).table is shown)


def test_the_winners_card_stays_up_leads_to_its_story_and_makes_way_for_a_move(open_window):
    window, whole = open_window(pace=Pace.NORMAL, size=(910, 480)), recorded("brothers-withdrawn-vote")
    show(window, records.until(whole, winning_step(whole)))
    click(window, "Follow this card")
    assert "Zoë’s card: Neck-mole Tom" in reads(window) and "The open deck" in reads(window)
    press(window, Key.Key_Return, Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert "李雷’s machine shuffled again" in reads(window)
    click(window, "Show the raw values")
    assert "Step 3, signed by 李雷" in find(window, "Raw values").toPlainText()
    click(window, "Turned up")
    assert "the very card that was dealt" in reads(window)
    click(window, "Done")
    assert controls(window, "Back to the game")

    show(window, with_a_move(whole, 1))
    until(lambda: "Zoë won with Neck-mole Tom." in reads(window))
    click_on(table(window).board.windows[0])
    assert table(window).board.scene.draft.move
    click(window, "Put the card away")
    assert not controls(window, "Follow this card")


def test_at_the_end_the_result_waits_behind_the_cards_and_leads_to_both(open_window):
    window = open_window(pace=Pace.NORMAL)
    show(window, recorded("brothers-usual"))
    find(window, "Follow these cards")
    assert not controls(window, "Replay")
    press(window, Key.Key_Escape)
    click(window, "Follow the winner’s cards")
    click(window, "Turned up")
    click(window, "The next card")
    assert "李雷’s card: Gap-tooth Charly" in reads(window)


def test_a_replay_leads_to_any_roll_and_from_its_story_to_cheating(open_window):
    window = open_window()
    window.open_record(FIXTURES / "brothers.curtains")
    click(window, "Show the result")
    assert find(window, "Follow the winner’s card") and find(window, "Try to cheat")
    press(window, Key.Key_F2)
    click(window, "Follow a card or a roll")
    rolls = find(window, "Rolls")
    click_on(rolls.viewport(), rolls.visualItemRect(rolls.item(1)).center())
    assert front(window).accessibleName() == rolls.item(1).text()
    assert not controls(window, "Try to cheat")
    click(window, "The roll")
    click(window, "Try to cheat")
    find(window, "Claim another card")


def test_a_game_without_cards_or_rolls_offers_none_to_follow(open_window):
    window = open_window()
    show(window, records.until(recorded("brothers-usual"), 1))
    press(window, Key.Key_F2)
    assert find(window, "Show the raw values") and not controls(window, "Follow a card or a roll")


def test_the_stage_tells_the_story_once_beside_the_game_and_again_after_the_ending(
    qtbot, tmp_path, monkeypatch
):
    for name, value in (("telling._LOOK_MS", 1), ("telling._LETTER_MS", 0), ("game._ENDING_MS", 1)):
        monkeypatch.setattr(f"gui.stage.{name}", value)
    settings, whole, told = Settings(tmp_path), recorded("brothers-withdrawn-vote"), []
    settings.muted, settings.pace = True, Pace.INSTANT
    stage = StageWindow(settings, Speaker(tmp_path, settings, settings))
    qtbot.addWidget(stage)
    stage.show()
    stage.receive(records.until(whole, winning_step(whole)))
    game = stage.game
    game.telling.finished.connect(lambda: told.append(game.telling.accessibleName()))
    assert game.telling.chapter.title == "The open deck"
    assert game.board.isVisible() and not game.board.geometry().intersects(game.telling.geometry())
    until(lambda: told)
    assert told[0].endswith("it is Neck-mole Tom.")
    assert not game.telling.isVisible() and game.board.width() > stage.width() / 2
    stage.receive(whole)
    until(lambda: len(told) > 2)
