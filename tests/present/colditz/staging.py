"""Puts a position that a test has arranged before a presenter."""

from dataclasses import replace
from random import Random

from present.practice import PracticeTable
from present.screen import Command
from rules.colditz import GAME
from rules.game import Outcome
from rules.plain_dealer import PlainDealer
from tests.present.playing import Phone

NAMES = ("Rusty", "Kim", "Zoë", "Slim", "Lefty", "Mo")


def table_of(scenario):
    """The seat that is to decide is asked, even if its move is forced."""
    dealer, tables = PlainDealer(GAME, Outcome(scenario.state), Random(0), scenario.faces), []
    PracticeTable("Staged", dealer, NAMES[: len(scenario.state.players)], {}, tables.append, lambda *_: None)
    return replace(tables[0], to_move=(scenario.decider,))


def seated(scenario, *taps, language="en"):
    presenter = Phone(table_of(scenario), scenario.decider, language)
    for tap in taps:
        presenter.tap(tap)
    return presenter


def offered(screen):
    """All that a toolkit could press which knows no game."""
    buttons = (*screen.buttons, *(use for card in screen.hand for use in card.uses))
    return [*screen.targets, *(one for one in buttons if one.enabled and one.tap is not Command.HINT)]


def press(presenter, words):
    [tap] = {one.tap for one in offered(presenter.screen) if one.label.startswith(words)}
    return presenter.tap(tap)
