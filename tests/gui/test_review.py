"""The review in the replay, and playing on from there, in real windows."""

from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from gui.settings import Pace
from gui.table.reviewer import look_back
from gui.table.spotlight import Spotlight
from p2p.verify import verify, verify_file
from present.languages import speaking
from present.review import review_of
from tests.gui.driving import click, click_on, controls, fill, find, pause, press, reads, until
from tests.gui.players import choose, play_out, table
from tests.gui.test_fit import SMALLEST, assert_within_reach
from tests.gui.test_party import gather, play_briefly

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = FIXTURES / "release-1" / "records"


def reviewed(window, record):
    window.open_record(record)
    until(lambda: window.replay and window.replay.review)
    return window.replay


def test_a_moment_is_reached_from_the_list_the_keys_and_its_pin_and_shown_on_the_board(open_window):
    window = open_window()
    replay = reviewed(window, RECORDS / "left-behind-rare-2.curtains")
    first, call, last = replay.review.remarks
    spotlight = replay.findChild(Spotlight)
    assert len(replay.slider.pins) == 3 and spotlight.isHidden()

    click(window, "Round 1, on the exit")
    assert "Zoë made the call, but the guards could stop the run back." in reads(window)
    assert spotlight.isVisible() and spotlight.remark == call
    assert replay.board.scene.state == replay.table.frames[call.frame].state
    press(window, Qt.Key.Key_N, Qt.Key.Key_N)
    assert spotlight.remark == last
    click(window, "Next move")
    assert spotlight.isHidden()
    click(window, "Previous moment")
    assert spotlight.remark == last
    click_on(replay.slider, replay.slider.tip_of(min(replay.slider.pins)).toPoint())
    assert spotlight.remark == first


def test_a_review_is_worked_out_once_unless_more_cards_are_open_or_the_language_is_another(qapp, monkeypatch):
    whole, asked, told = verify_file(RECORDS / "brothers-until-first.curtains").table, [], []
    monkeypatch.setattr("gui.table.reviewer._latest", {})
    monkeypatch.setattr("gui.table.reviewer.review_of", lambda one: asked.append(one) or review_of(one))
    for shown, language in ((replace(whole, opened={}), "en"), (whole, "en"), (whole, "de")):
        told.clear()
        with speaking(language):
            for _ in range(3):
                look_back(qapp, replace(shown), told.append)
            until(lambda: len(told) == 3)
            assert told == [review_of(shown)] * 3
    assert len(asked) == 3


def test_a_moment_is_drawn_only_once_the_move_before_it_has_been_acted_out(open_window):
    window = open_window(pace=Pace.BRISK)
    replay = reviewed(window, RECORDS / "left-behind-rare-2.curtains")
    spotlight = replay.findChild(Spotlight)
    replay.slider.setValue(min(replay.slider.pins) - 1)
    replay.slider.setValue(min(replay.slider.pins))
    assert replay.board.timeline.running and spotlight.isHidden()
    until(spotlight.isVisible)
    assert not replay.board.timeline.running


def test_the_moment_that_matters_most_is_in_sight_in_a_small_window(open_window):
    window = open_window(size=SMALLEST)
    window._start_review(verify_file(RECORDS / "brothers-voted-out.curtains").table)
    card = find(window, "The deciding move")
    pause()
    until(lambda: card.visibleRegion().boundingRect().height() >= min(card.height(), 100))


def test_a_long_review_is_listed_in_parts_and_fits_the_smallest_window(open_window, monkeypatch):
    monkeypatch.setattr("gui.table.review._AT_A_TIME", 2)
    window = open_window(size=SMALLEST)
    reviewed(window, RECORDS / "left-behind-rare-2.curtains")
    find(window, "Round 1, move 2")
    assert_within_reach(window)
    assert not controls(window, "Round 1, move 4 of the run back")
    click(window, "Show more")
    find(window, "Round 1, move 4 of the run back")
    press(window, Qt.Key.Key_P, Qt.Key.Key_P)
    find(window, "Round 1, move 2")
    click(window, "Play on from here")
    assert_within_reach(window)


def test_a_strangers_record_is_played_on_in_any_seat_and_its_ending_leads_to_the_review(open_window):
    window = open_window()
    replay = reviewed(window, RECORDS / "brothers-voted-out.curtains")
    old, key = replay.table, replay.review.key
    press(window, Qt.Key.Key_End)
    assert not controls(window, "Play on from here")
    click(window, "The deciding move")
    click(window, "Play on from here")
    assert find(window, "Take the seat of").currentText() == "Zoë"
    choose(window, "Take the seat of", "李雷")
    fill(window, "Your name", " ")
    click(window, "Play on")
    assert window.replay and controls(window, "Play on")
    fill(window, "Your name", "Kim")
    click(window, "Play on")

    new = table(window).table
    assert new.charter.names[:2] == ("Zoë (bot)", "Kim") and new.mine == (1,)
    assert new.charter.particulars.origin.head == old.frames[key.frame].head
    play_out(window)
    until(lambda: "This result counts for nothing." in reads(window))
    assert "no result" not in reads(window)
    click(window, "Review")
    review = until(lambda: window.replay and window.replay.review)
    until(lambda: "The review begins where this game took over" in reads(window))
    assert review.key and window.replay.findChild(Spotlight).remark == review.key
    assert verify(window.replay.services.profile.record(new.id)).verdict == "fair"


@pytest.mark.slow
def test_a_game_without_a_review_is_played_on_too(open_window):
    window = open_window()
    window.open_record(FIXTURES / "colditz.curtains")
    slider = until(lambda: window.replay).slider
    slider.setValue(slider.maximum() // 2)
    assert not controls(window, "Next moment")
    click(window, "Play on from here")
    click(window, "Play on")
    origin = table(window).table.charter.particulars.origin
    assert origin.table == verify_file(FIXTURES / "colditz.curtains").table.id


@pytest.mark.slow
def test_a_party_is_left_only_by_a_button_that_says_so(open_window):
    host, guest = gather(open_window, "Kim", "Sam")
    play_briefly(host, guest)
    shared = table(guest).table.id
    click(guest, "Review")
    click(guest, "Play on from here")
    assert "you leave the party “Friday”" in reads(guest) and not controls(guest, "Play on")
    click(guest, "Cancel")
    assert guest.party

    click(guest, "Play on from here")
    click(guest, "Leave the party and play on")
    until(lambda: table(guest).table.id != shared)
    assert guest.party is None and guest.replay is None
    assert host.party.games == (shared,)
