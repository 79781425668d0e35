"""The course of a turn: the movement roll and its doubles, the card for a low roll, and who is next."""

from rules.colditz import escape, guards, hands, short_game, solitary, tunnels
from rules.colditz.events import Rolled
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit
from rules.colditz.state import HAND_LIMIT, Phase, Turn
from rules.colditz.story import Told
from rules.game import Seat

MOST_ROLLS = 3
DRAWS_A_CARD = 5
"""The highest total that draws a card."""


def begin(scene: StateEdit, seat: Seat) -> None:
    scene.change(phase=Phase.TURN, turn=Turn(seat))
    scene.tell(Told.TURN, seat)


def begin_round(scene: StateEdit) -> None:
    scene.tell(Told.ROUND, round=scene.state.round)
    begin(scene, scene.state.officers[0])


def call_for_dice(scene: StateEdit) -> None:
    require(scene.state.phase is Phase.REROLL or not scene.state.turn.rolled, Refused.ALREADY_ROLLED)
    scene.change(phase=Phase.MOVEMENT_ROLL)


def roll(scene: StateEdit, dice: tuple[int, ...]) -> None:
    turn, (first, second) = scene.state.turn, dice
    double = first == second
    scene.change_turn(
        rolls=turn.rolls + 1,
        dice=dice,
        total=turn.total + sum(dice),
        mp=turn.mp + sum(dice),
        doubles=turn.doubles + double,
    )
    if not scene.state.mover.first_roll:
        scene.change_player(scene.seat, first_roll=dice)
    scene.tell(
        Told.DOUBLE if double else Told.ROLLED,
        scene.seat,
        first=first,
        second=second,
        dice=dice,
        detail=Rolled(dice),
    )
    if scene.state.short and not turn.rolls and scene.seat != scene.state.security:
        scene.add_mp(short_game.EXTRA_MP)
    if double and turn.rolls + 1 < MOST_ROLLS:
        scene.change(phase=Phase.REROLL)
    else:
        stand(scene)


def stand(scene: StateEdit) -> None:
    if scene.state.turn.total <= DRAWS_A_CARD:
        hands.draw(scene, (scene.state.deck_of(scene.seat), scene.seat))
    else:
        scene.change(phase=Phase.TURN)


def end(scene: StateEdit) -> None:
    require(scene.state.turn.rolled, Refused.ROLL_FIRST)
    require(len(scene.state.mover.hand) <= HAND_LIMIT, Refused.HAND_LIMIT, limit=HAND_LIMIT)
    pass_on(scene)


def pass_on(scene: StateEdit) -> None:
    """What follows any turn, also one that ends with its seat out of the game."""
    solitary.check_progress(scene)
    tunnels.collapse_undermanned(scene)
    players, security = scene.state.players, scene.state.security
    if scene.seat == security:
        guards.dismiss(scene)
        escape.end_round(scene)
        if scene.state.phase is not Phase.OVER:
            begin_round(scene)
    else:
        clockwise = ((scene.seat + step) % len(players) for step in range(1, len(players)))
        begin(scene, next(seat for seat in clockwise if players[seat].place is None))
