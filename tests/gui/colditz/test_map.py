"""Pointing, picking, dragging, zooming, and the counting that the map does for the player."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QImage

from gui import theme
from gui.art.canvas import picture
from gui.colditz.art.lattice import cell_at, centre, hexagon
from gui.colditz.legend import entries
from gui.widgets.basic import Kind
from present.colditz.pawns import Pawn
from present.colditz.places import note_on
from present.colditz.selection import Light
from rules.colditz import outlook
from rules.colditz.actions import March, Offer, Walk
from rules.colditz.castle import CASTLE, SPOTS, UNDERGROUND
from rules.colditz.gear import Item
from rules.colditz.plan import Obstacle, Terrain, Zone
from rules.colditz.state import Off
from rules.colditz.walking import pow_routes
from rules.colditz.words import CardName
from tests.gui.colditz.players import Key, MouseUser
from tests.gui.colditz.staging import stage
from tests.gui.driving import click, click_on, controls, find, hover, press, reads, until
from tests.rules.colditz.scenario import EO, RIVAL, SO, crossing, lane, started


def cell(space):
    return SPOTS[space].cell


def greys(paint):
    image = picture(QSize(32, 32), 1, paint).toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(image.constBits())


@pytest.fixture
def person(open_window):
    return MouseUser(open_window())


def pick_at_the_wire(person):
    """Picks a POW who stands at the wire, with cutters and 7 MP."""
    scenario, wire = started(mp=7), crossing(Obstacle.WIRE)
    pow = scenario.put(wire.inside)
    scenario.equip(cutters=1)
    stage(person.window, scenario)
    person.pawn(pow)
    return pow, wire


def test_every_point_of_a_hexagon_belongs_to_its_cell():
    for each in list(CASTLE.terrain)[::37]:
        assert {cell_at(centre(each) + corner) for corner in hexagon(0.56)} == {each}


def test_every_space_has_a_name_and_a_meaning(qapp):
    assert all(all(note_on(spot.cell)) for spot in SPOTS)


def test_the_legend_names_every_kind_of_space_and_no_two_look_alike_in_grey(qapp):
    theme.apply(qapp)
    legend = {note.title: greys(paint) for note, paint in entries()}
    named = (Terrain.ROOM, Terrain.TARGET, Terrain.TUNNEL)
    ends = {end for tunnel in CASTLE.tunnels for end in (tunnel.entrance, tunnel.exit)}
    plain = (spot for space, spot in enumerate(SPOTS) if spot.terrain not in named and space not in ends)
    assert {note_on(spot.cell).title for spot in plain} | {"Target", "Tunnel"} <= legend.keys()
    for (first, a), (second, b) in combinations(legend.items(), 2):
        assert sum(abs(x - y) > 24 for x, y in zip(a, b, strict=True)) > 50, (first, second)


def test_a_picked_pow_lights_exactly_the_spaces_that_the_rules_allow(person):
    pow, wire = pick_at_the_wire(person)
    lights = person.board.map.display.lights
    assert lights.keys() == {cell(route.end) for route in pow_routes(person.state, pow, 7)}
    assert lights[cell(wire.outside)] is Light.COSTLY


def test_pointing_shows_the_path_its_price_and_the_risk_that_the_marker_brings(person):
    pow, wire = pick_at_the_wire(person)
    board = person.board
    hover(board.map, board.map.pixel(cell(wire.outside)))
    foretold = board.map.display

    person.cell(cell(wire.outside))

    mp = outlook.guard_reach(person.state)[wire.outside]
    assert [trail.path for trail in foretold.trails] == [(wire.inside, wire.outside)]
    assert "1 MP, wire cutters" in foretold.caption.title
    assert f"{outlook.odds(mp):.0%}. A Guard needs {mp} MP." in foretold.caption.text
    assert board.map.display.dangers == {pow: outlook.odds(mp)}


def test_the_story_counts_the_ropes_of_a_long_drop(person):
    scenario, drop = started(mp=1), crossing(Obstacle.LONG_DROP)
    scenario.equip(ropes=2)
    walk = scenario.walk((drop.inside, drop.outside))
    stage(person.window, scenario)
    person.make(walk)
    person.end_turn()
    until(lambda: "Kim uses 2 ropes." in reads(person.window))


def test_two_routes_that_spend_different_equipment_are_a_choice(person):
    def forks():
        for each in CASTLE.crossings:
            scenario = started(mp=24)
            pow = scenario.put(each.inside)
            scenario.equip(ropes=1, keys=1)
            routes = [route for route in pow_routes(scenario.state, pow, 24) if route.end == each.outside]
            if [route.spent.items for route in routes] == [(Item.ROPE,), (Item.KEY,)]:
                yield scenario, pow, routes[1]

    scenario, pow, by_key = next(forks())
    stage(person.window, scenario)
    person.pawn(pow)
    person.cell(cell(by_key.end))
    assert controls(person.window, "1 MP, a rope")
    person.button(f"{by_key.mp} MP, a key")
    assert person.state.mover.gear.items == (Item.ROPE,)


def test_a_pow_can_be_sent_into_a_tunnel_or_onto_the_ground_above_it(person):
    scenario = started(mp=9)
    tunnel = next(each for each in CASTLE.tunnels if each.name.name == "CANTEEN")
    scenario.dig(tunnel)
    pow = scenario.put(tunnel.exit)
    below = next(space for space in reversed(tunnel.spaces) if cell(space) in CASTLE.space_at)
    stage(person.window, scenario)
    person.pawn(pow)
    person.cell(cell(below))
    assert {option.route.end in UNDERGROUND for option in person.asked.choices} == {True, False}
    person.starting("In the tunnel")
    assert "The Canteen tunnel collapses unless" in reads(person.window)
    assert person.state.pows[pow] == below


def test_dragged_moves_split_a_roll_and_can_be_taken_back(person):
    scenario, path = started(mp=5), lane(Zone.INNER, 4)
    pow = scenario.put(path[0])
    stage(person.window, scenario)
    person.drag(cell(path[0]), cell(path[2]))
    person.drag(cell(path[2]), cell(path[4]))
    assert (person.state.pows[pow], person.state.turn.mp) == (path[4], 1)
    click(person.window, "Undo")
    press(person.window, Key.Key_Backspace)
    assert person.state == scenario.state


def test_an_arrest_waits_for_confirm_but_a_roll_cannot_be_undone(person):
    scenario, path = started(turn=SO), lane(Zone.OUTER, 2)
    scenario.hold(CardName.SPRINT)
    pow, guard = scenario.put(path[-1]), scenario.guard(path[0])
    board = stage(person.window, scenario)
    person.roll()
    until(lambda: board.scene.draft and person.state.turn.rolled)
    assert not controls(person.window, "Undo")
    person.move(Pawn(guard, is_guard=True), path)
    assert board.scene.draft.move == (March(guard, path),) and controls(person.window, "Undo")
    person.confirm()
    until(lambda: person.state.pows[pow] == Off.OUTER_SOLITARY)


def test_a_guard_may_leave_the_marker_that_he_passes(person):
    scenario, wire = started(turn=SO, mp=5), crossing(Obstacle.WIRE)
    index = scenario.mark(wire)
    march = scenario.march((wire.inside, wire.outside))
    stage(person.window, scenario)
    person.make(march)
    assert (person.state.guards[march.guard], person.state.markers[index]) == (wire.outside, EO)


def test_a_flag_that_is_too_far_promises_no_escape(person):
    scenario = started(mp=1)
    pow = scenario.put(crossing(Obstacle.WIRE).outside)
    scenario.set(kit=True)
    board = stage(person.window, scenario)
    person.pawn(pow)
    person.button("Show the whole map")
    hover(board.map, board.map.pixel(cell(outlook.ways_out(scenario.state, pow)[0].end)))
    assert board.map.display.caption.text.splitlines()[-1].startswith("Too far")


def test_end_turn_calls_for_a_click_only_once_the_roll_is_spent(person):
    scenario = started(mp=2)
    walk = scenario.walk(lane(Zone.INNER, 2))
    stage(person.window, scenario)
    assert find(person.window, "End turn").property("kind") == Kind.PLAIN
    person.make(walk)
    assert find(person.window, "End turn").property("kind") == Kind.ACT


def test_an_illegal_try_says_why(person):
    scenario, wire = started(mp=9), crossing(Obstacle.WIRE)
    pow = scenario.put(wire.inside)
    stage(person.window, scenario)
    person.pawn(pow)
    person.cell(cell(wire.outside))
    assert "That way takes wire cutters, which you do not have." in reads(person.window)
    assert person.state == scenario.state


def test_the_ways_out_say_what_is_still_needed_and_show_their_routes(person):
    scenario = started(mp=3)
    pow = scenario.put(crossing(Obstacle.WIRE).inside)
    scenario.equip(keys=1)
    board = stage(person.window, scenario)
    press(person.window, Key.Key_1)
    [way] = (each for each in outlook.ways_out(scenario.state, pow) if each.spent.items == (Item.CUTTERS,))
    name = f"{CASTLE.targets[way.end].value}, {way.mp} MP"
    find(person.window, name, "Needs wire cutters").setFocus()
    assert [trail.path for trail in board.map.display.trails] == [way.path]


def test_clicks_find_their_spaces_after_zooming_and_panning(person):
    scenario, path = started(mp=5), lane(Zone.INNER, 3)
    walk = scenario.walk(path)
    board = stage(person.window, scenario)
    camera = board.map.camera
    fitted = QRectF(camera.seen)
    click(person.window, "Zoom in")
    before = board.map.pixel(cell(path[0]))
    empty = next(
        each
        for each in CASTLE.cells(Terrain.WALL)
        if board.map.rect().contains(board.map.pixel(each) + QPoint(0, -60))
    )
    person.drag(empty, (empty[0] + 4, empty[1]))
    assert board.map.pixel(cell(path[0])).x() > before.x() and camera.seen.width() < fitted.width()
    person.make(walk)
    assert board.scene.draft.move == (Walk(walk.pow, path),)
    until(lambda: board.map.backdrop.sharp)
    press(person.window, Key.Key_0)
    assert camera.seen == fitted


def test_a_name_that_looks_like_markup_or_a_blank_stays_as_it_is(person):
    name = "<b>{mp}</b> & co"
    scenario = started(turn=RIVAL, mp=3)
    scenario.equip(RIVAL, ropes=1)
    scenario.do(Offer(EO, (Item.ROPE,), ()))
    board = stage(person.window, scenario, names=("Rusty", "Kim", name))
    hover(board.map, board.map.pixel(Pawn(scenario.pow(RIVAL)).cell(person.state)))
    assert f"{name} offers you a gift: a rope." in reads(person.window)
    assert board.map.display.caption.title == f"POW 1 of {name}"


def test_the_legend_and_every_page_of_the_rules_open(person):
    stage(person.window, started())
    press(person.window, Key.Key_L)
    assert "Inspection point" in reads(person.window)
    press(person.window, Key.Key_Escape, Key.Key_F1)
    for title in ("Your turn", "Equipment", "Guards", "Cards", "Tunnels"):
        click(person.window, title)
        until(lambda title=title: title in reads(person.window).splitlines())
        person.window.grab()


def test_during_an_appel_the_risk_is_that_of_a_general_search(person):
    scenario, path = started(turn=SO), lane(Zone.INNER, 4)
    scenario.guard(path[0])
    pow = scenario.put(path[-1])
    scenario.do(scenario.card(CardName.APPEL))
    assert stage(person.window, scenario).map.display.dangers == {pow: 33 / 36}


def test_a_click_on_a_pawns_head_picks_him(person):
    scenario = started(mp=3)
    pow = scenario.put(lane(Zone.INNER, 1)[0])
    board = stage(person.window, scenario)
    head = board.map.pixel(Pawn(pow).cell(scenario.state)) - QPoint(0, round(0.7 * board.map.camera.scale))
    click_on(board.map, head)
    assert board.selection.picked == Pawn(pow)
