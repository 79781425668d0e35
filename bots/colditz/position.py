"""A seat's view, with the things that every part of its strategy asks about."""

from dataclasses import replace
from functools import cached_property

from bots.colditz.atlas import AREA_STOPS, OUTSIDE
from bots.colditz.skill import Skill
from bots.colditz.watch import Watch, watch_of
from rules.colditz import GAME
from rules.colditz.actions import Play
from rules.colditz.cards import CARDS, Effect
from rules.colditz.gear import Gear
from rules.colditz.paths import blockers
from rules.colditz.plan import Space
from rules.colditz.short_game import EXTRA_MP, KIT_WAIVERS
from rules.colditz.state import ESCAPES_TO_WIN, HAND_LIMIT, Off, Pow, State
from rules.colditz.turns import DRAWS_A_CARD
from rules.game import Action, View


class Position:
    def __init__(self, view: View[State], skill: Skill) -> None:
        self.view, self.skill = view, skill
        self.state, self.seat = view.state, view.seat
        self.player = view.state.players[view.seat]
        self.mp = view.state.turn.mp
        self.hand = [Play(slot, view.faces[slot]) for slot in self.player.hand if slot in view.faces]
        """Each card as the action that plays it, not yet aimed."""

    def after(self, action: Action) -> "Position":
        """Looks ahead, for an action that involves no chance."""
        return self.imagine(GAME.act(self.state, self.seat, action).state)

    def imagine(self, state: State) -> "Position":
        return Position(replace(self.view, state=state), self.skill)

    def cards(self, effect: Effect) -> list[Play]:
        return [play for play in self.hand if CARDS[play.card].effect is effect]

    def card(self, effect: Effect) -> Play | None:
        for play in self.hand:
            if CARDS[play.card].effect is effect:
                return play
        return None

    @cached_property
    def watch(self) -> Watch:
        return watch_of(self.state, bold=self.skill.combines and self.seat != self.state.security)

    @cached_property
    def blocked(self) -> frozenset[Space]:
        return blockers(self.state)

    @cached_property
    def taken(self) -> frozenset[Space]:
        return frozenset(self.state.pows + self.state.guards)

    @cached_property
    def men(self) -> dict[Pow, Space]:
        """Where the seat's POWs on the board stand."""
        pows = self.state.pows
        return {pow: pows[pow] for pow in self.player.pows if pows[pow] >= 0}

    @cached_property
    def outside(self) -> list[Pow]:
        return [pow for pow, space in self.men.items() if space in OUTSIDE]

    @cached_property
    def escapes_wanted(self) -> int:
        """How many more of the seat's POWs must get beyond the walls."""
        return max(0, ESCAPES_TO_WIN - self.state.count(self.seat, Off.ESCAPED) - len(self.outside))

    @property
    def homeward(self) -> list[Pow]:
        """The seat's POWs who are on their way in from outer solitary."""
        return [walker.pow for walker in self.state.homeward if walker.pow in self.player.pows]

    @property
    def arrest_cost(self) -> float:
        """In movement points: the more, the fewer POWs are left to do the work."""
        return 70 / max(2, len(self.men))

    @property
    def kit_shortcuts(self) -> int:
        """How many components of the kit after his next escape will need no POW, shot ones aside."""
        return len(self.player.parts) + self.state.parts_by_lot + KIT_WAIVERS * self.state.short

    @property
    def extra_mp(self) -> int:
        """What an Escape Officer adds to every roll."""
        return EXTRA_MP * self.state.short

    @property
    def rolled(self) -> int:
        """The points that his roll gave him."""
        return self.state.turn.total + self.extra_mp

    @property
    def would_draw(self) -> bool:
        """Whether keeping the dice as they are earns a card that there is room for."""
        return self.state.turn.total <= DRAWS_A_CARD and len(self.hand) < HAND_LIMIT

    @cached_property
    def rounds_left(self) -> int:
        """After this one. A second escape by anybody makes it the last."""
        state = self.state
        won = any(state.count(seat, Off.ESCAPED) >= ESCAPES_TO_WIN for seat in state.officers)
        return 0 if won else state.round - 1

    def has_room(self, area: int) -> bool:
        return not self.taken.issuperset(AREA_STOPS[area])

    @cached_property
    def means(self) -> Gear:
        """The equipment held, and what the Caches in hand would bring."""
        if not (caches := self.cards(Effect.CACHE)):
            return self.player.gear
        hidden = Gear.of(*(CARDS[play.card].item for play in caches))
        return self.player.gear.plus(Gear(*map(min, hidden, self.state.supply)))
