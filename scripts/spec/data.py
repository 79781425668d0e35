"""What is fixed about each game: its rules digests, how its actions are spelled, its boards and cards."""

import json
from typing import Any

from p2p import wire
from p2p.core.tasks.moves import read_move
from p2p.versions import rules_digest
from rules.colditz import castle
from rules.colditz.facts import facts
from rules.colditz.plan import Zone
from rules.colditz.solitary import STEPS_HOME
from rules.game import AnyGame
from rules.left_behind.board_file import BUILT_IN, canonical_text, find_board
from rules.phrases import Refusal, word
from rules.registry import find_game

__all__ = ["data"]

# Whether each has the shape of an action is for the code to say.
_SPELLINGS = {
    "brothers": """["remove",5], ["shift",0,1], ["breakout",[2,3]], ["reveal",[4]], ["stay"],
        ["stay",0], ["reveal",4], ["remove",true]""",
    "left-behind": """["go",80], ["go",-1], ["escape"], ["call"], ["go"], ["go",null], ["Go",1], ["stay"]""",
    "colditz": """["rolldice"], ["stand"], ["endturn"], ["play",3,33], ["play",3,20,1,12],
        ["play",50,58,null,null,null,2,3], ["discard",3,8], ["walk",0,[300,301]], ["free",1], ["surrender",1],
        ["make",0,[1,2]], ["makekit",[]], ["offer",2,[0,0],[3]], ["doordie",63,67,0], ["post",107],
        ["march",0,[107,108]], ["march",0,[112,59],[4,4]], ["recall",15], ["search"], ["accept"], ["decline"],
        ["interrupt",3,44], ["allow"], ["forfeit",2], ["report",0], ["defy"],
        ["forfeit",4], ["forfeit",true], ["make",0,[1,2,3]], ["play",3,33,null,null,null,null,4], ["play",3],
        ["play",3,33,null,null,null,null,null,null], ["march",0,[107,108],null], ["allow",0]""",
}
_BOARDS = (
    "P.1\n..2\nX.3",
    "P.#.X\n..#..\n#1...\n.2.3.",
    "PB#.X\n#BB#.\n123##",
    "P#..X\n#B...\n123..",
    "P#..X\n#....\n123..",
    "P...X\n...1.\n23...",
    "P...X\n.....\n123..\n",
    "p...x\n.....\n123..",
    "P...X#\n.....#\n123..#",
    "P...X\n123..",
    "P...X\n.....\n122..",
)


def data(code: str) -> dict[str, object]:
    game = find_game(code)
    versions = [find_game(code, version) for version in range(1, game.version + 1)]
    common: dict[str, object] = {
        "digests": {version.version: rules_digest(version) for version in versions},
        "encodings": [_encoding(game, one) for one in json.loads(f'[["resign"], {_SPELLINGS[code]}]')],
    }
    if code == "colditz":
        return common | _colditz(game)
    return common | _left_behind() if code == "left-behind" else common


def _encoding(game: AnyGame, action: object) -> dict[str, object]:
    move = wire.encode([action])
    try:
        read_move(game, move)
    except wire.Malformed:
        return {"action": action, "hex": move, "malformed": True}
    return {"action": action, "hex": move}


def _left_behind() -> dict[str, object]:
    return {
        "boards": {choice.value: find_board(choice.value).rows for choice in BUILT_IN},
        "custom": [{"board": text, "valid": _is_canonical(text)} for text in _BOARDS],
    }


def _is_canonical(text: str) -> bool:
    try:
        return canonical_text(text.encode()) == text
    except Refusal:
        return False


def _colditz(game: AnyGame) -> dict[str, object]:
    first: Any = facts(1)
    second: Any = facts(2)
    spaces, links, makes, crossings, landmarks = first[2]
    zones = [spot.zone for spot in castle.SPOTS]
    return {
        "numbers": {1: first[0], 2: second[0]},
        "added": second[3],
        "cards": first[1],
        "names": [word(face.name) for face in game.cards],
        "spaces": spaces,
        "links": links,
        "makes": makes,
        "crossings": crossings,
        "landmarks": landmarks,
        "zones": [zone.name.lower() for zone in zones],
        "home": [STEPS_HOME[space] if zone is Zone.OUTER else None for space, zone in enumerate(zones)],
        "tunnels": [(tunnel.entrance, tunnel.exit) for tunnel in castle.CASTLE.tunnels],
        "ranks": castle.RANKS,
        "inner_release": castle.BY_INNER_SOLITARY,
        "outer_release": castle.BY_OUTER_SOLITARY,
        "beside_car": sorted(castle.BESIDE_CAR),
    }
