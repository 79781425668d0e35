"""The 47 Opportunity, 16 Security and 5 Do or Die cards, and the numbers printed on them."""

from dataclasses import dataclass
from enum import IntEnum

from rules.colditz.castle import CASTLE
from rules.colditz.gear import Item
from rules.colditz.words import CardName, Component
from rules.game import Card
from rules.phrases import Message, Phrase, Plural

SPRINT_MP = 4
ALARM_MP = 4
DO_OR_DIE_ROLLS = (3, 4, 5, 6, 7)


class Deck(IntEnum):
    OPPORTUNITY = 0
    SECURITY = 1
    DO_OR_DIE = 2


class Effect(Phrase):
    """What a card does, in the words printed on it."""

    TUNNEL = "Opens this tunnel. Have two of your POWs inside by the end of the turn."
    KIT_PART = "Lay it face up. It stands in for this part of an Escape Kit, and for its POW."
    CACHE = "Take this equipment from its pile."
    RELEASE = "Frees one of your POWs from solitary."
    MOVE_FREELY = "One of your POWs in the inner courtyard goes to any room."
    HIDEAWAY = "One of your POWs goes to a safe area in his courtyard."
    DIVERSION = "Sends a Guard to the Commander’s office."
    SPRINT = Plural(
        "Your POWs have {mp} more movement points in this turn.",
        one="Your POWs have {mp} more movement point in this turn.",
        blank="mp",
    )
    STAFF_CAR = "With a kit and a pass, your POW beside the staff car escapes."
    TALISMAN = "Interrupt: cancels Shoot to Kill or Detain."
    ADVANCE_WARNING = "Interrupt: cancels Room Search, Confiscation or Tunnel Discovered."
    BRIBE = "Interrupt: cancels an arrest by a Guard, who goes to the office."

    APPEL = "Before you roll, call the POWs to the Appel area. If any refuses, you may search."
    TUNNEL_DISCOVERED = "Guards may enter this tunnel, and arrest whoever is in it."
    SHOOT_TO_KILL = "Name a POW outside and roll. If he is within that range of a Guard, he is lost."
    ROOM_SEARCH = "Arrests a POW in a room, if his Escape Officer holds equipment."
    CONFISCATION = "Takes one equipment card from an Escape Officer with a POW in a room."
    DETAIN = "Arrests a POW in the inner courtyard, even without equipment."
    ALARM = Plural(
        "Your Guards have {mp} more movement points in this turn.",
        one="Your Guards have {mp} more movement point in this turn.",
        blank="mp",
    )

    DO_OR_DIE = Plural(
        "In place of a turn, one POW has {rolls} rolls to reach a target. If he fails, you are out.",
        one="In place of a turn, one POW has {rolls} roll to reach a target. If he fails, you are out.",
        blank="rolls",
    )


INTERRUPTS = (Effect.TALISMAN, Effect.ADVANCE_WARNING, Effect.BRIBE)


@dataclass(frozen=True, slots=True)
class Printed:
    """One card. The last four fields mean something only to the effects that name them."""

    deck: Deck
    name: CardName
    effect: Effect
    tunnel: int = 0
    item: Item = Item.ROPE
    component: Component | None = None
    """None on the kit part that stands in for any component."""
    rolls: int = 0

    @property
    def text(self) -> Message:
        return self.effect(mp=ALARM_MP if self.effect is Effect.ALARM else SPRINT_MP, rolls=self.rolls)


def _copies(deck: Deck, **counts: int) -> list[Printed]:
    return [Printed(deck, CardName[key], Effect[key]) for key, count in counts.items() for _ in range(count)]


def _for_each_tunnel(deck: Deck, suffix: str, effect: Effect) -> list[Printed]:
    return [
        Printed(deck, CardName[f"{tunnel.name.name}_{suffix}"], effect, tunnel=index)
        for index, tunnel in enumerate(CASTLE.tunnels)
    ]


_CACHES = {Item.ROPE: 3, Item.KEY: 2, Item.PASS: 2, Item.CUTTERS: 2}
_DASHES = (
    CardName.THREE_ROLLS,
    CardName.FOUR_ROLLS,
    CardName.FIVE_ROLLS,
    CardName.SIX_ROLLS,
    CardName.SEVEN_ROLLS,
)

CARDS: tuple[Printed, ...] = (
    *_for_each_tunnel(Deck.OPPORTUNITY, "TUNNEL", Effect.TUNNEL),
    *(
        Printed(Deck.OPPORTUNITY, CardName[f"{component.name}_PART"], Effect.KIT_PART, component=component)
        for component in Component
    ),
    Printed(Deck.OPPORTUNITY, CardName.ANY_PART, Effect.KIT_PART),
    *(
        Printed(Deck.OPPORTUNITY, CardName[f"{item.name}_CACHE"], Effect.CACHE, item=item)
        for item, count in _CACHES.items()
        for _ in range(count)
    ),
    *_copies(Deck.OPPORTUNITY, RELEASE=3, MOVE_FREELY=6, HIDEAWAY=5, DIVERSION=2, SPRINT=2, STAFF_CAR=1),
    *_copies(Deck.OPPORTUNITY, TALISMAN=3, ADVANCE_WARNING=5, BRIBE=3),
    *_for_each_tunnel(Deck.SECURITY, "DISCOVERED", Effect.TUNNEL_DISCOVERED),
    *_copies(Deck.SECURITY, APPEL=5, SHOOT_TO_KILL=1, ROOM_SEARCH=2, CONFISCATION=2, DETAIN=1, ALARM=2),
    *(
        Printed(Deck.DO_OR_DIE, name, Effect.DO_OR_DIE, rolls=rolls)
        for name, rolls in zip(_DASHES, DO_OR_DIE_ROLLS, strict=True)
    ),
)
"""Indexed by `Card`."""

KIT_PARTS = tuple(card for card, printed in enumerate(CARDS) if printed.effect is Effect.KIT_PART)


def cards_of(deck: Deck) -> tuple[Card, ...]:
    return tuple(card for card, printed in enumerate(CARDS) if printed.deck is deck)
