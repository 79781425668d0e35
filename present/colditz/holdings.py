"""The public facts beside the map: the round, and what every seat holds."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from present.colditz.emblems import Emblem, card_emblem, emblem_of
from present.colditz.places import item_name
from present.screen import Tone
from present.words import say, tr, tr_count
from rules.colditz.cards import CARDS
from rules.colditz.gear import Item
from rules.colditz.state import Off, Phase, State
from rules.game import Seat

__all__ = [
    "Holding",
    "at_a_glance",
    "counts",
    "headings",
    "piles",
    "round_text",
    "round_tone",
    "summary",
    "supply",
]


def round_text(left: int) -> str:
    if left == 1:
        return tr("Last round")
    return tr("Rounds left: {count}").format(count=left)


def round_tone(left: int, total: int) -> Tone:
    return Tone.BAD if left <= min(5, total // 4) else Tone.NOTE


def headings() -> list[tuple[Emblem, str]]:
    return [
        *((emblem_of(item), item_name(item)) for item in Item),
        (Emblem.KIT, tr("Escape Kit")),
        (Emblem.CARDS, tr("Cards in hand")),
        (Emblem.FLAG, tr("POWs escaped")),
    ]


def counts(state: State, seat: Seat) -> Iterator[int | None]:
    """One for each heading. None where it does not apply to that seat."""
    player, escapes = state.players[seat], seat != state.security and state.phase is not Phase.ROLE_LOT
    yield from (count if escapes else None for count in (*player.gear, int(player.kit)))
    yield len(player.hand)
    yield state.count(seat, Off.ESCAPED) if escapes else None


class Holding(NamedTuple):
    emblem: Emblem
    label: str
    number: int = 1
    tone: Tone = Tone.NOTE


def at_a_glance(state: State, seat: Seat) -> Iterator[Holding]:
    """Only what a seat does hold, in a word or two each, and what matters most first."""
    player = state.players[seat]
    if seat == state.security and state.phase is not Phase.ROLE_LOT:
        count = sum(place >= 0 for place in state.guards)
        yield Holding(
            Emblem.SHIELD, tr_count("{count} Guard", "{count} Guards", count).format(count=count), count
        )
    for item in player.gear.kinds:
        count, name = player.gear[item], tr("Cutters") if item is Item.CUTTERS else item_name(item)
        yield Holding(emblem_of(item), name if count == 1 else f"{count}× {name}", count)
    if player.kit:
        yield Holding(Emblem.KIT, tr("Kit"), tone=Tone.GOOD)
    for part in player.parts:
        yield Holding(card_emblem(part), say(CARDS[part].name), tone=Tone.QUIET)
    if shot := state.count(seat, Off.SHOT):
        yield Holding(Emblem.SIGHTS, tr("{count} shot").format(count=shot), shot, Tone.BAD)
    if count := len(player.hand):
        label = tr_count("{count} card", "{count} cards", count).format(count=count)
        yield Holding(Emblem.CARDS, label, count, Tone.QUIET)


def summary(state: State, seat: Seat, name: str) -> str:
    columns = zip(headings(), counts(state, seat), strict=True)
    facts = [f"{title} {count}" for (_, title), count in columns if count is not None]
    facts += [say(CARDS[part].name) for part in state.players[seat].parts]
    if shot := state.count(seat, Off.SHOT):
        facts.append(tr("POWs shot {count}").format(count=shot))
    return f"{name}: {', '.join(facts)}"


def supply(state: State) -> str:
    left = ", ".join(f"{item_name(item)} {state.supply[item]}" for item in Item)
    return tr("Left to be made: {items}").format(items=left)


def piles(state: State) -> str:
    discards = Counter(
        say(CARDS[card].name) for stock in state.stocks if stock.slots for card in stock.discards
    )
    listed = ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in sorted(discards.items()))
    return tr("The equipment that is left to be made. Discarded cards: {cards}").format(cards=listed or "–")
