"""What past events leave on the map: the walks since the viewer's last turn, and where POWs were shot."""

from collections.abc import Iterator, Mapping

from present.scene import Scene
from present.story import actor
from rules.colditz.events import Moved
from rules.colditz.plan import Space
from rules.colditz.state import Off, Pow, State
from rules.colditz.story import Told
from rules.game import Seat
from rules.phrases import Message

__all__ = ["fallen", "tracks"]


def _backwards(scene: Scene[State]) -> Iterator[Message]:
    yield from reversed(scene.pending)
    for index in range(scene.shown, -1, -1):
        yield from reversed(scene.frames[index].events)


def tracks(scene: Scene[State]) -> tuple[Moved, ...]:
    """The others' walks, the oldest first. A spectator gets each seat's latest turn."""
    walks: list[Moved] = []
    turn: list[Moved] = []
    seen: set[Seat | None] = set()
    for event in _backwards(scene):
        if isinstance(move := event.detail, Moved) and not move.leaps:
            turn.append(move)
        elif event.code is Told.TURN:
            seat = actor(event)
            if seat in seen or (seen and seat == scene.seat):
                break
            walks += turn if seat != scene.seat else ()
            turn = []
            seen.add(seat)
    return tuple(reversed(walks))


def fallen(scene: Scene[State]) -> Mapping[Pow, Space]:
    shot = {pow for pow, place in enumerate(scene.state.pows) if place == Off.SHOT}
    moves = (event.detail for event in _backwards(scene) if event.code is Told.SHOT) if shot else ()
    return {move.number: move.places[0] for move in moves if isinstance(move, Moved) and move.number in shot}
