"""Do or Die: one POW runs for a target with all the dice that the card gives him."""

from collections import Counter

from rules.colditz import escape, hands, turns
from rules.colditz.actions import DoOrDie
from rules.colditz.cards import CARDS, Deck
from rules.colditz.castle import SPOTS, TARGETS, where
from rules.colditz.events import Moved, Rolled, Shown
from rules.colditz.gear import NOTHING, Gear
from rules.colditz.paths import ANY_DISTANCE, Ground, Route, blockers, explore
from rules.colditz.plan import Space, Terrain, Zone
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit, own_pow, space_of
from rules.colditz.state import DIE, Phase, Pow, State
from rules.colditz.story import Told
from rules.colditz.walking import pow_toll
from rules.colditz.words import Way
from rules.phrases import Refusal

STUMBLE = 1
"""In a risky dash, a roll in which either die shows this gains no ground and is the last."""


def _hindrance(state: State, pow: Pow) -> Refused | None:
    """With a dash for every nation, one of them would get through more often than not."""
    if not state.edition.risky_dash:
        return None
    if state.stocks[Deck.DO_OR_DIE].discards:
        return Refused.DASH_TAKEN
    return None if SPOTS[state.pows[pow]].zone is Zone.INNER else Refused.NOT_INNER


def may_dash(state: State, pow: Pow) -> bool:
    """For a POW on the board."""
    return _hindrance(state, pow) is None


def dash_route(state: State, pow: Pow) -> Route | None:
    """The shortest way to a target for a POW to whom every door and inspection point is open."""
    usual = pow_toll(state, pow, with_kit=True)

    def toll(here: Space, there: Space) -> Gear | Refused:
        return NOTHING if SPOTS[there].terrain in (Terrain.DOOR, Terrain.GATE) else usual(here, there)

    return next(explore(Ground(toll, TARGETS, blockers(state)), state.pows[pow], ANY_DISTANCE), None)


def dash_chance(state: State, steps: int, rolls: int) -> float:
    """The chance that so many rolls cover so many steps."""
    faces = [face for face in DIE if face != STUMBLE or not state.edition.risky_dash]
    totals = Counter(first + second for first in faces for second in faces)
    under_way, away = {0: 1.0}, 0.0
    for _ in range(rolls):
        ahead: dict[int, float] = {}
        for covered, chance in under_way.items():
            for total, ways in totals.items():
                ahead[covered + total] = ahead.get(covered + total, 0) + chance * ways / len(DIE) ** 2
        away += sum(chance for covered, chance in ahead.items() if covered >= steps)
        under_way = {covered: chance for covered, chance in ahead.items() if covered < steps}
    return away


def declare(scene: StateEdit, action: DoOrDie) -> None:
    state, seat = scene.state, scene.seat
    require(action.slot == state.mover.do_or_die, Refused.NOT_YOUR_CARD)
    require(state.turn.fresh, Refused.DASH_TOO_LATE)
    space_of(state, own_pow(state, seat, action.pow))
    if reason := _hindrance(state, action.pow):
        raise Refusal(reason())
    printed = hands.claim(scene, Deck.DO_OR_DIE, action.slot, action.card)
    scene.change_player(seat, do_or_die=None)
    scene.discard(Deck.DO_OR_DIE, action.card)
    scene.change_turn(dash=(action.pow, action.card))
    scene.change(phase=Phase.DASH_ROLL)
    scene.tell(
        Told.DASH, seat, name=printed.name, card=action.card, pow=action.pow, detail=Shown(action.card)
    )


def _dash(state: State) -> tuple[Pow, int]:
    assert state.turn.dash, "The card names its POW before the roll."
    pow, card = state.turn.dash
    return pow, CARDS[card].rolls


def dice_count(state: State) -> int:
    """Nothing is left to decide between the rolls, so all are made at once."""
    return 2 * _dash(state)[1]


def _before_stumbling(state: State, dice: tuple[int, ...]) -> tuple[int, ...]:
    if state.edition.risky_dash and STUMBLE in dice:
        return dice[: dice.index(STUMBLE) // 2 * 2]
    return dice


def run(scene: StateEdit, dice: tuple[int, ...]) -> None:
    pow, _ = _dash(scene.state)
    scene.change(phase=Phase.TURN)
    counted = _before_stumbling(scene.state, dice)
    scene.tell(Told.DASH_ROLLED, total=sum(counted), dice=dice, detail=Rolled(dice))
    route = dash_route(scene.state, pow)
    if route and route.mp <= sum(counted):
        scene.put_pow(pow, route.end)
        scene.tell(
            Told.WALKED,
            scene.seat,
            where=where(route.end),
            pow=pow,
            path=route.path,
            detail=Moved(pow, route.path),
        )
        escape.get_away(scene, pow, Way.DO_OR_DIE)
    else:
        if counted != dice:
            scene.tell(Told.STUMBLED, face=STUMBLE, pow=pow)
        scene.tell(Told.DASH_FAILED, scene.seat, pow=pow)
        escape.put_out(scene, scene.seat)
    wind_up(scene)


def wind_up(scene: StateEdit) -> None:
    """A dash ends the turn, once any kit part that it earned has been drawn."""
    if scene.state.turn.dash and scene.state.phase is Phase.TURN:
        turns.pass_on(scene)
