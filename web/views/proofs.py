"""The story of a card or a roll on a phone: one sheet to scroll through, and the lists that lead to it."""

from collections.abc import Iterator

from p2p.updates import Table
from present.picture import badge_art
from present.proof import Chapter, ProofStory, follow_words, story_of, winners_cards
from present.screen import Offer, Tone
from present.words import isolated, tr
from web.reading import PAGE, Browse, Follow, Reading, Unfold
from web.taps import Taps
from web.views.controls import buttons, icon
from web.views.parts import Block, Button, Buttons, Digits, Heading, Paragraph

__all__ = ["sheet", "ways_in", "winners_offer", "winners_story"]


def ways_in(table: Table, taps: Taps) -> Buttons:
    offers = [Offer(Browse(rolls=False), tr("Follow a card"))] * bool(table.charter.game.cards)
    return Buttons(buttons(taps, [*offers, Offer(Browse(rolls=True), tr("Follow a roll"))]))


def winners_offer(table: Table) -> list[Offer]:
    subjects = tuple(topic.subject for topic in winners_cards(table))
    return [Offer(Follow(subjects), follow_words(len(subjects), of_winner=True), Tone.NOTE)] * bool(subjects)


def winners_story(table: Table, keeper: str) -> Iterator[Block]:
    """For a last page, on which nothing can be pressed."""
    for topic in winners_cards(table)[:1]:
        if story := story_of(table, topic.subject):
            yield Heading(story.title, icon("shield"))
            yield from _preface(story, keeper)
            for number, chapter in enumerate(story.chapters, 1):
                yield from _chapter(number, chapter)


def sheet(reading: Reading, table: Table, keeper: str, taps: Taps) -> tuple[str, Iterator[Block]]:
    if reading.story:
        return reading.story.title, _story(reading, reading.story, table, keeper, taps)
    return tr("Follow a roll") if reading.browsing.rolls else tr("Follow a card"), _list(reading, table, taps)


def _preface(story: ProofStory, keeper: str) -> Iterator[Block]:
    text = tr("The green lines say what {name}’s laptop has checked.")
    yield Paragraph(text.format(name=isolated(keeper)), Tone.QUIET)
    if story.caveat:
        yield Paragraph(story.caveat, Tone.NOTE, icon("info"))


def _chapter(number: int, chapter: Chapter) -> Iterator[Block]:
    yield from (Heading(f"{number}. {chapter.title}"), chapter.figure, Paragraph(chapter.sentence))
    if chapter.checked:
        yield Paragraph(chapter.checked, Tone.GOOD, icon("shield"))


def _story(reading: Reading, story: ProofStory, table: Table, keeper: str, taps: Taps) -> Iterator[Block]:
    yield from _preface(story, keeper)
    for index, chapter in enumerate(story.chapters):
        yield from _chapter(index + 1, chapter)
        is_open = index == reading.unfolded
        if chapter.values:
            label = tr("Hide the raw values") if is_open else tr("Show the raw values")
            yield Buttons((Button(taps.offer(Unfold(index)), label, Tone.QUIET, art=icon("eye")),))
        if is_open:
            yield from (Digits(*value) for value in chapter.values)
    if reading.later:
        yield Buttons(buttons(taps, [Offer(Follow(reading.later), tr("The next card"), Tone.ACT)]))
    yield ways_in(table, taps)


def _list(reading: Reading, table: Table, taps: Taps) -> Iterator[Block]:
    rolls, pages, badges = reading.browsing.rolls, reading.browsing.pages, table.charter.badges
    if not reading.topics:
        yield Paragraph(tr("No die has been rolled.") if rolls else tr("No card has been dealt."), Tone.QUIET)
    rows = [
        Button(
            taps.offer(Follow((topic.subject,))),
            topic.title,
            detail=tr("Step {step}").format(step=topic.step),
            art="" if topic.seat is None else badge_art(badges[topic.seat]),
        )
        for topic in reading.topics[: pages * PAGE]
    ]
    if len(rows) < len(reading.topics):
        rows.append(Button(taps.offer(Browse(rolls, pages + 1)), tr("Earlier ones"), Tone.QUIET))
    yield Buttons(tuple(rows), stacked=True)
