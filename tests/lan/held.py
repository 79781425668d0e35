"""`curtains`, but until a file exists, nobody is freed or dropped: `held.py FILE ARGS...`.

So a test finds a game of Convict Brothers under way, whatever the dice say and however late it comes.
"""

import sys
from pathlib import Path

from curtains.main import main
from p2p.core.table import TableCore
from rules.brothers.state import DIE

released = Path(sys.argv.pop(1))
to_move, vote = TableCore.to_move, TableCore._vote


def to_move_safely(core):
    safe = min(core.shown.last.position.state.bars) > max(DIE)
    return to_move(core) if safe or released.exists() else ()


TableCore.to_move = to_move_safely
TableCore._vote = lambda core, now: released.exists() and vote(core, now)
main()
