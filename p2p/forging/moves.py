"""A seat's decisions, and a move that is put in the place of one of them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from secrets import token_bytes
from typing import NamedTuple

from msgspec.structs import replace

from crypto import proofs
from crypto.errors import Invalid
from crypto.group import G, add, negate
from crypto.hashing import Seed
from p2p import wire
from p2p.core.log import Node
from p2p.core.tasks.moves import MakeMoves
from p2p.core.view import Checked
from p2p.forging.attempts import Foulplay
from p2p.forging.lies import Lie, entry_of, steps_of
from rules.game import Move, Resign, Seat
from rules.phrases import Refusal
from rules.play import BadMove, judge

__all__ = ["Decision", "decisions_of", "foul_moves"]


class _LyingMoves(MakeMoves):
    def proofs(self, peer: int, seat: Seat, move: Move, secret: int) -> Iterator[bytes]:
        """The real prover, run as if each claim were true. Where one is, its proof holds."""
        position, seed = self.position, Seed(token_bytes(32))
        key = position.cards.keys[peer]
        with suppress(Refusal, Invalid):  # There is nothing to prove for an illegal move.
            for index, claim in enumerate(judge(position.game, position.state, seat, move).claims):
                held, faces = self._terms(peer, seat, claim)
                branches = [[(G, key), (one.a, add(one.b, negate(face)))] for one in held for face in faces]
                yield proofs.prove("claim", self._context(peer, seat, index), branches, 0, secret, seed)


class Decision(NamedTuple):
    seat: Seat
    task: MakeMoves
    node: Node
    """Where the step led."""

    @property
    def move(self) -> Move:
        return self.node.progress.answer.moves[sorted(self.task.decide.seats).index(self.seat)]

    def replaced(self, move: Move, secret: int) -> Lie:
        """`secret` is that of the machine's card key."""
        task = _LyingMoves(self.task.position, self.task.decide)
        peer = task.position.hosts[self.seat]
        body = wire.decode(entry_of(self.node, peer).body, task.body)
        actions, made = wire.encode(move), tuple(task.proofs(peer, self.seat, move, secret))
        moves = (
            replace(sent, actions=actions, proofs=made) if seat == self.seat else sent
            for seat, sent in zip(task.seats_of(peer), body.moves, strict=True)
        )
        return Lie(self.node, replace(body, moves=tuple(moves)))


def decisions_of(nodes: Sequence[Node], seat: Seat) -> list[Decision]:
    """The latest first, and only while the seat was with the machine that the charter names."""
    peer = nodes[0].position.hosts[seat]
    return [
        Decision(seat, before.task, node)
        for before, node in steps_of(nodes[::-1], peer, Checked.MOVE, Checked.CLAIM)
        if isinstance(before.task, MakeMoves) and seat in before.task.seats_of(peer)
    ]


def foul_moves(decisions: Sequence[Decision]) -> dict[Foulplay, tuple[Decision, Move]]:
    """What could stand in for the last move that a seat chose."""
    chosen = [one for one in decisions if not one.task.decide.automatic and one.move != (Resign(),)]
    if not chosen:
        return {}
    last = chosen[0]
    moves = {Foulplay.TWICE: last.move * 2, Foulplay.SKIP: (), Foulplay.RESIGN: (Resign(),)}
    if forbidden := next((one.move for one in reversed(chosen) if _breaks_a_rule(last, one.move)), None):
        moves[Foulplay.FORBIDDEN] = forbidden
    return {foulplay: (last, move) for foulplay, move in sorted(moves.items())}


def _breaks_a_rule(decision: Decision, move: Move) -> bool:
    position = decision.task.position
    try:
        judge(position.game, position.state, decision.seat, move)
    except Refusal as refusal:
        return not isinstance(refusal.reason.code, BadMove)
    return False
