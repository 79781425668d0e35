"""Honest games: one for each set-up and each way of losing a machine, and more until nothing is missing."""

from collections.abc import Iterator, Mapping
from itertools import count
from random import Random

from bots.bot import Bot, Level
from p2p.record import Record
from p2p.updates import Table
from rules.game import AnyGame
from scripts.pin.coverage import held_by
from scripts.pin.party import Party, Plan
from scripts.pin.players import bots, curious, generous, resigning

__all__ = ["SHORT", "features_of", "searched", "staged"]

SHORT: Mapping[str, Mapping[str, str]] = {
    "brothers": {"bars": "7"},
    "left-behind": {"rounds": "1"},
    "colditz": {"rounds": "4"},
}
"""For each game, options that end it soon."""
_CRAMPED = "12#..X\n3.#...\n.#....\n..P..."
_WALLED_IN = "P.#.X\n..#..\n#1...\n.2.3."
_MOST_TRIES = 400

_SETUPS = (
    Plan("brothers-usual", "brothers", (0, 1)),
    Plan("brothers-one-bar", "brothers", (0, 1, 2, 3, 4, 5), {"bars": "1"}),
    Plan("brothers-until-first", "brothers", (0, 0, 1, 1), {"bars": "4", "until": "first"}, timer=3600),
    Plan("brothers-alone", "brothers", (0,) * 5, spectators=False),
    Plan("left-behind-usual", "left-behind", (0, 1)),
    Plan("left-behind-laundry", "left-behind", (0, 1, 1), {"board": "laundry"}, {0: "prisoner", 1: "guards"}),
    Plan("left-behind-fortress", "left-behind", (0,) * 4, {"board": "fortress", "rounds": "1"}),
    Plan("left-behind-own-board", "left-behind", (0, 1, 2), {"board": _CRAMPED, "swap": "yes"}),
    Plan("colditz-one-round", "colditz", (0, 1, 2, 3, 4, 5), {"rounds": "1"}),
    Plan("colditz-usual", "colditz", (0, 0, 0), roles={0: "security", 1: "escape"}),
)
_ENDLESS = (
    Plan("brothers-resigned", "brothers", (0, 1, 2, 2), {"bars": "200"}),
    Plan("left-behind-resigned", "left-behind", (0, 1, 2, 3), {"rounds": "999", "swap": "yes"}),
    Plan("colditz-resigned", "colditz", (0, 0, 1, 1, 1), {"rounds": "200"}, {4: "security"}),
)


def staged(game: AnyGame) -> Iterator[Party]:
    code, casual = game.code, bots(game, [Level.CASUAL])
    yield from (Party(plan, casual).run() for plan in _SETUPS if plan.game == code)
    yield from (Party(plan, resigning(casual, 12)).run() for plan in _ENDLESS if plan.game == code)
    if code == "brothers":
        yield Party(Plan("brothers-freed-together", code, (0,) * 6, {"bars": "1"}), generous).run()

    def party(scene: str, machines: int = 3) -> Party:
        return Party(Plan(f"{code}-{scene}", code, range(machines), SHORT[code]), casual)

    yield party("voted-out").lose(2, step=12).vote_out(2)
    yield party("dropped-in-the-deal").lose(0, step=2).vote_out(0)
    yield party("left").leave(1, step=10)
    yield party("withdrawn-vote").lose(2, step=9).vote_out(2, voters=[0]).bring_back(2)
    yield party("unfinished", machines=2).lose(1, step=12)


def searched(game: AnyGame, required: set[str], held: set[str]) -> Iterator[tuple[str, Record]]:
    """Few games that hold what is still missing, and as many kinds of event as turned up on the way."""
    found: list[tuple[set[str], Record]] = []
    for number in count():
        missing = required.difference(held, *(features for features, _ in found))
        if number >= 40 and not missing:
            break
        if number == _MOST_TRIES:
            raise RuntimeError(f"No game of {game.code} had: {', '.join(sorted(missing))}")
        party = Party(*_attempt(game, number, missing)).run()
        found.append((features_of(party.cores[0].story.table()), party.record()))
    for number in count(1):
        features, record = max(found, key=lambda one: len(one[0] - held) / len(one[1].steps))
        if features <= held:
            return
        held = held | features
        yield f"{game.code}-rare-{number}", record


def features_of(table: Table) -> set[str]:
    return held_by(table) | {f"event {event.code.name}" for frame in table.frames for event in frame.events}


def _attempt(game: AnyGame, number: int, missing: set[str]) -> tuple[Plan, Bot]:
    """One machine hosts all seats, which makes the smallest record."""
    chance = Random(number)
    options = {
        "brothers": {"bars": str(chance.randint(2, 6))},
        "left-behind": {
            "board": chance.choice(("yard", "laundry", _CRAMPED, _WALLED_IN)),
            "rounds": "2",
            "swap": chance.choice(("no", "yes")),
        },
        "colditz": {"do-or-die": chance.choice(("no", "no", "yes"))},
    }[game.code]
    roles = {0: game.roles[0].code} if game.roles else {}
    plan = Plan(f"{game.code} {number}", game.code, (0,) * chance.choice(game.seats), options, roles)
    return plan, curious(game, bots(game, chance.choices(list(Level), k=2)), missing)
