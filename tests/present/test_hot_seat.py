"""Several people at one screen."""

from random import Random

from bots.brothers.casual import casual
from present.hot_seat import HotSeat
from present.presenter import Presenter
from present.screen import Command
from tests.present.playing import choose, practice


def screens(code, *, secrets, bots=None, names=("Kim", "Lee")):
    """Somebody holds the peek key down throughout."""
    (table, updates), chance = practice(code, 4, names, bots), Random(4)
    shared = HotSeat(updates[0], Presenter, secrets=secrets)
    while not shared.screen.status.result:
        if updates and not shared.screen.beats:
            response = shared.follow(updates.popleft())
        elif shared.screen.status.next_up is not None and not shared.screen.beats:
            yield shared.tap(Command.PEEK).screen
            response = shared.tap(Command.READY)
            assert response.screen.scene.draft and not response.screen.scene.faces
        else:
            response = shared.tap(choose(shared.screen, chance))
        for intent in response.intents:
            table.submit(intent)
        yield response.screen


def test_between_turns_nobodys_card_is_on_the_screen():
    seen = list(screens("brothers", secrets=True, bots={2: casual}, names=("Kim", "Lee", "Rusty")))
    going = [screen for screen in seen if not screen.scene.faces or screen.scene.peeking]
    curtains = [screen for screen in going if screen.status.next_up is not None]
    bots_turns = [screen for screen in going if screen.prompt.seat == 2]
    assert {screen.status.next_up for screen in curtains} == {0, 1}
    assert bots_turns
    assert all(screen.hand == () and not screen.scene.peeking for screen in curtains + bots_turns)


def test_a_game_without_secrets_needs_no_curtain():
    seen = list(screens("left-behind", secrets=False))
    assert {screen.status.next_up for screen in seen} == {None}
    assert {screen.scene.seat for screen in seen if screen.scene.draft} == {0, 1}
