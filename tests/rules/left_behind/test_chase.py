"""One round: how the pieces move, and how it is won."""

import pytest

from rules.left_behind.state import Call, Escape, Go, Phase
from rules.left_behind.words import Refused, Told
from rules.phrases import Refusal, word
from tests.rules.left_behind.table import Table


def guards_to_move(prisoner, guards):
    return Table().put(prisoner, guards, phase=Phase.GUARDS)


def test_the_prisoner_starts_in_the_blue_and_three_guards_on_their_posts():
    table = Table()
    assert table.state.prisoner == table.square("b2")
    assert table.state.guards == (table.square("e1"), table.square("g1"), table.square("i1"))


def test_the_prisoner_moves_first_and_then_each_guard_in_order():
    table = Table()
    assert table.deciding == (0,)
    table.go("b4")
    assert table.deciding == (1,)
    table.go("e2 g2 i2")
    assert table.deciding == (0,)
    assert [word(event, ["Ann", "Bo"]) for event in table.events[1:]] == [
        "Ann runs from b2 to b4.",
        "Bo moves guard 1 from e1 to e2.",
        "Bo moves guard 2 from g1 to g2.",
        "Bo moves guard 3 from i1 to i2.",
    ]


def test_a_guard_cannot_move_out_of_order():
    assert Table().go("b4").refusal("i2") is Refused.ONE_STEP


def test_every_guard_must_move():
    with pytest.raises(Refusal, match="not finished"):
        Table().go("b4").go("e2 g2")


def test_the_prisoner_runs_one_or_two_squares_in_a_straight_line():
    assert Table().put("c7").targets() == {"c8", "c9", "c6", "c5", "a7", "b7", "d7", "e7"}


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("c7", "d8", Refused.DIAGONAL),
        ("c7", "e8", Refused.NOT_STRAIGHT),
        ("c7", "f7", Refused.TOO_FAR),
        ("c7", "c7", Refused.MUST_MOVE),
        ("g5", "h5", Refused.WALL),
        ("g5", "i5", Refused.WALL),
        ("d1", "e1", Refused.GUARD_IN_THE_WAY),
        ("d1", "f1", Refused.GUARD_IN_THE_WAY),
    ],
)
def test_an_illegal_run_is_refused_with_its_reason(source, target, reason):
    assert Table().put(source).refusal(target) is reason


@pytest.mark.parametrize("square", [-1, 81, 2**64])
def test_a_square_off_the_board_is_refused(square):
    with pytest.raises(Refusal, match="no such square"):
        Table().do(Go(square))


def test_in_the_blue_area_he_may_step_diagonally_instead():
    assert Table().targets() == {"a1", "a3", "c1", "c3", "a2", "c2", "d2", "b1", "b3", "b4"}


@pytest.mark.parametrize(("source", "target"), [("a1", "c3"), ("c3", "d4"), ("d4", "c3")])
def test_the_diagonal_is_one_step_from_blue_to_blue(source, target):
    assert Table().put(source).refusal(target) is Refused.DIAGONAL


def test_the_diagonal_is_the_whole_move():
    with pytest.raises(Refusal, match="already finished"):
        Table().go("c3 c4")


def test_from_grass_he_may_run_one_square_more():
    table = Table().put("d6")
    assert table.targets() == {"a6", "b6", "c6", "e6", "f6", "g6", "d9", "d8", "d7", "d5", "d4", "d3"}
    assert table.refusal("h6") is Refused.TOO_FAR


def test_running_onto_grass_gives_no_extra_square():
    assert Table().put("c6").refusal("f6") is Refused.TOO_FAR


@pytest.mark.parametrize(
    ("guard", "around"), [("b7", "a6 a7 a8 b6 b8 c6 c7 c8"), ("e6", "d5 d6 d7 e5 e7 f5 f6 f7")]
)
def test_a_guard_steps_one_square_in_any_direction_on_floor_and_grass_alike(guard, around):
    assert guards_to_move("b2", f"{guard} g1 i1").targets() == set(around.split())


@pytest.mark.parametrize(
    ("guard", "target", "reason"),
    [
        ("d2", "c2", Refused.BLUE),
        ("d4", "c3", Refused.BLUE),
        ("g9", "h9", Refused.NEAR_EXIT),
        ("g7", "h8", Refused.NEAR_EXIT),
        ("i7", "i8", Refused.NEAR_EXIT),
        ("f1", "g1", Refused.GUARD_IN_THE_WAY),
        ("g5", "h5", Refused.WALL),
        ("e6", "e8", Refused.ONE_STEP),
        ("e6", "e6", Refused.MUST_MOVE),
    ],
)
def test_an_illegal_step_is_refused_with_its_reason(guard, target, reason):
    assert guards_to_move("b2", f"{guard} g1 i1").refusal(target) is reason


@pytest.mark.parametrize(("prisoner", "guard"), [("c3", "d3"), ("h8", "g8")])
def test_the_prisoner_cannot_be_caught_where_guards_may_not_go(prisoner, guard):
    assert prisoner not in guards_to_move(prisoner, f"{guard} g1 i1").targets()


def test_a_guard_may_take_the_square_that_an_earlier_one_has_just_left():
    table = guards_to_move("b2", "f4 g4 i1").go("e4 f4 i2")
    assert table.state.guards[1] == table.square("f4")


def test_a_diagonal_step_may_pass_the_corner_of_a_wall():
    assert "h6" in guards_to_move("b2", "g5 g1 i1").targets()


def test_stepping_onto_the_prisoner_ends_the_round_at_once_for_the_guards():
    table = guards_to_move("f2", "a9 g1 i1").go("a8 f2")
    assert table.told()[-2:] == [Told.CAUGHT, Told.ROUND]
    assert (table.state.score(0), table.state.score(1)) == (0, 1)


def test_a_blocked_guard_passes():
    table = Table(board="12#..X\n3##...\n......\n..P...").go("d1")
    assert table.told()[-2:] == [Told.GUARD_BLOCKED, Told.GUARD_BLOCKED]
    assert table.targets() == {"a2", "b2"}


def test_a_blocked_prisoner_passes_and_it_counts_as_a_move():
    table = Table(board="2.3..X\n.1....\n#.#...\n#P#...").put(phase=Phase.GUARDS).go("b2 a3 c3")
    assert table.told()[-1] is Told.PRISONER_BLOCKED
    assert (table.deciding, table.state.moves_left) == ((1,), 39)


def test_a_round_ends_even_if_the_guards_can_never_move():
    table = Table(board="123#.X\n####..\n..P...")
    for _ in range(20):
        table.go("b1").go("c1")
    assert table.told()[-2:] == [Told.LIGHTS_OUT, Told.ROUND]


def test_on_the_exit_he_must_take_the_round_or_call():
    table = Table().reach_exit()
    assert table.deciding == (0,)
    assert list(table.draft().actions()) == [Escape(), Call()]
    assert table.refusal("h9") is Refused.CHOOSE


@pytest.mark.parametrize("action", [Escape(), Call()])
def test_that_choice_is_his_only_on_the_exit(action):
    with pytest.raises(Refusal, match="first reaches the exit"):
        Table().do(action)


def test_an_escape_takes_the_round_and_the_pieces_go_home():
    table = Table().go("b4").idle_guards().escape()
    fresh = Table().state
    assert (table.state.score(0), table.state.score(1), table.state.round) == (1, 0, 2)
    assert (table.state.prisoner, table.state.guards) == (fresh.prisoner, fresh.guards)
    assert (table.deciding, table.state.moves_left) == ((0,), 40)


def test_after_the_call_the_round_is_not_yet_won_and_the_guards_move():
    table = Table().reach_exit().do(Call())
    assert (table.deciding, table.state.score(0)) == ((1,), 0)


def test_reaching_his_starting_square_after_the_call_wins_the_whole_match_from_behind():
    table = Table(rounds="5").rounds("CC").reach_exit().do(Call()).idle_guards()
    table.put("b5").go("b3").idle_guards()
    assert table.state.places == (None, None), "the blue area is not enough"
    assert table.go("b2").state.places == (1, 2)


def test_his_starting_square_means_nothing_before_the_call():
    assert Table().put("b3").go("b2").state.phase is Phase.GUARDS


def test_the_exit_means_nothing_after_the_call():
    table = Table().reach_exit().do(Call()).idle_guards().go("h9").idle_guards().go("i9")
    assert table.state.phase is Phase.GUARDS


def test_capture_after_the_call_loses_only_that_round():
    table = Table().reach_exit().do(Call()).go("e2 g2 i2").put("e4").go("e3").go("e3")
    assert (table.state.score(0), table.state.score(1)) == (0, 1)
    assert (table.state.round, table.state.called) == (2, False)


@pytest.mark.parametrize("called", [False, True])
def test_lights_go_out_after_forty_moves_on_either_leg(called):
    table = Table()
    if called:
        table.put(moves_left=5).reach_exit().do(Call()).idle_guards().put("b1")
    for move in range(40):
        assert table.state.round == 1
        table.go("a2" if move % 2 else "a1").idle_guards()
    assert Told.LIGHTS_OUT in table.told()
    assert (table.state.round, table.state.score(1)) == (2, 1)


def test_the_fortieth_move_may_still_reach_the_goal():
    assert Table().put(moves_left=1).reach_exit().state.phase is Phase.EXIT
    assert Table().put("b3", moves_left=1, called=True).go("b2").state.places == (1, 2)
