"""A lesson's table in the window, whose bots think off the Qt thread."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from gui.look import Lesson
from gui.workers import in_background
from p2p.updates import Update
from present.practice import PracticeTable


class Practice(QObject):
    def __init__(self, lesson: Lesson, listener: Callable[[Update], None], parent: QObject) -> None:
        super().__init__(parent)
        self.lesson = lesson
        think = partial(in_background, self)
        table = PracticeTable(lesson.title, lesson.dealer, lesson.names, lesson.bots, listener, think)
        self.submit, self.stop = table.submit, table.stop
