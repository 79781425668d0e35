"""The standings panel and the podium: what they paint, and how large, from a corner to a TV."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QPainter

from gui import theme
from gui.standings import Podium, StandingsPanel
from p2p.standings import standings_of
from tests.present.test_standings import evening, released

TV = (1920, 1080)


@pytest.fixture
def painted(qapp, monkeypatch):
    """Gives each text that a widget paints at a size, with its height in pixels."""
    theme.apply(qapp)
    texts, draw = {}, QPainter.drawText

    def overhear(painter, rect, align, text):
        place = painter.worldTransform().mapRect(rect)
        assert painter.device().rect().toRectF().adjusted(-1, -1, 1, 1).contains(place), text
        texts[text] = painter.font().pixelSize() * painter.worldTransform().m11()
        draw(painter, rect, align, text)

    def paint(widget, size):
        texts.clear()
        widget.resize(*size)
        widget.grab()
        return dict(texts)

    monkeypatch.setattr(QPainter, "drawText", overhear)
    return paint


def test_a_small_panel_keeps_the_leader_and_the_viewer_and_counts_the_rest(painted):
    panel = StandingsPanel()
    panel.follow(evening(*range(800, 0, -100)), mine=[b"\7"])
    texts = painted(panel, (230, 190))
    assert [text for text in texts if text[1:].isdigit() and text[0] == "P"] == ["P0", "P1", "P7"]
    assert "and 5 more" in texts
    assert "P5: 300 points" in panel.accessibleDescription()


def test_on_a_tv_the_panel_shows_everyone_and_the_rule_in_large_letters(painted):
    results = standings_of([released("brothers-usual")]).results
    panel = StandingsPanel(replace(evening(*range(800, 0, -100)), results=results))
    texts = painted(panel, (900, 1080))
    assert {f"P{seat}" for seat in range(8)} | {panel.ranking.rule} <= set(texts)
    assert min(texts.values()) >= 30


def test_the_podium_shows_awards_where_they_can_be_read(painted):
    standings = standings_of([released("brothers-usual")])
    podium = Podium(replace(standings, people=standings.people + evening(0, 0, 0, 0, 0).people))
    texts = painted(podium, TV)
    assert {podium.ceremony.headline, "Best bluff", "P4"} <= set(texts)
    assert min(texts.values()) >= 26
    assert "Best bluff" not in painted(podium, (330, 240))
    assert "Best bluff" in podium.accessibleDescription()


def test_an_evening_without_a_game_says_so(painted):
    for widget in (StandingsPanel(), Podium()):
        assert "No game has counted yet" in painted(widget, widget.sizeHint().toTuple())
