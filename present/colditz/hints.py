"""A hint in words: what to do next, and why."""

from collections.abc import Iterator

from bots.colditz.hint import reason
from present.colditz.story import retell
from present.scene import Scene
from present.touch import by_touch
from present.words import say, tr
from rules.colditz import actions as do
from rules.colditz.cards import CARDS
from rules.colditz.state import Phase, State
from rules.game import Action, Move
from rules.phrases import Message
from rules.play import Draft

__all__ = ["reasons", "sentence"]


def reasons(draft: Draft[State], move: Move) -> Iterator[Message]:
    for done, action in enumerate(move):
        yield reason(draft.view, move[done:])
        draft = draft.push(action)


def sentence(scene: Scene[State]) -> str:
    action = scene.hint[0]
    if isinstance(action, do.Play | do.Discard | do.Interrupt | do.DoOrDie) and not scene.sees_cards:
        if by_touch():
            return tr("The hint is about a card. Hold your cards to read it.")
        return tr("The hint is about a card. Hold Space to read it.")
    why = say(scene.reason, scene.names) if scene.reason else ""
    return tr("Hint: {move}").format(move=f"{_deed(scene, action)} {why}".rstrip())


def _deed(scene: Scene[State], action: Action) -> str:
    """As the story would tell it, unless that tells only of what follows."""
    match action:
        case do.RollDice():
            return tr("Roll the dice.")
        case do.Stand():
            return tr("Keep what you have rolled.")
        case do.Search():
            return tr("Order a general search.")
        case do.EndTurn():
            return tr("Press Begin.") if scene.state.phase is Phase.POSTING else tr("End your turn.")
        case do.Interrupt(card=card):
            return tr("Interrupt with {card}.").format(card=say(CARDS[card].name))
    assert scene.seat is not None, "Only a player is given hints."
    outcome = scene.game.act(scene.state, scene.seat, action)
    return retell(outcome.events[0], outcome.state, scene.names) if outcome.events else ""
