"""The reasons that hints give, and the posting that a person can ask for."""

from random import Random

import pytest

from bots.arena import play_games
from bots.bot import Level
from bots.colditz import BOTS
from bots.colditz.atlas import march_to
from bots.colditz.hint import Why, posting, reason
from bots.colditz.patrols import MAIN_GATE
from rules.colditz import GAME
from rules.colditz.actions import EndTurn, Post
from rules.colditz.castle import OUTER_POSTS, POSTS, SPOTS
from rules.colditz.state import Phase
from rules.phrases import word
from rules.play import Draft
from tests.bots.colditz.driving import WALL, poised
from tests.rules.colditz.scenario import SO, TARGET, Table, approach, started

SHARP = BOTS[Level.SHARP]


def why(table):
    return reason(table.view, SHARP(table.view, Random(0))).code


def test_every_action_of_a_game_has_a_reason_in_words():
    given = set()

    def explained(view, chance):
        move, draft = SHARP(view, chance), Draft(GAME, view)
        for index, action in enumerate(move):
            said = reason(draft.view, move[index:])
            assert word(said).endswith(".")
            given.add(said.code)
            draft = draft.push(action)
        return move

    list(play_games(GAME, [explained] * 3, {"scenario": "short"}, games=1, seed=0))
    assert {Why.ROLL, Why.POST, Why.SPENT, Why.WORK, Why.POISE} <= given


def test_the_reason_fits_the_move():
    table = started(mp=3)
    table.put(approach(TARGET)[0])
    assert why(table) is Why.ESCAPE
    table, _ = poised(mp=24, runners=3, spare=1)
    table.guard(WALL.inside)
    assert why(table) is Why.DECOY
    table = started(turn=SO, mp=3)
    table.guard(WALL.inside)
    table.put(approach(WALL.inside, SPOTS[WALL.inside].zone)[0])
    assert why(table) is Why.ARREST


def test_a_hint_to_end_the_turn_says_why():
    assert reason(started(mp=0).view, (EndTurn(),)).code is Why.SPENT
    assert reason(started(mp=2).view, (EndTurn(),)).code is Why.WAIT


@pytest.mark.parametrize("seats", GAME.seats)
@pytest.mark.parametrize("placed", [0, 3])
def test_the_posting_is_legal_and_guards_both_ends_of_the_main_gate(seats, placed):
    table = Table(seats)
    for post in OUTER_POSTS[:placed]:
        table.do(Post(post))
    table.do(*posting(table.state), EndTurn())
    assert table.state.phase is Phase.TURN
    assert len(MAIN_GATE) == 2
    for gate in MAIN_GATE:
        steps = march_to(gate.inside)
        nearest = min(steps[post] for post in POSTS if SPOTS[post].zone is SPOTS[gate.inside].zone)
        assert any(space >= 0 and steps[space] <= nearest for space in table.state.guards)
