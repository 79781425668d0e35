"""Colditz can be played by what a screen offers alone, and a screen keeps its viewer's cards to itself."""

from collections import deque
from dataclasses import replace

import pytest

from present.colditz import forecast
from present.colditz.guide import ColditzGuide
from present.colditz.pawns import Pawn
from present.colditz.taps import Call, Choose, Control, Pick, Use
from present.screen import Command, Tone
from rules.colditz import GAME
from rules.colditz import actions as do
from rules.colditz.cards import CARDS, INTERRUPTS, Effect
from rules.colditz.castle import CASTLE, OUTER_POSTS, SPOTS
from rules.colditz.gear import Item
from rules.colditz.plan import Obstacle
from rules.colditz.walking import pow_routes
from rules.colditz.words import CardName
from tests.present.colditz.staging import offered, press, seated, table_of
from tests.present.playing import Phone
from tests.rules.colditz.positions import ACTIONS, PLAYS, caught, offering
from tests.rules.colditz.scenario import RIVAL, crossing, started

AIMED = {effect: PLAYS[effect] for effect in Effect if effect not in (*INTERRUPTS, Effect.DO_OR_DIE)}
POSITIONS = {kind.__name__: ACTIONS[kind] for kind in GAME.action_types} | {
    effect.name: position for effect, position in AIMED.items()
}


def taps_to(action, scene):
    """The fewest offered taps that come to an action, found by trying them all."""
    queue, seen = deque([()]), set()
    while queue:
        taps, guide = queue.popleft(), ColditzGuide(scene)
        *_, effect = map(guide.tap, (None, *taps))
        if effect.actions == (action,):
            return taps
        screen = guide.screen()
        if not effect.actions and (look := (screen.selection.question, *offered(screen))) not in seen:
            seen.add(look)
            queue += ((*taps, one.tap) for one in offered(screen) if worth_trying(one.tap, action))
    raise AssertionError(f"No taps come to {action}.")


def worth_trying(tap, action):
    """Other pawns and destinations would only slow the search down."""
    if isinstance(tap, Pick) and hasattr(action, "path"):
        return tap.cell == SPOTS[action.path[-1]].cell
    return not isinstance(tap, Call) or isinstance(action, do.Walk | do.March | do.Recall | do.Surrender)


@pytest.mark.parametrize("name", POSITIONS)
def test_offered_taps_make_every_kind_of_action_and_aim_every_card(name):
    scenario, action = POSITIONS[name]()
    presenter = seated(scenario, Command.PEEK)
    taps = (Command.CONFIRM,) if action == do.EndTurn() else taps_to(action, presenter.screen.scene)
    for tap in taps:
        assert tap in {one.tap for one in offered(presenter.screen)}
        response = presenter.tap(tap)
    [made] = response.intents or [response.screen.scene.draft]
    assert made.move == (action,)


def test_every_question_and_selection_can_be_backed_out_of():
    presenter = seated(offering()[0])
    before = offered(presenter.screen)
    for opening, closing in (("POW 1", "Deselect"), ("Trade", "Cancel")):
        assert offered(press(presenter, opening).screen) != before
        assert offered(press(presenter, closing).screen) == before


def test_a_trade_is_put_together_from_what_each_side_holds():
    presenter = seated(offering()[0])
    for words in ("Trade", "Zoë", "Give a rope", "Give a rope", "Ask for a key"):
        screen = press(presenter, words).screen
    assert screen.prompt.text == "You give Zoë 2 ropes, and get a key."
    assert not [one for one in screen.buttons if one.label.startswith(("Give", "Ask"))]
    [sent] = press(presenter, "Make the offer").intents
    assert sent.move == (do.Offer(RIVAL, (Item.ROPE, Item.ROPE), (Item.KEY,)),)


def test_a_destination_says_its_place_its_cost_and_its_risk():
    scenario, wire = started(mp=7), crossing(Obstacle.WIRE)
    pow = scenario.put(wire.inside)
    scenario.equip(cutters=1)
    presenter = seated(scenario, Call(Pawn(pow)))
    [target] = (one for one in presenter.screen.targets if one.tap == Pick(SPOTS[wire.outside].cell))
    risk = presenter.tap(target.tap).screen.selection.dangers[pow]
    place, price, said = target.label.split(" · ")
    assert place.startswith("Outside near ") and price == "1 MP, wire cutters"
    assert (said, target.tone) == (f"{risk:.0%} risk", Tone.BAD if risk > 0.1 else Tone.NOTE)


@pytest.mark.parametrize("gear", [{"cutters": 1}, {"ropes": 2, "keys": 1}])
def test_the_shared_forecast_is_what_each_walk_really_brings(gear):
    said = set()
    for start in CASTLE.crossings[::2]:
        scenario = started(mp=9)
        pawn = Pawn(scenario.put(start.inside))
        scenario.guard(OUTER_POSTS[0])
        scenario.equip(**gear)
        state, arrivals = scenario.state, forecast.Arrivals(scenario.state, pawn)
        for route in pow_routes(state, pawn.number, 9):
            after = GAME.act(state, scenario.decider, do.Walk(pawn.number, route.path)).state
            if pawn.place(after) >= 0:
                remark = arrivals.by(route)
                assert remark == forecast.danger(after, pawn.number)
                said.add(remark)
    assert len(said) > 10


@pytest.mark.parametrize(
    "tap",
    [None, Pick((-9, 999)), Call(Pawn(99)), Choose("Accept", (do.Accept(),)), Use(999), Control.FOLLOW_HINT],
)
def test_a_tap_that_was_not_offered_changes_nothing(tap):
    presenter = seated(started(mp=5))
    before, response = presenter.screen, presenter.tap(tap)
    assert not response.intents and response.screen.scene == before.scene
    assert offered(response.screen) == offered(before)


def test_a_card_cannot_be_used_or_asked_about_face_down():
    scenario, interrupt = caught()
    response = seated(scenario).tap(Use(interrupt.slot))
    assert (response.intents, response.refusal) == ((), "")


def outwardly(screen):
    """The draft holds the viewer's cards, but is never drawn."""
    return replace(screen, scene=replace(screen.scene, draft=None))


@pytest.mark.parametrize("name", POSITIONS)
def test_until_she_peeks_a_screen_is_the_same_whichever_cards_its_viewer_holds(name):
    scenario = POSITIONS[name]()[0]
    seat = scenario.decider
    if not GAME.hand(scenario.state, seat):
        scenario.hold(CardName.ALARM if seat == scenario.state.security else CardName.SPRINT, seat)
    table = table_of(scenario)
    others = {slot: another(card) for slot, card in table.faces[seat].items()}
    tables = table, replace(table, faces={seat: others})
    for first in (None, *(one.tap for one in offered(Phone(table, seat, "en").screen)[:6])):
        real, twin = (Phone(one, seat, "en").tap(first) for one in tables)
        assert (outwardly(real.screen) != outwardly(twin.screen)) == real.screen.scene.peeking
        assert (real.intents, real.refusal) == (twin.intents, twin.refusal)
    assert len({Phone(one, seat, "en").tap(Command.PEEK).screen.hand for one in tables}) == 2


def another(card):
    """Of the same deck."""
    printed = CARDS[card]
    return next(one for one, other in enumerate(CARDS) if other.deck is printed.deck and other != printed)


def test_a_card_that_was_being_aimed_leaves_no_trace_once_it_is_hidden():
    presenter = seated(PLAYS[Effect.MOVE_FREELY]()[0])
    before = presenter.screen
    presenter.tap(Command.PEEK)
    aiming = press(presenter, "Play").screen
    assert aiming.targets != before.targets and aiming.hand == before.hand
    assert outwardly(presenter.tap(Command.HIDE).screen) == outwardly(before)


def test_with_a_card_too_many_the_hand_calls_for_a_tap_and_the_end_of_the_turn_does_not():
    def called_for(cards):
        scenario = started(mp=0)
        for name in [*[CardName.BRIBE] * 3, CardName.SPRINT][:cards]:
            scenario.hold(name)
        return [one.label for one in seated(scenario).screen.buttons if one.tone is Tone.ACT]

    assert called_for(3) == ["End turn"]
    assert called_for(4) == ["Play or discard a card"]


def test_a_do_or_die_card_says_why_it_cannot_be_played():
    scenario = started(do_or_die="yes")
    scenario.do(do.DoOrDie(*scenario.hold(CardName.THREE_ROLLS), scenario.pow()))
    scenario.dice(*[1] * 6)
    slot, _ = scenario.hold(CardName.SEVEN_ROLLS, RIVAL)
    [[use]] = [card.uses for card in seated(scenario, Command.PEEK).screen.hand if card.slot == slot]
    assert (use.enabled, use.detail) == (False, "A game has only one dash, and it has been made.")
