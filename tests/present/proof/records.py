"""Checked tables from the fixtures, whole or as they stood at some step."""

from dataclasses import replace
from functools import cache

from p2p.updates import Verdict
from p2p.verify import verify_file
from tests.release.pinned import RECORDS


@cache
def recorded(name):
    return verify_file(next(path for path in RECORDS if path.stem == name)).table


def until(table, step):
    """As a spectator had it then."""
    if step >= table.frames[-1].step:
        return table
    return replace(table, frames=table.frames[: step + 1], verdict=Verdict.UNFINISHED, opened={})


def winning_step(table):
    return next(frame.step for frame in table.frames if 1 in table.charter.game.places(frame.state))


def with_a_move(table, seat):
    """For a seat's person, at the first step after the win at which she is to move."""
    game, later = table.charter.game, table.frames[winning_step(table) :]
    step = next(one.step for one in later if getattr(game.waiting(one.state), "seats", ()) == (seat,))
    return seated(until(table, step), table, seat, to_move=(seat,))


def seated(then, whole, seat, **more):
    hand = whole.charter.game.hand(then.frames[-1].state, seat)
    faces = {seat: {slot: whole.opened[slot] for slot in hand}}
    return replace(then, me=whole.hosts[seat], mine=(seat,), faces=faces, **more)
