"""Why a seat cannot be borrowed, or a pause, a nudge or a stand-in cannot be had."""

from p2p.seat_messages import Denial
from rules.phrases import Phrase, Refusal

__all__ = ["NoLoan", "NotAllowed", "denied"]


class NoLoan(Phrase):
    NOT_FREE = "No bot is playing that seat now."
    PLAYING = "You have a seat at this table already."
    KNOWS_CARDS = "You have seen the cards of another seat in this game, so you cannot take this one."
    ASKED_FOR = "Somebody else has just asked for that seat."
    DECLINED = "The seat’s machine would rather keep its bot."
    UNANSWERED = "Nobody at the seat’s machine has answered."
    TOO_OFTEN = "That machine has been asked for its seats too often."
    TAKEN_BACK = "The seat’s machine has taken the seat back."
    MOVE = "The seat’s machine has not accepted that move."
    PAUSE = "There have been too many pauses. Wait a minute."
    NONE_FREE = "No bot’s seat is free at this table."
    UNREACHABLE = "The machine of {name} hosts that seat, and cannot be reached from here."
    LENDER_GONE = "The machine that lent you the seat is out of the game."
    NO_REQUEST = "Nobody is asking for that seat any more."


class NotAllowed(Phrase):
    OLD_TABLE = "That cannot be done at a table that is shared with an older copy."
    PLAYERS_ONLY = "Only somebody who is still playing can do that."
    NOT_AWAITED = "The table is not waiting for that player."
    JUST_ASKED = "That player has only just been asked. Give them a moment."


def denied(why: Denial) -> Refusal:
    return Refusal(NoLoan[why.name]())
