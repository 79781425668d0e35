"""Whether this is the turn for an escape, and the next thing to do for it."""

from msgspec.structs import replace

from bots.colditz import last_leg
from bots.colditz.forecast import from_scratch, time_to_prepare
from bots.colditz.lines import AssistedRun, best_line
from bots.colditz.planning import make_plan
from bots.colditz.position import Position
from bots.colditz.running import is_committed
from rules.colditz.cards import Effect
from rules.colditz.castle import BESIDE_CAR
from rules.colditz.escape import is_kitted
from rules.colditz.scene import StateEdit
from rules.colditz.state import Off
from rules.game import Action


def break_out(at: Position) -> Action | None:
    legs = last_leg.party(at)
    if (at.escapes_wanted or not legs) and (line := best_line(at)) and _beats_waiting(at, line):
        return line.first
    return last_leg.advance(at, legs) if legs else None


def _beats_waiting(at: Position, line: AssistedRun) -> bool:
    """A sharp officer keeps his equipment if a better roll, perhaps one for two POWs, is worth the wait."""
    if not (at.skill.reckons_rolls and at.escapes_wanted) or is_committed(line.start, line.run.pow):
        return True
    if_away, if_caught = _hope_after(at, line, Off.ESCAPED), _hope_after(at, line, Off.OUTER_SOLITARY)
    return line.run.chance * if_away + (1 - line.run.chance) * if_caught >= make_plan(at).hope


def _hope_after(at: Position, line: AssistedRun, fate: Off) -> float:
    """The chance of winning once the runner has met his fate, and the Guards are back where they were."""
    state, player = line.start.state, line.start.player
    left = player.gear.beyond(line.run.course.needs(state, at.seat))
    scene = StateEdit(replace(state, guards=at.state.guards, markers=at.state.markers))
    scene.put_pow(line.run.pow, fate)
    scene.change_player(at.seat, gear=left, kit=player.kit and fate is not Off.ESCAPED)
    then = line.start.imagine(scene.state)
    return max(make_plan(then).hope, from_scratch(then.escapes_wanted, time_to_prepare(at)))


def drive_off(at: Position) -> Action | None:
    car = at.card(Effect.STAFF_CAR)
    if car and at.player.gear.passes and is_kitted(at.state, at.seat):
        return next((replace(car, pow=pow) for pow, space in at.men.items() if space in BESIDE_CAR), None)
    return None
