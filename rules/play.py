"""Starting a game, and building and judging moves: the same for every game and both dealers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from rules.game import Action, Claim, Decide, Game, Move, Outcome, Resign, S, Seat, View
from rules.phrases import Message, Phrase, Refusal
from rules.setup import BadSetup, Setup, check_options, check_role


class BadMove(Phrase):
    NOT_YOUR_TURN = "It is not your turn."
    UNFINISHED = "The move is not finished."
    ALREADY_FINISHED = "The move is already finished."
    RESIGN_LATER = "This answer must be given before you can resign."
    FALSE_CLAIM = "Your cards do not allow that."


def begin(game: Game[S], roles: Sequence[str | None], options: Mapping[str, str]) -> Outcome[S]:
    """Check a set-up, with one entry in `roles` for each seat, and start the game."""
    if len(roles) not in game.seats:
        low, high = game.seats[0], game.seats[-1]
        raise Refusal(BadSetup.SEAT_COUNT(game=game.title, low=low, high=high, count=len(roles)))
    chosen = tuple(check_role(game.roles, role) for role in roles)
    values = check_options(game.later_options, {}) | check_options(game.options, options)
    return game.start(Setup(chosen, values))


def _act(game: Game[S], state: S, seat: Seat, action: Action) -> Outcome[S]:
    waiting = game.waiting(state)
    if not isinstance(waiting, Decide) or seat not in waiting.seats:
        raise Refusal(BadMove.NOT_YOUR_TURN())
    if waiting.automatic and isinstance(action, Resign):
        raise Refusal(BadMove.RESIGN_LATER())
    return game.act(state, seat, action)


def forced_move(game: Game[S], view: View[S]) -> Move | None:
    """What a seat's machine answers unasked, or None if the decision is the player's."""
    waiting = game.waiting(view.state)
    return tuple(game.actions(view)) if isinstance(waiting, Decide) and waiting.automatic else None


def check_claims(outcome: Outcome[S], view: View[S]) -> None:
    """Refuse a move that says something false about the mover's own cards."""
    if not all(claim.holds(view.faces) for claim in outcome.claims):
        raise Refusal(BadMove.FALSE_CLAIM())


def judge(game: Game[S], state: S, seat: Seat, move: Move) -> Outcome[S]:
    """Apply a whole move on public facts alone. Its claims are still to be proved."""
    events: list[Message] = []
    claims: list[Claim] = []
    finished = False
    for action in move:
        if finished:
            raise Refusal(BadMove.ALREADY_FINISHED())
        outcome = _act(game, state, seat, action)
        state, finished = outcome.state, outcome.ends_move
        events += outcome.events
        claims += outcome.claims
    if not finished:
        raise Refusal(BadMove.UNFINISHED())
    return Outcome(state, tuple(events), tuple(claims))


def public_part(game: Game[S], state: S, seat: Seat, move: Move) -> Move:
    """The start of a move that anyone may watch: up to an action that is illegal, names a card or ends it."""
    for count, action in enumerate(move):
        try:
            outcome = _act(game, state, seat, action)
        except Refusal:
            return move[:count]
        if outcome.claims or outcome.ends_move:
            return move[:count]
        state = outcome.state
    return move


def resolve(game: Game[S], state: S, moves: Mapping[Seat, Move]) -> Outcome[S]:
    """Apply the judged moves of all deciding seats, in seat order."""
    events: list[Message] = []
    for seat in sorted(moves):
        outcome = judge(game, state, seat, moves[seat])
        state = outcome.state
        events += outcome.events
    return Outcome(state, tuple(events))


@dataclass(frozen=True, slots=True)
class Draft(Generic[S]):
    """A move in the making. Nothing counts until it is played, so any of it can be undone."""

    game: Game[S]
    view: View[S]
    move: Move = ()
    events: tuple[Message, ...] = ()
    complete: bool = False
    previous: "Draft[S] | None" = None

    def actions(self) -> Sequence[Action]:
        return () if self.complete else self.game.actions(self.view)

    def push(self, action: Action) -> "Draft[S]":
        """The draft with one more action, or a refusal that says why not."""
        if self.complete:
            raise Refusal(BadMove.ALREADY_FINISHED())
        outcome = _act(self.game, self.view.state, self.view.seat, action)
        check_claims(outcome, self.view)
        view = replace(self.view, state=outcome.state)
        events = self.events + outcome.events
        return Draft(self.game, view, (*self.move, action), events, outcome.ends_move, self)

    def undo(self) -> "Draft[S]":
        return self.previous or self
