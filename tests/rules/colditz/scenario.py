"""A game that a test arranges and plays by hand. Spaces are found by kind, so the castle may be redrawn."""

import pytest

from rules.colditz import GAME
from rules.colditz.actions import EndTurn, March, Play, Post, RollDice, Walk
from rules.colditz.cards import CARDS, Deck
from rules.colditz.castle import (
    CASTLE,
    GUARD_STOPS,
    INNER_POSTS,
    OUTER_POSTS,
    PLAIN_LINKS,
    POW_STOPS,
    SPOTS,
)
from rules.colditz.gear import NOTHING, Gear
from rules.colditz.hands import return_unseen
from rules.colditz.paths import Ground, explore
from rules.colditz.plan import Terrain, Zone
from rules.colditz.scene import StateEdit, swap
from rules.colditz.state import Dig, Off, Turn
from rules.colditz.words import CardName
from rules.game import Deal, Shuffle, View
from rules.phrases import Refusal, word
from rules.play import Draft, begin
from tests.rules.colditz.conformance import check

SO, EO, RIVAL = 0, 1, 2
ANYONE_STOPS = POW_STOPS & GUARD_STOPS


class Table:
    """Seat 0 is the Security Officer. Decks are never mixed, and dice show what the test says."""

    game = GAME
    """The version that starts the game. From then on the state knows its rules."""

    def __init__(self, seats=3, roles=None, **options):
        options = {key.replace("_", "-"): value for key, value in options.items()}
        self.faces, self.events = {}, []
        self._go_on(begin(self.game, roles or ["security"] + [None] * (seats - 1), options))

    def _go_on(self, outcome):
        self.state = outcome.state
        self.events += outcome.events
        assert all(word(event) for event in outcome.events)
        check(self.state)
        if isinstance(self.waiting, Shuffle):
            for pile in self.waiting.piles:
                self.faces.update(zip(pile.slots, pile.cards, strict=True))
        if isinstance(self.waiting, Shuffle | Deal):
            self._go_on(GAME.dealt(self.state))

    @property
    def waiting(self):
        return GAME.waiting(self.state)

    @property
    def decider(self):
        [seat] = self.waiting.seats
        return seat

    @property
    def view(self):
        slots = GAME.hand(self.state, self.decider)
        return View(self.state, self.decider, {slot: self.faces[slot] for slot in slots})

    @property
    def choices(self):
        return GAME.actions(self.view)

    @property
    def places(self):
        return GAME.places(self.state)

    def told(self, code):
        return [event.values for event in self.events if event.code is code]

    def pow(self, seat=EO, index=0):
        return self.state.players[seat].pows[index]

    def gear(self, seat=EO):
        return self.state.players[seat].gear

    # Playing

    def do(self, *actions):
        """Whether the last action ended the move."""
        for action in actions:
            Draft(GAME, self.view).push(action)
            outcome = GAME.act(self.state, self.decider, action)
            self._go_on(outcome)
        return outcome.ends_move

    def refuses(self, action, reason):
        with pytest.raises(Refusal) as refusal:
            Draft(GAME, self.view).push(action)
        assert refusal.value.reason.code is reason
        assert str(refusal.value)
        assert action not in self.choices

    def dice(self, *values):
        assert len(values) == len(self.waiting.dice)
        self._go_on(GAME.rolled(self.state, values))

    def roll(self, first, second):
        self.do(RollDice())
        self.dice(first, second)

    def idle(self, turns=1):
        """Roll too high for a card, and do nothing."""
        for _ in range(turns):
            self.roll(3, 4)
            self.do(EndTurn())

    def abandon(self, seat):
        self._go_on(GAME.abandon(self.state, seat))

    # Arranging

    def edit(self, change):
        scene = StateEdit(self.state)
        change(scene)
        self.state = scene.state

    def turn(self, seat, mp=None):
        """Skip to a seat's turn: to its start, or to after a roll of `mp`."""
        turn = Turn(seat) if mp is None else Turn(seat, fresh=False, rolls=1, total=mp, mp=mp)
        self.edit(lambda scene: scene.change(turn=turn))

    def put(self, place, seat=EO, index=0):
        pow = self.pow(seat, index)
        self.edit(lambda scene: scene.put_pow(pow, place))
        return pow

    def guard(self, space):
        guard = self.state.guards.index(Off.BARRACKS)
        self.edit(lambda scene: scene.put_guard(guard, space))
        return guard

    def set(self, seat=EO, **fields):
        self.edit(lambda scene: scene.change_player(seat, **fields))

    def equip(self, seat=EO, **counts):
        self.set(seat, gear=Gear(**counts))

    def mark(self, crossing, seat=EO):
        index = CASTLE.crossings.index(crossing)
        self.edit(lambda scene: scene.change(markers=swap(scene.state.markers, index, seat)))
        return index

    def hold(self, name, seat=None):
        """Take a card from its deck into a hand, and return its slot and card."""
        deck = next(printed.deck for printed in CARDS if printed.name is name)
        slots = self.state.stocks[deck].slots
        slot = next(slot for slot in slots if CARDS[self.faces[slot]].name is name)
        self.edit(lambda scene: scene.change_stock(deck, slots=tuple(s for s in slots if s != slot)))
        if seat is None:
            seat = SO if deck is Deck.SECURITY else EO
        if deck is Deck.DO_OR_DIE:
            self.set(seat, do_or_die=slot)
        else:
            self.set(seat, hand=(*self.state.players[seat].hand, slot))
        return slot, self.faces[slot]

    def card(self, name, **aims):
        """The action that plays a card, which the mover is given for the purpose."""
        return Play(*self.hold(name, self.state.turn.seat), **aims)

    def dig(self, tunnel):
        """Open a tunnel at both ends. It has no crew, so it lasts only for this turn."""
        play = self.card(CardName[f"{tunnel.name.name}_TUNNEL"])
        self.do(play)
        index = CASTLE.tunnels.index(tunnel)
        self.edit(lambda scene: scene.change(digs=swap(scene.state.digs, index, Dig(play.card))))

    def walk(self, path, seat=EO, index=0):
        """The action that takes a POW along a path, at whose start he is put."""
        return Walk(self.put(path[0], seat, index), tuple(path))

    def march(self, path, lifts=()):
        """Likewise for a Guard from the Barracks."""
        return March(self.guard(path[0]), tuple(path), lifts)


def started(seats=3, *, turn=EO, mp=None, **options):
    """A game in its first round, with every Guard in the Barracks and every hand empty."""
    table = Table(seats, **options)
    table.do(*map(Post, INNER_POSTS[: seats - 1] + OUTER_POSTS[:2]), EndTurn())
    table.edit(lambda scene: scene.change(guards=(Off.BARRACKS,) * 16))
    for seat in range(seats):
        table.edit(lambda scene, seat=seat: return_unseen(scene, seat))
    table.turn(turn, mp)
    return table


def lane(zone, steps):
    """A shortest path over plain ground, on all of which any pawn may stop."""
    ground = ANYONE_STOPS.intersection(CASTLE.spaces(Terrain[zone.name]))
    others = frozenset(range(len(SPOTS))) - ground
    routes = (
        route.path
        for start in sorted(ground)
        for route in explore(Ground(lambda a, b: NOTHING, ground, others), start, steps)
    )
    return next(path for path in routes if len(path) == steps + 1 and _as_short_as_any(path))


def _as_short_as_any(path):
    return len(between(path[0], {path[-1]})) == len(path)


def between(start, goals):
    """A shortest path to one of the goals, with no crossing and no tunnel."""

    def toll(here, there):
        return None if (here, there) in CASTLE.crossing_at or SPOTS[there].tunnel is not None else NOTHING

    return next(explore(Ground(toll, goals), start, len(SPOTS))).path


def approach(space, zone=None):
    """A shortest path to a space from open ground of a zone, where any pawn may stop."""
    zone = zone or SPOTS[space].zone
    return between(space, ANYONE_STOPS.intersection(CASTLE.spaces(Terrain[zone.name])))[::-1]


def through(terrain):
    """A path from the inner courtyard to the outer one by a door, or an inspection point, and no room."""
    paths = (
        approach(space, Zone.INNER) + approach(space, Zone.OUTER)[-2::-1]
        for space in CASTLE.spaces(terrain, Zone.INNER)
    )
    return next(path for path in paths if all(SPOTS[space].area is None for space in path))


def beside(space):
    return next(near for near in PLAIN_LINKS[space] if near in ANYONE_STOPS)


def stops(area):
    return [space for space in area.spaces if space in POW_STOPS]


def rooms_for(product):
    return [area for area in CASTLE.areas if area.makes is product]


def safe_area(zone):
    return next(area for area in CASTLE.areas if not area.name and area.zone is zone)


def crossing(obstacle, zone=Zone.OUTER):
    """A crossing out of a zone. One whose ends are open ground comes first."""
    found = [c for c in CASTLE.crossings if c.obstacle is obstacle and SPOTS[c.inside].zone is zone]
    return min(found, key=lambda c: not {c.inside, c.outside} <= ANYONE_STOPS)


ROOM = CASTLE.areas[0]
TARGET = min(CASTLE.targets)
