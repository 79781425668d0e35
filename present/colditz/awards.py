"""The evening's awards from Escape from Colditz: the most escapes, and the most arrests."""

from collections.abc import Iterator

from p2p.updates import Table
from present.awards import Feat
from rules.colditz.state import Off, State
from rules.colditz.story import Told
from rules.game import Seat
from rules.phrases import Phrase, Plural

__all__ = ["feats"]


class Honour(Phrase):
    ESCAPES = "Escape artist"
    ARRESTS = "Iron grip"
    GOT_OUT = Plural("Got {count} POWs out of Colditz", one="Got {count} POW out of Colditz")
    LOCKED_UP = Plural("Made {count} arrests in one game", one="Made {count} arrest in one game")


def feats(table: Table) -> Iterator[tuple[Seat, Feat]]:
    state: State = table.frames[-1].state
    for seat in range(len(state.players)):
        if escapes := state.count(seat, Off.ESCAPED):
            yield seat, Feat(Honour.ESCAPES, (escapes,), Honour.GOT_OUT(count=escapes))
    told = (event.code for frame in table.frames for event in frame.events)
    if arrests := sum(code in (Told.INNER_SOLITARY, Told.OUTER_SOLITARY) for code in told):
        yield state.security, Feat(Honour.ARRESTS, (arrests,), Honour.LOCKED_UP(count=arrests))
