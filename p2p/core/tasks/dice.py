"""The steps that publish keys, seal dice and roll them."""

from collections.abc import Mapping
from dataclasses import replace as amend

from msgspec.structs import replace

from crypto import dice
from crypto.cards import check_key
from crypto.group import Point
from p2p.core.position import Cards, Dice, Position
from p2p.core.secrets import PeerSecrets
from p2p.core.tasks.task import Answer, Foul, Progress, Task
from p2p.core.view import Checked
from p2p.wire import Bytes32, Tagged
from rules.game import Move, Roll, Seat
from rules.phrases import Refusal


class KeyBody(Tagged, frozen=True, tag="key"):
    key: bytes
    proof: bytes
    seal: Bytes32


class SealBody(Tagged, frozen=True, tag="seal"):
    seal: Bytes32


class RollBody(Tagged, frozen=True, tag="roll"):
    value: Bytes32
    next_seal: Bytes32


def _seal(position: Position, player: PeerSecrets, epoch: bytes, counter: int) -> bytes:
    return dice.seal(position.table, player.peer, counter, player.die_value(epoch, counter))


class PublishKeys(Task[KeyBody, tuple[Point, bytes]]):
    """The first step of every table."""

    body = KeyBody
    unproved = Foul.KEY

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> KeyBody:
        position = self.position
        key, proof = player.card_key.publish(position.context(player.peer))
        return KeyBody(key, proof, _seal(position, player, position.head, position.rolls))

    def check(self, author: int, body: KeyBody) -> tuple[Point, bytes]:
        return check_key(self.position.context(author), body.key, body.proof), body.seal

    def finish(self, values: Mapping[int, tuple[Point, bytes]]) -> Progress:
        position = self.position
        cards = Cards({peer: key for peer, (key, _) in values.items()}, position.active)
        seals = Dice(position.head, {peer: seal for peer, (_, seal) in values.items()})
        return Progress(replace(position, cards=cards).resealed(seals), Checked.KEYS)


class SealDice(Task[SealBody, bytes]):
    """Follows a drop, as the dropped peer may have seen the others' values."""

    body = SealBody

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> SealBody:
        return SealBody(_seal(self.position, player, self.position.head, self.position.rolls))

    def check(self, author: int, body: SealBody) -> bytes:
        return body.seal

    def finish(self, values: Mapping[int, bytes]) -> Progress:
        return Progress(self.position.resealed(Dice(self.position.head, values)), Checked.SEALS)


class RollDice(Task[RollBody, RollBody]):
    """Each entry opens its peer's seal and brings the next, so a roll takes one message a peer."""

    body = RollBody

    def __init__(self, position: Position, sealed: Dice, roll: Roll) -> None:
        super().__init__(position)
        self._sealed = sealed
        self._roll = roll

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> RollBody:
        epoch, counter = self._sealed.epoch, self.position.rolls
        return RollBody(player.die_value(epoch, counter), _seal(self.position, player, epoch, counter + 1))

    def check(self, author: int, body: RollBody) -> RollBody:
        position = self.position
        if dice.seal(position.table, author, position.rolls, body.value) != self._sealed.seals[author]:
            raise Refusal(Foul.DIE())
        return body

    def finish(self, values: Mapping[int, RollBody]) -> Progress:
        position, roll = self.position, self._roll
        shown = dice.roll(position.table, position.rolls, [body.value for body in values.values()], roll.dice)
        sealed = Dice(self._sealed.epoch, {peer: body.next_seal for peer, body in values.items()})
        position = replace(position, rolls=position.rolls + 1, dice=sealed)
        progress = Progress.of(position, Checked.ROLL, position.game.rolled(position.state, shown))
        return amend(progress, dice=shown_dice(roll, shown), answer=Answer(dice=shown))


def shown_dice(roll: Roll, values: tuple[int, ...]) -> tuple[tuple[range, int], ...]:
    return () if roll.lot else tuple(zip(roll.dice, values, strict=True))
