"""The screen of a live table."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from gui.art.icons import Icon
from gui.board import Tip
from gui.keys import is_undo, key_of
from gui.look import Lesson
from gui.services import Services
from gui.settings import Pace
from gui.sound import Sound
from gui.table.away import AwayNotice
from gui.table.coach import Coach
from gui.table.curtain import Curtain
from gui.table.director import Director
from gui.table.ending import Ending
from gui.table.exits import Exits
from gui.table.frame import TableFrame
from gui.table.offers import BannerBar, MenuSheet
from gui.table.prompt import PromptBar
from gui.table.proof import follow
from gui.table.reveal import LastingReveal
from gui.table.tips import TipBubble
from gui.widgets.basic import ENTER, Button, Kind
from gui.widgets.chat import ChatPanel
from gui.widgets.sheet import Toast, offer_focus
from p2p.intents import Close, GiveUp, PlayAgain, Say
from p2p.updates import Table
from present.presenter import Cue
from present.proof import CardIn
from present.screen import Command, Offer, Status
from present.words import tr


class TableScreen(TableFrame):
    asked = Signal(object)
    """An intent for the client."""
    replay_wanted = Signal(object)
    review_wanted = Signal(object)
    party_wanted = Signal()

    def __init__(self, services: Services, director: Director, lesson: Lesson | None) -> None:
        table = director.table
        super().__init__(services, table, director.board)
        self.director = director
        self._lesson = lesson
        self._ending: Ending | None = None
        self.prompt = PromptBar()
        self.chat = ChatPanel(self.look.taunts())
        self.exits = Exits(table, lambda: director.screen.scene.seat, lesson is not None)
        self._away = AwayNotice()
        self._mute = Button("", self._toggle_sound, Kind.QUIET, bare=True)
        self._coach = Coach(self._play_again) if director.coaching else None
        self._banner = BannerBar(director.tap)
        self._breaks = Button(tr("Breaks and timers"), self._open_menu, Kind.QUIET, Icon.CLOCK, bare=True)
        self.party = Button(tr("The party"), self.party_wanted.emit, Kind.QUIET, Icon.PERSON, bare=True)
        self._reveal = LastingReveal(self.arena, self.board)
        self.arrange(
            [self.party, self._breaks, self.exits, self._mute],
            [self._away, self._banner, self._reveal.strip],
            self.prompt,
            self._coach if lesson else self.chat,
        )
        self.shield.setVisible(lesson is None)
        if lesson:
            self.chat.setParent(self)
            self.chat.hide()
        self._curtain = Curtain(self.arena)
        self._toast = Toast(self.arena)
        self._tips = TipBubble(self, services.settings)
        self._connect()
        self._show_sound()

    def _connect(self) -> None:
        director, prompt = self.director, self.prompt
        for source in (director.played, self._away.chose, self.exits.chose):
            source.connect(self.asked)
        self.chat.said.connect(lambda text: self.asked.emit(Say(text)))
        director.changed.connect(self._refresh)
        director.refused.connect(self._toast.say)
        director.remarked.connect(lambda text: self._toast.say(text, warning=False))
        director.cued.connect(self._sound)
        prompt.tapped.connect(director.tap)
        self.board.changed.connect(self._offer_tips)
        prompt.result.clicked.connect(self._toggle_ending)
        prompt.dial.running_out.connect(self._hurry)
        # Better the player's move than the timer's.
        prompt.dial.last_moment.connect(lambda: director.tap(Command.CONFIRM))
        self._tips.dismissed.connect(self._offer_tips)
        self.services.settings.changed.connect(self._show_sound)
        self.services.settings.changed.connect(self._offer_tips)
        self._curtain.lifted.connect(lambda: director.tap(Command.READY))
        self._reveal.followed.connect(self._follow_reveal)
        self._reveal.dismissed.connect(self._dismiss_reveal)
        self.board.installEventFilter(self)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._focus_moved)

    def follow(self, table: Table) -> None:
        self.table = table
        self._away.follow(table)
        self.exits.follow(table)
        self.show_checks()
        self.director.follow(table)

    def _refresh(self) -> None:
        screen = self.director.screen
        self.story.tell(screen.story, screen.scene.badges)
        self.seats.refresh(screen.status.seats)
        stranded = self.prompt.isAncestorOf(self.window().focusWidget() or self)
        self.prompt.draw(screen)
        if stranded and not self.prompt.isAncestorOf(self.window().focusWidget() or self):
            self.board.setFocus()
        self._banner.draw(next(iter(screen.status.banners), None))
        self._breaks.setVisible(bool(self._menu))
        self._draw_curtain(screen.status)
        if self._coach and screen.advice:
            self._coach.say(screen.advice)
        is_acted_out = self.services.settings.pace is not Pace.INSTANT
        self._reveal.draw(self.table, screen.reveal, has_ended=self.director.ended, is_acted_out=is_acted_out)
        if screen.status.result and not self._reveal.covers_board:
            QTimer.singleShot(1, self, self._show_ending)  # Too much work for this pass of the event loop.
        self._offer_tips()

    def _follow_reveal(self) -> None:
        if reveal := self.director.screen.reveal:
            follow(self, self.services, self.table, [CardIn(slot) for slot in reveal.slots])

    def _dismiss_reveal(self) -> None:
        if reveal := self.director.screen.reveal:
            self.director.tap(reveal.dismiss)

    @property
    def _menu(self) -> list[Offer]:
        """Resigning has a button of its own."""
        return [offer for offer in self.director.screen.status.menu if not isinstance(offer.tap, GiveUp)]

    def _open_menu(self) -> None:
        MenuSheet(self, self._menu, self.director.tap)

    def _draw_curtain(self, status: Status) -> None:
        if status.next_up is not None:
            self._curtain.fall(status.seats[status.next_up])
        elif not self._curtain.isHidden():
            self._curtain.hide()
            offer_focus(self.board)

    def _sound(self, cue: Cue) -> None:
        self.services.speaker.play(Sound[cue.name])
        if cue is not Cue.WIN:
            QApplication.alert(self.window())

    def _hurry(self) -> None:
        if not self.table.to_move:
            return
        self._toast.say(tr("Time is running out. Your machine will move for you."))
        self.services.speaker.play(Sound.HURRY)
        QApplication.alert(self.window())

    def _show_ending(self) -> None:
        if self._ending:
            self._ending.follow(self.table)
            return
        buttons = self._ending_buttons()
        self._ending = Ending(self.centre, self.look, buttons, self._lesson is None, self.services)
        self._ending.open_review = lambda: self.review_wanted.emit(self.table)
        self._ending.follow(self.table)
        self._ending.show()
        self.first_focus = self._ending
        if not self.chat.field.hasFocus():
            offer_focus(self._ending)

    def _ending_buttons(self) -> list[Button]:
        board = Button(tr("See the board"), self._toggle_ending, Kind.QUIET)
        if self._lesson:
            return [Button(tr("Done"), lambda: self.asked.emit(Close()), Kind.ACT), board]
        cheated = bool(self.table.cheats)
        goes_on = self.table.me is not None or not self.party.isHidden()
        again = tr("New game without them") if cheated else tr("Play again")
        save = tr("Save the evidence") if cheated else tr("Save the record")
        return [
            *([Button(again, self._play_again, Kind.ACT)] if goes_on else []),
            Button(save, self._export, shape=Icon.SAVE),
            Button(tr("Replay"), lambda: self.replay_wanted.emit(self.table), shape=Icon.PLAY),
            board,
        ]

    def _play_again(self) -> None:
        self.asked.emit(PlayAgain())

    def _toggle_ending(self) -> None:
        if self._reveal.covers_board:
            self._dismiss_reveal()
        elif self._ending:
            self._ending.setVisible(self._ending.isHidden())
            self.first_focus = self.prompt.result if self._ending.isHidden() else self._ending
            self.first_focus.setFocus()

    def _export(self) -> None:
        from gui.records import export

        export(self, self.services.profile, self.table.id, self.game.code)

    def _offer_tips(self) -> None:
        def place(widget: QWidget, rect: QRect) -> QRect:
            return rect.translated(widget.mapTo(self, QPoint()))

        screen, confirm = self.director.screen, self.prompt.confirm
        if screen.status.result or screen.status.next_up is not None or self._reveal.covers_board:
            self._tips.offer(())
            return
        tips = [replace(tip, target=place(self.board, tip.target)) for tip in self.board.tips()]
        tips += (
            Tip(tip.key, tip.text, place(confirm, confirm.rect()))
            for tip in screen.tips
            if tip.about is Command.CONFIRM
        )
        if not screen.scene.draft and "confirm" in self.services.settings.seen_tips and not self._lesson:
            text = tr("Your machine checks every shuffle, roll and move for itself. Look here to see how.")
            tips.append(Tip("shield", text, place(self.shield, self.shield.rect()), fleeting=True))
        self._tips.offer(tips)

    def _toggle_sound(self) -> None:
        self.services.settings.muted = not self.services.settings.muted

    def _show_sound(self) -> None:
        if self.services.settings.muted:
            self._mute.relabel(tr("Turn the sound on"), Icon.MUTED)
        else:
            self._mute.relabel(tr("Turn the sound off"), Icon.SOUND)

    def _focus_moved(self, _: QWidget | None, now: QWidget | None) -> None:
        if now is None or not self.arena.isAncestorOf(now):
            self.director.peek(False)  # The key's release would go elsewhere, and leave the cards showing.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._tips.tip:
            QTimer.singleShot(0, self, self._offer_tips)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        director, key = self.director, key_of(event)
        if key == Qt.Key.Key_Space:
            if not event.isAutoRepeat():  # A key that is still held from before must not show the next cards.
                director.peek(True)
        elif key in ENTER and director.screen.button(Command.SKIP):
            director.tap(Command.SKIP)
        elif key in ENTER and not event.isAutoRepeat():
            director.tap(Command.CONFIRM)
        elif key == Qt.Key.Key_Backspace or is_undo(event):
            director.tap(Command.UNDO)
        elif key == Qt.Key.Key_H:
            director.tap(Command.HINT)
        elif key == Qt.Key.Key_T and self.unfold(self.chat):
            self.chat.field.setFocus()
        elif key == Qt.Key.Key_M:
            self._toggle_sound()
        elif key == Qt.Key.Key_Escape and self._reveal.covers_board:
            self._dismiss_reveal()
        elif key == Qt.Key.Key_Escape:
            self._tips.dismiss()
            self.board.setFocus()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.director.peek(False)
