"""Turns, dice, and the cards in a hand."""

from rules.colditz import GAME
from rules.colditz.actions import Discard, EndTurn, Play, Post, RollDice, Search, Stand, Walk
from rules.colditz.cards import SPRINT_MP, Deck
from rules.colditz.castle import POSTS
from rules.colditz.plan import Zone
from rules.colditz.refusals import Refused
from rules.colditz.state import Off, Phase
from rules.colditz.story import Told
from rules.colditz.words import CardName
from rules.game import Claim
from rules.play import BadMove
from tests.rules.colditz.scenario import EO, RIVAL, SO, lane, started


def test_officers_go_clockwise_then_the_security_officer_then_the_marker_drops():
    table, order = started(4), []
    for _ in range(5):
        order.append((table.decider, table.state.round))
        table.idle()
    assert order == [(1, 50), (2, 50), (3, 50), (SO, 50), (1, 49)]


def test_the_total_is_split_freely_and_a_pawn_may_move_again():
    table, path = started(), lane(Zone.INNER, 6)
    first, second = table.put(path[0]), table.put(path[4], index=1)
    table.roll(2, 4)
    assert not table.do(Walk(first, path[:3]), Walk(second, path[4:]), Walk(first, path[2:4]))
    assert table.state.turn.mp == 1
    table.refuses(Walk(first, path[3:6]), Refused.TOO_FAR)


def test_a_turn_needs_its_one_roll_and_unspent_points_are_lost():
    table = started(2)
    table.refuses(table.walk(lane(Zone.INNER, 1)), Refused.ROLL_FIRST)
    table.refuses(EndTurn(), Refused.ROLL_FIRST)
    table.roll(5, 6)
    table.refuses(RollDice(), Refused.ALREADY_ROLLED)
    assert table.do(EndTurn())
    table.idle()
    table.roll(2, 4)
    assert table.state.turn.mp == 6


def test_doubles_may_be_rolled_again_twice_before_moving():
    table = started()
    table.roll(3, 3)
    table.refuses(table.walk(lane(Zone.INNER, 1)), Refused.REROLL_FIRST)
    table.roll(4, 4)
    table.roll(5, 5)
    assert (table.state.phase, table.state.turn.mp, table.state.turn.doubles) == (Phase.TURN, 24, 3)
    table.refuses(RollDice(), Refused.ALREADY_ROLLED)


def test_only_a_final_total_of_five_or_less_draws_a_card():
    for rolls, cards in (([(2, 3)], 1), ([(2, 4)], 0), ([(1, 1), (1, 2)], 1), ([(1, 1), (1, 3)], 0)):
        for seat in (EO, SO):
            table = started(turn=seat)
            top = table.state.stocks[table.state.deck_of(seat)].slots[:cards]
            for dice in rolls:
                table.roll(*dice)
            assert GAME.hand(table.state, seat) == top


def test_standing_on_a_low_double_draws_a_card_that_can_be_played_at_once():
    table = started()
    slot, card = table.hold(CardName.SPRINT)
    table.set(hand=())
    table.edit(lambda s: s.change_stock(Deck.OPPORTUNITY, slots=(slot, *s.state.stocks[0].slots)))
    table.roll(2, 2)
    table.do(Stand(), Play(slot, card))
    assert table.state.turn.mp == 4 + SPRINT_MP


def test_a_fourth_card_must_be_played_or_discarded():
    table = started()
    slot, card = [table.hold(CardName.BRIBE) for _ in range(3)][-1]
    table.refuses(Discard(slot, card), Refused.NO_NEED_TO_DISCARD)
    table.roll(1, 2)
    table.refuses(EndTurn(), Refused.HAND_LIMIT)
    table.do(Discard(slot, card), EndTurn())
    assert table.state.stocks[Deck.OPPORTUNITY].discards == (card,)


def test_a_card_played_is_claimed_and_ends_the_move():
    table = started()
    play = table.card(CardName.SPRINT)
    outcome = GAME.act(table.state, EO, play)
    assert outcome.claims == (Claim((play.slot,), (play.card,)),)
    assert outcome.ends_move


def test_only_a_card_in_ones_own_hand_can_be_played_and_only_once():
    table = started()
    sprint, bribe = table.card(CardName.SPRINT), table.card(CardName.BRIBE)
    table.refuses(Play(bribe.slot, sprint.card), BadMove.FALSE_CLAIM)
    table.refuses(Play(sprint.slot, table.hold(CardName.ALARM)[1]), Refused.NOT_YOUR_CARD)
    table.refuses(Play(*table.hold(CardName.SPRINT, RIVAL)), Refused.NOT_YOUR_CARD)
    table.refuses(bribe, Refused.ONLY_INTERRUPT)
    table.do(sprint)
    table.refuses(sprint, Refused.NOT_YOUR_CARD)


def test_discards_are_reshuffled_into_new_slots_when_the_deck_runs_out():
    table = started()
    old = table.state.stocks[Deck.OPPORTUNITY].slots
    spent = tuple(table.faces[slot] for slot in old)
    table.edit(lambda scene: scene.change_stock(Deck.OPPORTUNITY, slots=(), discards=spent))
    table.roll(1, 2)
    stock = table.state.stocks[Deck.OPPORTUNITY]
    assert table.told(Told.RESHUFFLED)
    assert (len(stock.slots), stock.discards) == (46, ())
    assert not set(old) & {*stock.slots, *table.state.mover.hand}


def test_each_side_moves_only_its_own_pawns():
    table, path = started(mp=5), lane(Zone.INNER, 1)
    table.refuses(table.walk(path, RIVAL), Refused.NOT_YOUR_POW)
    table.refuses(Post(POSTS[0]), Refused.SECURITY_ONLY)
    table.refuses(Search(), Refused.SECURITY_ONLY)
    table.turn(SO, 5)
    table.refuses(Walk(table.pow(RIVAL), path), Refused.ESCAPE_ONLY)


def test_pawns_that_do_not_exist_and_answers_to_no_question_are_refused():
    table, path = started(mp=5), lane(Zone.INNER, 1)
    table.refuses(Walk(-1, path), Refused.NO_SUCH_POW)
    table.refuses(Walk(table.put(Off.INNER_SOLITARY), path), Refused.POW_OFF_BOARD)
    table.refuses(table.card(CardName.DIVERSION, guard=-1), Refused.NO_SUCH_GUARD)
    table.refuses(Stand(), Refused.NOT_ASKED)
