"""The round, the roll and the holdings, as facts and panels for a hand-held screen."""

from collections.abc import Iterator

from present.colditz import holdings
from present.colditz.emblems import Emblem, card_emblem
from present.colditz.pawns import Pawn
from present.colditz.ways import remark_on, ways_out
from present.picture import Fact, Panel
from present.scene import Scene
from present.screen import Tone
from present.words import say, tr
from rules.colditz.cards import CARDS
from rules.colditz.state import ESCAPES_TO_WIN, Off, State
from rules.game import Seat

__all__ = ["facts", "panels"]


def _art(emblem: Emblem) -> str:
    return f"colditz/{emblem}"


def facts(scene: Scene[State], mp: int | None) -> Iterator[Fact]:
    """The viewer's own equipment is always in sight. `mp` is None until the dice have settled."""
    state, seat = scene.state, scene.seat
    tone = holdings.round_tone(state.round, scene.frames[0].state.round)
    yield Fact(holdings.round_text(state.round), tone=tone)
    if mp is not None:
        yield Fact(tr("MP left"), str(mp), _art(Emblem.BOOT), Tone.NOTE)
    if seat is not None and state.players[seat].pows:
        player = state.players[seat]
        for (emblem, title), count in zip(holdings.headings(), (*player.gear, int(player.kit)), strict=False):
            if count:
                yield Fact(title, str(count), _art(emblem))
        yield Fact(
            tr("POWs escaped"), f"{state.count(seat, Off.ESCAPED)}/{ESCAPES_TO_WIN}", _art(Emblem.FLAG)
        )


def panels(scene: Scene[State], picked: Pawn | None) -> Iterator[Panel]:
    state = scene.state
    for seat, name in enumerate(scene.names):
        yield Panel(name, tuple(_held(state, seat)), scene.badge(seat))
    if picked and not picked.is_guard:
        yield Panel(tr("Ways out"), tuple(_ways(state, picked)), scene.badge(picked.seat(state)))
    supply = zip(holdings.headings(), state.supply, strict=False)
    left = (Fact(title, str(count), _art(emblem)) for (emblem, title), count in supply)
    yield Panel(tr("Piles"), (*left, Fact(holdings.piles(state), tone=Tone.QUIET)))


def _ways(state: State, pow: Pawn) -> Iterator[Fact]:
    ways = ways_out(state, pow)
    if remark := remark_on(ways, state, pow.seat(state)):
        yield Fact(remark, tone=Tone.QUIET)
    for way in ways:
        tone = Tone.GOOD if way.is_ready else Tone.PLAIN
        yield Fact(f"{way.target} · {way.need}", way.distance, _art(Emblem.FLAG), tone)


def _held(state: State, seat: Seat) -> Iterator[Fact]:
    for (emblem, title), count in zip(holdings.headings(), holdings.counts(state, seat), strict=True):
        if count or emblem is Emblem.CARDS:
            yield Fact(title, str(count), _art(emblem))
    for part in state.players[seat].parts:
        yield Fact(say(CARDS[part].name), art=_art(card_emblem(part)), tone=Tone.GOOD)
    if shot := state.count(seat, Off.SHOT):
        yield Fact(tr("POWs shot {count}").format(count=shot), art=_art(Emblem.SIGHTS), tone=Tone.BAD)
