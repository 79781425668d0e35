"""The end of Convict Brothers as tiles: who held whom, over each window's bars through the game."""

from collections.abc import Mapping, Sequence

from p2p.updates import Table
from present.brothers import history
from present.brothers.guide import WITHIN_REACH
from present.brothers.moods import Mood
from present.picture import Figure, Ink, Stroke, Tile, seat_ink
from present.screen import Tone
from present.words import isolated, say, tr
from rules.brothers.state import WINDOWS, State
from rules.brothers.words import CONVICTS
from rules.game import Seat

__all__ = ["biggest_bluffer", "unmasking"]

_WIDTH, _HEIGHT = 150, 44


def biggest_bluffer(bluffs: Mapping[Seat, history.Bluff], names: Sequence[str]) -> str:
    best = max(bluffs.items(), key=lambda entry: (entry[1].share, entry[1].feints), default=None)
    if not best or not best[1].feints:
        return tr("Nobody was seen to bluff: not one bar was taken for a stranger.")
    text = tr("Biggest bluffer: {name}, who took {feints} of {handled} bars from other men’s windows.")
    return text.format(name=names[best[0]], feints=best[1].feints, handled=best[1].handled)


def unmasking(table: Table) -> list[Tile]:
    frames, names = table.frames, tuple(map(isolated, table.names))
    state: State = frames[-1].state
    holders = history.holders(state, table.opened) | history.revealed(frames, len(frames))
    bluffs = history.bluffs(state, holders, frames[history.first_played(frames)].state)
    counts = history.bar_counts(frames)
    unheld = tr("Nobody’s") if len(holders) == sum(map(len, state.hands)) else tr("Not opened")

    def tile(window: int) -> Tile:
        art = (Mood.THRILLED if window in state.closed else Mood.GLUM).art(window)
        convict = say(CONVICTS[window])
        if (seat := holders.get(window)) is None:
            return Tile(unheld, (convict,), art, tone=Tone.QUIET, figure=_chart(counts, window, Tone.QUIET))
        share = tr("{percent}% bluff").format(percent=round(100 * bluffs[seat].share))
        badge, tone = table.charter.badges[seat], Tone.NOTE if state.places[seat] == 1 else Tone.PLAIN
        return Tile(names[seat], (convict, share), art, badge, tone, _chart(counts, window, seat_ink(badge)))

    legend = tr("Each line shows that window’s bars through the game. The dashed one marks {count}.")
    return [*map(tile, WINDOWS), Tile(biggest_bluffer(bluffs, names), (legend.format(count=WITHIN_REACH),))]


def _chart(counts: Sequence[tuple[int, ...]], window: int, ink: Ink) -> Figure:
    most = max(WITHIN_REACH + 1, *map(max, counts))

    def line(levels: Sequence[int]) -> tuple[tuple[float, float], ...]:
        step = _WIDTH / max(1, len(levels) - 1)
        return tuple((turn * step, 2 + (_HEIGHT - 4) * (1 - bars / most)) for turn, bars in enumerate(levels))

    shapes = (
        Stroke(line((0, 0)), "#33476b", 1),
        Stroke(line((WITHIN_REACH, WITHIN_REACH)), "#ff7b8299", 1, dashed=True),
        Stroke(line([bars[window] for bars in counts]), ink, 2),
    )
    return Figure((_WIDTH, _HEIGHT), shapes)
