"""Convict Brothers' part in the conformance suite."""

from rules.brothers.state import Phase

SETUPS = [(3, {"bars": "7"}), (2, {}), (4, {"until": "first"}), (5, {"bars": "1"}), (6, {})]
GAMES = 20


def check(state):
    assert min(state.bars) >= 0
    assert all(state.bars[window] == 0 for window in state.closed)
    if state.phase is not Phase.OVER:
        assert len(state.playing) >= 2
    if state.phase in (Phase.ROLL, Phase.MOVE):
        assert state.turn in state.playing
        assert state.spent <= 5
