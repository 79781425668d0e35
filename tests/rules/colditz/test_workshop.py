"""Making equipment and kits, and trading."""

import pytest

from rules.colditz.actions import Accept, Decline, EndTurn, Make, MakeKit, Offer
from rules.colditz.cards import CARDS, KIT_PARTS, Deck
from rules.colditz.castle import APPEL
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.refusals import Refused
from rules.colditz.state import Off
from rules.colditz.walking import pow_routes
from rules.colditz.words import CardName, Component
from tests.rules.colditz.scenario import EO, RIVAL, SO, rooms_for, started, stops


def crew(table, *products):
    return tuple(
        table.put(stops(rooms_for(p)[0])[index % 3], index=index) for index, p in enumerate(products)
    )


@pytest.mark.parametrize("item", Item)
@pytest.mark.parametrize("rooms", [(0, 1), (0, 0), (1, 1)])
def test_two_pows_in_matching_rooms_make_equipment_for_no_points_and_return_to_the_appel(item, rooms):
    table = started(mp=6)
    pows = tuple(table.put(stops(rooms_for(item)[room])[n], index=n) for n, room in enumerate(rooms))
    assert Make(item, pows) in table.choices
    table.do(Make(item, pows))
    assert (table.gear(), table.state.turn.mp) == (Gear.of(item), 6)
    assert all(table.state.pows[pow] in APPEL and any(pow_routes(table.state, pow, 6)) for pow in pows)


def test_making_takes_two_of_ones_own_pows_and_a_card_in_the_pile():
    table = started()
    first, second, cook = crew(table, Item.KEY, Item.KEY, Component.FOOD)
    rival = table.put(stops(rooms_for(Item.KEY)[1])[0], RIVAL)
    table.refuses(Make(Item.KEY, (first, first)), Refused.TWO_POWS)
    table.refuses(Make(Item.KEY, (first, cook)), Refused.TWO_POWS)
    table.refuses(Make(Item.ROPE, (first, second)), Refused.TWO_POWS)
    table.refuses(Make(Item.KEY, (first, rival)), Refused.NOT_YOUR_POW)
    table.equip(RIVAL, keys=table.state.edition.piles.keys)
    table.refuses(Make(Item.KEY, (first, second)), Refused.PILE_EMPTY)
    table.refuses(table.card(CardName.KEY_CACHE), Refused.PILE_EMPTY)


def test_four_pows_in_four_kinds_of_room_make_the_one_kit_that_an_officer_may_hold():
    table = started()
    pows = crew(table, *Component, Component.FOOD)
    table.refuses(MakeKit(pows[:4]), Refused.HAS_KIT)
    table.set(kit=False)
    table.refuses(MakeKit(pows[:3]), Refused.KIT_LACKS)
    table.refuses(MakeKit((*pows[:3], pows[4])), Refused.KIT_ROOMS)
    assert MakeKit(pows[:4]) in table.choices
    table.do(MakeKit(pows[:4]))
    assert table.state.mover.kit
    assert [table.state.pows[pow] in APPEL for pow in pows] == [True] * 4 + [False]


@pytest.mark.parametrize("card", KIT_PARTS)
def test_a_kit_part_stands_in_for_its_component_and_is_then_discarded(card):
    table, part = started(), CARDS[card]
    table.set(kit=False)
    table.do(table.card(part.name))
    if part.component:
        wrong = crew(table, part.component, *[c for c in Component if c is not part.component][:2])
        table.refuses(MakeKit(wrong), Refused.KIT_LACKS)
    table.do(MakeKit(crew(table, *(c for c in Component if c is not (part.component or Component.FOOD)))))
    assert (table.state.mover.kit, table.state.mover.parts) == (True, ())
    assert table.state.stocks[Deck.OPPORTUNITY].discards == (card,)


def test_each_pow_shot_waives_a_component_before_a_part_is_spent():
    table = started()
    table.set(kit=False)
    table.put(Off.SHOT, index=5)
    wild = table.card(CardName.ANY_PART)
    table.do(wild, table.card(CardName.COMPASS_PART))
    table.do(MakeKit(crew(table, Component.FOOD, Component.DOCUMENTS)))
    assert (table.state.mover.kit, table.state.mover.parts) == (True, (wild.card,))


@pytest.mark.parametrize(
    ("answer", "mine", "theirs"),
    [(Accept(), Gear(keys=1), Gear(ropes=2)), (Decline(), Gear(ropes=2), Gear(keys=1))],
)
def test_equipment_changes_hands_only_by_consent(answer, mine, theirs):
    table = started()
    table.equip(ropes=2)
    table.equip(RIVAL, keys=1)
    assert table.do(Offer(RIVAL, (Item.ROPE, Item.ROPE), (Item.KEY,)))
    assert table.decider == RIVAL
    table.refuses(EndTurn(), Refused.TRADE_FIRST)
    table.do(answer)
    assert (table.gear(), table.gear(RIVAL), table.decider) == (mine, theirs, EO)


def test_a_gift_goes_either_way():
    table = started()
    table.equip(ropes=1)
    table.do(Offer(RIVAL, (Item.ROPE,), ()), Accept())
    assert table.gear() == NOTHING
    table.do(Offer(RIVAL, (), (Item.ROPE,)), Accept())
    assert table.gear() == Gear(ropes=1)


def test_only_escape_officers_trade_and_only_what_they_hold():
    table = started()
    table.equip(ropes=1)
    for seat in (SO, EO, 7, -1):
        table.refuses(Offer(seat, (Item.ROPE,), ()), Refused.BAD_PARTNER)
    table.refuses(Offer(RIVAL, (), ()), Refused.EMPTY_OFFER)
    table.refuses(Offer(RIVAL, (Item.ROPE, Item.ROPE), ()), Refused.NOT_ENOUGH)
    table.refuses(Offer(RIVAL, (), (Item.ROPE,)), Refused.NOT_ENOUGH)
    table.turn(SO)
    table.refuses(Offer(EO, (), (Item.ROPE,)), Refused.ESCAPE_ONLY)
