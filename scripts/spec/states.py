"""A state and what it waits for, under the names that the pages use."""

from enum import Enum
from typing import Any

from rules.colditz import state as colditz
from rules.game import Deal, Decide, Over, Roll, Shuffle, Waiting
from rules.left_behind import state as left_behind

__all__ = ["awaited", "fields", "named"]

_LEFT_BEHIND = (
    *("round", "prisoner_seat", "guard_seats", "prisoner", "guards", "guard", "moves_left", "called"),
    *("escapes", "failures", "places"),
)
_TURN = ("fresh", "rolls", "total", "mp", "doubles", "kit_shared", "may_search", "searched", "dash")


def named(member: Enum) -> str:
    return member.name.lower().replace("_", "-")


def fields(state: colditz.State | left_behind.State) -> dict[str, Any]:
    if isinstance(state, left_behind.State):
        return {"phase": named(state.phase)} | {name: getattr(state, name) for name in _LEFT_BEHIND}
    players = state.players
    return {
        "phase": named(state.phase),
        "round": state.round,
        "security": state.security,
        "mover": state.turn.seat,
        "asked": state.asked,
        "places": [player.place for player in players],
        "hands": [player.hand for player in players],
        "dash_slots": [player.do_or_die for player in players],
        "gear": [player.gear for player in players],
        "kits": [player.kit for player in players],
        "parts": [player.parts for player in players],
        "pows": state.pows,
        "guards": state.guards,
        "homeward": [(walker.pow, walker.steps, walker.immune) for walker in state.homeward],
        "markers": state.markers,
        "digs": [dig and (dig.discovered, dig.through) for dig in state.digs],
        "stocks": [stock.slots for stock in state.stocks],
        "discards": sorted(card for stock in state.stocks for card in stock.discards),
        "next_slot": state.next_slot,
        "draws": state.draws,
        "spare": state.spare_parts,
        "trade": state.trade and (state.trade.give, state.trade.take),
        "threat": state.threat and _threat(state.threat),
    } | {name: getattr(state.turn, name) for name in _TURN}


def _threat(threat: colditz.Threat) -> tuple[object, ...]:
    aims = threat.loss or (threat.pow if threat.tunnel is None else threat.tunnel,)
    return named(threat.peril), *aims


def awaited(waiting: Waiting) -> tuple[object, ...]:
    match waiting:
        case Decide(seats):
            return "move", *seats
        case Roll(dice, lot):
            return ("lot", len(dice[0])) if lot else ("dice", len(dice))
        case Shuffle(piles):
            return "shuffle", *((pile.cards, pile.slots) for pile in piles)
        case Deal(slots):
            return "deal", *slots
        case Over():
            return ("over",)
