"""What a table's log shows of one card, or of one roll. It reads the frames, and never anybody's hand.

A trail begins with a whole deck, as nobody can follow one card through a shuffle.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from crypto.cards import card_point, encode_cards
from crypto.group import encode_points
from p2p.audit import content_of
from p2p.core.card_frame import CardFrame
from p2p.core.position import Hidden
from p2p.core.tasks.deck import ShuffleBody
from p2p.core.tasks.dice import KeyBody, RollBody, SealBody
from p2p.updates import Checked, Contribution, Frame, Table
from rules.game import Card, Claim, Pile, Seat, Slot

__all__ = [
    "CardTrail",
    "Cipher",
    "Claimed",
    "Holding",
    "Opening",
    "Rebuild",
    "Shuffled",
    "card_trail",
    "holdings",
    "open_card",
    "openings",
]


@dataclass(frozen=True, slots=True)
class Cipher:
    """A face-down card. A shuffle changes both halves, and a deal only the second."""

    first: bytes
    second: bytes

    @classmethod
    def split(cls, data: bytes) -> "Cipher":
        return cls(data[: len(data) // 2], data[len(data) // 2 :])


@dataclass(frozen=True, slots=True)
class Claimed:
    frame: Frame
    claim: Claim


@dataclass(frozen=True, slots=True)
class Holding:
    """A card that a seat was given. If a drop put its slot back into the deck, this is the slot's last."""

    slot: Slot
    seat: Seat
    dealt: CardFrame | None
    """None if it was dealt and turned up in the game that this one retells."""
    turned_up: Claimed | None = None


@dataclass(frozen=True, slots=True)
class Shuffled:
    step: int
    part: Contribution
    deck: tuple[Cipher, ...]
    """As it came out."""
    proof: bytes


@dataclass(frozen=True, slots=True)
class Rebuild:
    """The steps that struck the cards in hands from a fresh deck."""

    blinding: Frame
    striking: Frame
    deck: tuple[Cipher, ...]
    struck: frozenset[Cipher]


@dataclass(frozen=True, slots=True)
class CardTrail:
    pile: Pile
    shuffles: tuple[Shuffled, ...]
    rebuild: Rebuild | None
    """Set if the pile was made anew after a drop."""
    cipher: Cipher
    """As its holder got it."""
    peer: int
    """The machine that can read it."""
    outlasted: tuple[Rebuild, ...]
    """The rebuilds of its deck while it was in the hand."""
    claims: tuple[Claimed, ...]
    """What was proved of it without showing it."""


@dataclass(frozen=True, slots=True)
class Opening:
    """One machine's part in a roll."""

    sealed_at: int
    sealing: Contribution
    seal: bytes
    opening: Contribution
    value: bytes


def holdings(table: Table) -> Mapping[Slot, Holding]:
    game, found = table.charter.game, dict[Slot, Holding]()
    for before, frame in pairwise(table.frames):
        if not isinstance(frame, CardFrame):
            continue
        if frame.checked in (Checked.DEAL, Checked.SHUFFLE):
            for slot, hidden in frame.cards.slots.items():
                if hidden.seat is None:
                    found.pop(slot, None)
                elif slot not in found:
                    found[slot] = Holding(slot, hidden.seat, frame)
        for claim in (one for one in frame.claims if one.reveals):
            [slot] = claim.slots
            if held := found.get(slot):
                found[slot] = Holding(slot, held.seat, held.dealt, Claimed(frame, claim))
            else:
                seat = next(one for one in range(len(table.hosts)) if slot in game.hand(before.state, one))
                found[slot] = Holding(slot, seat, None, Claimed(frame, claim))
    return found


def card_trail(table: Table, slot: Slot, dealt: CardFrame) -> CardTrail:
    frames = [frame for frame in table.frames if isinstance(frame, CardFrame)]
    earlier = [frame for frame in frames if frame.step <= dealt.step]
    hidden = dealt.cards.slots[slot]
    laid = next(frame for frame in earlier if _lies_in(frame, slot, hidden))
    pile, shuffles = _shuffles(table, [frame for frame in earlier if frame.step <= laid.step], hidden.deck)
    later = [frame for frame in frames if frame.step > dealt.step]
    held = (one for one in later if one.checked is Checked.STRIKE and one.cards.slots.get(slot) == hidden)
    outlasted = (_rebuild(table, frames, frame, hidden.deck) for frame in held)
    assert pile
    assert hidden.peer is not None
    return CardTrail(
        pile,
        shuffles,
        _rebuild(table, frames, laid, hidden.deck) if laid.checked is Checked.STRIKE else None,
        _cipher(hidden),
        hidden.peer,
        tuple(filter(None, outlasted)),
        tuple(
            Claimed(frame, claim)
            for frame in later
            for claim in frame.claims
            if slot in claim.slots and not claim.reveals
        ),
    )


def open_card(table: Table, card: Card) -> bytes:
    """The point that stands for a card."""
    return encode_points([card_point(table.charter.game.cards[card].deck, card)])


def openings(table: Table, roll: Frame) -> Iterator[Opening]:
    sealings = (Checked.KEYS, Checked.SEALS, Checked.ROLL)
    sealed = next(one for one in reversed(table.frames[: roll.step]) if one.checked in sealings)
    parts = {part.peer: part for part in sealed.contributions}
    for part in roll.contributions:
        before, now = content_of(parts[part.peer]), content_of(part)
        assert isinstance(before, KeyBody | SealBody | RollBody)
        assert isinstance(now, RollBody)
        seal = before.next_seal if isinstance(before, RollBody) else before.seal
        yield Opening(sealed.step, parts[part.peer], seal, part, now.value)


def _cipher(hidden: Hidden) -> Cipher:
    return Cipher.split(encode_cards([hidden.cipher]))


def _lies_in(frame: CardFrame, slot: Slot, card: Hidden) -> bool:
    there = frame.cards.slots.get(slot)
    return there is not None and there.cipher.a == card.cipher.a


def _shuffles(
    table: Table, frames: Sequence[CardFrame], deck: str
) -> tuple[Pile | None, tuple[Shuffled, ...]]:
    """The last round of shuffles in these frames, if it had a pile of that deck."""
    mixings = [(frame, frame.mixing) for frame in frames if frame.mixing]
    start = max(index for index, (_, mixing) in enumerate(mixings) if mixing.is_first)
    for index, pile in enumerate(mixings[start][1].piles):
        if table.charter.game.cards[pile.cards[0]].deck == deck:
            return pile, tuple(_shuffled(frame, index, len(pile.cards)) for frame, _ in mixings[start:])
    return None, ()


def _shuffled(frame: Frame, pile: int, cards: int) -> Shuffled:
    [part] = frame.contributions
    body = content_of(part)
    assert isinstance(body, ShuffleBody)
    data, size = body.decks[pile].deck, len(body.decks[pile].deck) // cards
    deck = tuple(Cipher.split(data[start : start + size]) for start in range(0, len(data), size))
    return Shuffled(frame.step, part, deck, body.decks[pile].proof)


def _rebuild(table: Table, frames: Sequence[CardFrame], striking: CardFrame, deck: str) -> Rebuild | None:
    earlier = [frame for frame in frames if frame.step < striking.step]
    pile, shuffles = _shuffles(table, earlier, deck)
    if pile is None:
        return None
    kept = {_cipher(striking.cards.slots[slot]) for slot in pile.slots}
    return Rebuild(earlier[-1], striking, shuffles[-1].deck, frozenset(shuffles[-1].deck) - kept)
