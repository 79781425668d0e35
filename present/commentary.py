"""Screens for the ear: what is new on each, for a screen reader to say. It knows only what they show."""

from collections.abc import Iterable, Iterator

from present.screen import Screen
from present.words import say, tr

__all__ = ["Commentary", "cards_in_sight", "in_one_breath"]

_STORY_LINES = 12
"""After a jump, only so many are told. The story has the rest."""


def in_one_breath(sentences: Iterable[str]) -> str:
    """With a stop after each, where a voice pauses, and none of them twice."""
    lines = dict.fromkeys(line.strip() for sentence in sentences for line in sentence.splitlines())
    return " ".join(line if line[-1] in ".!?…:" else f"{line}." for line in lines if line)


def cards_in_sight(screen: Screen) -> str:
    """The viewer's own, as far as they lie face up."""
    return ", ".join(held.name for held in screen.hand if held.name)


class Commentary:
    def __init__(self) -> None:
        self._last: Screen | None = None
        self._drafted: set[str] = set()
        """What was told as the viewer made it, and need not be told again as story."""

    def follow(self, screen: Screen) -> list[str]:
        """What happened, and then what to do about it."""
        last, self._last = self._last or Screen(screen.scene), screen
        had = _notices(last)
        notices = [text for text in _notices(screen) if text not in had]
        news = [*self._story(last, screen), *self._draft(last, screen), *_cards(last, screen), *notices]
        is_new_turn = screen.prompt.act_now and screen.scene.shown != last.scene.shown
        if screen.prompt.text != last.prompt.text or is_new_turn:
            news.append(screen.prompt.text)
        return [text for text in news if text]

    def _story(self, last: Screen, screen: Screen) -> list[str]:
        if screen.story is last.story:
            return []
        told = {line.key for line in last.story}
        if not (lines := [line.text for line in screen.story if line.key not in told]):
            return []
        drafted, self._drafted = self._drafted, set()
        return [text for text in lines if text.split(" ×")[0] not in drafted][-_STORY_LINES:]

    def _draft(self, last: Screen, screen: Screen) -> list[str]:
        before, draft = last.scene.draft, screen.scene.draft
        if not before or not draft or draft is before or last.scene.shown != screen.scene.shown:
            return []
        if draft.move[: len(before.move)] != before.move:
            return [tr("Taken back")]
        texts = [say(event, screen.scene.names) for event in draft.events[len(before.events) :]]
        self._drafted.update(texts)
        return texts


def _cards(last: Screen, screen: Screen) -> Iterator[str]:
    cards, has_peeked = cards_in_sight(screen), screen.scene.peeking and not last.scene.peeking
    if cards and (has_peeked or cards != cards_in_sight(last)):
        yield f"{tr('Your secret cards')}: {cards}"
        if has_peeked:
            yield from (f"{held.name}: {held.text}" for held in screen.hand if held.text)
    elif has_peeked and not screen.hand and screen.scene.game.cards:
        yield tr("No cards")


def _notices(screen: Screen) -> list[str]:
    status = screen.status
    texts = [status.notice, *(banner.text for banner in status.banners[:1]), status.result]
    if screen.advice:
        texts.append(screen.advice.text)
    if status.next_up is not None:
        texts.append(tr("Pass the machine to {name}").format(name=status.seats[status.next_up].name))
    return texts
