"""Coming out of solitary, and the way back in from the outer cells."""

from rules.colditz.actions import Free
from rules.colditz.castle import BY_INNER_SOLITARY, BY_OUTER_SOLITARY, CASTLE, SPACES, SPOTS
from rules.colditz.gear import NOTHING, Gear
from rules.colditz.paths import spread
from rules.colditz.plan import Space, Zone
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit, first_vacant, own_pow
from rules.colditz.state import SOLITARY, Homeward, Off, Pow, State
from rules.colditz.story import Told


def _on_foot(here: Space, there: Space) -> Gear | Refused:
    in_yard = SPOTS[there].zone is Zone.OUTER and (here, there) not in CASTLE.crossing_at
    return NOTHING if in_yard else Refused.NOT_ADJACENT


STEPS_HOME = spread(_on_foot, {space: 0 for space in SPACES if SPOTS[space].zone is Zone.INNER})
"""How far each space of the outer courtyard is from a door or inspection point of the inner one."""


def free(scene: StateEdit, action: Free) -> None:
    release(scene, action.pow)
    scene.spend_mp(1)
    require(scene.state.turn.doubles, Refused.NO_DOUBLE)
    scene.change_turn(doubles=scene.state.turn.doubles - 1)


def release(scene: StateEdit, pow: Pow | None) -> None:
    pow = own_pow(scene.state, scene.seat, pow)
    require(scene.state.pows[pow] in SOLITARY, Refused.NOT_IN_SOLITARY)
    outer = scene.state.pows[pow] == Off.OUTER_SOLITARY
    space = first_vacant(scene.state, BY_OUTER_SOLITARY if outer else BY_INNER_SOLITARY)
    assert space is not None, "A courtyard has more spaces than there are pawns."
    scene.send_pow(pow, space, Told.FREED)
    if outer:
        # Leaving the cell is this turn's step towards home.
        scene.change(homeward=(*scene.state.homeward, Homeward(pow, STEPS_HOME[space] + 1)))


def is_immune(state: State, pow: Pow) -> bool:
    return any(walker.pow == pow and walker.immune for walker in state.homeward) and not any(
        state.owner(pow).gear
    )


def check_progress(scene: StateEdit) -> None:
    """At the end of a turn, a homeward POW who has come no closer loses his immunity for good."""
    state = scene.state

    def checked(walker: Homeward) -> Homeward:
        if state.owners[walker.pow] != scene.seat:
            return walker
        steps = STEPS_HOME[state.pows[walker.pow]]
        return Homeward(walker.pow, steps, walker.immune and steps < walker.steps)

    scene.change(homeward=tuple(map(checked, state.homeward)))
