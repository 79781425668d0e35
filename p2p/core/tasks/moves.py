"""The steps in which seats move, and in which a peer whose seats have finished signs off."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_

from msgspec.structs import replace

from crypto.cards import Ciphertext, check_claim
from crypto.errors import Invalid
from crypto.group import Point
from p2p import limits, wire
from p2p.core.position import Position
from p2p.core.secrets import PeerSecrets
from p2p.core.tasks.task import Answer, Foul, Progress, Task
from p2p.core.view import Checked, Person
from p2p.text import check_text
from p2p.wire import Plain, Tagged
from rules.game import AnyGame, Claim, Decide, Move, Outcome, Resign, Seat
from rules.phrases import Refusal
from rules.play import forced_move, judge, resolve

_CLAIMS_PER_SEAT = 256


class SeatMove(Plain, frozen=True):
    actions: bytes
    proofs: tuple[bytes, ...]
    """One for each claim that the rules derive from the actions."""


class MoveBody(Tagged, frozen=True, tag="move"):
    moves: tuple[SeatMove, ...]
    """One for each deciding seat of the author, in seat order."""


class NotedMove(SeatMove, frozen=True):
    """A seat's move from protocol 2 on."""

    timed: bool = False
    """The turn timer made it."""
    player: Person | None = None
    """Who plays the seat from this move on, if that has changed."""
    stood_in: bool = False
    """A stand-in made it."""


class NotedBody(MoveBody, frozen=True, tag="move"):
    moves: tuple[NotedMove, ...]


class FarewellBody(Tagged, frozen=True, tag="farewell"):
    pass


@dataclass(frozen=True, slots=True)
class Judged:
    move: Move
    outcome: Outcome[object]
    timed: bool = False
    player: Person | None = None
    stood_in: bool = False


def read_move(game: AnyGame, data: bytes) -> Move:
    move: Move = wire.decode(data, _move_type(game))
    return move


@cache
def _move_type(game: AnyGame) -> object:
    action: object = reduce(or_, game.action_types, Resign)
    return tuple[action, ...]  # type: ignore[valid-type]


class MakeMoves(Task[MoveBody, Mapping[Seat, Judged]]):
    body: type[MoveBody] = MoveBody
    unproved = Foul.CLAIM

    def __init__(self, position: Position, decide: Decide) -> None:
        super().__init__(position)
        self.decide = decide
        if position.charter.protocol > 1:
            self.body = NotedBody

    @property
    def owing(self) -> tuple[int, ...]:
        return tuple(sorted({self.position.hosts[seat] for seat in self.decide.seats}))

    def seats_of(self, peer: int) -> list[Seat]:
        return [seat for seat in sorted(self.decide.seats) if self.position.hosts[seat] == peer]

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> MoveBody | None:
        position, seats = self.position, self.seats_of(player.peer)
        made = {
            seat: forced_move(position.game, player.view(position, seat)) or moves.get(seat) for seat in seats
        }
        if None in made.values():
            return None
        return MoveBody(tuple(self._write_move(player, seat, move) for seat, move in made.items() if move))

    def noted(
        self,
        peer: int,
        body: MoveBody,
        timed: Collection[Seat],
        players: Mapping[Seat, Person],
        stood_in: Collection[Seat] = (),
    ) -> MoveBody:
        """The body, saying which of its moves the timer or a stand-in made, and who has taken a seat over.

        An automatic answer says none of it, as it must come out the same if it is made again after a crash.
        """
        new = {seat: one for seat, one in players.items() if one != self.position.players.get(seat)}
        if self.body is MoveBody or self.decide.automatic or not (timed or stood_in or new):
            return body
        moves = zip(self.seats_of(peer), body.moves, strict=True)
        return NotedBody(
            tuple(
                NotedMove(one.actions, one.proofs, seat in timed, new.get(seat), seat in stood_in)
                for seat, one in moves
            )
        )

    def check(self, author: int, body: MoveBody) -> Mapping[Seat, Judged]:
        seats = self.seats_of(author)
        if len(body.moves) != len(seats):
            raise wire.Malformed(f"{len(body.moves)} moves where {len(seats)} belong")
        return {
            seat: self._check_move(author, seat, move) for seat, move in zip(seats, body.moves, strict=True)
        }

    def finish(self, values: Mapping[int, Mapping[Seat, Judged]]) -> Progress:
        position = self.position
        judged = {seat: one for several in values.values() for seat, one in several.items()}
        if len(judged) == 1:
            [outcome] = (one.outcome for one in judged.values())
        else:
            outcome = resolve(position.game, position.state, {seat: one.move for seat, one in judged.items()})
        claims = [claim for one in judged.values() for claim in one.outcome.claims]
        revealed = {claim.slots[0]: claim.cards[0] for claim in claims if claim.reveals}
        cards = position.cards
        if revealed:
            slots = {slot: hidden for slot, hidden in cards.slots.items() if slot not in revealed}
            cards = replace(cards, slots=slots, down=cards.down.difference(revealed.values()))
        taken = {seat: one.player for seat, one in sorted(judged.items()) if one.player}
        players = {**position.players, **taken} if taken else position.players
        return Progress(
            replace(position, state=outcome.state, cards=cards, players=players),
            Checked.CLAIM if claims else Checked.MOVE,
            outcome.events,
            revealed=tuple(revealed.items()),
            answer=Answer(tuple(one.move for _, one in sorted(judged.items()))),
            claims=tuple(claims),
            taken_over=tuple(taken.items()),
            timed=frozenset(seat for seat, one in judged.items() if one.timed),
            stood_in=frozenset(seat for seat, one in judged.items() if one.stood_in),
        )

    def _write_move(self, player: PeerSecrets, seat: Seat, move: Move) -> SeatMove:
        claims = judge(self.position.game, self.position.state, seat, move).claims
        proofs = (
            player.card_key.claim(
                self._context(player.peer, seat, index), *self._terms(player.peer, seat, claim)
            )
            for index, claim in enumerate(claims)
        )
        return SeatMove(wire.encode(move), tuple(proofs))

    def _check_move(self, author: int, seat: Seat, sent: SeatMove) -> Judged:
        position = self.position
        move = read_move(position.game, sent.actions)
        try:
            outcome = judge(position.game, position.state, seat, move)
        except Refusal as refusal:
            raise Refusal(Foul.MOVE(why=refusal.reason)) from None
        if len(sent.proofs) != len(outcome.claims):
            raise Invalid(f"{len(sent.proofs)} proofs where {len(outcome.claims)} belong")
        for index, (claim, proof) in enumerate(zip(outcome.claims, sent.proofs, strict=True)):
            context, key = self._context(author, seat, index), position.cards.keys[author]
            check_claim(context, key, *self._terms(author, seat, claim), proof)
        if not isinstance(sent, NotedMove):
            return Judged(move, outcome)
        if sent.player:
            try:
                check_text(sent.player.name, limits.NAME_CHARACTERS)
            except Refusal:
                raise wire.Malformed("a name that cannot be shown") from None
        return Judged(move, outcome, sent.timed, sent.player, sent.stood_in)

    def _context(self, peer: int, seat: Seat, claim: int) -> bytes:
        return self.position.context(peer, seat * _CLAIMS_PER_SEAT + claim)

    def _terms(self, peer: int, seat: Seat, claim: Claim) -> tuple[list[Ciphertext], list[Point]]:
        held = [self.position.cards.slots.get(slot) for slot in claim.slots]
        own = [hidden.cipher for hidden in held if hidden and (hidden.seat, hidden.peer) == (seat, peer)]
        if len(own) < len(held):
            raise Invalid("the seat does not hold that card")
        return own, [self.position.point(card) for card in claim.cards]


class SignOff(Task[FarewellBody, None]):
    """A peer whose seats have all finished says so, and from then on owes nothing and is not counted.

    Its seats' finishing is not enough. It may have signed a vote before hearing of that, and would then
    be counted in one half of a split table and counted out in the other.
    """

    body = FarewellBody

    def __init__(self, position: Position, peer: int) -> None:
        super().__init__(position)
        self._peer = peer

    @property
    def owing(self) -> tuple[int, ...]:
        return (self._peer,)

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> FarewellBody:
        return FarewellBody()

    def check(self, author: int, body: FarewellBody) -> None:
        return None

    def finish(self, values: Mapping[int, None]) -> Progress:
        position = self.position
        active = tuple(peer for peer in position.active if peer != self._peer)
        return Progress(
            replace(position, active=active, excused=position.excused | {self._peer}), Checked.FAREWELL
        )
