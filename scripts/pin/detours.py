"""Detours: how a stored game would have gone on with other cards, dice, moves and drops.

They need no signatures, so they reach cheaply what played games hardly do, such as a dash that is one space
short. Many are walked at random, and those are kept that lead the rules along a branch in a new way.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from types import FrameType
from typing import Any, NamedTuple, TypeAlias

from p2p.charter import Charter
from p2p.updates import Table
from rules.colditz.cards import Deck, cards_of
from rules.game import Action, AnyGame, Card, Decide, Outcome, Over, Roll, Seat, Slot, View
from scripts.pin.course import digest, facts, happen, plain
from scripts.pin.probes import by_type, candidates

__all__ = ["detours"]

_Event: TypeAlias = Sequence[Any]
_WALKS = {"brothers": 300, "left-behind": 150, "colditz": 1500}
_STRIDES = 14
_TRIES_A_STRIDE = 10
_TIMES = 2
"""How often a branch is kept with each result."""


class _Try(NamedTuple):
    event: _Event
    outcome: Outcome[Any] | None
    is_new: bool
    is_taken: bool = False

    @property
    def result(self) -> object:
        return self.event[0], self.outcome and frozenset(told.code for told in self.outcome.events)


def detours(game: AnyGame, tables: Mapping[str, Table]) -> Iterator[object]:
    """First the keys of the facts. Then each detour: its record, its step, and what it tries from there."""
    walker = _Walker(game)
    starts = [(name, frame) for name, table in tables.items() for frame in table.frames[:-1]]
    keys = list(facts(game, starts[0][1].state))
    yield keys
    for name, frame in walker.chance.choices(starts, k=_WALKS[game.code]):
        tries = [one for one in walker.walk(tables[name].charter, frame.state) if one.is_new or one.is_taken]
        while tries and not tries[-1].is_new:
            tries.pop()
        if tries:
            told = [
                (one.event, one.outcome and digest(game, one.outcome, keys), one.is_taken) for one in tries
            ]
            yield name, frame.step, told


class _Walker:
    def __init__(self, game: AnyGame) -> None:
        self.chance = Random(game.code)
        self._game = game
        self._rules = str(Path(str(sys.modules[type(game).__module__].__file__)).parent)
        self._seen = Counter[object]()

    def walk(self, charter: Charter, state: Any) -> Iterator[_Try]:
        roles = [None, *(role.code for role in self._game.roles)]
        yield self._try(charter, state, ["begin", self.chance.choices(roles, k=self.chance.randint(1, 7))])
        between_moves = True
        for _ in range(_STRIDES):
            waiting = self._game.waiting(state)
            if isinstance(waiting, Over):
                return
            if between_moves:
                playing = [seat for seat, place in enumerate(self._game.places(state)) if place is None]
                yield self._try(charter, state, ["abandon", self.chance.choice(playing)])
            event: _Event = ["deal"]
            if isinstance(waiting, Decide):
                seat = waiting.seats[0]
                view = View(state, seat, self._imagine_hand(state, seat))
                tried = by_type(list(candidates(self._game, state, seat, view.faces, self.chance)))
                for _ in range(_TRIES_A_STRIDE):
                    yield self._try(charter, state, ["act", seat, self._pick(tried)])
                event = ["act", seat, self._pick(by_type(self._game.actions(view)))]
            elif isinstance(waiting, Roll):
                yield from self._turning_points(charter, state, waiting)
                event = ["roll", [self.chance.choice(die) for die in waiting.dice]]
            taken = self._try(charter, state, event)
            assert taken.outcome, "The rules listed this action as legal."
            yield taken._replace(is_taken=True)
            state = taken.outcome.state
            between_moves = taken.outcome.ends_move and not (
                isinstance(waiting, Decide) and waiting.automatic
            )

    def _pick(self, groups: Sequence[Sequence[Action]]) -> Any:
        """Each kind of action is as likely as any other, however many there are of it."""
        return plain(self.chance.choice(self.chance.choice(groups)))

    def _imagine_hand(self, state: Any, seat: Seat) -> Mapping[Slot, Card]:
        """Any cards that nobody has seen."""
        hand = self._game.hand(state, seat)
        if self._game.code != "colditz":
            return (
                dict(zip(hand, self.chance.sample(state.open_windows, len(hand)), strict=True))
                if hand
                else {}
            )
        seen = {*state.spare_parts, *(dig.card for dig in state.digs if dig)}
        seen.update(*(stock.discards for stock in state.stocks), *(player.parts for player in state.players))
        faces = {}
        for slot in hand:
            deck = Deck.DO_OR_DIE if slot == state.players[seat].do_or_die else state.deck_of(seat)
            faces[slot] = self.chance.choice([card for card in cards_of(deck) if card not in seen])
            seen.add(faces[slot])
        return faces

    def _turning_points(self, charter: Charter, state: Any, roll: Roll) -> Iterator[_Try]:
        """The totals on both sides of each at which something else happens."""
        values = [die[0] for die in roll.dice]
        rolls = [["roll", values.copy()]]
        for index, die in enumerate(roll.dice):
            for value in die[1:]:
                values[index] = value
                rolls.append(["roll", values.copy()])
        for low, high in pairwise(_Try(event, happen(charter, state, event), True) for event in rolls):
            if low.result != high.result and self._is_new({(low.result, high.result)}):
                yield from (low, high)

    def _try(self, charter: Charter, state: Any, event: _Event) -> _Try:
        """Traces instructions rather than lines, to tell apart the halves of an `and`."""
        reached = set[tuple[object, int]]()

        def trace(frame: FrameType, kind: str, argument: object) -> Any:
            if kind == "call" and not frame.f_code.co_filename.startswith(self._rules):
                return None
            frame.f_trace_opcodes = True
            reached.add((id(frame.f_code), frame.f_lasti))
            return trace

        sys.settrace(trace)
        try:
            tried = _Try(event, happen(charter, state, event), is_new=False)
        finally:
            sys.settrace(None)
        result = tried.result
        return tried._replace(is_new=self._is_new({(place, result) for place in reached}))

    def _is_new(self, features: set[Any]) -> bool:
        rare = [feature for feature in features if self._seen[feature] < _TIMES]
        self._seen.update(rare)
        return bool(rare)
