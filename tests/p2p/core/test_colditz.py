"""Escape from Colditz at the real table: secret hands, and a machine that is lost."""

from contextlib import suppress

from bots.bot import random_move
from p2p.core.tasks.moves import MakeMoves
from p2p.core.tasks.task import Foul
from p2p.updates import Checked
from rules.colditz import actions as do
from rules.colditz.cards import CARDS
from rules.colditz.refusals import Refused
from rules.colditz.state import HAND_LIMIT, Phase
from rules.phrases import Refusal
from rules.play import Draft
from tests.p2p.core.lies import pretended, unproved
from tests.p2p.core.machines import true_faces
from tests.p2p.core.party import Party, at

CHEAT = 1


def idlers(peers, rounds):
    """Players who only roll, draw and discard."""
    party = Party(peers, game="colditz", rounds=rounds)
    game = party[0].position.game

    def idle(view):
        discards = (do.Discard(slot, card) for slot, card in view.faces.items())
        if view.state.phase is not Phase.POSTING:
            for action in (do.Stand(), do.RollDice(), do.EndTurn(), *discards):
                with suppress(Refusal):
                    draft = Draft(game, view).push(action)
                    return draft.move if draft.complete else (action, *idle(draft.view))
        return random_move(game, view, party[0].chance)

    for machine in party.machines:
        machine.choose = idle
    return party


def with_a_fourth_card():
    party = idlers(2, 200)
    cheat = party.hold(
        CHEAT, lambda node: at(MakeMoves)(node) and len(node.position.state.players[CHEAT].hand) > HAND_LIMIT
    )
    return party, cheat, cheat.core.view(CHEAT)


def a_play(cheat, view, slot):
    """A legal play of some card of the cheat's deck, were it in that slot."""
    game = cheat.position.game
    for card, printed in enumerate(CARDS):
        if printed.deck is view.state.deck_of(CHEAT) and card not in view.faces.values():
            wished = type(view)(view.state, CHEAT, {**view.faces, slot: card})
            for action in game.actions(wished):
                if isinstance(action, do.Play) and action.slot == slot:
                    return action
    raise AssertionError("no card can be played")


def refusal_in(party):
    [finding] = party[0].core.shown.table().cheats
    return finding.reason.values["why"].code


def test_playing_a_card_that_one_does_not_hold_is_caught():
    party, cheat, view = with_a_fourth_card()
    party.assert_caught(cheat, pretended(cheat, a_play(cheat, view, min(view.faces))), Foul.CLAIM)


def test_playing_from_another_players_hand_is_caught():
    party, cheat, _ = with_a_fourth_card()
    party.assert_caught(cheat, unproved(do.Play(*min(party[0].core.view(0).faces.items()))), Foul.MOVE)
    assert refusal_in(party) is Refused.NOT_YOUR_CARD


def after_playing_a_card():
    party = idlers(2, 200)

    def plays(node):
        view = party[CHEAT].player.view(node.position, CHEAT)
        if not (at(MakeMoves)(node) and CHEAT in node.owing and len(view.faces) > 1):
            return []
        actions = node.position.game.actions(view) if view.state.phase is Phase.TURN else ()
        return [action for action in actions if isinstance(action, do.Play)]

    cheat = party.hold(CHEAT, plays)
    play, step = plays(cheat.best)[0], cheat.position.step
    party.tell(party[0], CHEAT, cheat.entry(pretended(cheat, play)))
    party.hold(CHEAT, lambda node: at(MakeMoves, step + 1)(node) and node.position.state.phase is Phase.TURN)
    assert party[0].core.shown.opened()[play.slot] == play.card
    return party, cheat, play


def test_playing_a_card_twice_is_caught():
    party, cheat, play = after_playing_a_card()
    party.assert_caught(cheat, unproved(play), Foul.MOVE)
    assert refusal_in(party) is Refused.NOT_YOUR_CARD


def test_keeping_a_fourth_card_is_caught():
    party, cheat, _ = with_a_fourth_card()
    party.assert_caught(cheat, unproved(do.EndTurn()), Foul.MOVE)
    assert refusal_in(party) is Refused.HAND_LIMIT


def test_a_game_loses_a_machine_and_the_rest_go_on_drawing_cards_and_finish():
    party = idlers(3, 12)
    party.hold(2, lambda node: at(MakeMoves)(node) and node.position.state.round <= 9)
    table = party.drop(2).assert_fair()
    kinds = [frame.checked for frame in table.frames]
    assert kinds[kinds.index(Checked.STRIKE) :].count(Checked.DEAL) >= 3
    assert [finding.peer for finding in table.dropped] == [2]
    position = party[0].position
    faces = true_faces(position, party)
    assert faces.items() <= table.opened.items()
    assert sorted(faces.values()) == sorted(position.cards.down)
