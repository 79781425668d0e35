"""What a phone is shown of Colditz."""

from collections import Counter
from dataclasses import replace

from present.colditz import shapes
from present.colditz.pawns import Pawn
from present.colditz.taps import Call
from present.picture import Sprite, Stroke, Text, painter_for
from present.screen import Command
from rules.colditz import GAME
from rules.colditz.cards import Effect
from rules.colditz.castle import CASTLE
from rules.colditz.plan import Obstacle
from rules.colditz.words import CardName
from tests.present.colditz.staging import press, seated
from tests.rules.colditz.positions import PLAYS, walking
from tests.rules.colditz.scenario import EO, ROOM, crossing, started
from tests.web.pictures import screens, tables

PAINTER = painter_for(GAME)


def sprites(picture):
    return {shape.key: shape for shape in picture.shapes if isinstance(shape, Sprite)}


def test_every_destination_can_be_tapped_and_the_list_names_each_room_once():
    scenario = started(mp=14)
    screen = seated(scenario, Call(Pawn(scenario.pow()))).screen
    spots = PAINTER.picture(screen).spots
    assert Counter(spot.tap for spot in spots) == Counter(target.tap for target in screen.targets)
    assert {spot.label for spot in spots if spot.label} == {target.name for target in screen.targets}
    rooms = [spot.label for spot in spots if spot.group == "Rooms and safe areas"]
    assert len(rooms) == len(set(rooms)) > 3


def test_a_room_that_a_card_aims_at_can_be_tapped_anywhere():
    scenario, play = PLAYS[Effect.MOVE_FREELY]()
    presenter = seated(scenario, Command.PEEK)
    press(presenter, "Play")
    spots = PAINTER.picture(presenter.tap(Call(Pawn(play.pow))).screen).spots
    [tap] = {spot.tap for spot in spots if spot.at in shapes.way(ROOM.spaces)}
    assert sum(spot.tap == tap for spot in spots) == len(ROOM.spaces)
    assert presenter.tap(tap).intents[0].move == (play,)


def test_a_pawn_walks_its_whole_path():
    scenario, walk = walking()
    screen = seated(scenario, walk).screen
    [shot] = PAINTER.shots(screen, *screen.beats)
    walker = sprites(shot.picture)[f"p{walk.pow}"]
    assert (*walker.via, walker.at) == shapes.way(walk.path)


def test_pawns_and_markers_wear_their_persons_badge_and_risks_and_tunnels_show():
    scenario, wire = started(mp=3), crossing(Obstacle.WIRE)
    scenario.do(scenario.card(CardName.CHAPEL_TUNNEL))
    pow = scenario.put(wire.inside)
    scenario.mark(wire)
    screen = seated(scenario).screen
    badges = tuple(5 if seat == EO else seat for seat in range(3))
    picture = PAINTER.picture(replace(screen, scene=replace(screen.scene, badges=badges)))
    assert sprites(picture)[f"p{pow}"].art == "colditz/pow-5-1"
    assert sum(getattr(shape, "art", "") == "colditz/marker-5" for shape in picture.shapes) == 2
    assert f"{screen.selection.dangers[pow]:.0%}" in [
        one.text for one in picture.shapes if isinstance(one, Text)
    ]
    [dug] = (tunnel for tunnel, dig in zip(CASTLE.tunnels, scenario.state.digs, strict=True) if dig)
    assert any(isinstance(one, Stroke) and shapes.at(dug.exit) in one.points for one in picture.shapes)


def test_the_points_of_a_roll_are_not_told_while_its_dice_tumble():
    rolls = (
        PAINTER.shots(screen, beat)
        for screen in screens(tables(GAME, options=(("rounds", "1"),)), 0)
        for beat in screen.beats
    )
    tumbling, settled = next(shots for shots in rolls if shots[0].picture.rolling)
    assert "MP left" not in [fact.label for fact in tumbling.picture.facts]
    assert [fact.value for fact in settled.picture.facts if fact.label == "MP left"] == [
        str(sum(settled.picture.dice))
    ]
