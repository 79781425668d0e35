"""The public course of a game as plain data, which holds no wording and no name of a class.

A replay notices only a rule that has become stricter. So each step also has the facts that came of it, and
probes: actions that nobody made, each with what the rules answered. Detours go further from the record.
"""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, reduce
from hashlib import sha256
from operator import or_
from typing import Any, TypeAlias

import msgspec

from p2p import wire
from p2p.charter import Charter
from p2p.core.statements import Entry, Signed, read
from p2p.core.tasks.moves import MoveBody
from p2p.updates import Checked, Table
from rules.brothers.state import State as Brothers
from rules.colditz.state import State as Colditz
from rules.game import Action, AnyGame, Deal, Decide, Move, Outcome, Resign, Roll, Seat, Shuffle
from rules.left_behind.state import State as LeftBehind
from rules.phrases import Refusal
from rules.play import begin

__all__ = [
    "Facts",
    "Probe",
    "answer",
    "decisions",
    "digest",
    "facts",
    "happen",
    "moves_after",
    "plain",
    "read_action",
]

Facts: TypeAlias = Mapping[str, Any]
"""Facts may be added for a later release. One that is stored keeps its key and its meaning."""
Probe: TypeAlias = tuple[int, Sequence[Any], str | None]
"""Which of the step's `decisions`, an action as it travels, and its `answer`."""


def plain(value: object) -> Any:
    """As JSON would give it back."""
    return msgspec.json.decode(msgspec.json.encode(value))


def facts(game: AnyGame, state: Any) -> Facts:
    places = game.places(state)
    return {
        "waiting": _waiting(game, state),
        "places": places,
        "hands": [game.hand(state, seat) for seat in range(len(places))],
        "deals again": game.deals_again(state),
        **_FACTS[game.code](state),
    }


def answer(game: AnyGame, state: Any, seat: Seat, action: Action, keys: Collection[str]) -> str | None:
    """None if the action is refused. Otherwise a digest of its claims, and of those facts after it."""
    try:
        return digest(game, game.act(state, seat, action), keys)
    except Refusal:
        return None


def happen(charter: Charter, state: Any, event: Sequence[Any]) -> Outcome[Any] | None:
    """One thing that a detour tries, or None if it is refused."""
    game = charter.game
    try:
        match event:
            case "act", seat, action:
                return game.act(state, seat, read_action(game, action))
            case "roll", values:
                return game.rolled(state, tuple(values))
            case ["deal"]:
                return game.dealt(state)
            case "abandon", seat:
                return game.abandon(state, seat)
            case "begin", roles:
                return begin(game, roles, dict(charter.terms.options))
    except Refusal:
        return None
    raise ValueError(f"No detour tries {event}.")


def digest(game: AnyGame, outcome: Outcome[Any], keys: Collection[str]) -> str:
    after, claims = facts(game, outcome.state), [(claim.slots, claim.cards) for claim in outcome.claims]
    told = json.dumps([outcome.ends_move, claims, [after[key] for key in keys]])
    return sha256(told.encode()).hexdigest()[:6]


def moves_after(table: Table, step: int) -> list[Move]:
    """The moves that lead from a step to the next, if it is moves that do."""
    following = table.frames[step + 1 : step + 2]
    if not following or following[0].checked not in (Checked.MOVE, Checked.CLAIM):
        return []
    entries = (read(Signed(part.payload, part.signature)) for part in following[0].contributions)
    bodies = (wire.decode(entry.body, MoveBody) for entry in entries if isinstance(entry, Entry))
    return [
        tuple(read_action(table.charter.game, action) for action in wire.decode(move.actions, tuple))
        for body in bodies
        for move in body.moves
    ]


def decisions(table: Table, step: int) -> Iterator[tuple[Any, Seat]]:
    """Each state in which a seat chose an action on the way to the next step, those within a move too."""
    game, state = table.charter.game, table.frames[step].state
    if isinstance(waiting := game.waiting(state), Decide):
        yield from ((state, seat) for seat in waiting.seats)
        if len(waiting.seats) == 1:
            for action in (action for move in moves_after(table, step) for action in move[:-1]):
                state = game.act(state, waiting.seats[0], action).state
                yield state, waiting.seats[0]


def read_action(game: AnyGame, travelling: Sequence[Any]) -> Action:
    action: Action = msgspec.convert(travelling, _any_action(game))
    return action


@cache
def _any_action(game: AnyGame) -> Any:
    return reduce(or_, game.action_types, Resign)


def _waiting(game: AnyGame, state: Any) -> list[object]:
    match game.waiting(state):
        case Decide(seats, automatic):
            return ["answer" if automatic else "decide", seats]
        case Roll(dice, lot):
            return ["lot" if lot else "roll", [list(die) for die in dice]]
        case Shuffle(piles):
            return ["shuffle", [(pile.cards, pile.slots) for pile in piles]]
        case Deal(slots):
            return ["deal", slots]
        case _:
            return ["over"]


def _brothers(state: Brothers) -> Facts:
    return {
        "bars": state.bars,
        "closed": sorted(state.closed),
        "turn": (state.turn, state.number, state.spent),
    }


def _left_behind(state: LeftBehind) -> Facts:
    return {
        "round": state.round,
        "pieces": (state.prisoner, *state.guards),
        "played by": (state.prisoner_seat, *state.guard_seats),
        "moves left": state.moves_left,
        "called": state.called,
        "score": (state.escapes, state.failures),
    }


def _colditz(state: Colditz) -> Facts:
    return {
        "round": state.round,
        "turn": (state.turn.seat, state.turn.mp, state.turn.doubles, state.turn.kit_shared),
        "may search": state.turn.may_search,
        "pows": state.pows,
        "guards": state.guards,
        "homeward": [(walker.pow, walker.immune) for walker in state.homeward],
        "holdings": [(player.gear, player.kit, player.parts) for player in state.players],
        "markers": state.markers,
        "tunnels": [dig and (dig.card, dig.discovered) for dig in state.digs],
        "decks": [(len(stock.slots), stock.discards) for stock in state.stocks],
        "spare parts": state.spare_parts,
    }


_FACTS: Mapping[str, Any] = {"brothers": _brothers, "left-behind": _left_behind, "colditz": _colditz}
