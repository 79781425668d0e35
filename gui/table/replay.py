"""The replay of a record: its verdict, the game under a slider, its review, and the way to play on."""

from bisect import bisect_right
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from gui import theme
from gui.art.icons import Icon
from gui.guided import guide_of
from gui.keys import key_of
from gui.look import find_look
from gui.services import Services
from gui.table.ending import Ending
from gui.table.frame import TableFrame
from gui.table.playing_on import PlayingOn
from gui.table.review import ReviewPanel
from gui.table.reviewer import look_back
from gui.table.scrubber import Scrubber
from gui.table.spotlight import spotlight_on
from gui.widgets.basic import Button, Kind, Label, Line, Panel, sign
from gui.widgets.layout import column, row
from p2p.rooms.sequel import open_seats
from p2p.updates import Party, Table, Verdict
from present.fingerprint import table_words
from present.holdups import closing_words
from present.review import Remark, Review, has_review
from present.scene import replayed
from present.status import headline, seat_statuses
from present.story import Story
from present.words import say, tr, tr_as

_PAUSE_MS = 250
_READING_MS = 3000
"""How long it stops at a moment of the review, when it plays by itself."""
_ROOM_FOR_BOTH = 640
"""The height below which the story gives way to the review."""


class ReplayScreen(TableFrame):
    left = Signal()
    asked = Signal(object)
    """An intent for the client."""

    def __init__(self, services: Services, table: Table, signed_by_me: bool) -> None:
        super().__init__(services, table, find_look(table.charter.game).board(replayed(table, 0)))
        self.party: Callable[[], Party | None] = lambda: None
        """Gives the party that this machine is at, and would leave by playing on."""
        self.review: Review | None = None
        """Once it has been worked out."""
        self._wants_review = False
        self._remark: Remark | None = None
        self._moments = ReviewPanel(table.charter.badges) if has_review(self.game) else None
        self._spotlight = spotlight_on(self.board) if self._moments else None
        self._stops = [0, *(index for index, frame in enumerate(table.frames) if index and frame.events)]
        self._at = 0
        self._story, self._guide = Story(), guide_of(self.board)
        self._playing = False
        self._ending: Ending | None = None
        self.slider = Scrubber()
        self.slider.setMaximum(len(self._stops) - 1)
        self.slider.setAccessibleName(tr("Position in the game"))
        self.slider.valueChanged.connect(self._go_to)
        self.slider.sliderPressed.connect(lambda: self._set_playing(False))
        self._play = Button("", lambda: self._set_playing(not self._playing), Kind.ACT, bare=True)
        self._position = Label(colour=theme.MIST, centred=True)
        self._position.setMinimumWidth(76)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._step(1))
        self.board.timeline.finished.connect(self._settle)
        self._play_on = Button(tr("Play on from here"), self._offer_to_play_on, shape=Icon.BOT)
        controls = Panel()
        row(
            Button(tr("Previous move"), lambda: self._step(-1), Kind.QUIET, Icon.PREVIOUS, bare=True),
            self._play,
            Button(tr("Next move"), lambda: self._step(1), Kind.QUIET, Icon.NEXT, bare=True),
            (self.slider, 1),
            self._position,
            self._play_on,
            on=controls,
        ).setContentsMargins(10, 6, 10, 6)
        back = Button(tr("Close the replay"), self.left.emit, Kind.QUIET, Icon.BACK)
        self.arrange([back], [self._verdict(signed_by_me)], controls, self._moments)
        self.first_focus = self.slider
        self._set_playing(False)
        self._go_to(0)
        if self._moments:
            self._talk_column.setStretchFactor(self._moments, 14)
            self._moments.chosen.connect(self._show_remark)
            self._moments.stepped.connect(self._step_remark)
            look_back(self, table, self._reviewed)

    def open_review(self) -> None:
        """Go to the moment that matters most, as soon as that is known."""
        self._wants_review = True
        self._hide_result()
        if self.review and self.review.key:
            self._show_remark(self.review.key)

    def _verdict(self, signed_by_me: bool) -> Panel:
        table = self.table
        verdict = {
            Verdict.FAIR: tr("Fair: everything checks. {result}"),
            Verdict.CHEATED: tr("Cheated. {result}"),
        }.get(table.verdict, tr("Unfinished: everything checks so far."))
        verdict = say(closing_words(table)) if table.closed else verdict.format(result=headline(table))
        if earlier := table.charter.particulars.origin:
            origin = tr("One machine went on from the game “{fingerprint}”, which this says nothing about.")
            origin = origin.format(fingerprint=table_words(earlier.table))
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
            self._ending = Ending(self.centre, self.look, [back], proved=True, services=self.services)
            self._ending.open_review = self.open_review
            self._ending.follow(self.table)
        self._ending.show()
        self._ending.setFocus()

    def _hide_result(self) -> None:
        if self._ending:
            self._ending.hide()
        self.slider.setFocus()

    def _reviewed(self, review: Review) -> None:
        assert self._moments
        self.review = review
        self._moments.show_review(review)
        self.slider.pin({self._stop_of(remark): theme.TONES[remark.tone] for remark in review.remarks})
        self._point_out(self._remark_here())
        if self._wants_review and not self._at and not self._playing:
            self.open_review()

    def _stop_of(self, remark: Remark) -> int:
        return bisect_right(self._stops, remark.frame) - 1

    def _remark_here(self) -> Remark | None:
        remarks = self.review.remarks if self.review else ()
        return next((remark for remark in reversed(remarks) if self._stop_of(remark) == self._at), None)

    def _show_remark(self, remark: Remark) -> None:
        self._set_playing(False)
        if self._ending and self._ending.isVisible():
            self._hide_result()
        self.slider.setValue(self._stop_of(remark))
        self._point_out(remark)

    def _step_remark(self, by: int) -> None:
        """Several may share a stop."""
        remarks = (self.review.remarks if self.review else ())[::by]
        if self._remark:
            ahead = list(remarks[remarks.index(self._remark) + 1 :])
        else:
            ahead = [remark for remark in remarks if (self._stop_of(remark) - self._at) * by > 0]
        if ahead:
            self._show_remark(ahead[0])

    def _point_out(self, remark: Remark | None) -> None:
        """The board shows it once the pieces have come to rest."""
        self._remark = remark
        if self._moments and self._spotlight:
            self._moments.point_out(remark)
            self._spotlight.point_out(None if self.board.timeline.running else remark)

    def _offer_to_play_on(self) -> None:
        self._set_playing(False)
        step = self._stops[self._at]
        active = self._guide.active(self.table.frames[step].state)
        likely = [*self.table.mine, *([self._remark.seat] if self._remark else []), *active]
        PlayingOn(self, self.services.settings, self.table, step, likely, self.party(), self.asked.emit)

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
        self._play_on.setEnabled(bool(open_seats(self.table, index)))
        self._point_out(self._remark_here())
        if not timeline.running:
            self._settle()

    def _settle(self) -> None:
        if self._spotlight:
            self._spotlight.point_out(self._remark)
        if self._playing and self._at == len(self._stops) - 1:
            self._set_playing(False)
        elif self._playing:
            self._timer.start(_READING_MS if self._remark else _PAUSE_MS)

    def _set_playing(self, playing: bool) -> None:
        self._timer.stop()
        if playing and self._at == len(self._stops) - 1:
            self.slider.setValue(0)
        self._playing = playing
        self._play.relabel(
            tr("Pause") if playing else tr_as("replay", "Play"), Icon.PAUSE if playing else Icon.PLAY
        )
        if playing:
            self._timer.start(_PAUSE_MS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._moments:
            self.story.setVisible(self.height() >= _ROOM_FOR_BOTH)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match key_of(event):
            case Qt.Key.Key_N:
                self._step_remark(1)
            case Qt.Key.Key_P:
                self._step_remark(-1)
            case Qt.Key.Key_Space:
                self._set_playing(not self._playing)
            case Qt.Key.Key_Escape if self._ending and self._ending.isVisible():
                self._hide_result()
            case Qt.Key.Key_Escape:
                self.left.emit()
            case _:
                super().keyPressEvent(event)
