"""The numbers, the cards and the castle, as two machines compare them before they play."""

from collections.abc import Sequence

from rules.colditz import cards, do_or_die, opening, short_game, state, tunnels, turns
from rules.colditz.castle import CASTLE
from rules.colditz.editions import EDITIONS, Edition
from rules.colditz.plan import Area, Terrain
from rules.colditz.words import Component
from rules.game import Fact

__all__ = ["facts"]

_LANDMARKS = (Terrain.CAR, Terrain.INNER_SOLITARY, Terrain.OUTER_SOLITARY)
"""The scenery that the rules measure from."""


def facts(version: int = max(EDITIONS)) -> Sequence[Fact]:
    edition = EDITIONS[version]
    first = _numbers(edition), [_card(printed) for printed in cards.CARDS], _castle()
    return first if version == 1 else (*first, _added_in_version_2(edition))


def _added_in_version_2(edition: Edition) -> Fact:
    return (
        *(int(edition.crew_first), int(edition.risky_dash), do_or_die.STUMBLE),
        *(short_game.MOST_ROUNDS, short_game.EXTRA_MP, short_game.KIT_WAIVERS),
        [(seats, tuple(gear)) for seats, gear in sorted(short_game.HEAD_START.items())],
    )


def _numbers(edition: Edition) -> Fact:
    return (
        *(cards.SPRINT_MP, cards.ALARM_MP, tuple(edition.piles), sorted(opening.POWS_EACH.items())),
        *(len(state.GUARDS), tuple(state.DIE), state.HAND_LIMIT, state.ESCAPES_TO_WIN),
        *(tunnels.CREW, turns.MOST_ROLLS, turns.DRAWS_A_CARD),
    )


def _card(printed: cards.Printed) -> Fact:
    """An effect is known by the first card that has it."""
    effect = next(card for card, other in enumerate(cards.CARDS) if other.effect is printed.effect)
    return effect, printed.tunnel, printed.item, _component(printed.component), printed.rolls


def _castle() -> Fact:
    return (
        [(spot.cell, spot.terrain.value, spot.walkway, spot.area, spot.tunnel) for spot in CASTLE.spots],
        [sorted(links) for links in CASTLE.links],
        [_product(area) for area in CASTLE.areas],
        [(one.inside, one.outside, tuple(one.obstacle.value)) for one in CASTLE.crossings],
        sorted((cell, terrain.value) for cell, terrain in CASTLE.terrain.items() if terrain in _LANDMARKS),
    )


def _product(area: Area) -> Fact:
    return (_component(area.makes),) if isinstance(area.makes, Component) else area.makes


def _component(component: Component | None) -> Fact:
    return component and list(Component).index(component)
