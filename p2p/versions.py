"""Which versions this copy reads. It keeps every older one, and never calls a newer one damaged."""

from p2p import wire
from p2p.text import printable
from rules.game import AnyGame
from rules.phrases import Phrase, Refusal
from rules.registry import FOLDERS, find_game

__all__ = ["BadCharter", "TooNew", "check_protocol", "check_version", "find_rules"]


class BadCharter(Phrase):
    THEY_ARE_NEWER = (
        "That table needs a newer copy: it uses version {theirs} of {part}, and this copy has {ours}. "
        "Upgrade this copy."
    )
    THEY_ARE_OLDER = (
        "That table uses version {theirs} of {part}, and this copy has {ours}. They should upgrade."
    )
    NEW_GAME = "That table needs a newer copy: this one has no game called “{game}”. Upgrade this copy."
    PROTOCOL = "the protocol"
    RULES = "the rules"
    MALFORMED = "The table’s charter cannot be read: {detail}"
    KEYS = "The charter lists a key twice, or a key that anyone could sign for."
    SEATS = "The charter has a seat without a machine, or a machine without a seat."
    SPELLING = "The charter spells its game, options or roles in an unusual way."
    SIGNATURE = "A signature on the charter is wrong or missing."


class TooNew(Refusal):
    """Something that is whole, as far as this copy can tell, but was made by a later one."""


def check_version(part: Phrase, theirs: int, ours: int, oldest: int | None = None) -> None:
    """Refuse any version but ours, or with `oldest`, any outside that range."""
    if theirs > ours:
        raise TooNew(BadCharter.THEY_ARE_NEWER(part=part, theirs=theirs, ours=ours))
    if theirs < (ours if oldest is None else oldest):
        raise Refusal(BadCharter.THEY_ARE_OLDER(part=part, theirs=theirs, ours=ours))


def check_protocol(theirs: int) -> None:
    check_version(BadCharter.PROTOCOL, theirs, wire.PROTOCOL, wire.OLDEST_PROTOCOL)


def find_rules(code: str, version: int) -> AnyGame:
    """The game that another machine or a file names."""
    if code.strip().lower() not in FOLDERS:
        raise TooNew(BadCharter.NEW_GAME(game=printable(code, 40)))
    check_version(BadCharter.RULES, version, find_game(code).version, 1)
    return find_game(code, version)
