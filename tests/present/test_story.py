"""The story, and what a vote does to it."""

from dataclasses import replace

from p2p.updates import Person, Takeover
from present.frames import still_standing
from present.story import Story
from rules.brothers.words import Told
from rules.phrases import Who
from tests.present.playing import practice


def table_of(*heads, **fields):
    """Each frame tells of a roll of its step's number."""
    table = practice("brothers", 1)[1][0]
    frames = [
        replace(
            table.frames[0], step=step, head=head.encode(), events=(Told.ROLLED(seat=Who(0), number=step),)
        )
        for step, head in enumerate(heads)
    ]
    return replace(table, frames=frames, **fields)


def test_voided_frames_are_counted_out():
    before = table_of(*"abcd").frames
    assert [still_standing(before, table_of(*heads).frames) for heads in ("abcde", "abxy", "ab", "x")] == [
        4,
        2,
        2,
        0,
    ]


def test_the_story_drops_what_a_vote_has_voided():
    story = Story()
    story.up_to(table_of(*"abc"), 2)
    assert [line.key[0] for line in story.up_to(table_of(*"abxy"), 3)] == [b"a", b"b", b"x", b"y"]


def test_the_story_says_who_really_moved():
    table = table_of(*"abcd", takeovers=(Takeover(0, Person(bytes(16), "Ada"), 1),))
    table.frames[2] = replace(table.frames[2], timed=frozenset({0}))
    table.frames[3] = replace(table.frames[3], stood_in=frozenset({0}))
    assert [line.text for line in Story().up_to(table, 3)] == [
        "Kim rolls a 0.",
        "Ada takes over the seat of Kim.",
        "Ada rolls a 1.",
        "The turn timer moves for Ada.",
        "Ada rolls a 2.",
        "A stand-in moves for Ada.",
        "Ada rolls a 3.",
    ]
