"""The legal actions of a deciding seat.

Three kinds have too many variants to list. A pawn is offered a shortest path to each stop for each outlay
of equipment, a Guard removes all the markers on his path or none, and trades are listed card for card,
until one has been offered in the turn.
"""

from collections.abc import Iterator

from rules.colditz import actions as do
from rules.colditz import appel, do_or_die, guards, playing, walking, workshop
from rules.colditz.cards import CARDS
from rules.colditz.castle import POSTS
from rules.colditz.paths import explore
from rules.colditz.state import HAND_LIMIT, SOLITARY, Phase, State
from rules.game import Action, View


def choices(view: View[State]) -> list[Action]:
    state, player = view.state, view.state.players[view.seat]
    match state.phase:
        case Phase.POSTING:
            posts: list[Action] = [do.Post(space) for space in guards.open_posts(state)]
            return posts if guards.posting_fault(state) else [*posts, do.EndTurn()]
        case Phase.REROLL:
            return [do.RollDice(), do.Stand()]
        case Phase.TRADE:
            return [do.Accept(), do.Decline()]
        case Phase.FORFEIT:
            return [do.Forfeit(item) for item in player.gear.kinds]
        case Phase.APPEL:
            return [*(do.Report(pow) for pow in appel.called(state, view.seat)), do.Defy()]
        case Phase.INTERRUPT:
            needed = state.threat and state.threat.peril.stopped_by
            useful = (slot for slot in player.hand if CARDS[view.faces[slot]].effect is needed)
            return [*(do.Interrupt(slot, view.faces[slot]) for slot in useful), do.Allow()]
    own = _security(state) if view.seat == state.security else _escape(view)
    return [*_either_side(view), *own]


def _either_side(view: View[State]) -> Iterator[Action]:
    state, hand = view.state, view.state.mover.hand
    if not state.turn.rolled:
        yield do.RollDice()
    elif len(hand) > HAND_LIMIT:
        yield from (do.Discard(slot, view.faces[slot]) for slot in hand)
    else:
        yield do.EndTurn()
    for slot in hand:
        yield from playing.plays(state, slot, view.faces[slot])


def _security(state: State) -> Iterator[Action]:
    turn = state.turn
    if turn.may_search and not turn.rolled:
        yield do.Search()
    if not (turn.rolls and turn.mp):
        return
    yield from (do.Post(space) for space in guards.open_posts(state))
    ground, marked = guards.guard_ground(state), any(marker is not None for marker in state.markers)
    for guard, space in enumerate(state.guards):
        if space in POSTS:
            yield do.Recall(guard)
        for route in explore(ground, space, turn.mp) if space >= 0 else ():
            yield do.March(guard, route.path)
            if marked and (lifts := guards.markers_on(state, route.path)):
                yield do.March(guard, route.path, lifts)


def _escape(view: View[State]) -> Iterator[Action]:
    state, turn, player = view.state, view.state.turn, view.state.mover
    pows = state.on_board(view.seat)
    if turn.fresh and player.do_or_die is not None:
        runners = (pow for pow in pows if do_or_die.may_dash(state, pow))
        yield from (do.DoOrDie(player.do_or_die, view.faces[player.do_or_die], pow) for pow in runners)
    yield from workshop.assemblies(state, view.seat)
    yield from (do.Surrender(pow) for pow in pows if walking.is_stranded(state, pow))
    if not turn.offered:
        yield from _offers(state)
    if turn.rolls and turn.mp:
        if turn.doubles:
            yield from (do.Free(pow) for pow in player.pows if state.pows[pow] in SOLITARY)
        for pow in pows:
            yield from (do.Walk(pow, route.path) for route in walking.pow_routes(state, pow, turn.mp))


def _offers(state: State) -> Iterator[Action]:
    gifts = [(), *((item,) for item in state.mover.gear.kinds)]
    for seat in state.officers:
        if seat != state.turn.seat:
            wishes = [(), *((item,) for item in state.players[seat].gear.kinds)]
            yield from (do.Offer(seat, give, take) for give in gifts for take in wishes if give != take)
