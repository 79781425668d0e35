"""Going on alone from any head of a table: a new game of one machine, against bots. It proves no result."""

import os
from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from bots.bot import Level
from crypto.shuffle import shuffle
from crypto.signing import Identity
from p2p import limits, wire
from p2p.charter import (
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
from p2p.store.tables import TableData
from p2p.versions import rules_digest
from rules.game import Card, Claim, Pile, Seat, Slot
from rules.phrases import Phrase, Refusal

__all__ = ["NoSequel", "begin_sequel"]

_DEALS_TRIED = 1000
_BOT = " (bot)"


class NoSequel(Phrase):
    OVER = "The game has been played to its end, so there is nothing to go on with."


def begin_sequel(
    identity: Identity, head: Node, people: Sequence[Seat], known: Mapping[Slot, Card], level: Level
) -> TableData:
    """The `known` cards stay where they are, and the rest are dealt afresh. Bots take all other seats."""
    if head.position.over:
        raise Refusal(NoSequel.OVER())
    told = [
        node.progress
        for node in reversed(list(head.history()))
        if node.parent and node.position.state is not node.parent.position.state
    ]
    founding = _found(identity, head, people, level, len(told))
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
    for answer in (progress.answer for progress in told):
        enter(RetellBody(tuple(map(wire.encode, answer.moves)), answer.dice, answer.abandoned))
    task, position = log.best.task, log.best.position
    assert isinstance(task, LayCards)
    held = {slot for slot, hidden in head.position.cards.slots.items() if hidden.peer is not None}
    claims = [claim for progress in told for claim in progress.claims if held.issuperset(claim.slots)]
    faces = _deal(task.work.piles, known, claims)
    decks = []
    for part, (pile, deck) in enumerate(zip(task.work.piles, task.work.decks, strict=True)):
        order = [pile.cards.index(faces[slot]) for slot in pile.slots]
        decks.append(
            Shuffled(*shuffle(position.context(0, part), position.cards.joint_key, deck, player.seed, order))
        )
    enter(ShuffleBody(tuple(decks)))
    return TableData(founding, seed, "", rows=rows)


def _found(identity: Identity, head: Node, people: Sequence[Seat], level: Level, steps: int) -> SignedCharter:
    position, old = head.position, head.position.charter
    seats = tuple(
        replace(plan, peer=0) if seat in people or plan.bot else _stand_in(plan, level)
        for seat, plan in enumerate(old.seats)
    )
    terms, peers = replace(old.terms, timer=0, spectators=False), (Peer(identity.key, os.urandom(16)),)
    origin = Origin(position.table, position.head, steps)
    given = Particulars(rules_digest(position.game), origin=origin, badges=old.particulars.badges)
    charter = wire.encode(FullCharter(wire.PROTOCOL, old.rules, os.urandom(16), terms, peers, seats, given))
    return SignedCharter(charter, (sign_charter(identity, table_id(charter)),))


def _stand_in(plan: SeatPlan, level: Level) -> SeatPlan:
    """Under another name, so that the bot's win is not taken for the person's."""
    name = plan.name[: limits.NAME_CHARACTERS - len(_BOT)]
    return replace(plan, name=name + _BOT, peer=0, bot=level)


def _deal(piles: Sequence[Pile], known: Mapping[Slot, Card], claims: Sequence[Claim]) -> dict[Slot, Card]:
    """A deal that fits what the others have proved about their hands, if one turns up."""
    chance, faces = Random(), dict(known)
    for _ in range(_DEALS_TRIED):
        for pile in piles:
            unseen = [card for card in pile.cards if card not in known.values()]
            chance.shuffle(unseen)
            faces.update(zip((slot for slot in pile.slots if slot not in known), unseen, strict=True))
        if all(claim.holds(faces) for claim in claims):
            break
    return faces
