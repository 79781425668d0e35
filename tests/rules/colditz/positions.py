"""For every kind of action and every card, a position in which it is legal, and the action."""

from rules.colditz import actions as do
from rules.colditz.cards import Effect
from rules.colditz.castle import BESIDE_CAR, CASTLE, INNER_POSTS, OUTER_POSTS, POW_STOPS, SPOTS
from rules.colditz.gear import Item
from rules.colditz.plan import Obstacle, Zone
from rules.colditz.state import Off
from rules.colditz.words import CardName, Component
from tests.rules.colditz.scenario import (
    EO,
    RIVAL,
    ROOM,
    SO,
    Table,
    crossing,
    lane,
    rooms_for,
    safe_area,
    started,
    stops,
)


def rolling():
    return started(), do.RollDice()


def after_a_double():
    table = started()
    table.roll(4, 4)
    return table, do.Stand()


def ending_the_turn():
    return started(mp=5), do.EndTurn()


def walking():
    table = started(mp=5)
    return table, table.walk(lane(Zone.INNER, 3))


def freeing():
    table = started()
    pow = table.put(Off.OUTER_SOLITARY)
    table.roll(4, 4)
    table.do(do.Stand())
    return table, do.Free(pow)


def surrendering():
    table = started(mp=5)
    return table, do.Surrender(table.put(lane(Zone.OUTER, 1)[0]))


def making_with_a_man_to_spare():
    table = started(mp=5)
    spaces = [space for room in rooms_for(Item.ROPE) for space in stops(room)]
    pows = [table.put(space, index=index) for index, space in enumerate(spaces[:3])]
    return table, do.Make(Item.ROPE, (pows[2], pows[0]))


def assembling_with_a_part():
    table = started(mp=5)
    table.set(kit=False)
    pows = [table.put(stops(rooms_for(part)[0])[0], index=index) for index, part in enumerate(Component)]
    table.do(table.card(CardName.FOOD_PART))
    return table, do.MakeKit(tuple(pows[1:]))


def offering():
    table = started(4, mp=5)
    table.equip(ropes=2)
    table.equip(RIVAL, keys=1)
    table.equip(RIVAL + 1, passes=2)
    return table, do.Offer(RIVAL, (Item.ROPE, Item.ROPE), (Item.KEY,))


def _answering(answer):
    table, offer = offering()
    table.do(offer)
    return table, answer


def posting():
    return Table(), do.Post(INNER_POSTS[0])


def removing_a_marker():
    table = started(turn=SO, mp=5)
    wire = crossing(Obstacle.WIRE)
    return table, table.march((wire.inside, wire.outside), (table.mark(wire),))


def recalling():
    table = started(turn=SO, mp=5)
    return table, do.Recall(table.guard(OUTER_POSTS[0]))


def reporting():
    table = started(turn=SO)
    pow = table.put(lane(Zone.INNER, 1)[0])
    table.do(table.card(CardName.APPEL))
    return table, do.Report(pow)


def defying():
    return reporting()[0], do.Defy()


def searching():
    table, defy = defying()
    table.do(defy)
    return table, do.Search()


def discarding():
    table = started(mp=5)
    held = [
        table.hold(name) for name in (CardName.SPRINT, CardName.BRIBE, CardName.RELEASE, CardName.HIDEAWAY)
    ]
    return table, do.Discard(*held[1])


def caught(card=CardName.BRIBE):
    table = started(turn=SO, mp=5)
    held, path = table.hold(card), lane(Zone.OUTER, 2)
    table.put(path[-1])
    table.equip(ropes=1, keys=1)
    table.do(table.march(path))
    return table, do.Interrupt(*held)


def allowing():
    return caught()[0], do.Allow()


def forfeiting():
    table, allow = allowing()
    table.do(allow)
    return table, do.Forfeit(Item.KEY)


def dashing():
    table = started(do_or_die="yes")
    return table, do.DoOrDie(*table.hold(CardName.SEVEN_ROLLS), table.pow(index=1))


def _card(name, seat=EO, arrange=lambda table: {}):
    def position():
        table = started(turn=seat)
        return table, table.card(name, **arrange(table))

    return position


def _at(place, **gear):
    def arrange(table):
        table.equip(**gear)
        return {"pow": table.put(place, index=1)}

    return arrange


def _into(area):
    return lambda table: {"pow": table.pow(index=2), "area": CASTLE.areas.index(area)}


def _loot(table):
    _at(stops(ROOM)[0], ropes=1, passes=1)(table)
    return {"seat": EO, "item": Item.PASS}


def _dug(table):
    table.turn(EO)
    table.do(table.card(CardName.CHAPEL_TUNNEL))
    table.turn(SO)
    return {}


_BY_THE_CAR = min(BESIDE_CAR & POW_STOPS, key=lambda space: SPOTS[space].cell)

ACTIONS = {
    do.RollDice: rolling,
    do.Stand: after_a_double,
    do.EndTurn: ending_the_turn,
    do.Play: _card(CardName.SPRINT),
    do.Discard: discarding,
    do.Walk: walking,
    do.Free: freeing,
    do.Surrender: surrendering,
    do.Make: making_with_a_man_to_spare,
    do.MakeKit: assembling_with_a_part,
    do.Offer: offering,
    do.DoOrDie: dashing,
    do.Post: posting,
    do.March: removing_a_marker,
    do.Recall: recalling,
    do.Search: searching,
    do.Accept: lambda: _answering(do.Accept()),
    do.Decline: lambda: _answering(do.Decline()),
    do.Interrupt: caught,
    do.Allow: allowing,
    do.Forfeit: forfeiting,
    do.Report: reporting,
    do.Defy: defying,
}

PLAYS = {
    Effect.TUNNEL: _card(CardName.CHAPEL_TUNNEL),
    Effect.KIT_PART: _card(CardName.ANY_PART),
    Effect.CACHE: _card(CardName.KEY_CACHE),
    Effect.RELEASE: _card(CardName.RELEASE, arrange=_at(Off.INNER_SOLITARY)),
    Effect.MOVE_FREELY: _card(CardName.MOVE_FREELY, arrange=_into(ROOM)),
    Effect.HIDEAWAY: _card(CardName.HIDEAWAY, arrange=_into(safe_area(Zone.INNER))),
    Effect.DIVERSION: _card(CardName.DIVERSION, arrange=lambda table: {"guard": table.guard(OUTER_POSTS[0])}),
    Effect.SPRINT: ACTIONS[do.Play],
    Effect.STAFF_CAR: _card(CardName.STAFF_CAR, arrange=_at(_BY_THE_CAR, passes=1)),
    Effect.APPEL: _card(CardName.APPEL, SO),
    Effect.TUNNEL_DISCOVERED: _card(CardName.CHAPEL_DISCOVERED, SO, _dug),
    Effect.SHOOT_TO_KILL: _card(CardName.SHOOT_TO_KILL, SO, _at(lane(Zone.OUTSIDE, 1)[0])),
    Effect.ROOM_SEARCH: _card(CardName.ROOM_SEARCH, SO, _at(stops(ROOM)[0], ropes=1)),
    Effect.CONFISCATION: _card(CardName.CONFISCATION, SO, _loot),
    Effect.DETAIN: _card(CardName.DETAIN, SO, _at(lane(Zone.INNER, 1)[0])),
    Effect.ALARM: _card(CardName.ALARM, SO),
}
