"""The board in words, for the prompt, the seats and screen readers."""

from collections.abc import Sequence

from present.words import say, tr, tr_count
from rules.game import Seat
from rules.left_behind.board import POSTS, Board, Square, Tile
from rules.left_behind.state import Phase, State
from rules.left_behind.words import Label

__all__ = ["prompt", "round_title", "scores", "seat_note", "square_name", "tally"]


def prompt(state: State, names: Sequence[str]) -> str:
    """It names the player, since several may share the machine."""
    if state.phase is Phase.EXIT:
        text = tr("{name}, you made it! Escape now, or go back for the others?")
    elif state.phase is Phase.GUARDS and state.prisoner in state.targets:
        text = tr("{name}, guard {number} can catch him: step onto the prisoner!")
    elif state.phase is Phase.GUARDS:
        text = tr("{name}, move guard {number} to an orange square.")
    elif state.called:
        text = tr("{name}, run back to your bunk: pick an orange square.")
    else:
        text = tr("{name}, run for the handcuffs: pick an orange square.")
    return text.format(name=names[state.turn], number=state.guard + 1)


def seat_note(state: State, seat: Seat) -> str:
    """Which guards a seat moves, where they are shared."""
    guards = [guard + 1 for guard, owner in enumerate(state.guard_seats) if owner == seat]
    match guards:
        case [number]:
            return tr("Moves guard {number}").format(number=number)
        case [first, second]:
            return tr("Moves guards {first} and {second}").format(first=first, second=second)
        case _:
            return ""


def round_title(state: State) -> str:
    total = state.rounds * (len(state.places) if state.swap else 1)
    return tr("Round {number} of {total}").format(number=max(1, state.round), total=total)


def scores(state: State, names: Sequence[str]) -> list[tuple[str, int]]:
    """With `swap`, each seat's escapes. Otherwise the prisoner's rounds, and then the guards'."""
    if state.swap:
        return list(zip(names, state.escapes, strict=True))
    return [(say(Label.PRISONER), sum(state.escapes)), (say(Label.GUARDS), sum(state.failures))]


def tally(state: State, names: Sequence[str]) -> str:
    points = (f"{name}: {score}" for name, score in scores(state, names))
    left = tr_count("{count} move left", "{count} moves left", state.moves_left).format(
        count=state.moves_left
    )
    return ", ".join((round_title(state), *points, left))


def square_name(state: State, square: Square) -> str:
    parts = [state.board.name(square), _ground(state.board, square)]
    if square in state.board.exit_zone:
        parts.append(tr("Closed to guards"))
    if square == state.prisoner:
        parts.append(say(Label.PRISONER))
    if square in state.guards:
        parts.append(tr("Guard {number}").format(number=state.guards.index(square) + 1))
    return ", ".join(parts)


def _ground(board: Board, square: Square) -> str:
    match board.tiles[square]:
        case Tile.WALL:
            return tr("Wall")
        case Tile.BLUE:
            return tr("Cell block")
        case Tile.START:
            return tr("Bunk")
        case Tile.GRASS:
            return tr("Grass")
        case Tile.EXIT:
            return tr("Exit")
        case tile if tile in POSTS:
            return tr("Post {number}").format(number=tile.value)
        case _:
            return tr("Floor")
