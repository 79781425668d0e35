"""A seat's view, with the things that every part of its strategy asks about."""

from functools import cached_property

from bots.colditz.skill import Skill
from bots.colditz.watch import Watch, watch_of
from rules.colditz.actions import Play
from rules.colditz.cards import CARDS, Effect
from rules.colditz.gear import Gear
from rules.colditz.paths import blockers
from rules.colditz.plan import Space
from rules.colditz.state import State
from rules.game import View


class Position:
    def __init__(self, view: View[State], skill: Skill) -> None:
        self.view, self.skill = view, skill
        self.state, self.seat = view.state, view.seat
        self.player = view.state.players[view.seat]
        self.mp = view.state.turn.mp
        self.hand = [Play(slot, view.faces[slot]) for slot in self.player.hand if slot in view.faces]
        """Each card as the action that plays it, not yet aimed."""

    def cards(self, effect: Effect) -> list[Play]:
        return [play for play in self.hand if CARDS[play.card].effect is effect]

    def card(self, effect: Effect) -> Play | None:
        for play in self.hand:
            if CARDS[play.card].effect is effect:
                return play
        return None

    @cached_property
    def watch(self) -> Watch:
        return watch_of(self.state)

    @cached_property
    def blocked(self) -> frozenset[Space]:
        return blockers(self.state)

    @cached_property
    def taken(self) -> frozenset[Space]:
        return frozenset(self.state.pows + self.state.guards)

    @cached_property
    def men(self) -> dict[int, Space]:
        """Where the seat's POWs on the board stand."""
        pows = self.state.pows
        return {pow: pows[pow] for pow in self.player.pows if pows[pow] >= 0}

    @cached_property
    def means(self) -> Gear:
        """The equipment held, and what the Caches in hand would bring."""
        if not (caches := self.cards(Effect.CACHE)):
            return self.player.gear
        hidden = Gear.of(*(CARDS[play.card].item for play in caches))
        return self.player.gear.plus(Gear(*map(min, hidden, self.state.supply)))
