"""Every rule is tested under every version, since released ones must keep theirs exactly."""

import pytest

from rules.colditz import GAME
from rules.registry import find_game
from tests.rules.colditz.scenario import Table


@pytest.fixture(autouse=True, params=range(1, GAME.version + 1), ids="version{}".format)
def version(request, monkeypatch):
    """A test of one version alone parametrizes this."""
    monkeypatch.setattr(Table, "game", find_game(GAME.code, request.param))
    return request.param
