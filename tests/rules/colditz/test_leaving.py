"""Seats that resign or are abandoned, whatever the game is waiting for."""

import pytest

from rules.colditz import GAME
from rules.colditz.actions import Allow, Offer, RollDice
from rules.colditz.cards import Deck
from rules.colditz.gear import Item
from rules.colditz.plan import Obstacle, Zone
from rules.colditz.state import Off, Phase
from rules.colditz.words import CardName
from rules.game import Deal, Resign, Shuffle
from tests.rules.colditz.conformance import check
from tests.rules.colditz.scenario import EO, RIVAL, ROOM, SO, Table, crossing, lane, started, stops

OUTER = lane(Zone.OUTER, 1)


def test_an_officer_who_resigns_is_out_with_all_that_he_had():
    table = started()
    table.equip(ropes=2)
    table.mark(crossing(Obstacle.WIRE))
    table.do(table.card(CardName.FOOD_PART), Resign())
    assert (table.places, table.decider) == ((None, 3, None), RIVAL)
    assert (table.state.on_board(EO), table.state.supply, set(table.state.markers)) == (
        [],
        table.state.edition.piles,
        {None},
    )
    table.idle(2)
    assert table.decider == RIVAL


def test_if_the_security_officer_resigns_the_officers_win():
    table = Table(3)
    table.do(Resign())
    assert table.places == (2, 1, 1)


def trade(table):
    table.turn(RIVAL)
    table.do(Offer(EO, (), (Item.KEY,)))


def forfeit(table):
    table.put(OUTER[1])
    table.do(table.march(OUTER))


def bribe(table):
    table.hold(CardName.SPRINT)
    forfeit(table)


def confiscation(table):
    table.hold(CardName.SPRINT)
    table.put(stops(ROOM)[0])
    table.do(table.card(CardName.CONFISCATION, seat=EO, item=Item.KEY))


def appel(table):
    table.turn(SO)
    table.put(OUTER[0])
    table.do(table.card(CardName.APPEL))


def asked(question):
    table = started(turn=SO, mp=5)
    table.equip(ropes=1, keys=1)
    question(table)
    assert table.decider == EO
    return table


@pytest.mark.parametrize("question", [trade, forfeit, bribe, confiscation, appel])
def test_resigning_in_place_of_an_answer_gives_the_turn_back(question):
    table = asked(question)
    mover = table.state.turn.seat
    assert table.do(Resign())
    assert (table.state.phase, table.decider, table.places[EO]) == (Phase.TURN, mover, 3)


def test_a_bot_takes_over_an_abandoned_seat_with_an_empty_hand():
    table = Table(do_or_die="yes")
    held = GAME.hand(table.state, EO)
    table.abandon(EO)
    assert (GAME.hand(table.state, EO), table.places[EO]) == ((), None)
    assert held == tuple(table.state.stocks[deck].slots[-1] for deck in (Deck.OPPORTUNITY, Deck.DO_OR_DIE))


def test_a_threat_goes_ahead_when_the_seat_that_could_interrupt_is_abandoned():
    table = asked(bribe)
    assert table.choices == [Allow()]
    table.abandon(EO)
    assert (table.state.phase, table.state.pows[table.pow()]) == (Phase.FORFEIT, Off.OUTER_SOLITARY)


def test_a_reshuffle_and_its_draw_survive_the_drawing_seat_being_abandoned():
    table = started()
    slot, _ = table.hold(CardName.SPRINT)
    spent = tuple(table.faces[slot] for slot in table.state.stocks[Deck.OPPORTUNITY].slots)
    table.edit(lambda scene: scene.change_stock(Deck.OPPORTUNITY, slots=(), discards=spent))
    table.do(RollDice())
    state = GAME.rolled(table.state, (1, 2)).state
    shuffle = GAME.waiting(state)
    state = GAME.abandon(state, EO).state
    assert isinstance(shuffle, Shuffle)
    assert GAME.waiting(state) == shuffle
    state = GAME.dealt(state).state
    assert GAME.waiting(state) == Deal(((slot, EO),))
    check(GAME.dealt(state).state)
