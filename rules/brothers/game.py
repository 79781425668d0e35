"""Convict Brothers behind the game interface: the set-up, and which rule answers what."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.brothers import turn
from rules.brothers.places import give_up
from rules.brothers.state import CAP, DIE, WINDOWS, BreakOut, Phase, Remove, Reveal, Shift, State, Stay
from rules.brothers.words import CONVICTS, Label, Refused, Told
from rules.game import (
    Action,
    Deal,
    Decide,
    Face,
    Fact,
    Game,
    Outcome,
    Over,
    Pile,
    Resign,
    Roll,
    Seat,
    Shuffle,
    Slot,
    View,
    Waiting,
)
from rules.phrases import Refusal, Who
from rules.setup import Choice, Option, Setup


class Brothers(Game[State]):
    code = "brothers"
    version = 1
    title = Label.TITLE
    seats = range(2, 7)
    action_types = (Remove, Shift, BreakOut, Reveal, Stay)
    options = (
        Option("bars", Label.BARS, "10", range(1, 201)),
        Option(
            "until",
            Label.UNTIL,
            "last",
            (Choice("last", Label.UNTIL_LAST), Choice("first", Label.UNTIL_FIRST)),
        ),
    )
    cards = tuple(Face("convicts", convict) for convict in CONVICTS)

    def facts(self) -> Sequence[Fact]:
        return tuple(WINDOWS), tuple(DIE), CAP

    def start(self, setup: Setup) -> Outcome[State]:
        each = 2 if setup.seats == 2 else 1
        no_bars = ((0,) * len(WINDOWS),) * setup.seats
        return Outcome(
            State(
                Phase.SHUFFLE,
                bars=(int(setup.options["bars"]),) * len(WINDOWS),
                hands=tuple(tuple(range(seat * each, (seat + 1) * each)) for seat in range(setup.seats)),
                places=(None,) * setup.seats,
                until_first=setup.options["until"] == "first",
                taken=no_bars,
                added=no_bars,
            )
        )

    def waiting(self, state: State) -> Waiting:
        match state.phase:
            case Phase.SHUFFLE:
                return Shuffle((Pile(tuple(WINDOWS), tuple(WINDOWS)),))
            case Phase.DEAL:
                return Deal(tuple((slot, seat) for seat in state.playing for slot in state.hands[seat]))
            case Phase.LOT:
                return Roll((range(len(state.playing)),), lot=True)
            case Phase.ROLL:
                return Roll((DIE,))
            case Phase.MOVE:
                return Decide((state.turn,))
            case Phase.ANSWER:
                return Decide(state.answering, automatic=True)
            case Phase.OVER:
                return Over()

    def actions(self, view: View[State]) -> Sequence[Action]:
        state = view.state
        mine = tuple(view.faces[slot] for slot in state.hands[view.seat])
        my_bars = sum(state.bars[window] for window in mine)
        if state.phase is Phase.ANSWER:
            return [Stay() if my_bars else Reveal(mine)]
        if state.spent:
            return [Shift(a, b) for a in state.barred for b in state.open_windows if a != b]
        removals: list[Action] = [Remove(window) for window in state.barred]
        return [BreakOut(mine), *removals] if my_bars <= state.number else removals

    def act(self, state: State, seat: Seat, action: Action) -> Outcome[State]:
        if state.phase is Phase.ANSWER:
            match action:
                case Reveal(convicts):
                    return turn.reveal(state, seat, convicts)
                case Stay():
                    return turn.stay(state, seat)
            raise Refusal(Refused.ANSWER_FIRST())
        match action:
            case Remove(window):
                return turn.remove(state, window)
            case Shift(source, target):
                return turn.shift(state, source, target)
            case BreakOut(convicts):
                return turn.break_out(state, convicts)
            case Resign() if state.spent:
                # Half a turn could leave a window empty with nobody asked about it.
                raise Refusal(Refused.RESIGN_FIRST())
            case Resign():
                return give_up(state, seat, Told.RESIGNED(seat=Who(seat)))
        raise Refusal(Refused.NOTHING_TO_ANSWER())

    def rolled(self, state: State, values: tuple[int, ...]) -> Outcome[State]:
        if state.phase is Phase.LOT:
            starter = state.playing[values[0]]
            return Outcome(replace(state, phase=Phase.ROLL, turn=starter), (Told.STARTS(seat=Who(starter)),))
        return turn.roll(state, values[0])

    def dealt(self, state: State) -> Outcome[State]:
        if state.phase is Phase.SHUFFLE:
            return Outcome(replace(state, phase=Phase.DEAL))
        return Outcome(replace(state, phase=Phase.LOT), (Told.DEALT(),))

    def abandon(self, state: State, seat: Seat) -> Outcome[State]:
        hands = state.hands
        if self.deals_again(state):
            hands = (*hands[:seat], (), *hands[seat + 1 :])
        answering = tuple(other for other in state.answering if other != seat)
        state = replace(state, hands=hands, answering=answering)
        return give_up(state, seat, Told.ABANDONED(seat=Who(seat)))

    def places(self, state: State) -> tuple[int | None, ...]:
        return state.places

    def hand(self, state: State, seat: Seat) -> tuple[Slot, ...]:
        return state.hands[seat]

    def deals_again(self, state: State) -> bool:
        return state.phase in (Phase.SHUFFLE, Phase.DEAL)
