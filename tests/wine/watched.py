"""`curtains` with a stand-in for `tests/desktop/ear.py` inside it, as Wine has no UI Automation to listen to.

It only reads. Boxes are in the screen's pixels.
"""

import json
import sys
import threading

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from curtains.main import main
from gui import app
from gui.widgets import speech

run, announcement = app._run, speech.QAccessibleAnnouncementEvent


def tell(kind, value):
    print(json.dumps([kind, value]), flush=True)


def widgets(node):
    if node and not node.state().invisible:
        scale = QApplication.primaryScreen().devicePixelRatio()
        yield {
            "role": node.role().name,
            "name": node.text(QAccessible.Text.Name),
            "description": node.text(QAccessible.Text.Description),
            "box": [round(scale * number) for number in node.rect().getRect()],
            "enabled": not node.state().disabled,
        }
        for index in range(node.childCount()):
            yield from widgets(node.child(index))


def answer():
    windows = map(QAccessible.queryAccessibleInterface, QApplication.topLevelWidgets())
    tell("widgets", [one for window in windows for one in widgets(window)])


def take_questions(application):
    for _ in sys.stdin:
        QTimer.singleShot(0, application, answer)


def announce_aloud(widget, text):
    tell("announcement", text)
    return announcement(widget, text)


def run_watched(application):
    assert (application.platformName(), application.font().family()) == ("windows", "Open Sans")
    QAccessible.setActive(True)
    threading.Thread(target=take_questions, args=[application], daemon=True).start()
    QTimer.singleShot(0, answer)
    return run(application)


app._run, speech.QAccessibleAnnouncementEvent = run_watched, announce_aloud
main()
