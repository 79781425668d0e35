"""Builds a whole move, for whichever side the seat is on."""

from random import Random

from bots.colditz import escape_officer, security_officer
from bots.colditz.position import Position
from bots.colditz.skill import Skill
from rules.colditz import GAME
from rules.colditz.state import State
from rules.game import Move, View
from rules.play import Draft


def play(skill: Skill, view: View[State], chance: Random) -> Move:
    draft = Draft(GAME, view)
    while not draft.complete:
        at = Position(draft.view, skill)
        guarding = at.seat == at.state.security
        draft = draft.push(security_officer.decide(at) if guarding else escape_officer.decide(at, chance))
    return draft.move
