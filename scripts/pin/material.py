"""What comes in a game's box, as plain data: its seats, options, actions, cards and boards.

No game visits every space or turns up every card, so these are pinned as they are.
"""

from collections.abc import Mapping
from typing import Any

from rules.colditz import castle
from rules.colditz.cards import CARDS
from rules.colditz.gear import Item
from rules.colditz.words import Component
from rules.game import Action, AnyGame, Resign
from rules.left_behind.board_file import BUILT_IN, find_board
from rules.play import begin
from rules.setup import Option

__all__ = ["material"]

_PRODUCTS = (None, *Item, Component.FOOD, Component.DOCUMENTS, Component.COMPASS, Component.DISGUISE)


def material(game: AnyGame) -> Mapping[str, Any]:
    kinds: list[type[Action]] = [*game.action_types, Resign]
    names = [face.name for face in game.cards]
    return {
        "seats": list(game.seats),
        "roles": [role.code for role in game.roles],
        "options": {option.key: _option(option) for option in game.options},
        "actions": sorted(str(kind.__struct_config__.tag) for kind in kinds),
        "decks": [face.deck for face in game.cards],
        "first card of the same name": [names.index(name) for name in names],
        **(_boards() if game.code == "left-behind" else {}),
        **(_castle(game) if game.code == "colditz" else {}),
    }


def _option(option: Option) -> Mapping[str, Any]:
    """Of a range, the values are its two ends."""
    allowed = option.allowed
    values = [allowed[0], allowed[-1]] if isinstance(allowed, range) else [one.value for one in allowed]
    return {"default": option.default, "values": list(map(str, values)), "file": bool(option.read_file)}


def _boards() -> Mapping[str, Any]:
    boards = {choice.value: find_board(choice.value) for choice in BUILT_IN}
    return {
        "boards": {
            name: {
                "rows": board.rows,
                "runs": [sorted(board.runs(square)) for square in board.squares],
                "patrolled": sorted(board.patrolled),
            }
            for name, board in boards.items()
        }
    }


def _castle(game: AnyGame) -> Mapping[str, Any]:
    plan = castle.CASTLE
    return {
        "equipment": begin(game, ["security", None], {}).state.supply,
        "printed": [(card.tunnel, card.item, _PRODUCTS.index(card.component), card.rolls) for card in CARDS],
        "terrain": [spot.terrain.value for spot in plan.spots],
        "links": [sorted(links) for links in plan.links],
        "areas": [(area.spaces, _PRODUCTS.index(area.makes)) for area in plan.areas],
        "crossings": [(one.inside, one.outside, one.obstacle.value) for one in plan.crossings],
        "tunnels": [(one.entrance, one.spaces, one.exit) for one in plan.tunnels],
        "stops": (sorted(castle.POW_STOPS), sorted(castle.GUARD_STOPS)),
        "posts": (castle.INNER_POSTS, castle.OUTER_POSTS),
        "shelter": sorted(castle.SHELTER),
        "beside the car": sorted(castle.BESIDE_CAR),
        "ranks": castle.RANKS,
        "by solitary": (castle.BY_INNER_SOLITARY, castle.BY_OUTER_SOLITARY),
    }
