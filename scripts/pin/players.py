"""Players who steer a game towards what the records do not hold yet."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bots.bot import Bot, Level
from bots.registry import find_bot
from rules.brothers import GAME as BROTHERS
from rules.brothers.state import Remove, Shift
from rules.colditz import actions as do
from rules.game import Action, AnyGame, Move, Resign, View
from rules.play import Draft
from scripts.pin.coverage import shown_by

__all__ = ["bots", "curious", "generous", "resigning"]


def bots(game: AnyGame, levels: Sequence[Level]) -> Bot:
    """The first seat plays at the first level, and all others at the last."""
    first, others = find_bot(game, levels[0]), find_bot(game, levels[-1])
    return lambda view, chance: (others if view.seat else first)(view, chance)


def resigning(player: Bot, after: int) -> Bot:
    """Once so many moves have been made, each seat resigns when its turn comes."""
    patience = iter(range(after))
    return lambda view, chance: (Resign(),) if next(patience, None) is None else player(view, chance)


def generous(view: View[Any], chance: Random) -> Move:
    """In Convict Brothers, takes its own bar and heaps up the others', so that one turn frees several."""
    draft = Draft(BROTHERS, view).push(Remove(*view.faces.values()))
    while not draft.complete:
        state = draft.view.state
        source = min(state.barred, key=state.bars.__getitem__)
        target = max((other for other in state.open_windows if other != source), key=state.bars.__getitem__)
        draft = draft.push(Shift(source, target))
    return draft.move


def curious(game: AnyGame, player: Bot, wanted: set[str]) -> Bot:
    """Does whatever is wanted as soon as it can, and holds on to the cards that are."""
    wanted = set(wanted)

    def is_wanted(action: Action) -> bool:
        shown = do.Play(action.slot, action.card) if isinstance(action, do.Discard) else action
        return not wanted.isdisjoint(shown_by(game, shown))

    def move(view: View[Any], chance: Random) -> Move:
        draft, usual = Draft(game, view), list[Action]()
        while not draft.complete:
            usual = usual or list(player(draft.view, chance))
            action = usual.pop(0)
            legal = [one for one in draft.actions() if not isinstance(one, do.Walk | do.March)]
            discards = [one for one in legal if isinstance(one, do.Discard)]
            if novel := [one for one in legal if one not in discards and is_wanted(one)]:
                action, usual = chance.choice(novel), []
            elif action in discards:
                action = min((action, *discards), key=is_wanted)
            wanted.difference_update(shown_by(game, action))
            draft = draft.push(action)
        return draft.move

    return move
