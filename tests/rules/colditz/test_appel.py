"""The Appel card and the general search."""

from rules.colditz.actions import Defy, EndTurn, Forfeit, Post, Report, RollDice, Search
from rules.colditz.appel import called
from rules.colditz.castle import APPEL, CASTLE, POSTS
from rules.colditz.gear import Gear, Item
from rules.colditz.plan import Zone
from rules.colditz.refusals import Refused
from rules.colditz.state import Off
from rules.colditz.words import CardName
from tests.rules.colditz.scenario import EO, RIVAL, ROOM, SO, approach, lane, safe_area, started, stops


def test_the_appel_is_called_before_the_roll():
    table = started(turn=SO, mp=7)
    table.refuses(table.card(CardName.APPEL), Refused.APPEL_TOO_LATE)


def test_officers_answer_clockwise_pow_by_pow_and_obedience_allows_no_search():
    table, path = started(turn=SO), lane(Zone.OUTER, 2)
    pows = [table.put(path[0]), table.put(stops(ROOM)[0], index=1), table.put(path[2], RIVAL)]
    table.do(table.card(CardName.APPEL))
    table.refuses(Report(pows[2]), Refused.NOT_YOUR_POW)
    table.refuses(Report(table.pow(index=2)), Refused.NOT_CALLED)
    table.refuses(RollDice(), Refused.APPEL_FIRST)
    assert [table.do(Report(pow)) for pow in pows] == [False, True, True]
    assert set(table.state.pows) <= APPEL
    table.refuses(Search(), Refused.NO_SEARCH)


def test_pows_in_tunnels_safe_areas_solitary_or_outside_are_neither_called_nor_found():
    table, outside = started(mp=1), lane(Zone.OUTSIDE, 1)
    table.do(table.card(CardName.CHAPEL_TUNNEL))
    tunnel = next(t for t, dig in zip(CASTLE.tunnels, table.state.digs, strict=True) if dig)
    hideout = safe_area(Zone.INNER).spaces[0]
    for index, place in enumerate((tunnel.spaces[0], hideout, Off.INNER_SOLITARY, outside[0])):
        table.put(place, index=index)
    assert called(table.state, EO) == []
    table.guard(outside[1])
    table.guard(approach(hideout)[0])
    before = [table.state.pows[pow] for pow in table.state.players[EO].pows]
    table.put(stops(ROOM)[0], RIVAL)
    table.turn(SO)
    table.do(table.card(CardName.APPEL))
    assert table.decider == RIVAL
    table.do(Defy(), Search())
    table.dice(6, 6)
    assert [table.state.pows[pow] for pow in table.state.players[EO].pows] == before


def refused(table):
    table.do(table.card(CardName.APPEL), Defy())


def test_after_a_refusal_the_security_officer_may_move_or_search_but_not_both():
    moving, searching = started(turn=SO), started(turn=SO)
    for table in (moving, searching):
        table.put(stops(ROOM)[0])
        refused(table)
        assert {RollDice(), Search()} <= set(table.choices)
    moving.roll(3, 4)
    moving.refuses(Search(), Refused.NO_SEARCH)
    searching.do(Search())
    searching.dice(1, 1)
    searching.refuses(RollDice(), Refused.ALREADY_ROLLED)
    searching.refuses(Post(POSTS[0]), Refused.SEARCHED)
    searching.refuses(searching.card(CardName.ALARM), Refused.SEARCHED)
    assert searching.do(EndTurn())


def test_a_search_arrests_everyone_in_range_past_other_pawns_and_the_guards_stay_put():
    table, path = started(turn=SO), lane(Zone.INNER, 4)
    table.guard(path[0])
    pows = [table.put(space, index=index) for index, space in enumerate(path[1:])]
    refused(table)
    table.do(Search())
    table.dice(1, 2)
    assert [table.state.pows[pow] for pow in pows] == [Off.INNER_SOLITARY] * 3 + [path[4]]
    assert table.state.guards[0] == path[0]


def test_a_search_reaches_into_rooms():
    table, path = started(turn=SO), approach(stops(ROOM)[0])
    table.guard(path[0])
    pow = table.put(path[-1])
    refused(table)
    table.do(Search())
    table.dice(6, 6)
    assert table.state.pows[pow] == Off.INNER_SOLITARY


def test_each_pow_found_in_the_outer_courtyard_costs_a_card():
    table, path = started(turn=SO), lane(Zone.OUTER, 2)
    table.equip(ropes=1, keys=1, passes=1)
    table.guard(path[0])
    table.put(path[1])
    table.put(path[2], index=1)
    refused(table)
    table.do(Search())
    table.dice(1, 1)
    assert [table.do(Forfeit(item)) for item in (Item.ROPE, Item.PASS)] == [False, True]
    assert (table.gear(), table.state.count(EO, Off.OUTER_SOLITARY)) == (Gear(keys=1), 2)
