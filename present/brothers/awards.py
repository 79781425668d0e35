"""The evening's award from Convict Brothers: the best bluff."""

from collections.abc import Iterator

from p2p.updates import Table
from present.awards import Feat
from present.brothers import history
from rules.game import Seat
from rules.phrases import Phrase, Plural

__all__ = ["feats"]

_FEWEST_BARS = 4
"""A lone bar from a stranger's window is no bluff worth a medal."""


class Honour(Phrase):
    BLUFF = "Best bluff"
    FEINTS = Plural(
        "Took {feints} of {count} bars for strangers", one="Took {feints} of {count} bar for strangers"
    )


def feats(table: Table) -> Iterator[tuple[Seat, Feat]]:
    state = table.frames[-1].state
    for seat, bluff in history.bluffs(state, history.holders(state, table.opened)).items():
        if bluff.feints and bluff.handled >= _FEWEST_BARS:
            reason = Honour.FEINTS(feints=bluff.feints, count=bluff.handled)
            yield seat, Feat(Honour.BLUFF, (bluff.share, bluff.feints), reason)
