"""The review of No Man Left Behind, against a plain search that shares nothing with the solver."""

from random import Random

import pytest
from msgspec.structs import replace

from bots.left_behind.sharp import sharp
from p2p.intents import Play
from present.review import review_of
from rules.game import Resign, View
from rules.left_behind import GAME
from rules.left_behind.state import Call, Escape, Go, Phase
from rules.play import Draft, judge
from tests.bots.left_behind.search import SMALL, prisoner_wins
from tests.present.playing import practice

OPEN = "P.....X\n#######\n1.2.3.."
"""No guard can reach the prisoner, so he can always force the run back."""


def match(board, rounds, choose, seats=2, seed=0):
    names = ("Kim", "Lee", "Bo", "Cy")[:seats]
    game, updates = practice("left-behind", seed, names, options={"board": board, "rounds": str(rounds)})
    while (table := updates[-1]).to_move:
        frame = table.frames[-1]
        game.submit(Play(frame.state.turn, frame.step, choose(frame.state)))
    return table


def best(state):
    return sharp(View(state, state.turn, {}), Random(0))


def careless(chance):
    def choose(state):
        if chance.random() < 0.6:
            return best(state)
        draft = Draft(GAME, View(state, state.turn, {}))
        while not draft.complete:
            draft = draft.push(chance.choice(draft.actions()))
        return draft.move

    return choose


def is_won(state):
    """By the prisoner, in a match of one round. The search expects him in the first of two seats."""
    if state.phase is Phase.OVER:
        return state.places[state.prisoner_seat] == 1
    fresh = {"places": (None, None), "escapes": (0, 0), "failures": (0, 0), "candidates": (0,)}
    return prisoner_wins(replace(state, prisoner_seat=0, guard_seats=(1, 1, 1), **fresh))


@pytest.mark.slow
def test_just_the_moves_that_change_the_winner_are_marked_and_the_better_move_keeps_the_win():
    marked = set()
    for seed in range(60):
        table = match(
            list(SMALL.values())[seed % len(SMALL)], 1, careless(Random(seed)), 2 + seed // 20, seed
        )
        states, remarks = [frame.state for frame in table.frames], review_of(table).remarks
        turning = [
            index for index in range(len(states) - 1) if is_won(states[index]) != is_won(states[index + 1])
        ]
        assert [remark.frame for remark in remarks] == turning
        for remark in remarks:
            state = states[remark.frame]
            move = tuple(Go(stride.target) for stride in remark.sketch.better) or (Escape(),)
            assert is_won(judge(GAME, state, remark.seat, move).state) == is_won(state)
            marked.add((state.phase, len(set(state.guard_seats)) > 1))
    assert marked >= {
        (Phase.PRISONER, False),
        (Phase.EXIT, False),
        (Phase.GUARDS, False),
        (Phase.GUARDS, True),
    }


def test_perfect_play_has_no_moments():
    review = review_of(match(SMALL["two legs"], 3, best))
    assert (review.gist, review.remarks, review.key) == ("Nobody threw a win away.", (), None)


def test_not_calling_throws_the_match_away_unless_the_round_wins_it_too():
    table = match(OPEN, 3, lambda state: (Escape(),) if state.phase is Phase.EXIT else best(state))
    [remark] = review_of(table).remarks
    assert table.frames[-1].state.round == 2
    assert (
        remark.title == "Round 1, on the exit" and "The call would have won the whole match." in remark.text
    )


def test_dawdling_on_the_run_back_is_marked_at_the_last_move_that_had_time():
    def choose(state):
        if state.phase is Phase.EXIT:
            return (Call(),)
        return (Go(max(state.targets)),) if state.phase is Phase.PRISONER and state.called else best(state)

    [remark] = review_of(match(OPEN, 1, choose)).remarks
    assert remark.title == "Round 1, move 38 of the run back"
    assert remark.text.endswith("ran to g3, and could be stopped. Going to d3 would have won the match.")


def test_resigning_is_marked_only_in_a_won_position():
    def resigns(phase):
        return review_of(match(OPEN, 1, lambda state: (Resign(),) if state.phase is phase else best(state)))

    assert "resigned in a won position" in resigns(Phase.PRISONER).key.text
    assert "resigned on the exit" in resigns(Phase.EXIT).key.text
    assert not resigns(Phase.GUARDS).remarks
