from functools import cache
from itertools import islice

import pytest

from present.left_behind.floor import floor_plan
from present.picture import painter_for
from rules.left_behind.board import Board
from rules.registry import find_game
from scripts.export_art import collections
from tests.web.pictures import ART, named_art, pictures, screens, tables

PAINTED = {"brothers": (), "left-behind": (), "colditz": (("rounds", "6"),)}
"""Each game's code, with the options of a short game."""
MOST_MOVES = 150

every_game = pytest.mark.parametrize("code", PAINTED)


@cache
def played(code):
    return list(islice(tables(find_game(code), options=PAINTED[code]), MOST_MOVES))


@cache
def seen(code):
    return [screen for seat in (0, 1) for screen in screens(played(code), seat)]


def test_the_files_are_those_that_the_window_exports():
    names = {f"{folder}/{name}" for folder, art in collections().items() for name in art}
    assert names == ART, "Run `python -m scripts.export_art`."


@every_game
def test_no_art_that_is_named_is_missing(code):
    game = find_game(code)
    painter = painter_for(game)
    named = {f"{painter.folder}/cover", *map(painter.card_art, range(len(game.cards)))}
    named |= named_art([painter.backdrop(seen(code)[0].scene), painter.ending(played(code)[-1][0])])
    for screen in seen(code):
        named |= named_art([pictures(painter, screen), painter.panels(screen)])
        named |= {painter.emblem_art(offer.emblem) for offer in screen.buttons if offer.emblem}
    assert len(named) > 10
    assert named <= ART


def test_a_home_made_floor_plan_has_all_its_tiles():
    assert named_art(floor_plan(Board(("BBGG#.1", "BGXG#G2", "PB..B.3")))) <= ART


@every_game
@pytest.mark.parametrize("tall", [False, True])
def test_every_target_is_lit_and_on_the_board(code, tall):
    painter = painter_for(find_game(code), tall=tall)
    width, height = painter.backdrop(seen(code)[0].scene).size
    choosing = [screen for screen in seen(code) if screen.targets and not screen.beats]
    assert choosing
    for screen in choosing:
        lit = [spot for spot in painter.picture(screen).spots if spot.light]
        assert {spot.tap for spot in lit} >= {target.tap for target in screen.targets}
        assert all(0 < spot.at[0] < width and 0 < spot.at[1] < height for spot in lit)


@every_game
def test_the_shots_of_a_beat_take_as_long_as_it_does(code):
    painter = painter_for(find_game(code))
    beats = [(screen, beat) for screen in seen(code) for beat in screen.beats]
    assert beats
    for screen, beat in beats:
        assert sum(shot.seconds for shot in painter.shots(screen, beat)) == pytest.approx(beat.seconds)
