"""The three tunnels."""

import pytest

from rules.colditz.actions import Allow, EndTurn, Interrupt, March, Walk
from rules.colditz.cards import Deck
from rules.colditz.castle import CASTLE
from rules.colditz.gear import Gear
from rules.colditz.refusals import Refused
from rules.colditz.state import Off
from rules.colditz.tunnels import discover
from rules.colditz.words import CardName
from tests.rules.colditz.scenario import EO, RIVAL, SO, approach, started

each_tunnel = pytest.mark.parametrize("index", range(3))


def card(index, kind):
    return CardName[f"{CASTLE.tunnels[index].name.name}_{kind}"]


def dug(index):
    """An open tunnel with POWs 0 and 1 on its first two spaces, on the rival's turn."""
    table, tunnel = started(mp=3), CASTLE.tunnels[index]
    table.do(table.card(card(index, "TUNNEL")))
    table.do(table.walk((tunnel.entrance, *tunnel.spaces[:2]), index=1))
    table.do(table.walk((tunnel.entrance, tunnel.spaces[0])), EndTurn())
    return table, tunnel


@each_tunnel
def test_a_tunnel_is_opened_by_its_own_card_and_two_pows(index):
    table, tunnel = started(mp=3), CASTLE.tunnels[index]
    table.do(table.card(card(index - 1, "TUNNEL")))
    table.refuses(table.walk((tunnel.entrance, tunnel.spaces[0])), Refused.TUNNEL_CLOSED)
    table, _ = dug(index)
    assert [dig is not None for dig in table.state.digs] == [n == index for n in range(3)]
    assert table.state.stocks[Deck.OPPORTUNITY].discards == ()


@each_tunnel
@pytest.mark.parametrize("direction", [1, -1])
def test_from_version_2_nobody_passes_the_far_end_until_two_pows_are_inside(index, direction, version):
    table, tunnel = started(mp=40), CASTLE.tunnels[index]
    table.do(table.card(card(index, "TUNNEL")))
    course = (tunnel.entrance, *tunnel.spaces, tunnel.exit)
    if version > 1:
        table.refuses(table.walk(course[::direction]), Refused.TUNNEL_UNFINISHED)
        table.do(table.walk(course[:-1]))
        table.refuses(Walk(table.pow(), course[-2:]), Refused.TUNNEL_UNFINISHED)
        table.do(table.walk(course[:2], index=1))
    through = table.walk(course[::direction], index=2)
    assert through in table.choices
    table.do(through)


def test_any_nation_crawls_over_the_diggers_in_both_directions():
    table, tunnel = dug(0)
    course = (tunnel.entrance, *tunnel.spaces, tunnel.exit)
    table.turn(RIVAL, 40)
    table.refuses(table.walk(course[:2], RIVAL), Refused.OCCUPIED)
    table.do(table.walk(course, RIVAL), Walk(table.pow(RIVAL), course[::-1]))
    assert table.state.pows[table.pow(RIVAL)] == tunnel.entrance


def test_a_tunnel_with_one_pow_collapses_on_him_without_a_forfeit():
    table, tunnel = started(mp=3), CASTLE.tunnels[0]
    table.equip(ropes=1)
    opening = table.card(card(0, "TUNNEL"))
    table.do(opening, table.walk((tunnel.entrance, tunnel.spaces[0])), EndTurn())
    assert (table.state.digs[0], table.state.pows[table.pow()]) == (None, Off.INNER_SOLITARY)
    assert (table.gear(), table.state.stocks[Deck.OPPORTUNITY].discards) == (Gear(ropes=1), (opening.card,))


def test_any_two_pows_keep_a_tunnel_open():
    table, tunnel = dug(0)
    table.put(tunnel.spaces[2], RIVAL)
    table.put(tunnel.exit)
    table.idle(3)
    assert table.state.digs[0]


@each_tunnel
@pytest.mark.parametrize("from_exit", [False, True])
def test_guards_enter_a_discovered_tunnel_from_either_end_and_arrest_anyone(index, from_exit):
    table, tunnel = dug(index)
    table.turn(SO, 40)
    if from_exit:
        march = table.march((*approach(tunnel.exit), *tunnel.spaces[:0:-1]))
    else:
        march = table.march((*approach(tunnel.entrance), tunnel.spaces[0]))
    table.refuses(march, Refused.TUNNEL_SECRET if from_exit else Refused.GUARD_NO_ENTRY)
    table.refuses(table.card(card(index - 1, "DISCOVERED")), Refused.TUNNEL_CLOSED)
    table.do(table.card(card(index, "DISCOVERED")), march)
    assert table.state.count(EO, Off.INNER_SOLITARY) == 1
    table.do(EndTurn())
    assert (table.state.digs[index], table.state.count(EO, Off.INNER_SOLITARY)) == (None, 2)


def test_a_guard_in_a_collapsing_tunnel_leaves_the_board():
    table, tunnel = dug(0)
    table.turn(SO, 40)
    table.do(table.card(card(0, "DISCOVERED")), table.march((*approach(tunnel.exit), tunnel.spaces[-1])))
    table.do(March(0, tunnel.spaces[:1:-1]))
    table.put(tunnel.entrance)
    table.do(EndTurn())
    assert table.state.guards[0] == Off.BARRACKS


def test_each_officer_in_the_tunnel_may_give_advance_warning():
    table, tunnel = dug(0)
    table.put(tunnel.spaces[2], RIVAL)
    table.hold(CardName.SPRINT)
    warning = table.hold(CardName.ADVANCE_WARNING, RIVAL)
    table.turn(SO)
    table.do(table.card(card(0, "DISCOVERED")))
    assert table.decider == EO
    table.do(Allow(), Interrupt(*warning))
    assert (table.state.digs[0].discovered, table.decider) == (False, SO)


def test_a_tunnel_is_discovered_only_once():
    table, _ = dug(0)
    table.edit(lambda scene: discover(scene, 0))
    table.turn(SO)
    table.refuses(table.card(card(0, "DISCOVERED")), Refused.TUNNEL_KNOWN)
