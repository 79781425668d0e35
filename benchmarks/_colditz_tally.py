"""What happened in some games of Colditz, counted from their events."""

from collections import Counter
from collections.abc import Iterable, Sequence

from benchmarks._stats import share
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.events import Moved
from rules.colditz.state import State
from rules.colditz.story import Told
from rules.phrases import Message, Phrase, Who
from rules.plain_dealer import PlainDealer

__all__ = ["Tally"]

_DEEDS = (Told.MARCHED, Told.POSTED, Told.TO_OFFICE, Told.PLAYED, Told.SEARCHED)
_CROWD = 5


class Tally:
    def __init__(self, dealers: Iterable[PlainDealer[State]]) -> None:
        self.won: list[bool] = []
        """For each game, whether an Escape Officer won it."""
        self.told = Counter[Phrase]()
        self.ways, self.targets, self.made, self.cards = (Counter[object]() for _ in range(4))
        self.openings: set[frozenset[object]] = set()
        self.idle_turns = 0
        """Those in which the Security Officer moved no Guard, played no card and ordered no search."""
        self.longest_crowd = 0
        """The most rounds in a row that began with five POWs or more in one tunnel."""
        for dealer in dealers:
            state, events = dealer.state, dealer.events
            self.won.append(state.players[state.security].place != 1)
            self.told.update(event.code for event in events)
            self._count(events)
            self.openings.add(_opening(events))
            self.idle_turns += _idle_turns(events, Who(state.security))
            self.longest_crowd = max(self.longest_crowd, _longest_crowd(events))

    def _count(self, events: Sequence[Message]) -> None:
        for event in events:
            if event.code is Told.ESCAPED:
                self.ways[event.values["way"]] += 1
                assert isinstance(event.detail, Moved)
                if target := CASTLE.targets.get(event.detail.places[0]):
                    self.targets[target] += 1
            elif event.code is Told.MADE:
                self.made[event.values["item"]] += 1
            elif event.code in (Told.PLAYED, Told.CANCELLED):
                self.cards[event.values["card"]] += 1

    @property
    def wins(self) -> str:
        return share(sum(self.won), len(self.won))

    def each(self, code: Told) -> float:
        """How often something is told in a game."""
        return self.told[code] / len(self.won)

    def commonest(self, counts: Counter[object]) -> str:
        """The commonest way out or target, with its share of all escapes."""
        [(first, count)] = counts.most_common(1)
        assert isinstance(first, Phrase)
        return f"{first.name.lower()} {share(count, self.ways.total())} of {self.ways.total()}"


def _opening(events: Sequence[Message]) -> frozenset[object]:
    first_round = next(index for index, event in enumerate(events) if event.code is Told.ROUND)
    return frozenset(event.values["space"] for event in events[:first_round] if event.code is Told.POSTED)


def _idle_turns(events: Sequence[Message], security: Who) -> int:
    idle, is_idle = 0, False
    for event in events:
        if event.code is Told.TURN:
            idle, is_idle = idle + is_idle, event.values["seat"] == security
        elif event.code in _DEEDS:
            is_idle = False
    return idle + is_idle


def _longest_crowd(events: Sequence[Message]) -> int:
    tunnels: dict[int, int | None] = {}
    longest = rounds = 0
    for event in events:
        if isinstance(moved := event.detail, Moved) and not moved.is_guard:
            tunnels[moved.number] = SPOTS[moved.places[-1]].tunnel if moved.places[-1] >= 0 else None
        elif event.code is Told.ROUND:
            crews = Counter(tunnel for tunnel in tunnels.values() if tunnel is not None)
            rounds = rounds + 1 if max(crews.values(), default=0) >= _CROWD else 0
            longest = max(longest, rounds)
    return longest
