"""Builds a whole move, for whichever side the seat is on."""

from random import Random

from bots.colditz import escape_officer, security_officer
from bots.colditz.atlas import LAIRS, OUTSIDE
from bots.colditz.patrols import EXITS
from bots.colditz.position import Position
from bots.colditz.skill import HASTY, SHARP, Skill
from rules.colditz import GAME
from rules.colditz.state import State
from rules.game import Action, Move, Seat, View
from rules.play import Draft


def _should_hurry(state: State, seat: Seat) -> bool:
    """Several Guards are beyond the exits and fewer at them, and no POW of the seat is hiding out there."""
    if seat == state.security or any(state.pows[pow] in LAIRS for pow in state.players[seat].pows):
        return False
    return len(OUTSIDE.intersection(state.guards)) > max(1, len(set(EXITS).intersection(state.guards)))


def play(skill: Skill, view: View[State], chance: Random) -> Move:
    if skill is SHARP and _should_hurry(view.state, view.seat):
        skill = HASTY
    draft = Draft(GAME, view)
    while not draft.complete:
        draft = draft.push(decide(Position(draft.view, skill), chance))
    return draft.move


def decide(at: Position, chance: Random) -> Action:
    guarding = at.seat == at.state.security
    return security_officer.decide(at, chance) if guarding else escape_officer.decide(at, chance)
