"""Going on alone from any head of a table: a new game of one machine, against bots. It proves no result."""

import os
from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from bots.bot import Level
from crypto.shuffle import shuffle
from crypto.signing import Identity
from p2p import limits, wire
from p2p.charter import (
    Charter,
    FullCharter,
    Origin,
    Particulars,
    Peer,
    SeatPlan,
    SignedCharter,
    sign_charter,
    table_id,
)
from p2p.core.gossip import Row
from p2p.core.log import Log, Node
from p2p.core.messages import Item
from p2p.core.secrets import PeerSecrets
from p2p.core.statements import Entry, sign
from p2p.core.tasks.deck import ShuffleBody, Shuffled
from p2p.core.tasks.retell import LayCards, RetellBody
from p2p.core.view import Answer, Table
from p2p.intents import PlayOn
from p2p.messages import SeatWish
from p2p.rooms.seating import ids_of
from p2p.store.tables import TableData
from p2p.text import tidy
from p2p.versions import rules_digest
from rules.game import Card, Claim, Pile, Seat, Slot
from rules.phrases import Phrase, Refusal

__all__ = ["NoSequel", "begin_sequel", "open_seats", "play_on"]

_DEALS_TRIED = 1000
_BOT = " (bot)"


class NoSequel(Phrase):
    OVER = "The game has been played to its end, so there is nothing to go on with."
    NO_SUCH_STEP = "The game has no such step."
    SEAT_OUT = "That seat is not playing at this point of the game."
    AT_A_TABLE = "This machine is still playing another game. Finish that or save it first."
    AT_A_PARTY = "This machine is at a party, which it would have to leave first."


def begin_sequel(
    identity: Identity, head: Node, people: Sequence[Seat], known: Mapping[Slot, Card], level: Level
) -> TableData:
    """The `known` cards stay where they are, and the rest are dealt afresh. Bots take all other seats."""
    position, old = head.position, head.position.charter
    if position.over:
        raise Refusal(NoSequel.OVER())
    answers = [
        node.progress.answer
        for node in reversed(list(head.history()))
        if node.parent and node.position.state is not node.parent.position.state
    ]
    seats = [
        plan if seat in people or plan.bot else _stand_in(plan, level) for seat, plan in enumerate(old.seats)
    ]
    origin = Origin(position.table, position.head, len(answers))
    return _retell(identity, _found(identity, old, origin, seats), answers, known)


def open_seats(table: Table, step: int) -> list[Seat]:
    """Those that can be played on from after a step."""
    places = table.charter.game.places(table.frames[step].state)
    return [seat for seat, place in enumerate(places) if place is None]


def play_on(identity: Identity, wish: PlayOn) -> TableData:
    """From a step of a replay. Her seat keeps its cards, as far as the table has opened them."""
    table, old = wish.table, wish.table.charter
    if wish.step not in range(len(table.frames)):
        raise Refusal(NoSequel.NO_SUCH_STEP())
    if wish.seat not in (playing := open_seats(table, wish.step)):
        raise Refusal(NoSequel.SEAT_OUT() if playing else NoSequel.OVER())
    frames = table.frames[: wish.step + 1]
    answers = [frame.answer for before, frame in pairwise(frames) if frame.state is not before.state]
    seats = [_stand_in(plan, wish.level) for plan in old.seats]
    seats[wish.seat] = replace(old.seats[wish.seat], name=tidy(wish.name), bot=None)
    people = ids_of(identity.key, (SeatWish(plan.name, plan.bot) for plan in seats))
    founding = _found(identity, old, Origin(table.id, frames[-1].head, len(answers)), seats, people)
    hand = old.game.hand(frames[-1].state, wish.seat)
    return _retell(
        identity, founding, answers, {one: table.opened[one] for one in hand if one in table.opened}
    )


def _found(
    identity: Identity,
    old: Charter,
    origin: Origin,
    plans: Sequence[SeatPlan],
    people: tuple[bytes, ...] = (),
) -> SignedCharter:
    seats = tuple(replace(plan, peer=0) for plan in plans)
    terms, peers = replace(old.terms, timer=0, spectators=False), (Peer(identity.key, os.urandom(16)),)
    given = Particulars(rules_digest(old.game), people=people, origin=origin, badges=old.particulars.badges)
    charter = wire.encode(FullCharter(wire.PROTOCOL, old.rules, os.urandom(16), terms, peers, seats, given))
    return SignedCharter(charter, (sign_charter(identity, table_id(charter)),))


def _stand_in(plan: SeatPlan, level: Level) -> SeatPlan:
    """In a person's seat it has another name, so that the bot's win is not taken for hers."""
    name = plan.name if plan.bot else plan.name[: limits.NAME_CHARACTERS - len(_BOT)] + _BOT
    return replace(plan, name=name, bot=level)


def _retell(
    identity: Identity, founding: SignedCharter, answers: Sequence[Answer], known: Mapping[Slot, Card]
) -> TableData:
    log, seed, rows = Log(founding), os.urandom(32), list[Row]()
    player = PeerSecrets(0, identity, seed)

    def enter(body: object) -> None:
        position = log.best.position
        entry = Entry(position.table, 0, position.step + 1, position.head, wire.encode(body))
        signed = sign(identity, entry)
        log.add_entry(signed, entry)
        assert not log.evidence
        rows.append(Item(signed))

    assert log.best.task
    enter(log.best.task.write(player, {}))
    for answer in answers:
        enter(RetellBody(tuple(map(wire.encode, answer.moves)), answer.dice, answer.abandoned))
    task, position = log.best.task, log.best.position
    assert isinstance(task, LayCards)
    held = {slot for seat in range(len(position.hosts)) for slot in position.game.hand(position.state, seat)}
    claims = [
        claim
        for node in log.best.history()
        for claim in node.progress.claims
        if held.issuperset(claim.slots) and not claim.reveals
    ]
    faces = _deal(task.work.piles, known, claims)
    decks = []
    for part, (pile, deck) in enumerate(zip(task.work.piles, task.work.decks, strict=True)):
        order = [pile.cards.index(faces[slot]) for slot in pile.slots]
        decks.append(
            Shuffled(*shuffle(position.context(0, part), position.cards.joint_key, deck, player.seed, order))
        )
    enter(ShuffleBody(tuple(decks)))
    return TableData(founding, seed, "", rows=rows)


def _deal(piles: Sequence[Pile], known: Mapping[Slot, Card], claims: Sequence[Claim]) -> dict[Slot, Card]:
    """A deal that fits what the others have proved about their hands, if one turns up.

    A slot that was shuffled again before it was opened may have shown a card that cannot lie there now.
    """
    kept = {known[slot]: slot for pile in piles for slot in pile.slots if known.get(slot) in pile.cards}
    chance, faces = Random(), {slot: card for card, slot in kept.items()}
    for _ in range(_DEALS_TRIED):
        for pile in piles:
            unseen = [card for card in pile.cards if card not in kept]
            chance.shuffle(unseen)
            faces.update(zip((slot for slot in pile.slots if slot not in kept.values()), unseen, strict=True))
        if all(claim.holds(faces) for claim in claims):
            break
    return faces
