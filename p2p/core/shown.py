"""The part of a log that is shown to the player, as frames, and the cards that are open at its end."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import overload

from crypto.cards import decrypt
from p2p.core.card_frame import CardFrame, Mixing
from p2p.core.drops import Gone
from p2p.core.ledger import Ledger
from p2p.core.log import Node
from p2p.core.position import Shuffling
from p2p.core.tasks.retell import LayCards
from p2p.core.view import Checked, Closing, Contribution, Finding, Frame, Table, Takeover, Verdict
from rules.game import Card, Shuffle, Slot

__all__ = ["ShownLog"]

_WITH_CARDS = (Checked.SHUFFLE, Checked.DEAL, Checked.BLIND, Checked.STRIKE)


class _Prefix(Sequence[Frame]):
    """The present items of a list that only grows: an immutable sequence that costs no copy."""

    def __init__(self, items: list[Frame]) -> None:
        self._items = items
        self._indexes = range(len(items))

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, index: int) -> Frame: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Frame]: ...
    def __getitem__(self, index: int | slice) -> Frame | Sequence[Frame]:
        if isinstance(index, slice):
            return tuple(self._items[one] for one in self._indexes[index])
        return self._items[self._indexes[index]]


class ShownLog:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.nodes: list[Node] = []
        self._frames: list[Frame] = []
        self.takeovers: tuple[Takeover, ...] = ()
        self.follow(ledger.log.nodes[ledger.log.table])

    @property
    def last(self) -> Node:
        return self.nodes[-1]

    def holds(self, node: Node) -> bool:
        return node.position.step < len(self.nodes) and self.nodes[node.position.step] is node

    def follow(self, tip: Node) -> list[Node]:
        """Show the log up to this node. Returns the nodes that are newly shown."""
        new: list[Node] = []
        for node in tip.history():
            if self.holds(node):
                break
            new.append(node)
        new.reverse()
        kept = tip.position.step + 1 - len(new)
        if kept < len(self.nodes):
            self.nodes, self._frames = self.nodes[:kept], self._frames[:kept]
            self.takeovers = tuple(one for one in self.takeovers if one.step < kept)
        self.takeovers += tuple(
            Takeover(seat, person, node.position.step)
            for node in new
            for seat, person in node.progress.taken_over
        )
        self.nodes += new
        self._frames += map(_frame, new)
        return new

    @property
    def verdict(self) -> Verdict:
        if self._ledger.log.cheats(self.last):
            return Verdict.CHEATED
        return Verdict.FAIR if self.last.has_result else Verdict.UNFINISHED

    def table(self) -> Table:
        """The table as anyone sees it."""
        log, position, verdict = self._ledger.log, self.last.position, self.verdict
        awaited = position.cards.keys if verdict is Verdict.FAIR and position.game.cards else ()
        dropped, timer = self._dropped(), self._ledger.timer(self.last)
        closures = (
            Closing(one.author, one.step, one.waiting_for) for _, one in self._ledger.closures_at(self.last)
        )
        return Table(
            charter=log.charter,
            id=log.table,
            me=None,
            frames=_Prefix(self._frames),
            verdict=verdict,
            hosts=position.hosts,
            opened={} if verdict is Verdict.UNFINISHED else self.opened(),
            keys_awaited=frozenset(
                peer
                for peer in awaited
                if peer not in self._ledger.final_keys and all(one.peer != peer for one in dropped)
            ),
            dropped=dropped,
            cheats=tuple(evidence.finding for evidence in log.cheats(self.last)),
            owing=self.last.awaited if verdict is Verdict.UNFINISHED else frozenset(),
            closed=next(closures, None) if verdict is Verdict.UNFINISHED else None,
            takeovers=self.takeovers,
            timer=timer,
            timer_wishes={
                peer: wish.seconds
                for peer, (_, wish) in self._ledger.timer_wishes.items()
                if peer in position.active and wish.seconds != timer
            },
            players=position.players,
        )

    def _dropped(self) -> tuple[Finding, ...]:
        """Those that votes have dropped, and those that fouled when they could spoil the game no more."""
        log, findings = self._ledger.log, {one.peer: one for one in self.last.position.dropped}
        for proof in log.exhibits(self.last):
            if proof not in log.cheats(self.last):
                foul = proof.finding
                findings[foul.peer] = replace(
                    findings.get(foul.peer, foul), reason=Gone.FOULED(why=foul.reason)
                )
        return tuple(findings.values())

    def opened(self) -> Mapping[Slot, Card]:
        """The cards that were turned up in play, and those that the published keys open."""
        position = self.last.position
        opened = dict(pair for node in self.nodes for pair in node.progress.revealed)
        secrets = {peer: secret for peer, (_, secret) in self._ledger.final_keys.items()}
        points = {position.point(card): card for card in position.cards.down}
        for slot, hidden in position.cards.slots.items():
            locks = position.cards.locks if hidden.peer is None else (hidden.peer,)
            # A game that ends during a rebuild has undealt slots that still lie under a leaver's key.
            if all(peer in secrets for peer in locks) and (
                (point := decrypt(hidden.cipher, sum(secrets[peer] for peer in locks))) in points
            ):
                opened[slot] = points[point]
        return opened


def _frame(node: Node) -> Frame:
    position, progress = node.position, node.progress
    parts = (
        Contribution(peer, signed.payload, signed.signature)
        for peer, signed in zip(node.authors, node.step, strict=True)
    )
    fields = (
        position.step,
        position.head,
        position.state,
        progress.events,
        progress.checked,
        tuple(parts),
        progress.dice,
        progress.timed,
        progress.stood_in,
        progress.answer,
    )
    if progress.checked not in _WITH_CARDS and not progress.claims:
        return Frame(*fields)
    mixing = _mixing(node.parent) if node.parent and progress.checked is Checked.SHUFFLE else None
    return CardFrame(*fields, cards=position.cards, claims=progress.claims, mixing=mixing)


def _mixing(before: Node) -> Mixing:
    position = before.position
    work = before.task.work if isinstance(before.task, LayCards) else position.work
    if isinstance(work, Shuffling):
        return Mixing(work.piles, not work.done, work.rebuild)
    waiting = position.game.waiting(position.state)
    assert isinstance(waiting, Shuffle)
    return Mixing(waiting.piles)
