"""The public facts beside the map: the round, and what every seat holds."""

from collections import Counter
from collections.abc import Iterator

from present.colditz.emblems import Emblem, emblem_of
from present.colditz.places import item_name
from present.screen import Tone
from present.words import say, tr
from rules.colditz.cards import CARDS
from rules.colditz.gear import Item
from rules.colditz.state import Off, Phase, State
from rules.game import Seat

__all__ = ["counts", "headings", "piles", "round_text", "round_tone", "summary"]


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


def summary(state: State, seat: Seat, name: str) -> str:
    columns = zip(headings(), counts(state, seat), strict=True)
    facts = [f"{title} {count}" for (_, title), count in columns if count is not None]
    facts += [say(CARDS[part].name) for part in state.players[seat].parts]
    if shot := state.count(seat, Off.SHOT):
        facts.append(tr("POWs shot {count}").format(count=shot))
    return f"{name}: {', '.join(facts)}"


def piles(state: State) -> str:
    discards = Counter(
        say(CARDS[card].name) for stock in state.stocks if stock.slots for card in stock.discards
    )
    listed = ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in sorted(discards.items()))
    return tr("The equipment that is left to be made. Discarded cards: {cards}").format(cards=listed or "–")
