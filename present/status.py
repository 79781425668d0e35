"""How a table stands, in words: what it waits for, who sits where, and who has won."""

from collections.abc import Collection
from typing import Any

from p2p.updates import Table, Verdict
from present.guide import Guide
from present.screen import Mark, SeatStatus, Tone
from present.words import isolated, level_name, name_list, place_name, say, tr
from rules.game import Deal, Decide, Over, Roll, Seat, Shuffle

__all__ = ["awaited", "headline", "seat_statuses"]


def headline(table: Table) -> str:
    """Who won, or who was caught."""
    charter = table.charter
    if table.cheats:
        names = name_list(dict.fromkeys(charter.peer_name(cheat.peer) for cheat in table.cheats))
        return tr("Caught cheating: {names}").format(names=names)
    places = charter.game.places(table.frames[-1].state)
    winners = [name for name, place in zip(table.names, places, strict=True) if place == 1]
    if len(winners) == 1:
        return tr("{name} wins!").format(name=isolated(winners[0]))
    if not winners:
        return tr("Nobody has won.")
    return tr("A shared win: {names}").format(names=name_list(winners))


def awaited(table: Table, state: Any, active: tuple[Seat, ...]) -> str:
    """The one sentence for a viewer who is not to move."""
    charter, waiting = table.charter, table.charter.game.waiting(state)
    if table.absence.hopeless:
        return tr("The game was called off.")
    if table.verdict is Verdict.UNFINISHED and isinstance(waiting, Over):
        names = name_list(charter.peer_name(peer) for peer in sorted(table.owing))
        return tr("Waiting for {names} to confirm the result.").format(names=names)
    if table.verdict is Verdict.CHEATED or isinstance(waiting, Over):
        return headline(table)
    if missed := table.owing & table.absence.away:
        names = name_list(charter.peer_name(peer) for peer in sorted(missed))
        return tr("The game is waiting for {names} to come back.").format(names=names)
    names = name_list(table.names[seat] for seat in active)
    match waiting:
        case Shuffle():
            return tr("The cards are being shuffled.")
        case Deal():
            return tr("Cards are being dealt.")
        case Roll(lot=True):
            return tr("Lots are being drawn.")
        case Roll() if len(active) == 1:
            return tr("{name} is rolling.").format(name=names)
        case Roll():
            return tr("The dice are rolling.")
        case Decide() if len(active) == 1:
            return tr("It is {name}’s turn.").format(name=names)
        case Decide() if active:
            return tr("Waiting for {names} to answer.").format(names=names)
        case Decide():
            return tr("Every machine is giving its answer.")


def seat_statuses(
    table: Table, guide: Guide[Any], state: Any, active: Collection[Seat], *, live: bool
) -> tuple[SeatStatus, ...]:
    charter = table.charter

    def status(seat: Seat, place: int | None) -> SeatStatus:
        text, tone, mark = _standing(table, seat, place)
        role = charter.game.role(state, seat)
        summary = " · ".join(filter(None, (text, say(role) if role else "")))
        turn = None if seat not in active else Tone.ACT if live and seat in table.mine else Tone.NOTE
        name, note = isolated(table.names[seat]), guide.seat_note(state, seat)
        return SeatStatus(name, charter.badges[seat], summary, tone, note, mark, turn)

    return tuple(status(seat, place) for seat, place in enumerate(charter.game.places(state)))


def _standing(table: Table, seat: Seat, place: int | None) -> tuple[str, Tone, Mark | None]:
    plan = table.charter.seats[seat]
    if any(cheat.peer == plan.peer for cheat in table.cheats):
        return tr("Caught cheating"), Tone.BAD, Mark.CHEAT
    if place is not None:
        return place_name(place), Tone.NOTE, Mark.WINNER if place == 1 else None
    if table.hosts[seat] in table.absence.away:
        return tr("Away"), Tone.BAD, Mark.AWAY
    if seat in table.resigning:
        return tr("Resigning"), Tone.QUIET, Mark.RESIGNING
    if seat in table.stand_ins:
        return tr("A stand-in plays"), Tone.NOTE, Mark.BOT
    if seat in table.stand_in_calls:
        return tr("Called to the table"), Tone.NOTE, Mark.AWAY
    if bot := table.bots[seat]:
        return level_name(bot) if plan.bot else tr("Left, and a bot plays on"), Tone.QUIET, Mark.BOT
    if plan.bot or table.hosts[seat] != plan.peer:
        lender = isolated(table.charter.peer_name(table.hosts[seat]))
        return tr("Seat lent by {name}").format(name=lender), Tone.QUIET, None
    if seat in table.mine:
        return tr("You") if len(table.mine) == 1 else tr("At this machine"), Tone.QUIET, None
    return "", Tone.QUIET, None
