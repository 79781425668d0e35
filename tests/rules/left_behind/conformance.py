"""No Man Left Behind's part in the conformance suite."""

from rules.left_behind.state import LIGHTS_OUT, Phase

CRAMPED = "12#..X\n3.#...\n.#....\n..P..."
"""Guards get hemmed in here, and a blind prisoner stumbles on the exit."""

SETUPS = [
    (2, {"board": "laundry"}),
    (3, {"rounds": "2", "swap": "yes", "board": CRAMPED}),
    (4, {"rounds": "2"}),
]
GAMES = 6


def check(state):
    board = state.board
    assert len(set(state.guards)) == 3
    assert set(state.guards) <= board.patrolled
    assert 0 <= state.moves_left <= LIGHTS_OUT
    assert all(state.rounds_left(seat) >= 0 for seat in range(len(state.places)))
    if state.phase in (Phase.PRISONER, Phase.GUARDS, Phase.EXIT):
        assert state.prisoner not in state.guards
        assert state.prisoner_seat not in state.guard_seats
        assert {state.prisoner_seat, *state.guard_seats} == set(state.playing)
        assert state.rounds_left(state.prisoner_seat) > 0
        assert (state.prisoner == state.goal) == (state.phase is Phase.EXIT)
