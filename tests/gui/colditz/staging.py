"""Puts a position that a test has arranged on a window's table."""

from dataclasses import replace
from itertools import cycle

from PySide6.QtWidgets import QLabel, QWidget

from gui.look import Lesson
from gui.table.frame import TableFrame
from present.words import say
from rules.colditz import GAME
from rules.colditz.actions import Allow, Decline, Defy, EndTurn, RollDice, Stand
from rules.colditz.cards import CARDS
from rules.game import Outcome
from rules.plain_dealer import PlainDealer
from tests.gui.driving import until
from tests.gui.players import table

NAMES = ("Rusty", "Kim", "Zoë", "Slim", "Lefty", "Mo")


class Dice:
    def __init__(self, *values):
        self._values = cycle(values)

    def choice(self, faces):
        return next(self._values)

    def shuffle(self, cards):
        pass


def idler(view, chance):
    """Does as little as the rules allow."""
    actions = GAME.actions(view)
    lazy = next(
        (each for each in (Stand(), Allow(), Decline(), Defy(), EndTurn(), RollDice()) if each in actions),
        None,
    )
    first = lazy or actions[0]
    outcome = GAME.act(view.state, view.seat, first)
    return (first,) if outcome.ends_move else (first, *idler(replace(view, state=outcome.state), chance))


def seat(window, dealer, person, others=idler, names=NAMES):
    seats = len(dealer.state.players)
    bots = {other: others for other in range(seats) if other != person}
    window.start_lesson(Lesson("Staged", dealer, names[:seats], bots))
    board = table(window).board
    until(lambda: board.scene.draft)
    return board


def stage(window, scenario, names=NAMES):
    """The person plays the seat that is to decide in a `tests.rules.colditz.scenario.Table`."""
    dealer = PlainDealer(GAME, Outcome(scenario.state), Dice(3, 4), scenario.faces)
    return seat(window, dealer, scenario.decider, names=names)


def screen_of(board):
    return board if isinstance(board, TableFrame) else screen_of(board.parentWidget())


def cards_on_show(board):
    """The names of the cards that can be read on or beside a board, but for kit parts that lie face up."""
    public = {part for player in board.scene.state.players for part in player.parts}
    names = {say(printed.name) for card, printed in enumerate(CARDS) if card not in public}
    shown = (widget for widget in screen_of(board).findChildren(QWidget) if widget.isVisible())
    texts = (widget.text() if isinstance(widget, QLabel) else widget.accessibleName() for widget in shown)
    return [text for text in texts if text in names]
