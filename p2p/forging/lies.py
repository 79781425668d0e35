"""A lie before it is signed, and the honest steps that one can stand in for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from p2p.core.log import Node
from p2p.core.statements import Entry, read
from p2p.core.view import Checked
from p2p.wire import Tagged

__all__ = ["Lie", "entry_of", "steps_of"]


class Lie(NamedTuple):
    """A body to replace its author's in the step that led to a node. Anyone could write it."""

    node: Node
    body: Tagged


def steps_of(nodes: Sequence[Node], peer: int, *kinds: Checked) -> Iterator[tuple[Node, Node]]:
    """The nodes before and after each step of these kinds that a machine signed while it could still win."""
    for node in nodes:
        signed_it = node.progress.checked in kinds and peer in node.authors
        if signed_it and node.parent and peer in node.parent.contenders:
            yield node.parent, node


def entry_of(node: Node, peer: int) -> Entry:
    """A machine's part in the step that led to a node."""
    entry = read(node.step[node.authors.index(peer)])
    assert isinstance(entry, Entry)
    return entry
