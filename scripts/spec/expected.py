"""What a verifier should find in a record: the report, and the inner values of a rebuild or a retelling."""

import io
import json
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from crypto.cards import encode_cards
from crypto.group import encode_points
from curtains.main import run
from p2p.core.log import Log, Node
from p2p.core.position import Blinding, Position
from p2p.core.tasks.rebuild import StrikeHeldCards
from p2p.core.tasks.retell import LayCards
from p2p.record import Record

__all__ = ["expected", "report_on"]

_FIXED = (
    *("verdict", "game", "table", "head", "steps", "machines", "seats", "rolls", "dropped", "cheats"),
    *("closed", "goes_on_from", "versions"),
)


def expected(record: Record) -> dict[str, object]:
    return report_on(record.to_bytes()) | dict(_inner_values(record))


def report_on(record: bytes) -> dict[str, object]:
    """What `verify --json` prints, less its words for people."""
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "game.curtains")).write_bytes(record)
        with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
            run(["verify", str(path), "--json", f"--profile={scratch}/profile"])
    report = json.loads(printed.getvalue())
    for finding in report["dropped"] + report["cheats"]:
        del finding["reason"]
    return {name: report[name] for name in _FIXED}


def _inner_values(record: Record) -> Iterator[tuple[str, object]]:
    log = Log(record.founding)
    for step in record.steps:
        before, after = log.best, log.add_step(step)
        assert after
        if isinstance(before.task, StrikeHeldCards):
            yield "rebuild", _rebuild(before, before.task) | _laid(after.position)
        elif isinstance(before.task, LayCards):
            piles = [(pile.cards, pile.slots) for pile in before.task.work.piles]
            yield "laying", {"piles": piles} | _laid(after.position)


def _rebuild(node: Node, task: StrikeHeldCards) -> dict[str, object]:
    work, cards = node.position.work, node.position.cards
    assert isinstance(work, Blinding) and work.blinded
    shares = {peer: value for peer, (_, value) in node.entries.items() if isinstance(value, dict)}
    tags = [encode_points([card.b]) for card in task.stripped(shares)]
    held = sum(hidden.peer is not None for hidden in cards.slots.values())
    return {
        "joint_key": encode_points([cards.joint_key]),
        "piles": [(pile.cards, pile.slots) for pile in work.piles],
        "first_blinded": encode_cards(work.blinded[:1]),
        "held_tags": tags[:held],
        "struck": [index for index, tag in enumerate(tags) if index >= held and tag in tags[:held]],
    }


def _laid(position: Position) -> dict[str, object]:
    slots = sorted(position.cards.slots.items())
    return {
        "step": position.step,
        "held": [(slot, hidden.seat) for slot, hidden in slots if hidden.peer is not None],
        "pairs": sha256(encode_cards(hidden.cipher for _, hidden in slots)).digest(),
    }
