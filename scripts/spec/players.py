"""A seeded player who seeks variety, and the actions, mostly illegal, that are tried along its way."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from rules.colditz import actions as do
from rules.colditz.cards import Deck, cards_of
from rules.colditz.castle import CASTLE, POSTS, SPOTS, TARGETS, UNDERGROUND
from rules.colditz.gear import NOTHING, Item
from rules.colditz.paths import spread
from rules.colditz.state import State
from rules.colditz.workshop import makes
from rules.game import Action, AnyGame, Move, Resign, Seat, View
from rules.left_behind import state as left_behind
from rules.play import Draft

__all__ = ["attempts", "choose", "whole_move"]

_TO_TARGET = spread(lambda here, there: NOTHING, dict.fromkeys(TARGETS, 0))
_TO_TUNNEL = [spread(lambda here, there: NOTHING, {tunnel.spaces[1]: 0}) for tunnel in CASTLE.tunnels]
_PURPOSE = 0.6
"""How often a piece heads for its goal."""
_DARING = 0.1
"""How often a Do or Die dash is considered."""


def whole_move(game: AnyGame, view: View[Any], chance: Random) -> Move:
    draft = Draft(game, view)
    while not draft.complete:
        draft = draft.push(choose(draft.view.state, draft.actions(), chance))
    return draft.move


def choose(state: object, legal: Sequence[Action], chance: Random) -> Action:
    if chance.random() < _PURPOSE and (action := _purposeful(state, legal)):
        return action
    daring = chance.random() < _DARING
    kinds: dict[object, list[Action]] = {}
    for action in legal:
        if daring or not isinstance(action, do.DoOrDie):
            kinds.setdefault(_kind(state, action), []).append(action)
    return chance.choice(chance.choice(list(kinds.values())))


def _kind(state: object, action: Action) -> object:
    if isinstance(state, State) and isinstance(action, do.Walk | do.March):
        end = action.path[-1]
        return SPOTS[end].terrain, SPOTS[end].zone, end in state.pows
    return type(action)


def _purposeful(state: object, legal: Sequence[Action]) -> Action | None:
    if isinstance(state, left_behind.State) and state.phase is left_behind.Phase.PRISONER:
        steps = state.board.distances(state.goal)
        runs = (action for action in legal if isinstance(action, left_behind.Go))
        return min(runs, key=lambda run: steps.get(run.target, len(steps)))
    if not isinstance(state, State):
        return None
    if made := next((action for action in legal if isinstance(action, do.Make)), None):
        return made
    walks = [action for action in legal if isinstance(action, do.Walk)]
    for tunnel, dig in enumerate(state.digs):
        if dig and sum(place in UNDERGROUND for place in state.pows) < 2:
            above = (walk for walk in walks if walk.path[0] not in UNDERGROUND)
            return min(above, key=lambda walk: _TO_TUNNEL[tunnel][walk.path[-1]], default=None)
    if not any(state.mover.gear):
        return next((walk for walk in walks if _joins_work(state, walk)), None)
    return min(walks, key=lambda walk: _TO_TARGET[walk.path[-1]], default=None)


def _joins_work(state: State, walk: do.Walk) -> bool:
    area = SPOTS[walk.path[-1]].area
    item = None if area is None else CASTLE.areas[area].makes
    mates = (pow for pow in state.mover.pows if pow != walk.pow)
    is_idle = isinstance(item, Item) and makes(state, walk.pow) is not item
    return is_idle and any(makes(state, pow) is item for pow in mates)


def attempts(state: State | left_behind.State, seat: Seat, chance: Random) -> Iterator[Action]:
    yield Resign()
    if isinstance(state, State):
        yield from _in_colditz(state, seat, chance)
    else:
        yield from (left_behind.Escape(), left_behind.Call())
        yield from (left_behind.Go(chance.randint(-1, len(state.board.squares))) for _ in range(4))


def _in_colditz(state: State, seat: Seat, chance: Random) -> Iterator[Action]:
    player, items = state.players[seat], list(Item)
    pow, mate = (chance.choice(player.pows or range(-1, len(state.pows))) for _ in range(2))
    guard, other = chance.randrange(len(state.guards)), chance.randrange(len(state.players))
    yield from (do.RollDice(), do.Stand(), do.EndTurn(), do.Search(), do.Allow(), do.Report(pow))
    yield from (do.Free(pow), do.Surrender(pow), do.Recall(guard), do.Post(chance.choice((0, *POSTS))))
    yield from (do.Make(chance.choice(items), (pow, mate)), do.MakeKit((pow,)[: chance.randint(0, 1)]))
    yield do.Forfeit(chance.choice(items))
    yield do.Offer(other, *(tuple(chance.choices(items, k=chance.randint(0, 2))) for _ in range(2)))
    yield do.Walk(pow, _wander(state.pows[pow], chance))
    yield do.March(guard, _wander(state.guards[guard], chance), (0,)[: chance.random() < 0.1])
    longest = cards_of(Deck.DO_OR_DIE)[-1]
    if player.do_or_die is not None and longest not in state.stocks[Deck.DO_OR_DIE].discards:
        yield do.DoOrDie(player.do_or_die, longest, pow)
    deck = state.deck_of(seat)
    face_up = {*state.stocks[deck].discards, *state.spare_parts, *(dig.card for dig in state.digs if dig)}
    face_up.update(*(one.parts for one in state.players))
    for slot in player.hand:
        card = chance.choice([card for card in cards_of(deck) if card not in face_up])
        area = chance.randrange(len(CASTLE.areas))
        yield from (do.Discard(slot, card), do.Interrupt(slot, card))
        yield do.Play(slot, card, pow, area, guard, other, chance.choice(items))


def _wander(start: int, chance: Random) -> tuple[int, ...]:
    """A path that heeds the links and nothing else."""
    path = [start]
    for _ in range(chance.randint(1, 5) if start >= 0 else 0):
        if onward := [space for space in CASTLE.links[path[-1]] if space not in path]:
            path.append(chance.choice(onward))
    return tuple(path)
