"""The guided first escape: a staged game that is two turns from a win, and a board that coaches it."""

from collections.abc import Iterator, MutableSequence, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from random import Random
from typing import Any

from gui.board import Tip
from gui.colditz.art.lattice import extent, point
from gui.colditz.board import ColditzBoard
from gui.colditz.pawns import Pawn
from gui.look import Lesson
from gui.words import translate
from rules.colditz import GAME, outlook, workshop
from rules.colditz import actions as do
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, INNER_POSTS, OUTER_POSTS, POW_STOPS, SPOTS, TARGETS
from rules.colditz.gear import NOTHING, Item
from rules.colditz.paths import ANY_DISTANCE, Ground, Route, explore
from rules.colditz.plan import Obstacle, Space, Terrain, Zone, apart
from rules.colditz.scene import Scene
from rules.colditz.state import Off, Phase, State
from rules.colditz.walking import pow_routes
from rules.game import Action, Move, Outcome, View
from rules.plain_dealer import PlainDealer
from rules.play import begin

_PLAYER = 0
_RUNNER, _HELPER, _WORKER, _FREE_MAN = range(4)
_ROLL = (4, 5)


class _Staged:
    """Every roll is the same, and every deck has its Sprint cards on top."""

    def __init__(self) -> None:
        self._dice = cycle(_ROLL)

    def choice(self, options: Sequence[int], /) -> int:
        return next(self._dice)

    def shuffle(self, items: MutableSequence[Any], /) -> None:
        items[:] = sorted(items, key=lambda card: CARDS[card].effect is not Effect.SPRINT)


@dataclass(frozen=True, slots=True)
class _Set:
    runner: Space
    helper: Space
    worker: Space


def _nearest(
    start: Space, goals: set[Space] | frozenset[Space], blocked: frozenset[Space] = frozenset()
) -> Route:
    return next(explore(Ground(lambda here, there: NOTHING, goals, blocked), start, ANY_DISTANCE))


@cache
def _set() -> _Set:
    """The runner waits at the wire that is nearest to a target. The others are at a room for cutters."""
    indoors = frozenset(space for space, spot in enumerate(SPOTS) if spot.zone is not Zone.OUTSIDE)
    wires = (c for c in CASTLE.crossings if c.obstacle is Obstacle.WIRE and c.inside in POW_STOPS)
    runner = min(wires, key=lambda wire: _nearest(wire.outside, TARGETS, indoors).mp).inside
    rooms = (area for area in CASTLE.areas if area.makes is Item.CUTTERS)
    room = min(rooms, key=lambda area: apart(SPOTS[area.spaces[0]].cell, SPOTS[runner].cell))
    yard = POW_STOPS.intersection(CASTLE.spaces(Terrain.INNER))
    benches = sorted(POW_STOPS.intersection(room.spaces), key=lambda space: _nearest(space, yard).mp)
    return _Set(runner, _nearest(benches[0], yard).end, benches[-1])


def _dozing(view: View[State], chance: Random) -> Move:
    return (do.EndTurn(),) if view.state.turn.rolled else (do.RollDice(),)


def first_escape(name: str) -> Lesson:
    chance, staged = _Staged(), _set()
    opening = PlainDealer(GAME, begin(GAME, ("escape", "security"), {"rounds": "10"}), chance)

    def by_distance(posts: Sequence[Space]) -> list[Space]:
        return sorted(posts, key=lambda post: -apart(SPOTS[post].cell, SPOTS[staged.runner].cell))

    posts = by_distance(INNER_POSTS)[:1] + by_distance(OUTER_POSTS)[:4]
    opening.play({opening.state.security: (*map(do.Post, posts), do.EndTurn())})
    scene = Scene(opening.state)
    for pow, place in enumerate((staged.runner, staged.helper, staged.worker, Off.ESCAPED)):
        scene.put_pow(pow, place)
    return Lesson(
        translate("Colditz", "Your first escape"),
        PlainDealer(GAME, Outcome(scene.state, tuple(opening.events[-2:])), chance, opening.faces),
        (name, translate("Colditz", "Sleepy")),
        {scene.state.security: _dozing},
        CoachingBoard,
    )


def next_step(state: State) -> Action:
    """The coach's plan, worked out afresh from any position, so that the player cannot get lost."""
    if not state.turn.rolled:
        return do.RollDice()
    if state.pows[_RUNNER] < 0:
        return do.EndTurn()
    ways = outlook.ways_out(state, _RUNNER)
    if way := next((way for way in ways if state.mover.gear.covers(way.spent)), None):
        return _towards(state, _RUNNER, {way.end})
    for make in workshop.assemblies(state, _PLAYER):
        if isinstance(make, do.Make) and make.item is Item.CUTTERS:
            return make
    benches = {space for area in CASTLE.areas if area.makes is Item.CUTTERS for space in area.spaces}
    idle = (pow for pow in state.on_board(_PLAYER) if pow != _RUNNER and state.pows[pow] not in benches)
    return _towards(state, next(idle, _RUNNER), benches)


def _towards(state: State, pow: int, goals: set[Space]) -> Action:
    routes = [route for route in pow_routes(state, pow, ANY_DISTANCE) if route.end not in state.guards]
    way = next((route.path for route in routes if route.end in goals), ())
    legs = [route for route in routes if route.mp <= state.turn.mp and route.end in way]
    return do.Walk(pow, way[: way.index(legs[-1].end) + 1]) if legs else do.EndTurn()


class CoachingBoard(ColditzBoard):
    def warm_up(self) -> Iterator[None]:
        yield from super().warm_up()
        staged = _set()
        target = min(TARGETS, key=lambda space: apart(SPOTS[space].cell, SPOTS[staged.runner].cell))
        self.map.camera.fit(extent(map(point, (staged.runner, staged.helper, staged.worker, target)), 1))

    def suggestion(self) -> Action | None:
        state, draft = self.scene.state, self.scene.draft
        coached = draft and not draft.complete and state.phase is Phase.TURN
        return super().suggestion() or (next_step(state) if coached else None)

    def tips(self) -> Sequence[Tip]:
        return () if self.scene.peeking or self.handling.asking else list(self._advice())

    def _advice(self) -> Iterator[Tip]:
        state, buttons = self.scene.state, self.options.buttons
        first_round = state.round == self.scene.frames[0].state.round
        corner = self.rect().adjusted(self.width() - 130, self.height(), 0, 40)
        match self.handling.suggestion:
            case do.RollDice() if first_round:
                text = self.tr(
                    "Two POWs out wins the game, and one of yours is free already. Number 1 waits at the "
                    "wire, "
                    "but he has nothing to cut it with. Roll the dice!"
                )
                yield Tip("roll", text, buttons[0].geometry())
            case do.RollDice():
                text = self.tr("The Guards slept through it. Real ones will give chase! Roll again.")
                yield Tip("again", text, buttons[0].geometry())
            case do.Make():
                text = self.tr(
                    "Two POWs in rooms with the same round sign make that equipment. Press the button."
                )
                yield Tip("make", text, buttons[0].geometry())
            case do.Walk(pow, path):
                key, text = self._walking(pow, path)
                yield Tip(key, text, self.map.frame(*(SPOTS[space].cell for space in path)), beside=True)
            case do.EndTurn() if state.pows[_RUNNER] == Off.ESCAPED:
                text = self.tr(
                    "He is free, and it cost your Escape Kit. End your turn to finish the round and win."
                )
                yield Tip("won", text, corner)
            case do.EndTurn() if state.mover.hand:
                text = self.tr("Your movement points are spent, but you hold a card. Click it, and play it.")
                yield Tip("card", text, self.frame_of(self.hand), beside=True)
            case do.EndTurn():
                text = self.tr(
                    "A percentage over a POW is the chance that a Guard can reach him. Undo takes a move "
                    "back. "
                    "When you are happy, end your turn."
                )
                yield Tip("end", text, corner)

    def _walking(self, pow: int, path: Sequence[Space]) -> tuple[str, str]:
        state = self.scene.state
        if pow != _RUNNER:
            key, text = (
                "fetch",
                self.tr(
                    "The room with the cutters sign needs a second man. Click POW {number}, and then the "
                    "tip of "
                    "the green arrow. Each step costs one movement point."
                ),
            )
        elif path[-1] in TARGETS:
            key, text = (
                "escape",
                self.tr("The flag is within reach, and you have an Escape Kit. Take him there!"),
            )
        elif SPOTS[path[0]].zone is Zone.OUTER:
            key, text = (
                "cut",
                self.tr(
                    "Now click POW {number} and follow the arrow through the wire. That spends the cutters, "
                    "and "
                    "leaves a marker that Guards can follow."
                ),
            )
        else:
            key, text = "run", self.tr("Keep POW {number} running for the flag.")
        return key, text.format(number=Pawn(pow).badge(state))
