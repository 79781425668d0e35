"""The review of a match: each move that threw a win away, and the move that would have kept it."""

from collections.abc import Sequence

from bots.left_behind.prize import Prize
from bots.left_behind.verdict import judge_board
from p2p.updates import Table
from present.left_behind.slips import Slip, slips
from present.review import Remark, Review, name_at
from present.screen import Tone
from present.words import say, tr, tr_count
from rules.left_behind.board import Board
from rules.left_behind.events import Stride
from rules.left_behind.state import LIGHTS_OUT, Phase
from rules.left_behind.words import Told
from rules.phrases import listed

__all__ = ["review"]


def review(table: Table) -> Review:
    method = tr(
        "The board is solved exactly. A move is marked if its side could force more before it than after."
    )
    notes = (_opening(table.frames[0].state.board),)
    found = list(slips(table.frames))
    if not found:
        return Review(tr("Nobody threw a win away."), method, notes=notes)
    remarks = tuple(_remark(table, slip) for slip in found)
    gist = tr_count(
        "A win was thrown away once: by {name}, in round {round}.",
        "A win was thrown away {count} times: last by {name}, in round {round}.",
        len(found),
    )
    last = remarks[-1]
    name = name_at(table, last.frame + 1, last.seat)
    return Review(
        gist.format(count=len(found), name=name, round=found[-1].state.round), method, remarks, last, notes
    )


def _opening(board: Board) -> str:
    verdict = judge_board(board)
    if verdict.whole_match:
        return tr("On this board, a perfect prisoner gets out and all the way back.")
    if verdict.moves is None:
        return tr("On this board, perfect guards win every round.")
    return tr("On this board, a perfect prisoner gets out, but not back.")


def _remark(table: Table, slip: Slip) -> Remark:
    state = slip.state
    move = LIGHTS_OUT - state.moves_left + (state.phase is Phase.PRISONER)
    if state.phase is Phase.EXIT:
        title = tr("Round {round}, on the exit")
    elif state.called and not move:
        title = tr("Round {round}, after the call")
    elif state.called:
        title = tr("Round {round}, move {move} of the run back")
    else:
        title = tr("Round {round}, move {move}")
    text = _sentence(slip).format(
        name=name_at(table, slip.frame + 1, state.turn),
        played=_steps(state.board, slip.played, slip.better),
        better=_steps(state.board, slip.better, slip.played),
    )
    return Remark(slip.frame, state.turn, title.format(round=state.round, move=move), text, Tone.BAD, slip)


def _sentence(slip: Slip) -> str:
    match slip.deed:
        case Told.RESIGNED if slip.better:
            return tr("{name} resigned in a won position. The way on was {better}.")
        case Told.RESIGNED:
            return tr("{name} resigned on the exit, with the round in hand.")
        case Told.CALLED:
            return tr("{name} made the call, but the guards could stop the run back. The round was in hand.")
        case Told.ESCAPED:
            return tr("{name} took only the round. The call would have won the whole match.")
        case Told.RAN if slip.had is Prize.ROUND:
            return tr(
                "{name} ran to {played}, and could be stopped. Going to {better} would have won the round."
            )
        case Told.RAN if slip.left is Prize.ROUND:
            return tr(
                "{name} ran to {played}, good for the round. Going to {better} would have won the match."
            )
        case Told.RAN:
            return tr(
                "{name} ran to {played}, and could be stopped. Going to {better} would have won the match."
            )
        case _:
            return _of_guards(slip)


def _of_guards(slip: Slip) -> str:
    if any(stride.target == slip.state.prisoner for stride in slip.better):
        return tr("{name} missed the catch, and let him through: {better} would have caught him.")
    if slip.had is Prize.ROUND:
        return tr(
            "{name} opened the way back too, with {played}. Moving {better} would have lost only the round."
        )
    if slip.left is Prize.MATCH:
        return tr("{name} gave the whole match away, with {played}. Moving {better} would have held him.")
    return tr("{name} let the prisoner through, with {played}. Moving {better} would have held him.")


def _steps(board: Board, strides: Sequence[Stride], other: Sequence[Stride]) -> str:
    """Those that the other move does not share."""

    def step(stride: Stride) -> str:
        square = board.name(stride.target)
        if stride.guard is None:
            return square
        return tr("guard {number} to {square}").format(number=stride.guard + 1, square=square)

    steps = [step(stride) for stride in strides if stride not in other]
    return say(listed(steps)) if steps else ""
