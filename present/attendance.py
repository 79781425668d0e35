"""What a viewer sees and may do about people who come and go: clocks, nudges, pauses, stand-ins and loans."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from p2p.intents import (
    AnswerRequest,
    CallForStandIn,
    GiveBack,
    GiveUp,
    Nudge,
    Pause,
    StandIn,
    TakeSeat,
    WishForTimer,
)
from p2p.updates import Nudged, Table, Verdict
from present.screen import Banner, Clock, Offer, Tone
from present.words import isolated, name_list, tr, tr_count
from rules.game import Seat

__all__ = ["Dismiss", "banners", "clock", "menu", "nudge_words", "reminders"]

_TIMERS = (30, 60, 120, 0)
_SECONDS_BEFORE_A_NUDGE = 15
_SECONDS_BEFORE_A_STAND_IN = 30


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Puts a banner away unanswered."""

    about: object


def _is_on(table: Table) -> bool:
    return table.verdict is Verdict.UNFINISHED and not table.absence.hopeless


def _name(table: Table, seat: Seat) -> str:
    return isolated(table.names[seat])


def _playing(table: Table) -> list[Seat]:
    """The seats of this viewer's people that have no place yet."""
    places = table.charter.game.places(table.frames[-1].state)
    return [seat for seat in table.mine if places[seat] is None and seat not in table.resigning]


def _has_company(table: Table) -> bool:
    return table.bots.count(None) > 1


def _awaited_people(table: Table) -> list[Seat]:
    return [seat for seat in table.awaited if table.bots[seat] is None and seat not in table.stand_ins]


def clock(table: Table) -> Clock | None:
    """Nobody is hurried who plays alone, unless she has set a timer."""
    if table.awaited_since is None or not _is_on(table) or not _awaited_people(table):
        return None
    deadline = table.deadline or min(table.deadlines.values(), default=None)
    if deadline is None and not _has_company(table):
        return None
    return Clock(table.awaited_since, deadline, table.paused.since if table.paused else None)


def reminders(table: Table) -> Iterator[Offer]:
    """For those who wait, once a turn has gone on for a while."""
    here = (seat for seat in _awaited_people(table) if table.hosts[seat] not in table.absence.away)
    seat = next((seat for seat in here if seat not in table.mine), None)
    if seat is None or table.awaited_since is None or table.paused or table.to_move or not table.mine:
        return
    if table.charter.protocol == 1:
        return
    name, since = _name(table, seat), table.awaited_since
    yield Offer(Nudge(seat), tr("Nudge {name}").format(name=name), after=since + _SECONDS_BEFORE_A_NUDGE)
    if seat not in table.stand_in_calls:
        question = tr(
            "Unless {name} objects, a bot plays that seat and keeps its secret until they are back."
        )
        yield Offer(
            CallForStandIn(seat),
            tr("Call for a stand-in"),
            Tone.QUIET,
            question=question.format(name=name),
            after=since + _SECONDS_BEFORE_A_STAND_IN,
        )


def nudge_words(table: Table, nudged: Nudged) -> str:
    text = tr("{by} nudges {name}.")
    if nudged.seat in table.mine:
        text = tr("{name}, the table is waiting for you. {by} sends a nudge.")
    return text.format(name=_name(table, nudged.seat), by=isolated(nudged.by))


def menu(table: Table) -> Iterator[Offer]:
    playing = _playing(table) if _is_on(table) else []
    for seat in playing:
        if seat not in table.stand_ins:
            label = tr("Back soon") if len(table.mine) == 1 else tr("{name} is back soon")
            detail = tr("A bot plays the seat meanwhile, and keeps its secret.")
            yield Offer(StandIn(seat), label.format(name=_name(table, seat)), detail=detail)
    if playing and table.charter.protocol > 1:
        if not table.paused:
            yield Offer(Pause(), tr("Pause the game"), detail=tr("Every clock stops, until anyone goes on."))
        detail = tr("It holds once every machine agrees.") if len(table.charter.peers) > 1 else ""
        for seconds in _TIMERS if not set(table.mine) <= set(table.borrowed) else ():
            if seconds != table.timer:
                yield Offer(WishForTimer(seconds), _timer_name(seconds), detail=detail)
    for seat in table.lent if _is_on(table) and table.mine else ():
        name = _name(table, seat)
        question = tr("{name} will only watch, and the bot plays on.").format(name=name)
        yield Offer(GiveBack(seat), tr("Take back the seat of {name}").format(name=name), question=question)
    for seat in playing:
        name = _name(table, seat)
        if seat in table.borrowed:
            yield Offer(GiveBack(seat), tr("Give the seat back"), detail=tr("Its bot plays on."))
        else:
            question = tr("{name} will be out of this game. You can stay and watch.").format(name=name)
            yield Offer(GiveUp(seat), tr("Resign"), Tone.BAD, question=question)


def _timer_name(seconds: int) -> str:
    text = tr_count("A timer of {count} second a turn", "A timer of {count} seconds a turn", seconds)
    return text.format(count=seconds) if seconds else tr("No turn timer")


def banners(table: Table, viewer: str, dismissed: Collection[object]) -> Iterator[Banner]:
    """A viewer without a name is offered no seat."""
    if not _is_on(table):
        return
    yield from _stand_ins(table)
    for request in table.requests:
        text = tr("{name} would like to take over the seat of {bot}.")
        yield Banner(
            text.format(name=isolated(request.name), bot=_name(table, request.seat)),
            (
                Offer(AnswerRequest(request.seat, lend=False), tr("Not now")),
                Offer(AnswerRequest(request.seat, lend=True), tr("Lend the seat"), Tone.ACT),
            ),
        )
    if table.paused:
        go_on = (Offer(Pause(on=False), tr("Go on"), Tone.ACT),) if table.mine else ()
        yield Banner(tr("{name} has paused the game.").format(name=isolated(table.paused.by)), go_on)
    yield from _timer_wishes(table, dismissed)
    if table.asking:
        text = tr("Asking {name} to lend you the seat of {bot}…")
        seat = table.asking.seat
        withdraw = Offer(GiveBack(seat), tr("Withdraw"))
        yield Banner(text.format(name=_lender(table, seat), bot=_name(table, seat)), (withdraw,))
    elif viewer and table.borrowable and not _playing(table) and table.borrowable not in dismissed:
        yield _free_seats(table, viewer)


def _stand_ins(table: Table) -> Iterator[Banner]:
    for seat in _playing(table):
        name = _name(table, seat)
        if call := table.stand_in_calls.get(seat):
            text = tr("{by} has called for a stand-in. {name}, are you there?")
            here = Offer(StandIn(seat, on=False), tr("I am here"), Tone.ACT)
            yield Banner(text.format(by=isolated(call.by), name=name), (here,), Tone.ACT)
        elif seat in table.stand_ins:
            back = Offer(StandIn(seat, on=False), tr("I am back"), Tone.ACT)
            yield Banner(tr("A stand-in is playing for {name}.").format(name=name), (back,))


def _timer_wishes(table: Table, dismissed: Collection[object]) -> Iterator[Banner]:
    wishes = table.timer_wishes
    if table.me is None or not wishes or not table.mine:
        return
    seconds = wishes.get(table.me, next(iter(wishes.values())))
    wishers = tuple(peer for peer, wish in sorted(wishes.items()) if wish == seconds)
    names, timer = name_list(map(table.charter.peer_name, wishers)), _timer_name(seconds)
    text = tr("{timer}? In favour so far: {names}.").format(timer=timer, names=names)
    if table.me in wishers:
        yield Banner(text, (Offer(WishForTimer(table.timer), tr("Withdraw")),))
    elif (seconds, wishers) not in dismissed:
        refuse = Offer(Dismiss((seconds, wishers)), tr("Not now"))
        yield Banner(text, (refuse, Offer(WishForTimer(seconds), tr("Agree"), Tone.ACT)))


def _lender(table: Table, seat: Seat) -> str:
    return isolated(table.charter.peer_name(table.hosts[seat]))


def _free_seats(table: Table, viewer: str) -> Banner:
    def offer(seat: Seat) -> Offer:
        question = tr(
            "You play on from where the bot is. The seat’s cards are kept on the machine of {name}, and the "
            "record says who played it."
        )
        label = tr("Play as {bot}").format(bot=_name(table, seat))
        return Offer(
            TakeSeat(seat, viewer), label, Tone.ACT, question=question.format(name=_lender(table, seat))
        )

    watch = Offer(Dismiss(table.borrowable), tr("Just watch"))
    return Banner(tr("You can take over a bot’s seat."), (watch, *map(offer, table.borrowable)))
