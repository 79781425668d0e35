"""What is checked: each case's model, bounds and rules, and whether a violation is expected."""

from dataclasses import dataclass
from enum import IntFlag, auto

__all__ = ["SUITES", "Case"]


class Rule(IntFlag):
    """In the order of rules.pml, which explains them."""

    LATE_VOTE = auto()
    TWO_PROPOSALS = auto()
    LEAVER_SIGNS = auto()
    FAREWELL_RANK = auto()
    COUNTERSIGN = auto()
    NOTICE_HEAD = auto()
    NOTICE_BESIDE = auto()
    SHRINK = auto()
    AWAIT_SEALS = auto()
    CLOSE = auto()
    SETTLE = auto()
    KEEP_BEST = auto()


class Promise(IntFlag):
    """In the order of table.pml, which explains them."""

    ONE_RESULT = auto()
    NO_LATE_VOTE = auto()
    NO_FRAMING = auto()
    PLACES_STAND = auto()
    GOES_ON = auto()
    NO_FORFEIT = auto()


_NO_RULE = Rule(0)
_NEW_IN_2 = ~(Rule.AWAIT_SEALS | Rule.SETTLE | Rule.KEEP_BEST)
_SAFE = Promise.ONE_RESULT | Promise.NO_FRAMING | Promise.PLACES_STAND


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    model: str
    macros: dict[str, int]

    @property
    def should_hold(self) -> bool:
        """Every rule is needed, so a case that does without one must find a violation."""
        return not self.macros["OFF"]


def _records(name: str, machines: int, rounds: int, steps: int, off: Rule = _NO_RULE) -> Case:
    return Case(name, "records", {"MACHINES": machines, "ROUNDS": rounds, "STEPS": steps, "OFF": off})


def _table(
    name: str, check: Promise, machines: int, rounds: int, steps: int, cheat: bool, off: Rule = _NO_RULE
) -> Case:
    bounds = {"MACHINES": machines, "ROUNDS": rounds, "STEPS": steps, "HEADS": steps + 1}
    return Case(name, "table", {**bounds, "CHEAT": cheat << machines - 1, "CHECK": check, "OFF": off})


_FOR_ONE_RESULT = (
    Rule.LATE_VOTE,
    Rule.TWO_PROPOSALS,
    Rule.LEAVER_SIGNS,
    Rule.FAREWELL_RANK,
    Rule.COUNTERSIGN,
    Rule.NOTICE_HEAD,
    Rule.AWAIT_SEALS,
)

SUITES = {
    "small": (
        _table("version 1: a late vote overturns an end", Promise.NO_LATE_VOTE, 3, 1, 3, True, _NEW_IN_2),
        _table("version 1: a notice is moved back", Promise.PLACES_STAND, 2, 1, 2, True, _NEW_IN_2),
        _table("a table of 3 with a cheat", _SAFE, 3, 1, 3, True),
        _records("two records of 3", 3, 2, 3),
    ),
    "needed": (
        *(_records(f"without {rule.name}", 4, 2, 2, rule) for rule in _FOR_ONE_RESULT),
        _table("without NOTICE_BESIDE", Promise.GOES_ON, 4, 1, 2, False, Rule.NOTICE_BESIDE),
        _table("without SHRINK", Promise.GOES_ON, 4, 1, 2, False, Rule.SHRINK),
        _table("without CLOSE", Promise.NO_FORFEIT, 2, 1, 2, True, Rule.CLOSE),
        _table("without SETTLE", Promise.NO_FRAMING, 3, 2, 2, True, Rule.SETTLE),
        _table("without KEEP_BEST", Promise.NO_FRAMING, 3, 2, 2, True, Rule.KEEP_BEST),
    ),
    "records": (
        _records("two records of 3", 3, 3, 4),
        _records("two records of 4", 4, 2, 3),
        _records("two records of 4", 4, 3, 2),
    ),
    "tables": (
        _table("a table of 2 with a cheat", _SAFE | Promise.NO_FORFEIT, 2, 2, 3, True),
        _table("a table of 3 with a cheat", _SAFE, 3, 2, 2, True),
        _table("a table of 4 with a cheat", _SAFE, 4, 1, 2, True),
        _table("an honest table of 3", Promise.ONE_RESULT | Promise.GOES_ON, 3, 2, 2, False),
        _table("an honest table of 4", Promise.ONE_RESULT | Promise.GOES_ON, 4, 1, 2, False),
    ),
}
