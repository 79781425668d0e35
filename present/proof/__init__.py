"""The story of a card or a roll, for a doubter: pictures and plain sentences from the game's real values.

`card_topics` and `roll_topics` say what has a story, and `story_of` tells one, chapter by chapter. They use
what the whole table knows and never `Table.faces`, so a card that is still secret is told face down.
"""

from present.proof.model import FIGURE_SIZE, CardIn, Chapter, ProofStory, RollAt, Subject, Topic, Value
from present.proof.topics import card_topics, follow_words, roll_topics, story_of, winners_cards

__all__ = [
    "FIGURE_SIZE",
    "CardIn",
    "Chapter",
    "ProofStory",
    "RollAt",
    "Subject",
    "Topic",
    "Value",
    "card_topics",
    "follow_words",
    "roll_topics",
    "story_of",
    "winners_cards",
]
