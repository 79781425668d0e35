"""Whole games through presenters: without Qt, in two languages at once, and keeping every secret."""

import gc
import os
import subprocess
import sys
from dataclasses import fields, is_dataclass, replace
from random import Random
from types import FunctionType, ModuleType

import pytest

from p2p.updates import Table, Trouble
from present.languages import catalogue
from present.presenter import Presenter
from present.screen import Screen
from rules.play import BadMove
from rules.registry import FOLDERS
from scripts.translations import ROOT
from tests.present.playing import Phone, play, practice

EACH_GAME = pytest.mark.parametrize("code", FOLDERS)
WITH_CARDS = pytest.mark.parametrize("code", ["brothers", "colditz"])


@EACH_GAME
def test_a_game_is_played_to_its_end_in_two_languages_with_no_qt_installed(code, tmp_path):
    for name in ("PySide6", "shiboken6"):
        (tmp_path / f"{name}.py").write_text("raise ModuleNotFoundError('not installed')")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((str(tmp_path), str(ROOT))), "PYTHONUTF8": "1"}

    def python(*arguments):
        return subprocess.run(
            [sys.executable, *arguments], env=environment, capture_output=True, encoding="utf-8"
        )

    assert "not installed" in python("-c", "import gui.app").stderr
    done = python("-m", "tests.present.playing", code)
    assert done.returncode == 0, done.stderr
    english, german = done.stdout.splitlines()
    name = english.removesuffix(" wins!")
    assert name in ("Kim", "Lee")
    assert german == catalogue("de").gettext("{name} wins!").format(name=name) != english


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from texts(part)
    elif is_dataclass(value):
        for field in fields(value):
            if field.name not in ("scene", "tap", "key"):
                yield from texts(getattr(value, field.name))


@EACH_GAME
def test_neither_language_leaks_into_the_other(code):
    seen = set(), set()
    for seat, response in play(code, 2, Phone):
        seen[seat].update(texts(response))
    assert min(map(len, seen)) > 20
    assert [text for text in seen[0] & seen[1] if len(text.split()) > 3 and text.endswith(".")] == []


def scrambled(table, seat, chance):
    """The same table, if that seat had been dealt other cards."""
    cards = range(len(table.charter.game.cards))
    faces = {
        slot: chance.choice([one for one in cards if one != card]) for slot, card in table.faces[seat].items()
    }
    return replace(table, faces={**table.faces, seat: faces})


class Twins:
    """One viewer in two worlds, which differ in the other seat's cards alone."""

    viewer = Phone

    def __init__(self, table, seat, language):
        self._other, self._chance = 1 - seat, Random(seat)
        self._both = [self.viewer(one, seat, language) for one in (table, self._twin(table))]
        self.screen = self._both[0].screen

    def _twin(self, update):
        return scrambled(update, self._other, self._chance) if isinstance(update, Table) else update

    def _same(self, real, twin):
        assert real == twin, "The screen depends on another seat's cards."
        self.screen = real.screen
        return real

    def follow(self, update):
        return self._same(self._both[0].follow(update), self._both[1].follow(self._twin(update)))

    def tap(self, tap):
        return self._same(*(one.tap(tap) for one in self._both))


@WITH_CARDS
def test_neither_screen_ever_depends_on_the_others_cards(code):
    screens = [response.screen for _, response in play(code, 3, Twins)]
    assert any(card.name for screen in screens if not screen.status.result for card in screen.hand)


def test_the_twins_would_notice_a_leak():
    class Careless(Phone):
        def follow(self, update):
            mixed = {slot: card for faces in update.faces.values() for slot, card in faces.items()}
            wrong = dict(zip(mixed, reversed(mixed.values()), strict=True))
            return super().follow(replace(update, faces=dict.fromkeys(update.faces, wrong)))

    with pytest.raises(AssertionError, match="depends on another"):
        list(play("brothers", 3, type("Leaky", (Twins,), {"viewer": Careless})))


def test_the_others_cards_cannot_be_reached_from_a_presenter():
    table = practice("brothers", 1)[1][0]
    found, queue = {}, [Phone(table, 0, "en")]
    while queue:
        one = queue.pop()
        if id(one) not in found and not isinstance(one, type | ModuleType | FunctionType):
            found[id(one)] = one
            queue += gc.get_referents(one)
    assert any(isinstance(one, Screen) for one in found.values())
    assert [seat for seat, faces in table.faces.items() if id(faces) in found] == [0]


def test_a_presenter_refuses_a_table_with_two_seats_cards():
    with pytest.raises(ValueError, match="one seat only"):
        Presenter(practice("brothers", 1)[1][0])


def test_a_refused_move_is_told_to_its_own_seat_alone():
    table = practice("brothers", 1)[1][0]
    told = [
        Phone(table, seat, "en").follow(Trouble(BadMove.FALSE_CLAIM(), seat=1)).refusal for seat in (0, 1)
    ]
    assert told == ["", "Your cards do not allow that."]
