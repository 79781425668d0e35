"""Two people who know no game: each taps at random on what her own screen offers, in her own language."""

import sys
from collections import deque
from dataclasses import replace
from random import Random

from p2p.updates import Table
from present.practice import PracticeTable
from present.presenter import Presenter
from present.screen import Command
from rules.plain_dealer import PlainDealer
from rules.play import begin
from rules.registry import find_game

SHORT = {"brothers": {"bars": "4"}, "left-behind": {"rounds": "1"}, "colditz": {"rounds": "10"}}
LANGUAGES = ("en", "de")
_MOST_TAPS = 20_000


def practice(code, seed, names=("Kim", "Lee"), bots=None, options=None):
    """A table, and the queue of its updates."""
    game, updates = find_game(code), deque()
    opening = begin(game, [None] * len(names), options or SHORT[code])
    dealer = PlainDealer(game, opening, Random(seed))
    table = PracticeTable("Test", dealer, names, bots or {}, updates.append, lambda work, done: done(work()))
    return table, updates


def alone(table: Table, seat):
    """As a phone has it: one person, whatever else the machine hosts."""
    to_move = tuple(one for one in table.to_move if one == seat)
    return replace(table.seen_by(seat), mine=(seat,), to_move=to_move)


def choose(screen, chance):
    if screen.beats:
        return Command.SHOWN
    if not screen.scene.draft:
        return None
    confirm = screen.button(Command.CONFIRM)
    if confirm.enabled and chance.random() < 0.3:
        return Command.CONFIRM
    if screen.hand and chance.random() < 0.1:
        return Command.HIDE if screen.scene.peeking else Command.PEEK
    buttons = [one for one in screen.buttons if one.enabled and one.tap is not Command.UNDO]
    kinds = [screen.targets, buttons, [use for card in screen.hand for use in card.uses]]
    if chance.random() < 0.02 or not any(kinds):
        return Command.UNDO
    return chance.choice(chance.choice([kind for kind in kinds if kind])).tap


def play(code, seed, viewer):
    """Yields each seat's every screen, to the end. `viewer` is given a whole table, a seat and a language."""
    (table, updates), chance = practice(code, seed), Random(seed)
    first = updates[0]
    viewers = [viewer(first, seat, language) for seat, language in enumerate(LANGUAGES)]
    for _ in range(_MOST_TAPS):
        update = updates.popleft() if updates else None
        for seat, one in enumerate(viewers):
            tap = None if update else choose(one.screen, chance)
            if update or tap is not None:
                response = one.follow(update) if update else one.tap(tap)
                for intent in response.intents:
                    table.submit(intent)
                yield seat, response
        if all(one.screen.status.result for one in viewers):
            return
    raise AssertionError("The game did not end.")


class Phone(Presenter):
    def __init__(self, table, seat, language):
        self._seat = seat
        super().__init__(alone(table, seat), language)

    def follow(self, update):
        return super().follow(alone(update, self._seat) if isinstance(update, Table) else update)


if __name__ == "__main__":
    last = dict(play(sys.argv[1], 1, Phone))
    print(*(last[seat].screen.status.result for seat in (0, 1)), sep="\n")
