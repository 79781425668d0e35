"""`curtains` with a hand at its window: `operated.py ORDERS ARGS...`.

Each line that is added to the file ORDERS names a function of `tests.gui` and its arguments, in JSON.
A bot makes the moves, but not while the file `hold` lies beside it. What the window knows of the party goes
to standard error.
"""

import json
import os
import sys
from itertools import count
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
sys.path.insert(0, str(Path(__file__).parents[2]))

from PySide6.QtCore import QTimer

from bots.bot import Level
from curtains.main import main
from gui import app
from gui.settings import Pace, Settings
from p2p.client import Client
from p2p.core.table import TableCore
from p2p.updates import Party, Trouble
from tests.gui import driving, players

orders = Path(sys.argv.pop(1))
sys.argv.remove("--json")
run, start, tell, to_move = app._run, Client.__init__, Client.tell, TableCore.to_move
ACTIONS = {
    **vars(driving),
    **vars(players),
    "see": lambda window, text: driving.until(lambda: text in driving.reads(window), 90),
    "picture": lambda window, path: window.grab().save(path),
}


def say(line):
    os.write(2, f"{line}\n".encode())  # In one piece, as two threads speak.


def start_with_a_bot(client, *args, **kwargs):
    start(client, *args, **kwargs)
    client.habits.autopilot = Level.CASUAL


def tell_aloud(client, update):
    if isinstance(update, Party):
        facts = {
            "host": update.station(update.host).name,
            "away": [one.name for one in update.stations if one.away],
            "badges": {one.name: one.badge for one in update.guests if not one.bot},
            "results": [table.charter.terms.game for table in update.results],
            "standings": [[one.name, one.games, one.wins, one.points] for one in update.standings.people],
            "playing": update.playing,
            "ended": update.ended,
        }
        say(f"party {json.dumps(facts)}")
    elif isinstance(update, Trouble) and update.error:
        say(f"bug {update.error!r}")
    tell(client, update)


def obey(application):
    [window] = [one for one in application.topLevelWidgets() if one.isVisible()]
    window.resize(1280, 720)
    for number in count():
        driving.until(lambda number=number: orders.read_text().count("\n") > number, 600)
        action, *arguments = json.loads(orders.read_text().splitlines()[number])
        try:
            ACTIONS[action](window, *arguments)
        except Exception as error:
            say(f"order {number}: {error!r}")
        else:
            say(f"order {number}: done")


def run_obediently(application):
    QTimer.singleShot(0, lambda: obey(application))
    return run(application)


Settings.pace = property(lambda _: Pace.INSTANT)
Settings.muted, Settings.tips = property(lambda _: True), property(lambda _: False)
Client.__init__, Client.tell, app._run = start_with_a_bot, tell_aloud, run_obediently
TableCore.to_move = lambda core: () if orders.with_name("hold").exists() else to_move(core)
main()
