"""Trying to cheat on a copy of a finished game, to see the verifier refuse it.

Its parts:
    attempts        what can be tried in a game, and what came of it
    lies            a lie before it is signed
    moves, claims   a move in the place of the real one, and one that names a card which was never held
    chance          a die and a deck that are made to order
    forger          signs a lie, has it verified, and lets nothing but the finding out
"""

from p2p.forging.attempts import Attempt, Foulplay, Outcome, Result, Trick
from p2p.forging.forger import Forger

__all__ = ["Attempt", "Forger", "Foulplay", "Outcome", "Result", "Trick"]
