"""Positions of Colditz that a seeded player hardly ever reaches, each with the inputs that show its point."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from msgspec.structs import replace

from rules.colditz import actions as do
from rules.colditz.cards import CARDS, Deck, Effect, cards_of
from rules.colditz.castle import BESIDE_CAR, BY_OUTER_SOLITARY, CASTLE
from rules.colditz.gear import Gear
from rules.colditz.scene import StateEdit
from rules.colditz.state import Off, State, Turn
from rules.game import Action, Card, Seat

__all__ = ["Input", "scenes"]

Input: TypeAlias = tuple[str, Any]
"""`act` with an action, `dice` with values, `abandon` with a seat, or `cards` for a shuffle or a deal."""


def scenes(first_turn: State) -> Iterator[tuple[State, list[Input]]]:
    """From the first turn of a classic game of two seats, each of which holds one card."""
    officer, security = first_turn.turn.seat, first_turn.security
    [own], [theirs] = first_turn.mover.hand, first_turn.players[security].hand
    tunnel, wire, cell = CASTLE.tunnels[1], CASTLE.crossings[-1], BY_OUTER_SOLITARY[0]
    end = [do.EndTurn(), do.RollDice()]

    def stage(mover: Seat, pows: tuple[int, ...], guard: int = Off.BARRACKS, **player: object) -> State:
        edit = StateEdit(replace(first_turn, turn=Turn(mover, False, rolls=1, total=11, mp=11)))
        for pow, place in enumerate(pows):
            edit.put_pow(pow, place)
        edit.change(guards=(guard, *[Off.BARRACKS] * (len(first_turn.guards) - 1)))
        edit.change_player(officer, **player)
        return edit.state

    def inputs(*items: Action | tuple[int, ...]) -> list[Input]:
        return [("act" if isinstance(item, Action) else "dice", item) for item in items]

    beside = next(space for space in CASTLE.links[tunnel.entrance] if space not in tunnel.spaces)
    through = do.Walk(0, (tunnel.entrance, *tunnel.spaces, tunnel.exit))
    crew = do.Walk(0, through.path[:3]), do.Walk(1, (beside, *through.path[:2]))
    digging = stage(officer, (tunnel.entrance, beside))
    yield digging, inputs(do.Play(own, 1), through, do.EndTurn())
    if not first_turn.edition.crew_first:
        return  # The rest is the same in every version.
    yield digging, inputs(do.Play(own, 1), *crew, do.Walk(0, through.path[2:]), do.EndTurn())

    drive = do.Play(own, _card(Effect.STAFF_CAR), 0)
    yield stage(officer, tuple(BESIDE_CAR), gear=Gear(passes=1)), inputs(drive)

    aiming = stage(security, (wire.outside,), CASTLE.links[wire.outside][0])
    shot = do.Play(theirs, _card(Effect.SHOOT_TO_KILL), 0)
    yield aiming, inputs(shot, (1, 1), do.Allow())
    yield aiming, inputs(shot, (1, 1), do.Interrupt(own, _card(Effect.TALISMAN)))

    near = CASTLE.links[cell][0]
    catch = do.March(0, (near, cell))
    yield stage(security, (cell,), near), inputs(catch, do.Interrupt(own, _card(Effect.BRIBE)))
    release = do.Play(own, _card(Effect.RELEASE), 0)
    idle = inputs(release, *end, (3, 4), catch, *end, (3, 4), *end, (3, 4), catch)
    yield stage(officer, (Off.OUTER_SOLITARY,), near), idle

    spent = StateEdit(first_turn)
    spent.change_stock(Deck.OPPORTUNITY, slots=(), discards=cards_of(Deck.OPPORTUNITY)[1:])
    yield spent.state, [*inputs(do.RollDice(), (1, 2)), ("cards", True), ("cards", True)]


def _card(effect: Effect) -> Card:
    return next(card for card, printed in enumerate(CARDS) if printed.effect is effect)
