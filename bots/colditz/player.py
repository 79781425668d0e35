"""Builds a whole move, for whichever side the seat is on."""

from random import Random

from bots.colditz import escape_officer, security_officer
from bots.colditz.atlas import OUTSIDE
from bots.colditz.patrols import EXITS
from bots.colditz.position import Position
from bots.colditz.skill import HASTY, SHARP, Skill
from rules.colditz import GAME
from rules.colditz.state import State
from rules.game import Action, Move, View
from rules.play import Draft


def _walls_are_bare(state: State) -> bool:
    """Several Guards are beyond the exits, and fewer at them."""
    return len(OUTSIDE.intersection(state.guards)) > max(1, len(set(EXITS).intersection(state.guards)))


def play(skill: Skill, view: View[State], chance: Random) -> Move:
    if skill is SHARP and view.seat != view.state.security and _walls_are_bare(view.state):
        skill = HASTY
    draft = Draft(GAME, view)
    while not draft.complete:
        draft = draft.push(decide(Position(draft.view, skill), chance))
    return draft.move


def decide(at: Position, chance: Random) -> Action:
    guarding = at.seat == at.state.security
    return security_officer.decide(at, chance) if guarding else escape_officer.decide(at, chance)
