"""A picture for each chapter of the rules."""

from functools import partial

from gui.art.canvas import Paint, rounded
from gui.art.pieces import paint_die
from gui.colditz.art.cards import SHAPE, paint_card
from gui.colditz.art.castle import paint_excerpt
from gui.colditz.art.emblems import paint_token
from gui.colditz.art.lattice import middle, point
from gui.colditz.cover import shelf
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import APPEL, CASTLE, OUTER_POSTS
from rules.colditz.gear import Item
from rules.colditz.plan import Space
from rules.colditz.words import Component


def _view(*spaces: Space, cells_high: float = 6) -> Paint:
    at = middle([point(space) for space in spaces])
    return rounded(partial(paint_excerpt, at=at, cells_high=cells_high))


def _cards(*effects: Effect) -> Paint:
    cards = [
        next(card for card, printed in enumerate(CARDS) if printed.effect is effect) for effect in effects
    ]
    return shelf([partial(paint_card, card=card) for card in cards], 96, 96 * SHAPE)


def illustrations() -> tuple[Paint, ...]:
    return (
        _view(*APPEL, cells_high=9),
        shelf([partial(paint_die, value=value, angle=angle) for value, angle in ((4, -9), (4, 7))], 84, 84),
        shelf([partial(paint_token, product=product) for product in (*Item, *Component)], 58, 58),
        _view(OUTER_POSTS[-1]),
        _cards(Effect.MOVE_FREELY, Effect.SPRINT, Effect.BRIBE, Effect.APPEL, Effect.DO_OR_DIE),
        _view(CASTLE.tunnels[0].entrance),
    )
