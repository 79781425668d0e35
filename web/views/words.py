"""The page's own words, by the keys that `page/` knows them under."""

from present.words import tr

__all__ = ["page_words"]


def page_words() -> tuple[tuple[str, str], ...]:
    words = {
        "name": tr("Your name"),
        "join": tr("Sit down"),
        "watch": tr("Just watch"),
        "seats": tr("Seats"),
        "close": tr("Close"),
        "cancel": tr("Cancel"),
        "chat": tr("Chat"),
        "story": tr("Story"),
        "say": tr("Say something"),
        "send": tr("Send"),
        "peek": tr("Hold to see your cards"),
        "cards": tr("Your cards"),
        "hide": tr("Put the cards down"),
        "places": tr("Choose from a list"),
        "whole": tr("Show the whole board"),
        "board": tr("The board"),
        "yourTurn": tr("It is your turn."),
        "away": tr("Looking for the laptop… Your seat is kept."),
    }
    return tuple(words.items())
