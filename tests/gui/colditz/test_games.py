"""Whole games of Escape from Colditz, played through the real widgets of real windows."""

from random import Random
from uuid import uuid4

from bots.bot import Level
from bots.registry import find_bot
from gui.colditz.hand import slots_of
from p2p.updates import Verdict
from present.words import say
from rules.colditz import GAME
from rules.colditz.cards import CARDS
from rules.colditz.short_game import MOST_ROUNDS
from rules.colditz.state import Off
from rules.plain_dealer import PlainDealer
from rules.play import begin
from tests.gui.colditz.players import Key, MouseUser, Typist
from tests.gui.colditz.staging import cards_on_show, seat
from tests.gui.driving import click, controls, find, press, reads, until
from tests.gui.players import lobby, next_to_move, seated, set_term, table

COLDITZ = "Escape from Colditz"
SHARP = find_bot(GAME, Level.SHARP)


def play_out(*people, after=lambda: None):
    while window := next_to_move(*(person.window for person in people)):
        [person] = (each for each in people if each.window is window)
        before = person.board.scene.draft
        person.make(action := person.think(SHARP))
        assert person.board.scene.draft is not before, action
        after()


def test_an_escape_officer_plays_from_the_opening_to_a_win(open_window):
    window = open_window()
    board = seat(window, PlainDealer(GAME, begin(GAME, ["security", "escape"], {}), Random(1)), person=1)

    play_out(MouseUser(window))

    assert board.scene.state.count(1, Off.ESCAPED) >= 2
    until(lambda: "Kim wins!" in reads(window))


def test_the_security_officer_plays_a_whole_short_game_by_keyboard(open_window):
    window = open_window()
    start = begin(GAME, ["escape", "security", "escape"], {"rounds": "4"})
    board = seat(window, PlainDealer(GAME, start, Random(2)), person=1, others=SHARP)

    play_out(Typist(window))

    assert board.scene.state.round == 1
    until(lambda: "Kim wins!" in reads(window))


def test_one_click_starts_a_game_against_bots_whose_hints_can_be_followed(open_window):
    window = open_window()
    click(window, "Play against bots", COLDITZ)
    while next_to_move(window) and table(window).board.scene.state.round == MOST_ROUNDS:
        click(window, "Hint")
        click(window, "Follow the hint")
        if controls(window, "Confirm"):
            click(window, "Confirm")
    assert "Kim rolls" in reads(window)


def test_two_windows_and_a_bot_finish_a_game_in_which_only_the_replay_shows_all_hands(open_window):
    name = f"Castle {uuid4().hex[:8]}"
    host, guest, spectator = open_window("Kim"), open_window("Zoë"), open_window("李雷")
    click(host, "Open a table", COLDITZ)
    set_term(host, "Table name", name)
    set_term(host, "Rounds", "2")
    until(lambda: ("rounds", "2") in lobby(host).lobby.charter.terms.options)
    click(guest, "Join", name)
    seated(host, 2)
    click(host, "Add a bot")
    seated(host, 3)
    click(host, "Start the game")
    until(lambda: "Playing" in reads(spectator))
    click(spectator, "Watch", name)
    people, peeks, watched = (MouseUser(host), MouseUser(guest)), [], []

    def nobody_sees_another_hand():
        for person in (*people, MouseUser(spectator)):
            if not any(GAME.places(person.state)):
                assert not cards_on_show(person.board)
                peek = person.peek()
                assert set(peek.faces) == set(slots_of(peek, peek.seat))
                peeks.append(peek.seat)

    def all_watch_the_draft():
        for mover in people:
            if (draft := mover.board.scene.draft) and draft.move and not draft.complete:
                until(
                    lambda mover=mover: all(
                        one.state == mover.state for one in (*people, MouseUser(spectator))
                    )
                )
                watched.append(draft)
        nobody_sees_another_hand()

    play_out(*people, after=all_watch_the_draft)

    assert len(set(peeks)) == 3 and None in peeks and watched
    for window in (host, guest, spectator):
        until(lambda window=window: "was fair" in reads(window))
        assert table(window).table.verdict is Verdict.FAIR
    click(guest, "Replay")
    find(guest, "Position in the game")
    replay = guest.replay
    while not all(player.hand for player in replay.board.scene.state.players):
        press(guest, Key.Key_Right)
    for key in (Key.Key_Right, Key.Key_End):
        press(guest, key)
        hands = (slots_of(replay.board.scene, each) for each in range(3))
        held = [say(CARDS[replay.table.opened[slot]].name) for hand in hands for slot in hand]
        until(lambda held=held: sorted(cards_on_show(replay.board)) == sorted(held))
