"""The replay of a record: its verdict, and the game under a slider."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSlider

from gui import theme
from gui.art.icons import Icon
from gui.guided import guide_of
from gui.look import find_look
from gui.services import Services
from gui.table.ending import Ending
from gui.table.frame import TableFrame
from gui.widgets.basic import Button, Kind, Label, Line, Panel, sign
from gui.widgets.layout import column, row
from p2p.updates import Table, Verdict
from present.holdups import closing_words
from present.scene import replayed
from present.status import headline, seat_statuses
from present.story import Story
from present.words import say, tr, tr_as

_PAUSE_MS = 250
_HANDLE = 18


class _Scrubber(QSlider):
    """Jumps to where it is clicked, which not every platform's slider does."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - _HANDLE / 2) / (self.width() - _HANDLE)
            self.setValue(round(self.maximum() * share))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class ReplayScreen(TableFrame):
    left = Signal()

    def __init__(self, services: Services, table: Table, signed_by_me: bool) -> None:
        super().__init__(services, table, find_look(table.charter.game).board(replayed(table, 0)))
        self._stops = [0, *(index for index, frame in enumerate(table.frames) if index and frame.events)]
        self._at = 0
        self._story, self._guide = Story(), guide_of(self.board)
        self._playing = False
        self._ending: Ending | None = None
        self.slider = _Scrubber(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(self._stops) - 1)
        self.slider.setAccessibleName(tr("Position in the game"))
        self.slider.valueChanged.connect(self._go_to)
        self.slider.sliderPressed.connect(lambda: self._set_playing(False))
        self._play = Button("", lambda: self._set_playing(not self._playing), Kind.ACT, bare=True)
        self._position = Label(colour=theme.MIST, centred=True)
        self._position.setMinimumWidth(76)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(lambda: self._step(1))
        self.board.timeline.finished.connect(self._play_on)
        controls = Panel()
        row(
            Button(tr("Previous move"), lambda: self._step(-1), Kind.QUIET, Icon.PREVIOUS, bare=True),
            self._play,
            Button(tr("Next move"), lambda: self._step(1), Kind.QUIET, Icon.NEXT, bare=True),
            (self.slider, 1),
            self._position,
            on=controls,
            pad=10,
        )
        back = Button(tr("Close the replay"), self.left.emit, Kind.QUIET, Icon.BACK)
        self.arrange([back], [self._verdict(signed_by_me)], controls, None)
        self.first_focus = self.slider
        self._set_playing(False)
        self._go_to(0)

    def _verdict(self, signed_by_me: bool) -> Panel:
        table = self.table
        verdict = {
            Verdict.FAIR: tr("Fair: everything checks. {result}"),
            Verdict.CHEATED: tr("Cheated. {result}"),
        }.get(table.verdict, tr("Unfinished: everything checks so far."))
        verdict = say(closing_words(table)) if table.closed else verdict.format(result=headline(table))
        if table.charter.particulars.origin:
            origin = tr("One machine went on from another game, which this says nothing about.")
        elif signed_by_me:
            origin = tr("This machine signed it. Machines at the table: {count}.")
        else:
            origin = tr(
                "This machine did not sign it, so compare the fingerprint with a player’s. Machines: {count}."
            )
        colour = theme.BAD if table.cheats else theme.GOOD
        lines = column(
            Line(verdict, 15, colour, bold=True),
            Line(origin.format(count=len(table.charter.peers)), theme.SMALL, theme.MIST),
            gap=0,
        )
        panel = Panel("bad" if table.cheats else "plain")
        shield = sign(Icon.SHIELD_BROKEN if table.cheats else Icon.SHIELD, colour, 28)
        layout = row(shield, (lines, 1), on=panel, gap=10, pad=9)
        if table.verdict is not Verdict.UNFINISHED:
            layout.addWidget(Button(tr("Show the result"), self._show_result))
        return panel

    def _show_result(self) -> None:
        self._set_playing(False)
        if not self._ending:
            back = Button(tr("Back to the replay"), self._hide_result, Kind.ACT)
            self._ending = Ending(self.centre, self.look, [back], proved=True)
            self._ending.follow(self.table)
        self._ending.show()
        self._ending.setFocus()

    def _hide_result(self) -> None:
        if self._ending:
            self._ending.hide()
        self.slider.setFocus()

    def _step(self, by: int) -> None:
        self.slider.setValue(self._at + by)

    def _go_to(self, stop: int) -> None:
        frames, index, timeline = self.table.frames, self._stops[stop], self.board.timeline
        timeline.play()
        self.board.present(replayed(self.table, index))
        if stop == self._at + 1 and not self.slider.isSliderDown():
            timeline.speed = self.services.settings.pace.value
            timeline.play(self.board.beats(frames[index - 1].state, frames[index].events))
        self._at, state = stop, frames[index].state
        self._position.setText(f"{stop} / {len(self._stops) - 1}")
        self.story.tell(self._story.up_to(self.table, index), self.table.charter.badges)
        active = self._guide.active(state)
        self.seats.refresh(seat_statuses(self.table, self._guide, state, active, live=False))
        if not timeline.running:
            self._play_on()

    def _play_on(self) -> None:
        if self._playing and self._at == len(self._stops) - 1:
            self._set_playing(False)
        elif self._playing:
            self._timer.start()

    def _set_playing(self, playing: bool) -> None:
        self._timer.stop()
        if playing and self._at == len(self._stops) - 1:
            self.slider.setValue(0)
        self._playing = playing
        self._play.relabel(
            tr("Pause") if playing else tr_as("replay", "Play"), Icon.PAUSE if playing else Icon.PLAY
        )
        if playing:
            self._play_on()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Space:
                self._set_playing(not self._playing)
            case Qt.Key.Key_Escape if self._ending and self._ending.isVisible():
                self._hide_result()
            case Qt.Key.Key_Escape:
                self.left.emit()
            case _:
                super().keyPressEvent(event)
