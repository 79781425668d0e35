"""The evening's awards from No Man Left Behind: the quickest escape, and the run back."""

from collections.abc import Iterator

from p2p.updates import Table
from present.awards import Feat
from present.left_behind import history
from rules.game import Seat
from rules.left_behind.words import Told
from rules.phrases import Phrase, Plural

__all__ = ["feats"]


class Honour(Phrase):
    LOYAL = "Truest friend"
    QUICKEST = "Quickest escape"
    BACK_IN = Plural("Out and back again in {count} moves", one="Out and back again in {count} move")
    OUT_IN = Plural("Past the guards in {count} moves", one="Past the guards in {count} move")


def feats(table: Table) -> Iterator[tuple[Seat, Feat]]:
    for played in history.rounds(event for frame in table.frames for event in frame.events):
        moves = sum(stride.guard is None for stride in played.strides)
        if played.ending is Told.RETURNED:
            yield played.prisoner_seat, Feat(Honour.LOYAL, (-moves,), Honour.BACK_IN(count=moves))
        elif played.ending is Told.ESCAPED:
            yield played.prisoner_seat, Feat(Honour.QUICKEST, (-moves,), Honour.OUT_IN(count=moves))
