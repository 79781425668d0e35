"""What is wrong with a record, an entry or a stored game, as a whole sentence that can be translated.

The checks complain in plain English, as `crypto` knows no phrases. As with gettext, that text is the key.
"""

import re

from rules.phrases import Message, Phrase, Refusal

__all__ = ["Flaw", "flaw_in"]


class Flaw(Phrase):
    SHAPE = "The data is not in the expected form."
    SIZE = "A part has the wrong size."
    ENCODING = "The data is not in the one fixed encoding."

    PROOF = "The proof does not hold."
    SHUFFLE_PROOF = "The shuffle proof does not hold."
    POINT = "A point is not on the curve."
    SCALAR = "A scalar is out of range."
    CARD_NOT_HELD = "The seat does not hold that card."
    NAME = "A name cannot be shown."
    NOT_AWAITED = "The game was waiting for something else."
    NOT_FACE_DOWN = "A card is not face down there."
    NOT_PLAYING = "A seat is not playing."
    DECK_SIZE = "The rebuilt deck has the wrong size."

    UNREADABLE_ENTRY = "An entry cannot be read."
    OTHER_TABLE = "An entry belongs to another table."
    OTHER_PROTOCOL = "An entry belongs to another protocol."
    SIGNATURE = "A signature does not fit its entry."
    NO_LINK = "A step does not follow from the one before it."
    STEP_MISSING = "An entry follows a step that is missing."
    NOT_OWED = "A step does not hold exactly the entries that were owed."
    FORKED = "A step has been forked too often."
    VOTE_CARGO = "A vote carries something other than leave notices."
    VOTE_UNLIKE = "A vote is not signed alike by all who stay."
    VOTE_NOTICE = "A vote counts a leave notice from another log."
    VOTE_MAJORITY = "A vote lacks a majority or a new round."
    COUNTERSIGNATURE = "A countersignature is not on an end at which its author played."
    CLOSE = "A close names a machine that is not at the table."
    KEY_MISFIT = "A published key does not fit the game."
    NO_KEY = "Something is no key, or is there twice."
    NO_REMARK = "Something is no countersignature, close or timer, or is there twice."
    NO_HISTORY = "An entry lacks the history that it builds on."
    NO_FOUL = "An accusation proves nothing."

    FORMAT = "Its format number is negative."
    INDEX = "An index holds rows that are gone."
    SEED = "Its seed was changed."
    LOG = "Part of its log is missing or changed."
    CHARTER = "Its charter was changed."


_BY_COMPLAINT = {flaw.value.lower().removesuffix("."): flaw for flaw in Flaw} | {
    "a name that cannot be shown": Flaw.NAME,
    "a card that is not face down there": Flaw.NOT_FACE_DOWN,
    "a seat that is not playing": Flaw.NOT_PLAYING,
}
_WRONG_COUNT = re.compile(r"\d+ \w+ where \d+ belong")


def flaw_in(error: Exception) -> Message:
    """For what a check of outside data raised. Any complaint that is not one of ours is a parser's."""
    if isinstance(error, Refusal):
        return error.reason
    complaint = str(error).partition(" (")[0]
    return Flaw.SIZE() if _WRONG_COUNT.fullmatch(complaint) else _BY_COMPLAINT.get(complaint, Flaw.SHAPE)()
