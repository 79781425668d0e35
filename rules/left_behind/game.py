"""No Man Left Behind behind the game interface: the set-up, and which rule answers what."""

from collections.abc import Sequence

from rules.game import Action, Decide, Fact, Game, Outcome, Over, Resign, Roll, Seat, View, Waiting
from rules.left_behind import chase, match
from rules.left_behind.board import DIAGONAL, STRAIGHT
from rules.left_behind.board_file import BUILT_IN, MOST_SQUARES, SIDES, canonical_text, find_board
from rules.left_behind.state import LIGHTS_OUT, Call, Escape, Go, Phase, State
from rules.left_behind.words import Label, Refused, Told
from rules.phrases import Message, Phrase, Refusal, Who
from rules.setup import YES_OR_NO, Option, Role, Setup

PRISONER = Role("prisoner", Label.PRISONER)
GUARDS = Role("guards", Label.GUARDS)


class LeftBehind(Game[State]):
    code = "left-behind"
    version = 1
    title = Label.TITLE
    seats = range(2, 5)
    action_types = (Go, Escape, Call)
    roles = (PRISONER, GUARDS)
    options = (
        Option("board", Label.BOARD, BUILT_IN[0].value, BUILT_IN, read_file=canonical_text),
        Option("rounds", Label.ROUNDS, "3", range(1, 1000)),
        Option("swap", Label.SWAP, "no", YES_OR_NO),
    )

    def facts(self) -> Sequence[Fact]:
        boards = [find_board(choice.value).rows for choice in BUILT_IN]
        return LIGHTS_OUT, STRAIGHT, DIAGONAL, tuple(SIDES), MOST_SQUARES, boards

    def start(self, setup: Setup) -> Outcome[State]:
        board = find_board(setup.options["board"])
        keenest = next(role for role in (PRISONER.code, None, GUARDS.code) if role in setup.roles)
        state = State(
            Phase.LOT,
            board,
            rounds=int(setup.options["rounds"]),
            swap=setup.options["swap"] == "yes",
            places=(None,) * setup.seats,
            escapes=(0,) * setup.seats,
            failures=(0,) * setup.seats,
            candidates=tuple(seat for seat, role in enumerate(setup.roles) if role == keenest),
            prisoner=board.start,
            guards=board.posts,
        )
        return Outcome(state) if len(state.candidates) > 1 else _first_round(state, state.candidates[0], [])

    def waiting(self, state: State) -> Waiting:
        match state.phase:
            case Phase.LOT:
                return Roll((range(len(state.candidates)),), lot=True)
            case Phase.PRISONER | Phase.GUARDS | Phase.EXIT:
                return Decide((state.turn,))
            case Phase.OVER:
                return Over()

    def actions(self, view: View[State]) -> Sequence[Action]:
        if view.state.phase is Phase.EXIT:
            return [Escape(), Call()]
        return [Go(target) for target in view.state.targets]

    def act(self, state: State, seat: Seat, action: Action) -> Outcome[State]:
        told: list[Message] = []
        at_exit = state.phase is Phase.EXIT
        match action:
            case Resign():
                after = match.resign(state, seat, told)
            case Go(target) if not at_exit:
                after = chase.go(state, target, told)
            case Escape() if at_exit:
                after = chase.escape(state, told)
            case Call() if at_exit:
                after = chase.call(state, told)
            case _:
                raise Refusal(Refused.CHOOSE() if at_exit else Refused.NOT_AT_EXIT())
        after = chase.skip_blocked(after, told)
        # Guards of one seat that follow each other make one move, so that it can be taken back as a whole.
        same_turn = (after.round, after.moves_left) == (state.round, state.moves_left)
        goes_on = same_turn and state.phase is after.phase is Phase.GUARDS and after.turn == seat
        return Outcome(after, tuple(told), ends_move=not goes_on)

    def rolled(self, state: State, values: tuple[int, ...]) -> Outcome[State]:
        seat = state.candidates[values[0]]
        return _first_round(state, seat, [Told.CHOSEN(seat=Who(seat))])

    def abandon(self, state: State, seat: Seat) -> Outcome[State]:
        return Outcome(state, (Told.ABANDONED(seat=Who(seat)),))

    def places(self, state: State) -> tuple[int | None, ...]:
        return state.places

    def role(self, state: State, seat: Seat) -> Phrase | None:
        if state.phase is Phase.LOT:
            return None
        return Label.PRISONER if seat == state.prisoner_seat else Label.GUARDS


def _first_round(state: State, prisoner_seat: Seat, told: list[Message]) -> Outcome[State]:
    state = chase.skip_blocked(match.open_round(state, prisoner_seat, told), told)
    return Outcome(state, tuple(told))
