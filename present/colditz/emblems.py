"""The names of the signs for equipment, kit parts, places and cards."""

from enum import StrEnum, auto

from rules.colditz.cards import CARDS, Effect
from rules.colditz.gear import Item
from rules.colditz.words import Component
from rules.game import Card

__all__ = ["Emblem", "card_emblem", "emblem_of"]


class Emblem(StrEnum):
    ROPE = auto()
    KEY = auto()
    PASS = auto()
    CUTTERS = auto()
    FOOD = auto()
    DOCUMENTS = auto()
    COMPASS = auto()
    DISGUISE = auto()
    KIT = auto()
    SPADE = auto()
    SHIELD = auto()
    FLAG = auto()
    CARDS = auto()
    BARS = auto()
    OPEN_DOOR = auto()
    BOOT = auto()
    CAR = auto()
    CLOVER = auto()
    BELL = auto()
    COIN = auto()
    HORN = auto()
    SIGHTS = auto()
    LENS = auto()
    SACK = auto()
    CUFFS = auto()
    BURST = auto()
    DIE = auto()
    SWAP = auto()
    MINUS = auto()
    PLUS = auto()
    FIT = auto()
    MAP = auto()


_EMBLEMS = {
    Effect.TUNNEL: Emblem.SPADE,
    Effect.KIT_PART: Emblem.KIT,
    Effect.RELEASE: Emblem.OPEN_DOOR,
    Effect.MOVE_FREELY: Emblem.MAP,
    Effect.HIDEAWAY: Emblem.SHIELD,
    Effect.DIVERSION: Emblem.BURST,
    Effect.SPRINT: Emblem.BOOT,
    Effect.STAFF_CAR: Emblem.CAR,
    Effect.TALISMAN: Emblem.CLOVER,
    Effect.ADVANCE_WARNING: Emblem.BELL,
    Effect.BRIBE: Emblem.COIN,
    Effect.APPEL: Emblem.HORN,
    Effect.TUNNEL_DISCOVERED: Emblem.SPADE,
    Effect.SHOOT_TO_KILL: Emblem.SIGHTS,
    Effect.ROOM_SEARCH: Emblem.LENS,
    Effect.CONFISCATION: Emblem.SACK,
    Effect.DETAIN: Emblem.CUFFS,
    Effect.ALARM: Emblem.BELL,
    Effect.DO_OR_DIE: Emblem.DIE,
}


def emblem_of(product: Item | Component) -> Emblem:
    return Emblem[product.name]


def card_emblem(card: Card) -> Emblem:
    printed = CARDS[card]
    if printed.effect is Effect.CACHE:
        return emblem_of(printed.item)
    return emblem_of(printed.component) if printed.component else _EMBLEMS[printed.effect]
