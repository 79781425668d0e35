"""The sharp player: works out who holds whom, blocks whoever is closest, and covers its own tracks."""

from collections.abc import Sequence
from random import Random

from bots.brothers.race import Race
from bots.brothers.suspicion import drained, suspect
from bots.brothers.turn import bars_after, own_windows, play_turn
from rules.brothers.state import BreakOut, Remove, Shift, State
from rules.game import Move, View

_COVER_IS_WORTH = (0.21, 0.26, 0.01)
"""The chance of winning that a false trail may cost, on its first, second and later numbered turns."""


def sharp(view: View[State], chance: Random) -> Move:
    """A false trail costs bars, and pays only against rivals who block well, so it is kept for people."""
    state = view.state
    race = Race(own_windows(view), suspect(view).values(), state.bars)
    move = _plan(view, race, chance, decoy=None)
    if view.against_people and not isinstance(move[0], BreakOut):
        feint = _plan(view, race, chance, _decoy(view, race, chance))
        cost = race.chance(bars_after(state, move)) - race.chance(bars_after(state, feint))
        # Each numbered turn takes exactly one bar out of the game.
        turn = min(sum(drained(state, view.seat)), len(_COVER_IS_WORTH) - 1)
        # A fixed price would let people work out when it bluffs.
        price = _COVER_IS_WORTH[turn] * chance.uniform(0.5, 1.5)
        if cost < price and _misleads(view, feint):
            move = feint
    return _in_any_order(move, chance)


def _plan(view: View[State], race: Race, chance: Random, decoy: int | None) -> Move:
    """Drain its own windows, but no further than leaves the decoy more drained, and block with each bar."""
    mine, drain, pips = own_windows(view), drained(view.state, view.seat), view.state.number

    def source(bars: Sequence[int], allowed: Sequence[int]) -> int:
        nonlocal pips
        pips -= 1
        own = [window for window in allowed if window in mine]
        if decoy is not None and bars[decoy]:
            own = [window for window in own if drain[window] + 1 < drain[decoy] + pips] or [decoy]
        window = min(own, key=lambda window: (drain[window], chance.random()))
        drain[window] += 1
        return window

    def target(bars: Sequence[int], allowed: Sequence[int]) -> int:
        others = [window for window in allowed if window not in (*mine, decoy)] or allowed
        return max(others, key=lambda window: (race.chance(_changed(bars, window, 1)), chance.random()))

    return play_turn(view, source, target)


def _decoy(view: View[State], race: Race, chance: Random) -> int | None:
    """The false trail that it has already begun, or else the window that is least dangerous to drain."""
    state, mine, drain = view.state, own_windows(view), drained(view.state, view.seat)
    return max(
        (window for window in state.barred if window not in mine),
        key=lambda window: (drain[window], race.chance(_changed(state.bars, window, -1)), chance.random()),
        default=None,
    )


def _misleads(view: View[State], move: Move) -> bool:
    """Whether, after this move, the window that it has drained most is not its own."""
    state = view.state
    changes = zip(drained(state, view.seat), state.bars, bars_after(state, move), strict=True)
    drain = [so_far + before - after for so_far, before, after in changes]
    return max(drain) > max(drain[window] for window in own_windows(view))


def _in_any_order(move: Move, chance: Random) -> Move:
    """The same bars, shuffled, so that the first one that it touches gives nothing away."""
    sources = [action.window for action in move if isinstance(action, Remove)]
    sources += [action.source for action in move if isinstance(action, Shift)]
    targets = [action.target for action in move if isinstance(action, Shift)]
    if not sources or set(sources) & set(targets):
        return move
    chance.shuffle(sources)
    return (Remove(sources[0]), *map(Shift, sources[1:], targets))


def _changed(bars: Sequence[int], window: int, change: int) -> list[int]:
    return [count + change * (index == window) for index, count in enumerate(bars)]
