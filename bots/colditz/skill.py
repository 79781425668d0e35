"""What sets one level of play apart from another."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Skill:
    nerve: float = 0.3
    floor: float = 0.1
    bides: bool = False
    crew: int = 1
    foresight: bool = False
    decoys: bool = False
    spare: int = 1
    jail: float = 14
    cork: bool = True
    outposts: float = 0.5
    windows: float = 0.0
    inner: float = 1.0
    timing: bool = False
    leader: float = 2.0
    chase: float = 0.1
    lift: float = 3.0
    threat: float = 4.0
    reserve: int = 1
    targets: int = 0


CASUAL = Skill()
SHARP = Skill()
