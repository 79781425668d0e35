"""Advice for a person: the sharp player's next action, and what best play would bring."""

from dataclasses import dataclass
from random import Random

from bots.left_behind.sharp import sharp, stakes
from bots.left_behind.sight import replies
from bots.left_behind.solver import Table, solve
from rules.game import Action, View
from rules.left_behind.state import Call, Phase, State
from rules.phrases import Message, Phrase, Plural


class Outlook(Phrase):
    MATCH_WON = Plural(
        "The prisoner can force the whole match: out in {moves} moves, and then back.",
        one="The prisoner can force the whole match: out in {moves} move, and then back.",
        blank="moves",
    )
    ROUND_WON = Plural(
        "The prisoner can force his way out in {moves} moves.",
        one="The prisoner can force his way out in {moves} move.",
        blank="moves",
    )
    RETURN_WON = Plural(
        "The prisoner can force his way back in {moves} moves.",
        one="The prisoner can force his way back in {moves} move.",
        blank="moves",
    )
    HELD = "The guards can stop the prisoner, if they make no mistake."
    CALL = "Call it: the guards cannot stop the run back."
    TAKE = "Take the round: the guards could stop the run back."


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    outlook: Message


def hint(view: View[State]) -> Hint:
    """For the deciding seat, also in mid-move. It waits for `solve`, so ask from a worker thread."""
    state = view.state
    action = sharp(view, Random(0))[0]
    if state.phase is Phase.EXIT:
        return Hint(action, Outlook.CALL() if isinstance(action, Call) else Outlook.TAKE())
    outlooks = (Outlook.RETURN_WON,) if state.called else (Outlook.MATCH_WON, Outlook.ROUND_WON)
    for outlook, table in zip(outlooks, stakes(state, solve(state.board)), strict=True):
        if (moves := _moves_needed(state, table)) <= state.moves_left:
            return Hint(action, outlook(moves=moves))
    return Hint(action, Outlook.HELD())


def _moves_needed(state: State, table: Table) -> int:
    if state.phase is Phase.PRISONER:
        return table.moves_needed(state.prisoner, state.guards)
    return max(
        table.moves_needed(state.prisoner, to) for to in replies(state.board, state.guards, state.guard)
    )
