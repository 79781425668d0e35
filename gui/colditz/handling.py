"""What pointing and picking on the map mean at this moment. It holds the selection, and draws nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gui import theme
from gui.board import Scene
from gui.colditz import forecast, moves, places
from gui.colditz.display import Caption, Display, Light, Trail
from gui.colditz.forecast import Remark
from gui.colditz.offers import standing_question
from gui.colditz.pawns import Pawn, on_board, standing_on
from gui.colditz.questions import Answer, Errand, Option, Question
from present.words import tr
from rules.colditz.actions import March, Post, Walk
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.paths import Route
from rules.colditz.plan import Area, Cell, Terrain
from rules.colditz.state import Phase, State
from rules.game import Action

_OPEN_GROUND = (Terrain.INNER, Terrain.OUTER, Terrain.OUTSIDE)


def _light(state: State, routes: Sequence[Route]) -> Light:
    if routes[0].end in state.pows:
        return Light.CHOICE
    if routes[0].end in state.guards:
        return Light.PERIL
    return Light.COSTLY if all(any(route.spent) for route in routes) else Light.FREE


class Handling(QObject):
    acted = Signal(object)
    refused = Signal(str)
    hand_wanted = Signal()
    changed = Signal()
    """The selection or the question is another."""
    redrawn = Signal()
    """`display` is another."""

    def __init__(self, scene: Scene[State], parent: QObject) -> None:
        super().__init__(parent)
        self.scene = scene
        self.picked: Pawn | None = None
        self.pointer: Cell | None = None
        self.asking: Question | None = None
        """A follow-up that the player has opened, and may cancel."""
        self.secret = False
        """Whether that follow-up aims a card."""
        self.question: Question | None = None
        self.display = Display()
        self.suggestion: Action | None = None
        self._traced: Route | None = None
        self._routes: Mapping[Cell, Sequence[Route]] = {}
        self._rethink()

    @property
    def state(self) -> State:
        return self.scene.state

    @property
    def deciding(self) -> bool:
        return bool(self.scene.draft and not self.scene.draft.complete)

    @property
    def mp(self) -> int:
        """What the player can spend on the map right now."""
        moving = self.deciding and self.state.phase is Phase.TURN and self.state.turn.rolls
        return self.state.turn.mp if moving else 0

    @property
    def stops(self) -> list[Cell]:
        """What the keyboard steps through: the player's pawns, and whatever answers the question."""
        answers = [option.cells[0] for option in self._options if option.cells]
        own = (
            [] if self.asking else [pawn.cell(self.state) for pawn in on_board(self.state) if self.owns(pawn)]
        )
        return list(dict.fromkeys(own + answers))

    def owns(self, pawn: Pawn) -> bool:
        return pawn.seat(self.state) == self.scene.seat

    def present(self, scene: Scene[State], suggestion: Action | None) -> None:
        old, self.scene = self.scene, scene
        moved_on = scene.draft is not old.draft or scene.state != old.state or scene.seat != old.seat
        exposed = self.secret and not scene.peeking
        if moved_on or exposed:
            self.asking, self.secret = None, False
        if moved_on and (self.deciding or scene.seat != old.seat or old.draft):
            self.picked = self.picked if self._was_picked_before_rolling(old) else None
        if self.picked and (not scene.state.pows or self.picked.place(scene.state) < 0):
            self.picked = None
        if moved_on or exposed or suggestion != self.suggestion:
            self.suggestion = suggestion
            self._rethink()

    def _was_picked_before_rolling(self, old: Scene[State]) -> bool:
        own = self.picked is not None and self.owns(self.picked)
        return own and old.state.pows == self.state.pows and old.state.guards == self.state.guards

    def point(self, cell: Cell | None) -> None:
        if cell != self.pointer:
            self.pointer = cell
            self._redraw()

    def trace(self, route: Route | None) -> None:
        """Show a route that the player is considering off the map."""
        self._traced = route
        self._redraw()

    def select(self, pawn: Pawn | None) -> None:
        self.picked, self.asking, self.secret = pawn, None, False
        self._rethink()

    def call(self, pawn: Pawn) -> None:
        """Answer the question with this pawn, or else select him."""
        cell = pawn.cell(self.state)
        if self.asking or any(cell in option.cells for option in self._options):
            self.pick(cell)
        else:
            self.select(pawn)

    def grab(self, cell: Cell) -> bool:
        """Pick up the player's pawn on this cell for dragging, if there is one that may move."""
        own = [pawn for pawn in standing_on(self.state, cell) if self.owns(pawn)]
        if not own or self.asking or not self.mp:
            return False
        self.select(self.picked if self.picked in own else own[0])
        return True

    def pick(self, cell: Cell) -> None:
        here = standing_on(self.state, cell)
        if options := [option for option in self._options if cell in option.cells]:
            buttons = tuple(replace(option, cells=()) for option in options)
            self.follow(options[0].then if len(options) == 1 else Question(tr("Which one?"), buttons))
        elif self.asking:
            self.refused.emit(tr("Choose one of the marked options, or cancel."))
        elif self.picked and (routes := self._affordable(cell)):
            self.follow(moves.take(self.state, self.picked, routes, self.scene.names))
        elif self.picked in here:
            self.select(next(iter(here[here.index(self.picked) + 1 :]), None))
        elif own := [pawn for pawn in here if self.owns(pawn)]:
            self.select(own[0])
        elif self.picked and self.owns(self.picked) and self.deciding:
            self._try(self.picked, cell)
        else:
            self.select(here[0] if here else None)

    def follow(self, answer: Answer, *, secret: bool = False) -> None:
        match answer:
            case Question():
                self.asking, self.secret = answer, self.secret or secret
                self._rethink()
            case Errand.OPEN_HAND:
                self.hand_wanted.emit()
            case Errand.CANCEL:
                self.cancel()
            case _:
                for action in answer:
                    self.acted.emit(action)

    def cancel(self) -> bool:
        """Drop the follow-up, or else the selection. False if there was neither."""
        if not (self.asking or self.picked):
            return False
        self.select(self.picked if self.asking else None)
        return True

    @property
    def _options(self) -> tuple[Option, ...]:
        return self.question.options if self.question else ()

    def _affordable(self, cell: Cell) -> list[Route]:
        mp = self.mp if self.picked and self.owns(self.picked) else 0
        return [route for route in self._routes.get(cell, ()) if route.mp <= mp]

    def _try(self, pawn: Pawn, cell: Cell) -> None:
        if action := moves.doomed_try(self.state, pawn, cell):
            self.acted.emit(action)
        elif places.crossing_at(cell) is not None:
            self.refused.emit(tr("To cross here, click a space on the other side."))
        else:
            self.select(None)

    def _rethink(self) -> None:
        state, seat = self.state, self.scene.seat
        self._traced = None
        self._routes = forecast.routes_by_cell(state, self.picked) if self.picked else {}
        self.question = self.asking
        if not self.asking and self.deciding and seat is not None:
            self.question = standing_question(state, seat, self.scene.names, self.picked)
        watched = () if seat is None or state.phase is Phase.OVER else forecast.dangers(state).items()
        dangers = {pow: chance for pow, chance in watched if seat in (state.security, state.owners[pow])}
        self.display = Display(dict(self._lights()), dangers, self.picked)
        self._redraw()
        self.changed.emit()

    def _lights(self) -> Iterator[tuple[Cell, Light]]:
        state, (advised, goal) = self.state, self._advised_move()
        if advised and advised != self.picked:
            yield advised.cell(state), Light.CHOICE
        elif self.mp and not self.asking and not (self.picked and self.owns(self.picked)):
            yield from ((pawn.cell(state), Light.READY) for pawn in on_board(state) if self.owns(pawn))
        for cell in () if self.asking else self._routes:
            if routes := self._affordable(cell):
                yield cell, Light.GOAL if (self.picked, cell) == (advised, goal) else _light(state, routes)
        yield from ((cell, Light.CHOICE) for option in self._options for cell in option.cells)
        if state.threat and state.threat.pow is not None and state.pows[state.threat.pow] >= 0:
            yield Pawn(state.threat.pow).cell(state), Light.CHOICE

    def _advised_move(self) -> tuple[Pawn, Cell] | tuple[None, None]:
        match None if self.asking else self.suggestion:
            case Walk(pow, path):
                return Pawn(pow), SPOTS[path[-1]].cell
            case March(guard, path):
                return Pawn(guard, is_guard=True), SPOTS[path[-1]].cell
        return None, None

    def _redraw(self) -> None:
        route = self._pointed_route()
        caption = self._caption(self.pointer, route) if self.pointer else None
        trails, rooms = tuple(self._trails(route)), self._rooms_of_interest()
        self.display = replace(
            self.display, trails=trails, rooms=rooms, pointer=self.pointer, caption=caption
        )
        self.redrawn.emit()

    def _rooms_of_interest(self) -> tuple[Area, ...]:
        """Those that make what a traced route lacks, or the same as the room that is pointed at."""
        rooms, pointed = (
            [area for area in CASTLE.areas if area.name],
            CASTLE.space_at.get(self.pointer or (-1, -1)),
        )
        if self._traced and self.picked:
            held = self.state.players[self.picked.seat(self.state)].gear
            wanted: list[object] = [*self._traced.spent.beyond(held).kinds]
        else:
            wanted = [room.makes for room in rooms if pointed in room.spaces]
        return tuple(room for room in rooms if room.makes in wanted)

    def _pointed_route(self) -> Route | None:
        if self.asking or not self.pointer:
            return None
        return next(iter(self._affordable(self.pointer) or self._routes.get(self.pointer, ())), None)

    def _trails(self, pointed: Route | None) -> Iterator[Trail]:
        match None if self.asking else self.suggestion:
            case Walk(path=path) | March(path=path):
                yield Trail(path, theme.GOOD)
            case Post(space):
                yield Trail((space,), theme.GOOD)
        for option in self._options:
            if option.route and option.route != self._traced:
                yield Trail(option.route.path, theme.PAPER, label=forecast.price(option.route))
        if self._traced:
            yield Trail(self._traced.path, theme.LAMP, label=forecast.price(self._traced))
        elif pointed and self.picked:
            mp = forecast.mp_of(self.state, self.picked.seat(self.state))
            yield Trail(pointed.path, covered=mp if mp is not None and mp < pointed.mp else None)

    def _caption(self, cell: Cell, route: Route | None) -> Caption | None:
        state, note = self.state, places.note_on(cell)
        if route and self.picked:
            title = tr("{place}: {price}").format(
                place=note.title if note else "", price=forecast.price(route)
            )
            remarks = forecast.prospects(state, self.picked, route)
            if len(self._affordable(cell)) > 1:
                remarks.append(Remark(tr("You will have a choice of routes.")))
            if note and SPOTS[route.end].area is not None:
                remarks.append(Remark(note.meaning))
            return Caption(cell, title, tuple(remarks))
        remarks = [Remark(option.label, theme.LAMP) for option in self._options if cell in option.cells]
        if here := standing_on(state, cell):
            pawn = here[0]
            title = tr("{pawn} of {name}").format(
                pawn=pawn.name(state), name=self.scene.names[pawn.seat(state)]
            )
            remarks = [remark for remark in remarks if remark.text != pawn.name(state)]
            if not pawn.is_guard:
                remarks.append(forecast.danger(state, pawn.number))
            return Caption(cell, title, tuple(remarks), trivial=pawn == self.picked)
        if (index := places.crossing_at(cell)) is not None and (seat := state.markers[index]) is not None:
            text = tr("Free for the POWs of {name}, and for Guards.")
            remarks.append(Remark(text.format(name=self.scene.names[seat]), theme.LAMP))
        trivial = CASTLE.terrain.get(cell) in _OPEN_GROUND and note == places.terrain_note(
            CASTLE.terrain[cell]
        )
        return Caption(cell, note.title, (Remark(note.meaning), *remarks), trivial) if note else None
