"""Every kind of action and every card can be played by mouse, and by keyboard."""

import pytest

from rules.colditz import GAME
from rules.colditz.cards import INTERRUPTS, Effect
from tests.gui.colditz.players import MouseUser, Typist
from tests.gui.colditz.staging import stage
from tests.gui.driving import click, until
from tests.rules.colditz.positions import ACTIONS, PLAYS

PEOPLE = pytest.mark.parametrize("person", [MouseUser, Typist])


def made(person, position):
    """The action that was wanted, and those that the rules accepted from the window."""
    scenario, action = position()
    window, sent = person.window, []
    board = stage(window, scenario)
    window.room.director.played.connect(lambda play: sent.extend(play.move))
    person.make(action)
    accepted = sent or list(board.scene.draft.move)
    click(window, "Leave the table")
    until(lambda: window.room is None)
    return action, accepted


@PEOPLE
def test_the_window_makes_every_kind_of_action(open_window, person):
    player = person(open_window())
    for kind in GAME.action_types:
        action, accepted = made(player, ACTIONS[kind])
        assert type(action) is kind
        assert accepted == [action]


@PEOPLE
def test_the_window_plays_and_aims_every_card(open_window, person):
    player = person(open_window())
    for effect in Effect:
        if effect not in (*INTERRUPTS, Effect.DO_OR_DIE):
            action, accepted = made(player, PLAYS[effect])
            assert accepted == [action], effect
