"""People who make any Colditz action through a window, one with the mouse alone and one with the keys."""

from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from present.colditz.pawns import Pawn
from present.colditz.places import item_name
from present.words import say
from rules.colditz import actions as do
from rules.colditz import workshop
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.gear import Item
from rules.colditz.state import Off, Phase
from rules.colditz.words import Component
from rules.game import View
from tests.gui.driving import click, click_on, controls, find, mouse_down, mouse_up, press, tab_to
from tests.gui.players import choose, table

Key = Qt.Key


class Person:
    def __init__(self, window):
        self.window = window

    @property
    def board(self):
        return table(self.window).board

    @property
    def state(self):
        return self.board.scene.state

    @property
    def asked(self):
        return self.board.selection.asking

    def peek(self):
        QTest.keyPress(self.board.map, Key.Key_Space)
        scene = self.board.scene
        QTest.keyRelease(self.board.map, Key.Key_Space)
        return scene

    def think(self, bot):
        """The next action of a bot that is shown what a peek shows."""
        scene = self.peek()
        return bot(View(scene.state, scene.seat, scene.faces), Random(scene.shown))[0]

    def pawn(self, number, is_guard=False):
        self.cell(Pawn(number, is_guard).cell(self.state))

    def starting(self, words):
        [button] = (each for each in self.board.choices.buttons if each.accessibleName().startswith(words))
        self.button(button.accessibleName())

    def card(self, verb, card):
        self.open_hand()
        self.button(verb, say(CARDS[card].name))

    def make(self, action):
        """Raises for a kind of action that nobody has shown the window can make."""
        match action:
            case do.RollDice():
                self.roll()
            case do.Stand():
                self.starting("Keep")
            case do.EndTurn():
                self.end_turn()
            case do.Walk(pow, path):
                self.move(Pawn(pow), path)
            case do.March(guard, path, lifts):
                self.move(Pawn(guard, is_guard=True), path, lifts)
            case do.Post(space):
                self.cell(SPOTS[space].cell)
            case do.Recall(guard):
                self.pawn(guard, is_guard=True)
                self.button("Call him to the office")
            case do.Free(pow):
                self.free(pow)
            case do.Surrender(pow):
                self.pawn(pow)
                self.button("Stranded: give him up")
            case do.Make(item, pows):
                self.button(f"Make {say(item.label)}")
                for pow in pows if self.asked else ():
                    self.pawn(pow)
            case do.MakeKit(pows):
                self.assemble(pows)
            case do.Offer():
                self.offer(action)
            case do.Accept():
                self.button("Accept")
            case do.Decline():
                self.button("Decline")
            case do.Search():
                self.button("General search")
            case do.Play():
                self.card("Play", action.card)
                self.aim(action)
            case do.Discard(card=card):
                self.card("Discard", card)
            case do.Interrupt(card=card):
                self.card("Interrupt", card)
            case do.Allow():
                self.button("Let it happen")
            case do.Forfeit(item):
                self.button(item_name(item))
            case do.Report(pow):
                self.pawn(pow)
            case do.Defy():
                self.button("The rest stay away")
            case do.DoOrDie(card=card, pow=pow):
                self.card("Play", card)
                self.pawn(pow)
                self.button("Do or die!")
            case _:
                raise LookupError(f"The window cannot make {action}")
        if (draft := self.board.scene.draft) and draft.complete:
            self.confirm()

    def move(self, pawn, path, lifts=()):
        while self.board.selection.picked != pawn:
            self.pawn(*pawn)
        self.cell(SPOTS[path[-1]].cell)
        if self.asked and "more than one way" in self.asked.text:
            ways = [option for option in self.asked.choices if option.route.end == path[-1]]
            self.button(min(ways, key=lambda option: abs(len(option.route.path) - len(path))).label)
        while self.asked:
            self.button("Remove the marker" if lifts else "Leave it")

    def free(self, pow):
        self.button(
            f"Free a POW from {'inner' if self.state.pows[pow] == Off.INNER_SOLITARY else 'outer'} solitary"
        )

    def assemble(self, pows):
        suppliers = {workshop.makes(self.state, pow): pow for pow in pows}
        self.button("Assemble an Escape Kit")
        while self.asked:
            [part] = (each for each in Component if self.asked.text.endswith(f"{say(each)}."))
            self.pawn(suppliers[part]) if part in suppliers else self.button("Spare him")

    def offer(self, offer):
        self.button("Trade")
        choose(self.window, "Trade with", self.board.scene.names[offer.seat])
        for side, items in (("You give", offer.give), ("You get", offer.take)):
            for item in Item:
                if item in items:
                    self.count(side, item_name(item), items.count(item))
        self.button("Make the offer")

    def aim(self, play):
        if CARDS[play.card].effect is Effect.RELEASE:
            self.free(play.pow)
        elif play.pow is not None:
            self.pawn(play.pow)
        if play.area is not None:
            self.cell(SPOTS[CASTLE.areas[play.area].spaces[0]].cell)
        if play.guard is not None:
            self.pawn(play.guard, is_guard=True)
        if play.seat is not None:
            self.button(f"{self.board.scene.names[play.seat]}: {say(play.item.label)}")


class MouseUser(Person):
    def button(self, name, about=None):
        click(self.window, name, about)

    def cell(self, cell):
        if not self.board.map.camera.clear.contains(self.board.map.pixel(cell)):
            self.button("Show the whole map")
        at = self.board.map.mapTo(self.window, self.board.map.pixel(cell))
        while self.window.childAt(at) is not self.board.map and controls(self.window, "Got it"):
            self.button("Got it")
        click_on(self.board.map, self.board.map.pixel(cell))

    def drag(self, start, end):
        mouse_down(self.board.map, self.board.map.pixel(start))
        mouse_up(self.board.map, self.board.map.pixel(end))

    def roll(self):
        self.button("Roll again" if self.state.phase is Phase.REROLL else "Roll the dice")

    def end_turn(self):
        self.button("Begin" if self.state.phase is Phase.POSTING else "End turn")

    def confirm(self):
        self.button("Confirm")

    def open_hand(self):
        self.button("Cards")

    def count(self, side, item, number):
        counter = find(self.window, side, item)
        for _ in range(number):
            click_on(counter, counter.rect().topRight() + QPoint(-12, 7))


class Typist(Person):
    def button(self, name, about=None):
        tab_to(self.window, name, about)
        press(self.window, Key.Key_Return)

    def cell(self, cell):
        tab_to(self.window, "Map of the castle")
        press(self.window, Key.Key_N, Key.Key_Down, Key.Key_Up)
        while (at := self.board.map.display.pointer) != cell:
            if at[1] != cell[1]:
                press(self.window, Key.Key_Down if at[1] < cell[1] else Key.Key_Up)
            else:
                press(self.window, Key.Key_Right if at[0] < cell[0] else Key.Key_Left)
            assert self.board.map.display.pointer != at
        press(self.window, Key.Key_Return)

    def roll(self):
        press(self.window, Key.Key_R)

    def end_turn(self):
        press(self.window, Key.Key_E)

    def confirm(self):
        press(self.window, Key.Key_Return)

    def open_hand(self):
        press(self.window, Key.Key_C)

    def count(self, side, item, number):
        tab_to(self.window, side, item)
        press(self.window, *[Key.Key_Up] * number)
