"""Builds a whole move, for whichever side the seat is on."""

from random import Random

from bots.colditz import escape_officer, security_officer
from bots.colditz.position import Position
from bots.colditz.skill import Skill
from rules.colditz import GAME
from rules.colditz.state import State
from rules.game import Action, Move, View
from rules.play import Draft


def play(skill: Skill, view: View[State], chance: Random) -> Move:
    draft = Draft(GAME, view)
    while not draft.complete:
        draft = draft.push(decide(Position(draft.view, skill), chance))
    return draft.move


def decide(at: Position, chance: Random) -> Action:
    guarding = at.seat == at.state.security
    return security_officer.decide(at) if guarding else escape_officer.decide(at, chance)
