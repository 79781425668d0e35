"""The lessons, played by someone who does as they are told, and by someone who does not."""

import pytest

from present.colditz.coaching import RUNNER, WORKER
from present.colditz.selection import Light
from rules.colditz.actions import EndTurn, Walk
from rules.colditz.castle import SPOTS
from rules.colditz.paths import ANY_DISTANCE
from rules.colditz.walking import pow_routes
from tests.gui.colditz.players import Key, MouseUser
from tests.gui.driving import click, click_on, controls, find, press, reads, until
from tests.gui.players import next_to_move, table


@pytest.fixture
def pupil(open_window):
    """With first-game tips on, as they are at a first launch."""
    window = open_window(tips=True)
    click(window, "Your first escape")
    next_to_move(window)
    return MouseUser(window)


def click_the_ring(pupil, light):
    [cell] = (cell for cell, lit in pupil.board.map.display.lights.items() if lit is light)
    click_on(pupil.board.map, pupil.board.map.pixel(cell))


def obey(pupil):
    """Does what the sentence under the map says until the game ends, and gives all that the coach said."""
    said = []
    while next_to_move(pupil.window):
        said.append(reads(find(pupil.window, "Your coach")))
        match table(pupil.window).prompt.sentence.text():
            case "It is your turn. Roll the dice.":
                pupil.roll()
            case "Now click the green ring at the end of the arrow.":
                click_the_ring(pupil, Light.GOAL)
            case "Press the orange button to make the cutters.":
                pupil.button("Make wire cutters")
            case "Click your card at the right, and play it.":
                pupil.open_hand()
                pupil.button("Play")
            case "End your turn.":
                pupil.end_turn()
            case "Give up the rope, and keep the cutters.":
                pupil.button("Rope")
            case "Click the ringed posts, or press “Post them for me”.":
                pupil.button("Post them for me")
            case "Press Begin.":
                pupil.end_turn()
            case "Click the post under the green arrow.":
                [trail] = pupil.board.map.display.trails
                pupil.cell(SPOTS[trail.path[0]].cell)
            case other if other.endswith("where the arrow begins."):
                pupil.cell(SPOTS[pupil.board.map.display.trails[0].path[0]].cell)
            case other:
                assert other.endswith("in the orange ring.")
                click_the_ring(pupil, Light.CHOICE)
        assert len(said) < 60
    return "\n".join(said)


def roll(pupil):
    next_to_move(pupil.window)
    pupil.roll()
    next_to_move(pupil.window)


def test_doing_as_the_prompt_says_teaches_each_step_and_wins(pupil):
    said = obey(pupil)
    for lesson in (
        "prisoners of war",
        "It takes two men",
        "same round sign",
        "spends the cutters",
        "you hold a card",
        "Undo takes",
        "within reach",
        "He is free",
    ):
        assert lesson in said
    until(lambda: "Kim wins!" in reads(pupil.window))
    until(lambda: "ready for the real thing" in reads(pupil.window))
    assert "There is more to find" in reads(pupil.window)


@pytest.mark.parametrize(
    ("title", "points"),
    [
        ("The decoy", ("will be the decoy", "forces an arrest", "Bring a spare", "The way is clear")),
        ("Your first watch", ("main gate", "only while his side", "beware of decoys", "for 1 MP")),
    ],
)
def test_the_further_lessons_teach_each_step_and_reach_every_goal(open_window, title, points):
    pupil = MouseUser(open_window(tips=True))
    click(pupil.window, "More lessons")
    click(pupil.window, title)
    said = obey(pupil)
    assert [point for point in points if point not in said] == []
    until(lambda: "Kim wins!" in reads(pupil.window))
    assert all(goal.reached for goal in pupil.board.shown.advice.goals)


def test_the_coach_still_finds_the_way_after_the_player_strays(pupil):
    roll(pupil)
    actions = pupil.board.scene.draft.actions()
    pupil.make([each for each in actions if isinstance(each, Walk) and each.pow == WORKER][-1])
    pupil.make(EndTurn())
    obey(pupil)
    until(lambda: "Kim wins!" in reads(pupil.window))


def test_nothing_on_offer_works_against_the_coach(pupil):
    roll(pupil)
    pupil.pawn(RUNNER)
    assert not any(controls(pupil.window, name) for name in ("Hint", "Stranded: give him up", "Got it"))


def test_a_player_who_loses_the_runner_is_told_so_and_can_start_again(pupil):
    opening = pupil.state
    press(pupil.window, *[Key.Key_Minus] * 5)
    while pupil.state.pows[RUNNER] >= 0:
        roll(pupil)
        routes = list(pow_routes(pupil.state, RUNNER, ANY_DISTANCE))
        to_a_guard = next(route.path for route in routes if route.end in pupil.state.guards)
        leg = [route for route in routes if route.mp <= pupil.state.turn.mp and route.end in to_a_guard][-1]
        pupil.make(Walk(RUNNER, leg.path))
        if leg.end != to_a_guard[-1]:
            pupil.end_turn()
        next_to_move(pupil.window)
    assert "My plan needed POW 1" in reads(pupil.window)

    pupil.button("Start again")

    until(lambda: pupil.state == opening)
    obey(pupil)
    until(lambda: "Kim wins!" in reads(pupil.window))


def test_a_pupil_who_lets_the_time_run_out_is_not_called_ready(pupil):
    while next_to_move(pupil.window):
        roll(pupil)
        pupil.end_turn()
    until(lambda: "That was only practice." in reads(pupil.window))


def test_the_key_for_the_chat_leaves_the_keyboard_with_the_map(pupil):
    press(pupil.window, Key.Key_T, Key.Key_R)
    until(lambda: pupil.state.turn.rolled, seconds=5)
