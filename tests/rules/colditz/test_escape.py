"""Escapes, Do or Die, and how the game ends."""

from itertools import pairwise, product, takewhile

import pytest

from rules.colditz import GAME
from rules.colditz.actions import DoOrDie, EndTurn, MakeKit, Walk
from rules.colditz.cards import CARDS, KIT_PARTS, Deck, cards_of
from rules.colditz.castle import APPEL, CASTLE, PLAIN_LINKS, POW_STOPS, SPOTS, TARGETS
from rules.colditz.do_or_die import dash_chance, dash_route
from rules.colditz.gear import Gear
from rules.colditz.plan import Obstacle, Terrain, Zone
from rules.colditz.refusals import Refused
from rules.colditz.state import DIE, Off, Phase
from rules.colditz.story import Told
from rules.colditz.words import CardName, Component, Way
from rules.game import Over, Roll
from tests.rules.colditz.scenario import (
    EO,
    RIVAL,
    SO,
    TARGET,
    Table,
    approach,
    between,
    crossing,
    lane,
    rooms_for,
    started,
    stops,
)

LAST_STEP = approach(TARGET)


def escape(table, *indexes, seat=EO):
    for index in indexes:
        table.do(table.walk(LAST_STEP, seat, index))


def test_a_target_is_entered_only_with_a_kit_which_covers_two_pows_in_one_turn():
    table = started(mp=9)
    escape(table, 0)
    assert not table.state.mover.kit
    escape(table, 1)
    table.refuses(table.walk(LAST_STEP, index=2), Refused.NO_KIT)
    assert table.state.count(EO, Off.ESCAPED) == 2


def test_an_escape_in_a_later_turn_needs_a_new_kit():
    table = started(2, mp=9)
    escape(table, 0)
    table.do(EndTurn())
    table.idle()
    table.roll(3, 4)
    table.refuses(table.walk(LAST_STEP, index=1), Refused.NO_KIT)


def test_a_path_ends_at_a_target():
    table, target = started(mp=9), max(TARGETS, key=lambda space: len(PLAIN_LINKS[space]))
    before, after, *_ = PLAIN_LINKS[target]
    table.refuses(table.walk((before, target, after)), Refused.PAST_TARGET)


@pytest.mark.parametrize("way", [Way.WIRE, Way.ROPE, Way.GATE, Way.TUNNEL])
def test_an_escape_tells_how_the_pow_got_outside(way):
    table = started(mp=99)
    table.set(gear=Gear(2, 2, 2, 2))
    if way is Way.TUNNEL:
        tunnel = next(t for t in CASTLE.tunnels if SPOTS[t.exit].zone is Zone.OUTSIDE)
        table.dig(tunnel)
        path = (tunnel.entrance, *tunnel.spaces, tunnel.exit)
    elif way is Way.GATE:
        gate = CASTLE.spaces(Terrain.GATE, Zone.OUTER)[0]
        path = approach(gate) + approach(gate, Zone.OUTSIDE)[-2::-1]
    else:
        over = crossing(Obstacle.WIRE if way is Way.WIRE else Obstacle.SHORT_DROP)
        path = (over.inside, over.outside)
    table.do(table.walk(path), Walk(table.pow(), between(path[-1], TARGETS)))
    assert table.told(Told.ESCAPED)[0]["way"] is way


def test_two_escapes_win_once_the_round_is_played_out():
    table = started(mp=9)
    escape(table, 0, 1)
    table.do(EndTurn())
    table.idle()
    assert table.places == (None, None, None)
    table.idle()
    assert (table.waiting, table.places) == (Over(), (2, 1, 2))


def test_officers_with_two_escapes_in_the_same_round_share_the_win_even_in_the_last():
    table = started(mp=9, rounds="1")
    escape(table, 0, 1)
    table.do(EndTurn())
    table.roll(3, 4)
    escape(table, 0, 1, seat=RIVAL)
    table.do(EndTurn())
    table.idle()
    assert table.places == (2, 1, 1)


def test_the_security_officer_wins_after_the_round_marked_one_despite_single_escapes():
    table = started(rounds="2")
    table.put(Off.ESCAPED)
    table.put(Off.ESCAPED, RIVAL)
    table.idle(5)
    assert (table.state.round, table.decider) == (1, SO)
    table.idle()
    assert table.places == (1, 2, 2)


def test_with_six_seats_kit_parts_leave_the_deck_and_each_escape_earns_one_by_lot():
    table = started(6, mp=9)
    assert not set(KIT_PARTS) & set(table.faces.values())
    escape(table, 0)
    assert table.waiting == Roll((range(5),), lot=True)
    table.dice(4)
    assert (table.state.mover.parts, table.decider, table.state.turn.mp) == ((KIT_PARTS[4],), EO, 8)
    crew = [table.put(stops(rooms_for(c)[0])[0], index=n) for n, c in enumerate(list(Component)[:3], 1)]
    table.do(MakeKit(tuple(crew)))
    assert sorted(table.state.spare_parts) == list(KIT_PARTS)


def test_the_last_spare_part_needs_no_lot_and_after_it_an_escape_earns_nothing():
    table = started(6, mp=9)
    table.edit(lambda scene: scene.change(spare_parts=KIT_PARTS[:1]))
    table.set(RIVAL, parts=KIT_PARTS[1:])
    for index in range(2):
        escape(table, index)
        assert (table.state.mover.parts, table.state.spare_parts, table.decider) == (KIT_PARTS[:1], (), EO)


def test_do_or_die_cards_are_dealt_only_as_an_option_and_are_no_part_of_the_hand():
    table = Table(do_or_die="yes")
    assert [len(GAME.hand(table.state, seat)) for seat in range(3)] == [1, 2, 2]
    assert [len(player.hand) for player in table.state.players] == [1, 1, 1]
    assert all(player.do_or_die is None for player in Table().state.players)


def dice_for(total, count):
    return [(total + die) // count for die in range(count)]


def dash(table, name, pow):
    table.do(DoOrDie(*table.hold(name), pow))
    return dash_route(table.state, pow).mp


@pytest.mark.parametrize("version", [2], indirect=True)
@pytest.mark.parametrize("spare", [0, -1])
@pytest.mark.parametrize("later", [(2, 2), (1, 6), (6, 1)])
def test_a_dash_counts_the_rolls_before_the_first_that_shows_a_one(spare, later):
    table = started(do_or_die="yes")
    steps = dash(table, CardName.FIVE_ROLLS, table.pow())
    table.dice(*dice_for(steps + spare, 8), *later)
    fails = spare < 0 and 1 in later
    assert table.state.pows[table.pow()] == (Off.WITHDRAWN if fails else Off.ESCAPED)
    assert bool(table.told(Told.STUMBLED)) == fails


@pytest.mark.parametrize("version", [2], indirect=True)
def test_a_dash_starts_in_the_inner_courtyard_and_fails_more_often_than_not_from_anywhere_in_it():
    table = started(do_or_die="yes")
    slot, card = table.hold(CardName.SEVEN_ROLLS)
    for zone in (Zone.OUTER, Zone.OUTSIDE):
        table.refuses(DoOrDie(slot, card, table.put(lane(zone, 1)[0])), Refused.NOT_INNER)
    inner = (space for space in POW_STOPS if SPOTS[space].zone is Zone.INNER)
    steps = min(len(between(space, TARGETS)) - 1 for space in inner)
    assert 0.2 < dash_chance(table.state, steps, CARDS[card].rolls) < 0.5


def test_from_version_2_a_game_has_only_one_dash(version):
    table = started(do_or_die="yes")
    dash(table, CardName.THREE_ROLLS, table.pow())
    table.dice(*[1] * 6)
    second = DoOrDie(*table.hold(CardName.SEVEN_ROLLS, RIVAL), table.pow(RIVAL))
    if version == 1:
        table.do(second)
    else:
        table.refuses(second, Refused.DASH_TAKEN)


def test_the_chance_of_a_dash_is_the_share_of_all_dice_that_get_him_there(version):
    def covered(a, b, c, d):
        rolls = takewhile(lambda roll: version == 1 or 1 not in roll, [(a, b), (c, d)])
        return sum(map(sum, rolls))

    for steps in (3, 9, 17, 25):
        share = sum(covered(*dice) >= steps for dice in product(DIE, repeat=4)) / 6**4
        assert dash_chance(started().state, steps, rolls=2) == pytest.approx(share)


@pytest.mark.parametrize("version", [1], indirect=True)
@pytest.mark.parametrize("card", cards_of(Deck.DO_OR_DIE))
@pytest.mark.parametrize("spare", [0, -1])
def test_do_or_die_gives_its_rolls_to_reach_a_target_or_puts_the_officer_out(card, spare):
    table, count = started(do_or_die="yes"), 2 * CARDS[card].rolls
    table.set(kit=False)
    gate = CASTLE.spaces(Terrain.GATE, Zone.OUTER)[0]
    pow = table.put(approach(gate)[0])
    if dash_route(table.state, pow).mp <= count:
        table.put(min(APPEL))
    steps = dash_route(table.state, pow).mp
    table.do(DoOrDie(*table.hold(CARDS[card].name), pow))
    table.dice(*dice_for(steps + spare, count))
    assert table.decider == RIVAL
    if spare < 0:
        assert (table.places, table.state.on_board(EO)) == ((None, 3, None), [])
    else:
        assert (table.places, table.state.pows[pow]) == ((None, None, None), Off.ESCAPED)


def test_a_dash_goes_through_doors_and_gates_but_not_down_walls_or_through_wire():
    table = started()
    table.set(gear=Gear(2, 2, 2, 2))
    path = dash_route(table.state, table.pow()).path
    assert {SPOTS[space].terrain for space in path} & {Terrain.DOOR, Terrain.GATE}
    assert not any(step in CASTLE.crossing_at for step in pairwise(path))


def test_do_or_die_replaces_a_whole_turn():
    table = started(do_or_die="yes")
    dash = DoOrDie(*table.hold(CardName.FIVE_ROLLS), table.pow())
    assert dash in table.choices
    table.do(table.card(CardName.SPRINT))
    table.refuses(dash, Refused.DASH_TOO_LATE)


def test_a_dash_with_six_seats_earns_its_kit_part_before_the_turn_passes():
    table = started(6, do_or_die="yes")
    table.do(DoOrDie(*table.hold(CardName.THREE_ROLLS), table.pow()))
    table.dice(*[6] * len(table.waiting.dice))
    assert table.state.phase is Phase.PART_LOT
    table.dice(0)
    assert (table.state.players[EO].parts, table.decider) == (KIT_PARTS[:1], RIVAL)


def test_the_security_officer_wins_at_once_when_no_officer_is_left():
    table = started(2, do_or_die="yes")
    table.do(DoOrDie(*table.hold(CardName.THREE_ROLLS), table.pow()))
    table.dice(*[1] * len(table.waiting.dice))
    assert table.places == (1, 2)
