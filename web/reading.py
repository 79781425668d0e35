"""Where one phone is among the stories of a table's cards and rolls."""

from dataclasses import dataclass
from typing import TypeAlias

from p2p.updates import Table
from present.proof import ProofStory, Subject, Topic, card_topics, roll_topics, story_of

__all__ = ["PAGE", "Browse", "Follow", "Reading", "ReadingTap", "Unfold"]

PAGE = 24


@dataclass(frozen=True, slots=True)
class Browse:
    """Lists the cards, or the rolls."""

    rolls: bool
    pages: int = 1


@dataclass(frozen=True, slots=True)
class Follow:
    """Opens the first one's story. Its end leads on to the next."""

    subjects: tuple[Subject, ...]


@dataclass(frozen=True, slots=True)
class Unfold:
    """Shows a chapter's raw values, or puts them away."""

    chapter: int


ReadingTap: TypeAlias = Browse | Follow | Unfold


class Reading:
    """Worked out at a tap, so it neither moves under a finger nor costs anything as the game goes on."""

    def __init__(self) -> None:
        self.browsing = Browse(rolls=False)
        self.topics: tuple[Topic, ...] = ()
        self.story: ProofStory | None = None
        self.later: tuple[Subject, ...] = ()
        self.unfolded: int | None = None

    def take(self, table: Table, tap: ReadingTap) -> None:
        match tap:
            case Browse(rolls, pages):
                self.browsing, self.story = tap, None
                if pages == 1:
                    self.topics = roll_topics(table) if rolls else card_topics(table)
            case Follow(subjects):
                self.story, self.later, self.unfolded = story_of(table, subjects[0]), subjects[1:], None
            case Unfold(chapter):
                self.unfolded = None if chapter == self.unfolded else chapter
