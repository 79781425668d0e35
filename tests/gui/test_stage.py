"""The stage follows an evening with nobody touching it."""

import wave
from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from bots.bot import Level
from bots.brothers.casual import casual
from gui import theme
from gui.settings import Pace, Settings
from gui.sound import Speaker
from gui.stage.alone import LoneStage
from gui.stage.taunts import Taunt
from gui.stage.window import StageWindow
from gui.synthesis import write_sound
from gui.widgets.layout import discard
from p2p.charter import Terms
from p2p.intents import Amend, EndParty, GiveUp, Lock, Open, Play, PlayAgain, Say, Sit, Start
from p2p.profile import Profile
from p2p.thread import ClientThread
from p2p.updates import Party, Table, Verdict
from present.scene import Noise
from tests.gui.driving import click, pause, until
from tests.gui.players import next_to_move, open_table
from tests.present.playing import SHORT, practice

SEATS = (Sit("Kim"), Sit("Rusty", Level.CASUAL), Sit("Lefty", Level.CASUAL))


class Host:
    def __init__(self, folder):
        self.profile, self.updates = Profile.claim(folder), []
        self.client = ClientThread(self.profile, "127.0.0.1", self.updates.append)
        self.client.start()
        self.submit = self.client.submit

    def sees(self, kind, condition=bool):
        def last():
            update = next((one for one in reversed(self.updates) if isinstance(one, kind)), None)
            return update if update and condition(update) else None

        return until(last)

    def stop(self):
        self.client.stop()
        self.profile.release()


@pytest.fixture
def hosts(qtbot, tmp_path, own_lan):
    made = []
    yield lambda: made.append(Host(tmp_path / f"host {len(made)}")) or made[-1]
    for host in made:
        host.stop()


@pytest.fixture
def open_stage(qapp, qtbot, tmp_path, own_lan, monkeypatch):
    theme.apply(qapp)
    monkeypatch.setattr("gui.stage.window._REVEAL_MS", 1)
    monkeypatch.setattr("gui.stage.alone._RETRY_MS", 50)
    profile, made = Profile.claim(tmp_path / "stage"), []
    settings = Settings(profile.folder)
    settings.pace, settings.muted = Pace.INSTANT, True
    settings.save()

    def open_one(table=None, passcode=""):
        made.append(LoneStage(profile, "127.0.0.1", table, passcode))
        made[-1].show()
        return made[-1]

    yield open_one
    for stage in made:
        stage.shut_down()
        discard(stage)
    profile.release()


def test_the_stage_follows_a_party_from_game_to_game(hosts, open_stage):
    stage, host = open_stage(passcode="rope"), hosts()
    assert stage.between.gathering.title == "Looking for a party…"
    host.submit(Open(Terms("Cell block", "brothers", (("bars", "6"),)), SEATS, "Rope", stay=True))
    gathering = until(lambda: stage.between.gathering.people and stage.between.gathering)
    assert [one.name for one in gathering.people] == ["Kim", "Rusty", "Lefty"]
    assert "rope" in [value.lower() for _, value in gathering.ways_in]

    for number, game in enumerate(("brothers", "left-behind", "colditz"), 1):
        if number > 1:
            host.submit(Amend(Terms("Cell block", game, tuple(SHORT[game].items()))))
        host.submit(Start())
        host.sees(Table, lambda table, game=game: table.charter.terms.game == game and table.to_move)
        until(
            lambda: (
                stage.game
                and stage.game.isVisible()
                and "Kim" in stage.game.headline
                and not stage.game.director.ended
            )
        )
        assert [
            one
            for kind in (QAbstractButton, QLineEdit)
            for one in stage.findChildren(kind)
            if one.isVisible()
        ] == []
        host.submit(Say("He’s <b>not</b> mine!"))
        until(lambda: stage.findChildren(Taunt))
        host.submit(GiveUp(0))
        host.sees(Table, lambda table: table.verdict is Verdict.FAIR)
        host.sees(Party, lambda party: not party.playing)
        until(lambda: stage.game.director.ended)
        pause(50)
        assert stage.game.isVisible(), "The end stays up while its players look at it."
        host.submit(PlayAgain())
        until(stage.between.isVisible)
        until(
            lambda number=number: [one.games for one in stage.between.gathering.standings.people] == [number]
        )
    host.submit(EndParty())
    until(lambda: stage.between.gathering.has_ended)


def test_the_stage_says_why_it_cannot_get_in_and_keeps_trying(hosts, open_stage):
    host = hosts()
    host.submit(Open(Terms("Cell block", "brothers"), SEATS, "Rope", stay=True))
    stage = open_stage(host.sees(Party).lobby.addresses[0])
    until(lambda: stage.between.gathering.subtitle == "That table needs a passcode.")
    host.submit(Lock(""))
    until(lambda: stage.between.gathering.title == "Cell block")


def test_on_a_players_laptop_it_is_handed_no_card_and_has_the_games_sounds(qtbot, tmp_path, monkeypatch):
    heard, settings = [], Settings(tmp_path)
    monkeypatch.setattr(Speaker, "play", lambda _, sound: heard.append(sound))
    stage = StageWindow(settings, Speaker(tmp_path, settings, settings))
    qtbot.addWidget(stage)
    table, updates = practice("brothers", 1)
    first = updates.pop()
    stage.receive(first)
    assert first.faces and first.to_move
    seen = stage.game.director.table
    assert (seen.faces, seen.mine, seen.to_move) == ({}, (), ())

    seat = first.to_move[0]
    move = casual(first.view(seat, first.frames[-1].state), Random(0))
    table.submit(Play(seat, first.frames[-1].step, move))
    stage.receive(updates.pop())
    until(lambda: {Noise.BAR, Noise.DICE} <= set(heard))


@pytest.mark.parametrize("noise", Noise)
def test_each_noise_can_be_heard_and_does_not_clip(noise, tmp_path):
    write_sound(noise, tmp_path / "noise.wav")
    with wave.open(str(tmp_path / "noise.wav")) as file:
        samples = memoryview(file.readframes(file.getnframes())).cast("h")
    assert 3000 < max(map(abs, samples)) < 32_000


def test_the_hosts_window_opens_a_stage_in_mid_game_and_closes_it_with_itself(open_window):
    window = open_window()
    open_table(window, "Friday")
    click(window, "Add a bot")
    click(window, "Start the game")
    next_to_move(window)
    click(window, "The party")
    click(window, "Stage for a TV")
    stage = window.stage.window
    assert stage.game.isVisible() and stage.game.headline == "It is Kim’s turn."
    assert stage.game.board.scene.seat is None and stage.game.director.table.faces == {}
    window.shut_down()
    assert not stage.isVisible()
