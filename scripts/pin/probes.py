"""Choosing a record's probes: actions on both sides of every rule, most of them only just."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from random import Random
from typing import Any

import msgspec

from p2p.updates import Table
from rules.colditz import actions as do
from rules.colditz.cards import CARDS, cards_of
from rules.colditz.castle import CASTLE, POSTS
from rules.colditz.gear import Item
from rules.colditz.state import Phase, State
from rules.game import Action, AnyGame, Card, Resign, Seat, Slot, View
from rules.left_behind.state import Call, Escape, Go
from rules.phrases import Refusal
from scripts.pin.course import Probe, answer, decisions, facts, plain, read_action

__all__ = ["by_type", "candidates", "choose_probes"]

_OF_A_KIND = 6
"""How many probes a record keeps for each action, card and answer."""


def choose_probes(table: Table) -> Mapping[int, Sequence[Probe]]:
    """By step."""
    game, chance = table.charter.game, Random(table.id)
    kinds = defaultdict[object, list[tuple[int, int, Any, Seat, Action]]](list)
    for step in range(len(table.frames)):
        for index, (state, seat) in enumerate(decisions(table, step)):
            for action in dict.fromkeys(candidates(game, state, seat, table.opened, chance)):
                kinds[_kind(game, state, seat, action)].append((step, index, state, seat, action))
    probes = defaultdict[int, list[Probe]](list)
    for alike in kinds.values():
        for step, index, state, seat, action in chance.sample(alike, min(len(alike), _OF_A_KIND)):
            probes[step].append((index, plain(action), answer(game, state, seat, action, facts(game, state))))
    return probes


def _kind(game: AnyGame, state: Any, seat: Seat, action: Action) -> object:
    card = CARDS[action.card].effect if isinstance(action, do.Play | do.Interrupt) else None
    try:
        outcome = game.act(state, seat, action)
    except Refusal as refusal:
        return type(action), card, refusal.reason.code
    return type(action), card, frozenset(event.code for event in outcome.events)


def candidates(
    game: AnyGame, state: Any, seat: Seat, opened: Mapping[Slot, Card], chance: Random
) -> Iterator[Action]:
    """Legal actions and illegal ones. `opened` has the cards that are known."""
    yield Resign()
    if game.code == "brothers":
        near = range(-1, 7)
        hands = [hand for size in range(3) for hand in product(near, repeat=size)]
        spelled: list[Sequence[Any]] = [["stay"], *(["remove", window] for window in near)]
        spelled += (["shift", *pair] for pair in product(near, near))
        spelled += product(("breakout", "reveal"), hands)
        yield from (read_action(game, one) for one in spelled)
    elif game.code == "left-behind":
        yield from (Escape(), Call(), *map(Go, range(-1, len(state.board.squares) + 1)))
    else:
        yield from _in_the_castle(state, seat, chance)
    if all(slot in opened for slot in game.hand(state, seat)):
        for legal in map(chance.choice, by_type(game.actions(View(state, seat, opened)))):
            yield from (legal, *_neighbours(legal))


def by_type(actions: Iterable[Action]) -> list[list[Action]]:
    groups = defaultdict[type, list[Action]](list)
    for action in actions:
        groups[type(action)].append(action)
    return list(groups.values())


def _neighbours(action: Action) -> Iterator[Action]:
    """The action with one field a little off."""
    for name, value in msgspec.structs.asdict(action).items():
        if type(value) is int and name != "card":
            yield from (msgspec.structs.replace(action, **{name: value + by}) for by in (-1, 1))
        elif name == "path":
            paths = (value[1:], value[::2], value[:1], *((*value, to) for to in CASTLE.links[value[-1]]))
            yield from (msgspec.structs.replace(action, path=path) for path in paths)


def _in_the_castle(state: State, seat: Seat, chance: Random) -> Iterator[Action]:
    """The rules cannot see a hand, so any card of the deck may be tried in any slot."""
    player, pick = state.players[seat], chance.choice
    pows, guards = range(len(state.pows)), [guard for guard, space in enumerate(state.guards) if space >= 0]
    own, items, deck = player.pows or pows, list(Item), cards_of(state.deck_of(seat))
    yield from (do.RollDice(), do.Stand(), do.EndTurn(), do.Search(), do.Accept(), do.Allow(), do.Defy())
    yield from (do.Post(pick(POSTS)), do.Recall(pick(guards or [0])), do.Forfeit(pick(items)))
    yield from (kind(pow) for kind in (do.Free, do.Surrender, do.Report) for pow in (pick(own), pick(pows)))
    yield from (do.Make(item, (pick(own), pick(own))) for item in items)
    yield do.MakeKit(tuple(chance.sample(own, chance.randrange(5))))
    give, take = (tuple(chance.choices(items, k=chance.randrange(3))) for _ in range(2))
    yield do.Offer(chance.randrange(len(state.players)), give, take)
    for slot in (*player.hand[:1], player.do_or_die or 0):
        yield from (
            do.Discard(slot, pick(deck)),
            do.DoOrDie(slot, pick((deck[0], len(CARDS) - 1)), pick(own)),
        )
    for slot, card in product(player.hand[:1], chance.sample(deck, 12)):
        if state.phase is Phase.INTERRUPT:
            yield do.Interrupt(slot, card)
        else:
            area, other = chance.randrange(len(CASTLE.areas)), chance.randrange(len(state.players))
            yield do.Play(slot, card, pick(own), area, pick(guards or [0]), other, pick(items))
    if state.phase is not Phase.TURN or not state.turn.mp:
        return
    if seat == state.security:
        for guard in chance.sample(guards, min(len(guards), 2)):
            lifts = [(), (), (chance.randrange(len(state.markers)),)]
            for path in _paths(state, state.guards[guard], chance):
                yield do.March(guard, path, pick(lifts))
    elif on_board := state.on_board(seat):
        for pow in chance.choices(on_board, k=2):
            yield from (do.Walk(pow, path) for path in _paths(state, state.pows[pow], chance))


def _paths(state: State, start: int, chance: Random) -> list[tuple[int, ...]]:
    """Shortest paths that heed no rule, up to one step too long: some at random, and all that hit a pawn."""
    paths: dict[int, tuple[int, ...]] = {start: (start,)}
    queue = [start]
    for here in queue:
        for there in CASTLE.links[here] if len(paths[here]) <= state.turn.mp + 1 else ():
            if there not in paths:
                paths[there] = (*paths[here], there)
                queue.append(there)
    ends = [
        *chance.choices(queue, k=12),
        *(space for space in (*state.pows, *state.guards) if space in paths),
    ]
    return [paths[end] for end in ends]
