"""Which versions this copy reads. It keeps every older one, and never calls a newer one damaged."""

from functools import cache

from crypto.hashing import digest
from p2p import wire
from p2p.text import printable
from rules.game import AnyGame
from rules.phrases import Phrase, Refusal
from rules.registry import FOLDERS, find_game

__all__ = ["BadCharter", "TooNew", "check_protocol", "check_version", "find_rules", "rules_digest"]


class BadCharter(Phrase):
    THEY_ARE_NEWER = (
        "That table needs a newer copy: it uses version {theirs} of {part}, and this copy has {ours}. "
        "Upgrade this copy."
    )
    THEY_ARE_OLDER = (
        "That table uses version {theirs} of {part}, and this copy has {ours}. They should upgrade."
    )
    NEW_GAME = "That table needs a newer copy: this one has no game called “{game}”. Upgrade this copy."
    OTHER_RULES = (
        "That table was set up by a copy whose rules for {game} differ from this one’s, though both call "
        "them version {version}. It needs the same copy."
    )
    SHARED_SEQUEL = "Only a single machine may go on from another game."
    PROTOCOL = "the protocol"
    RULES = "the rules"
    MALFORMED = "The table’s charter cannot be read. {detail}"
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


@cache
def rules_digest(game: AnyGame) -> bytes:
    """Two builds that differ here would take each other's honest moves for fouls."""
    options = [
        (one.key, _ends(one.allowed) if isinstance(one.allowed, range) else [c.value for c in one.allowed])
        for one in game.options
    ]
    actions = sorted(str(action.__struct_config__.tag) for action in game.action_types)
    roles, decks = [role.code for role in game.roles], [card.deck for card in game.cards]
    outline = (game.code, game.version, _ends(game.seats), options, actions, roles, decks)
    return digest("rules", wire.encode(outline), wire.encode(game.facts()))


def _ends(numbers: range) -> tuple[int, int]:
    return numbers[0], numbers[-1]
