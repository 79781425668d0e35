"""Vectors of the rules alone: short games input by input, and from longer ones each thing that is new."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from rules.colditz import actions as do
from rules.colditz.cards import CARDS
from rules.colditz.state import Phase
from rules.game import Action, AnyGame, Deal, Decide, Outcome, Over, Resign, Roll, Shuffle, View
from rules.phrases import Refusal
from rules.play import begin
from rules.registry import find_game
from scripts.spec.players import attempts, choose
from scripts.spec.scenes import Input, scenes
from scripts.spec.states import awaited, fields, named

__all__ = ["GAMES", "vectors"]


@dataclass(frozen=True, slots=True)
class _Table:
    rules: int
    options: Mapping[str, str]
    roles: Sequence[str | None]

    @property
    def terms(self) -> dict[str, object]:
        return {"rules": self.rules, "options": self.options, "roles": self.roles}


def _chase(board: str, rounds: int, swap: str, *roles: str | None) -> _Table:
    return _Table(1, {"board": board, "rounds": str(rounds), "swap": swap}, roles)


def _castle(scenario: str | None, rounds: int, dash: str, *roles: str | None) -> _Table:
    """Rules 1 have no scenario."""
    options = {"rounds": str(rounds), "do-or-die": dash}
    return _Table(2, {"scenario": scenario} | options, roles) if scenario else _Table(1, options, roles)


_OPEN, _CRAMPED = "BB.G..X\nBP.G...\n1.2#3..", "12#..X\n3.#...\n.#....\n..P..."
_PLAYED = {
    "left-behind": (_chase(_OPEN, 1, "yes", None, "guards", None), _chase(_CRAMPED, 2, "no", None, None)),
    "colditz": (
        _castle(None, 2, "no", None, "escape", None),
        _castle("short", 1, "yes", "dutch", None, "security", "escape", None, None),
    ),
}
_SEARCHED = {
    "left-behind": [
        _chase(board, 2, swap, *[None] * seats)
        for board in ("yard", _OPEN, _CRAMPED, "P1...X\n2#....\n3#....")
        for swap, seats in (("no", 2), ("no", 4), ("yes", 3))
    ],
    "colditz": [
        _castle(scenario, rounds, dash, *[None] * seats)
        for seats in (6, 3, 2, 4)
        for scenario, rounds, dash in (("short", 200, "no"), (None, 12, "yes"), ("short", 20, "yes"))
    ],
}
_STAGED = {"colditz": [_castle(scenario, 50, "no", "security", None) for scenario in (None, "classic")]}
GAMES = tuple(_PLAYED)


def vectors(code: str) -> dict[str, object]:
    seen = set[object]()
    return {
        "playthroughs": list(_playthroughs(code)),
        "cases": [
            case for table in _SEARCHED[code] for case in _cases(find_game(code, table.rules), table, seen)
        ],
    }


def _course(game: AnyGame, table: _Table) -> Iterator[tuple[Any, Input]]:
    """Each state of a game but its last, with what happened there."""
    chance, faces = Random(repr(table)), dict[int, int]()
    state = begin(game, table.roles, table.options).state
    while True:
        given: Input = ("cards", True)
        match game.waiting(state):
            case Over():
                return
            case Decide((seat,)):
                view = View(state, seat, {slot: faces[slot] for slot in game.hand(state, seat)})
                given = "act", choose(state, game.actions(view), chance)
            case Roll(dice):
                given = "dice", tuple(map(chance.choice, dice))
            case Shuffle(piles):
                for pile in piles:
                    faces.update(zip(pile.slots, chance.sample(pile.cards, len(pile.cards)), strict=True))
            case Deal():
                pass
        yield state, given
        state = _apply(game, state, given).state


def _apply(game: AnyGame, state: Any, given: Input) -> Outcome[Any]:
    match given, game.waiting(state):
        case ("act", action), Decide((seat,)):
            return game.act(state, seat, action)
        case ("dice", values), _:
            return game.rolled(state, values)
        case ("abandon", seat), _:
            return game.abandon(state, seat)
    return game.dealt(state)


def _vector(game: AnyGame, state: Any, given: Input) -> dict[str, object]:
    vector = {given[0]: msgspec.to_builtins(given[1])}
    try:
        outcome = _apply(game, state, given)
    except Refusal as refusal:
        return vector | {"illegal": named(refusal.reason.code)}
    before = fields(state)
    vector["sets"] = {name: value for name, value in fields(outcome.state).items() if value != before[name]}
    if outcome.claims:
        vector["claims"] = [(claim.slots, claim.cards) for claim in outcome.claims]
    if not outcome.ends_move:
        vector["goes_on"] = True
    return vector | {"waits": awaited(game.waiting(outcome.state))}


def _playthroughs(code: str) -> Iterator[dict[str, object]]:
    for table in _PLAYED[code]:
        game = find_game(code, table.rules)
        course = list(_course(game, table))
        yield _playthrough(game, table, course[0][0], [given for _, given in course])
    for table in _STAGED.get(code, ()):
        game = find_game(code, table.rules)
        first_turn = next(state for state, _ in _course(game, table) if state.phase is Phase.TURN)
        yield from (_playthrough(game, table, *scene) for scene in scenes(first_turn))


def _playthrough(game: AnyGame, table: _Table, state: Any, inputs: Sequence[Input]) -> dict[str, object]:
    start, steps = {"state": fields(state), "waits": awaited(game.waiting(state))}, []
    for given in inputs:
        steps.append(_vector(game, state, given))
        with suppress(Refusal):
            state = _apply(game, state, given).state
    return table.terms | start | {"inputs": steps}


def _cases(game: AnyGame, table: _Table, seen: set[object]) -> Iterator[dict[str, object]]:
    chance = Random(0)
    for state, played in _course(game, table):
        inputs = [played]
        if isinstance(waiting := game.waiting(state), Decide):
            [seat] = waiting.seats
            inputs += [("act", action) for action in attempts(state, seat, chance)]
            inputs.append(("abandon", seat))
        news = []
        for given in inputs:
            if not seen.issuperset(features := _features(game, state, given)):
                seen.update(features)
                news.append(_vector(game, state, given))
        if news:
            yield table.terms | {"state": fields(state), "inputs": news}


def _features(game: AnyGame, state: Any, given: Input) -> set[object]:
    """What an input would show a reader."""
    kind, value = given
    try:
        outcome = _apply(game, state, given)
    except Refusal as refusal:
        return {(type(value) if isinstance(value, do.Walk | do.March) else None, refusal.reason.code)}
    features: set[object] = {event.code for event in outcome.events}
    features.update(event.values.get("way") for event in outcome.events)
    if isinstance(value, do.Play | do.Interrupt):
        features.add(CARDS[value.card].effect)
    if isinstance(value, Action):
        features.add(type(value))
    if kind == "dice" or isinstance(value, Resign) or not game.cards:
        features.add((kind, type(value), state.phase, outcome.state.phase))
    if kind == "abandon":
        features.add((kind, state.phase is outcome.state.phase))
    if game.cards and (state.turn.dash or state.digs != outcome.state.digs):
        features.add((game.version, *(event.code for event in outcome.events[-1:])))
    return features
