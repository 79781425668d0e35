"""Which step is open at a position, and whether an entry for it is valid. One judge for us and for them."""

from typing import Any, TypeAlias

from crypto.errors import Invalid
from p2p import wire
from p2p.core.position import Blinding, Position, Shuffling
from p2p.core.statements import Entry
from p2p.core.tasks.deck import DealCards, ShuffleDecks, unshuffled
from p2p.core.tasks.dice import PublishKeys, RollDice, SealDice
from p2p.core.tasks.moves import MakeMoves, SignOff
from p2p.core.tasks.rebuild import BlindCards, StrikeHeldCards
from p2p.core.tasks.retell import LayCards, Retell
from p2p.core.tasks.task import Foul, Task
from p2p.flaws import flaw_in
from rules.game import Deal, Decide, Over, Roll, Shuffle
from rules.phrases import Refusal

AnyTask: TypeAlias = Task[Any, Any]


def open_task(position: Position) -> AnyTask | None:
    """None once the game is over."""
    waiting = position.game.waiting(position.state)
    if isinstance(waiting, Over):
        return None
    if not position.cards.keys:
        return PublishKeys(position)
    if position.dice is None:
        return SealDice(position)
    if retelling := position.retelling:
        return Retell(position, retelling) if retelling.left else LayCards(position, retelling)
    match position.work:
        case Shuffling() as work:
            return ShuffleDecks(position, work)
        case Blinding(blinded=None) as work:
            return BlindCards(position, work)
        case Blinding(blinded=tuple(blinded)) as work:
            return StrikeHeldCards(position, work, blinded)
    if (finished := _finished_peer(position)) is not None:
        return SignOff(position, finished)
    match waiting:
        case Roll():
            return RollDice(position, position.dice, waiting)
        case Shuffle(piles):
            return ShuffleDecks(position, unshuffled(position, piles, rebuild=False))
        case Deal():
            return DealCards(position, waiting)
        case Decide():
            return MakeMoves(position, waiting)


def judge_entry(task: AnyTask | None, entry: Entry) -> object:
    """The checked value of an entry on the task's head, or a `Refusal` that names its foul.

    Any other exception is a bug of ours, and must convict nobody.
    """
    if task is None or entry.author not in task.owing or entry.step != task.position.step + 1:
        raise Refusal(Foul.OUT_OF_TURN())
    try:
        return task.check(entry.author, wire.decode(entry.body, task.body))
    except wire.Malformed as error:
        raise Refusal(Foul.MALFORMED(detail=flaw_in(error))) from None
    except Invalid as error:
        raise Refusal(task.unproved(detail=flaw_in(error))) from None


def _finished_peer(position: Position) -> int | None:
    if position.game.deals_again(position.state):
        return None
    playing = position.playing
    return next((peer for peer in position.active if peer not in playing), None)
