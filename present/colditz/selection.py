"""What a viewer has picked, what they are asked, and which cells are lit because of that."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from present.colditz import forecast
from present.colditz.offers import standing_question
from present.colditz.pawns import Pawn, on_board, standing_on
from present.colditz.questions import Choice, Question
from present.colditz.tracks import fallen, tracks
from present.scene import Scene
from rules.colditz.actions import March, Walk
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.events import Moved
from rules.colditz.paths import Route
from rules.colditz.plan import Cell, Space
from rules.colditz.state import Phase, Pow, State
from rules.game import Action, Seat

__all__ = ["FollowUp", "Light", "Selection", "select"]


class Light(Enum):
    FREE = auto()
    """The picked pawn can get there for movement points alone."""
    COSTLY = auto()
    """Only by spending equipment."""
    CHOICE = auto()
    """Clicking there answers the open question, makes an arrest, or picks the pawn of a hint."""
    PERIL = auto()
    """The picked POW can walk into the Guard there."""
    READY = auto()
    """The pawn there can be moved."""
    GOAL = auto()
    """The hint or the coach would send the picked pawn there."""


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A question that the player has opened, and may cancel."""

    question: Question
    secret: bool = False
    """Whether it aims a card."""


@dataclass(frozen=True, slots=True)
class Selection:
    """Made by `select`, from public facts."""

    state: State
    seat: Seat | None
    deciding: bool
    picked: Pawn | None
    question: Question | None
    follow_up: FollowUp | None
    suggestion: Action | None
    """The next action of the hint, or of the coach."""
    routes: Mapping[Cell, Sequence[Route]]
    """The picked pawn's, however far they go."""
    dangers: Mapping[Pow, float]
    lights: Mapping[Cell, Light]
    tracks: tuple[Moved, ...] = ()
    """The others' walks since the viewer's last turn."""
    fallen: Mapping[Pow, Space] = field(default_factory=dict)

    @property
    def asking(self) -> Question | None:
        return self.follow_up.question if self.follow_up else None

    @property
    def secret(self) -> bool:
        return bool(self.follow_up and self.follow_up.secret)

    @property
    def mp(self) -> int:
        """What the player can spend on the map right now."""
        state = self.state
        return state.turn.mp if self.deciding and state.phase is Phase.TURN and state.turn.rolls else 0

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.question.choices if self.question else ()

    @property
    def pointed_out(self) -> Action | None:
        """The suggestion, unless a follow-up has the map."""
        return None if self.asking else self.suggestion

    @property
    def own_pawns(self) -> list[Pawn]:
        return [pawn for pawn in on_board(self.state) if self.owns(pawn)]

    @property
    def stops(self) -> list[Cell]:
        """What the keyboard steps through: the player's pawns, and whatever answers the question."""
        own = [] if self.asking else [pawn.cell(self.state) for pawn in self.own_pawns]
        return list(dict.fromkeys(own + [choice.cells[0] for choice in self.choices if choice.cells]))

    def owns(self, pawn: Pawn | None) -> bool:
        return pawn is not None and pawn.seat(self.state) == self.seat

    def choices_on(self, cell: Cell) -> list[Choice]:
        return [choice for choice in self.choices if cell in choice.cells]

    def affordable(self, cell: Cell) -> list[Route]:
        mp = self.mp if self.owns(self.picked) else 0
        return [route for route in self.routes.get(cell, ()) if route.mp <= mp]

    def meant_by(self, cell: Cell) -> Cell:
        """A click in a room, where the picked pawn cannot stop or cannot get, means its best free space.

        That is one that the roll covers if there is any, for the least equipment and then the fewest MP.
        """
        state, space = self.state, CASTLE.space_at.get(cell)
        if space is None or (area := SPOTS[space].area) is None or self.asking or self.affordable(cell):
            return cell
        if not self.picked or not self.owns(self.picked) or any(map(self.owns, standing_on(state, cell))):
            return cell
        room = CASTLE.areas[area].spaces
        free = set() if self.picked.place(state) in room else set(room).difference(state.pows, state.guards)
        routes = [route for one in free for route in self.routes.get(SPOTS[one].cell, ()) if route.end == one]
        best = min(routes, key=lambda one: (one.mp > self.mp, sum(one.spent), one.mp, one.end), default=None)
        return SPOTS[best.end].cell if best else cell

    def draggable(self, cell: Cell) -> Pawn | None:
        """The player's pawn on this cell, if there is one that may move."""
        own = [pawn for pawn in standing_on(self.state, cell) if self.owns(pawn)]
        if not own or self.asking or not self.mp:
            return None
        return self.picked if self.picked in own else own[0]


def select(
    scene: Scene[State], picked: Pawn | None, follow_up: FollowUp | None, suggestion: Action | None
) -> Selection:
    state, seat, question = scene.state, scene.seat, follow_up.question if follow_up else None
    if not question and scene.deciding and seat is not None:
        question = standing_question(state, seat, scene.names, picked)
    routes = forecast.routes_by_cell(state, picked) if picked else {}
    watched = {} if seat is None or state.phase is Phase.OVER else forecast.dangers(state)
    dangers = {pow: chance for pow, chance in watched.items() if seat in (state.security, state.owners[pow])}
    unlit = Selection(
        state, seat, scene.deciding, picked, question, follow_up, suggestion, routes, dangers, {}
    )
    return replace(unlit, lights=dict(_lights(unlit)), tracks=tracks(scene), fallen=fallen(scene))


def _lights(now: Selection) -> Iterator[tuple[Cell, Light]]:
    state, (advised, goal) = now.state, _advised_move(now)
    if advised and advised != now.picked:
        yield advised.cell(state), Light.CHOICE
    elif now.mp and not now.asking and not now.owns(now.picked):
        yield from ((pawn.cell(state), Light.READY) for pawn in now.own_pawns)
    for cell in () if now.asking else now.routes:
        if routes := now.affordable(cell):
            yield cell, Light.GOAL if (now.picked, cell) == (advised, goal) else _light(state, routes)
    yield from ((cell, Light.CHOICE) for choice in now.choices for cell in choice.cells)
    if state.threat and state.threat.pow is not None and state.pows[state.threat.pow] >= 0:
        yield Pawn(state.threat.pow).cell(state), Light.CHOICE


def _advised_move(now: Selection) -> tuple[Pawn, Cell] | tuple[None, None]:
    match now.pointed_out:
        case Walk(pow, path):
            return Pawn(pow), SPOTS[path[-1]].cell
        case March(guard, path):
            return Pawn(guard, is_guard=True), SPOTS[path[-1]].cell
    return None, None


def _light(state: State, routes: Sequence[Route]) -> Light:
    if routes[0].end in state.pows:
        return Light.CHOICE
    if routes[0].end in state.guards:
        return Light.PERIL
    return Light.COSTLY if all(any(route.spent) for route in routes) else Light.FREE
