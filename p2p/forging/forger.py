"""Signs a lie, has it verified, and lets nothing but the finding out.

A lie that is signed with the real key is real evidence against an honest player, even one that the verifier
passes: it is a second entry for its step. So it exists only among the local names of `Forger._judged`. It is
verified in memory, and neither it, nor the table that the verifier builds from it, nor an error's text is
returned. import-linter keeps files, sockets and logging out of this package.
"""

from collections.abc import Callable, Iterable, Iterator
from traceback import format_tb

from msgspec.structs import replace

from crypto.signing import Identity
from p2p import wire
from p2p.core.statements import Signed, sign
from p2p.core.tasks.task import Foul
from p2p.core.view import Finding, Verdict
from p2p.forging.attempts import Attempt, Foulplay, Outcome, Result, Trick
from p2p.forging.chance import first_shuffle, last_roll, loaded_die, stacked_deck
from p2p.forging.claims import Claims
from p2p.forging.lies import Lie, entry_of
from p2p.forging.moves import decisions_of, foul_moves
from p2p.record import Record
from p2p.verify import checked_log, verify
from rules.game import Card
from rules.phrases import Phrase, Refusal

__all__ = ["Forger", "NoForging"]

_Progress = Callable[[int, int], None]


class NoForging(Phrase):
    NOT_FAIR = "You can only try to cheat in a game that was played fairly to its end."


class Forger:
    def __init__(self, data: bytes, identity: Identity, progress: _Progress | None = None) -> None:
        """Checks the record first. Raises `Refusal` unless it is fair."""
        story, ledger = checked_log(data, progress)
        if story.verdict is not Verdict.FAIR:
            raise Refusal(NoForging.NOT_FAIR())
        self._identity, self._nodes, self._founding = identity, story.nodes, ledger.log.founding
        self._charter = ledger.log.charter
        self._card_keys = {peer: secret for peer, (_, secret) in ledger.final_keys.items()}
        decisions = [decisions_of(self._nodes, seat) for seat in range(len(self._charter.seats))]
        self._claims = Claims(self._charter.game, decisions, story.opened())
        self._foul_moves = list(map(foul_moves, decisions))
        self.attempts = tuple(attempt for attempt in self._survey() if attempt.choices)
        """All that fit this game."""

    def attempt(self, attempt: Attempt, wish: int, progress: _Progress | None = None) -> Result:
        """One of `attempts`, with one of its choices."""
        if attempt not in self.attempts or wish not in attempt.choices:
            raise ValueError("that cannot be tried in this game")
        lie = self._lie(attempt, wish)
        try:
            return self._judged(attempt, wish, lie, progress)
        except Exception as error:
            # Errors are logged, and this one's text or frames might hold the forgery.
            failure = (
                f"{type(error).__name__} while judging a forgery:\n{''.join(format_tb(error.__traceback__))}"
            )
        raise RuntimeError(failure)

    def _survey(self) -> Iterator[Attempt]:
        charter = self._charter
        me = charter.peer_of(self._identity.key)
        for seat, peer in enumerate(plan.peer for plan in charter.seats):
            lies, held = map(self._one_of_each, (self._claims.claimable(seat), self._claims.held(seat)))
            yield Attempt(Trick.CLAIM, peer, seat, peer == me, lies, held)
            fouls = tuple(one for one in self._foul_moves[seat] if one is not Foulplay.RESIGN or peer != me)
            yield Attempt(Trick.MOVE, peer, seat, peer == me, fouls)
        first_seats = {plan.peer: seat for seat, plan in reversed(list(enumerate(charter.seats)))}
        for peer, seat in sorted(first_seats.items()):
            if roll := last_roll(self._nodes, peer):
                faces, shown = roll[1].progress.dice[0]
                others = tuple(face for face in faces if face != shown)
                yield Attempt(Trick.DIE, peer, seat, peer == me, others, (shown,))
            if shuffle := first_shuffle(self._nodes, peer):
                cards = self._one_of_each(card for pile in shuffle[2].piles for card in pile.cards)
                yield Attempt(Trick.DECK, peer, seat, peer == me, cards)

    def _one_of_each(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple({self._charter.game.cards[card].name: card for card in sorted(cards)}.values())

    def _lie(self, attempt: Attempt, wish: int) -> Lie:
        peer = attempt.peer
        if attempt.trick is Trick.DIE and (roll := last_roll(self._nodes, peer)):
            return loaded_die(*roll, peer, wish)
        if attempt.trick is Trick.DECK and (shuffle := first_shuffle(self._nodes, peer)):
            return stacked_deck(*shuffle, peer, wish)
        if attempt.trick is Trick.CLAIM:
            decision, move = self._claims.false_move(attempt.seat, wish)
        else:
            decision, move = self._foul_moves[attempt.seat][Foulplay(wish)]
        # A card key that was never published can only be guessed.
        return decision.replaced(move, self._card_keys.get(peer, 1))

    def _judged(self, attempt: Attempt, wish: int, lie: Lie, progress: _Progress | None) -> Result:
        number, step, place = (
            lie.node.position.step,
            list(lie.node.step),
            lie.node.authors.index(attempt.peer),
        )
        entry = replace(entry_of(lie.node, attempt.peer), body=wire.encode(lie.body))
        step[place] = (
            sign(self._identity, entry)
            if attempt.has_key
            else Signed(wire.encode(entry), step[place].signature)
        )
        steps = (*(node.step for node in self._nodes[1:number]), tuple(step))
        report = verify(Record(self._founding, steps, (), ()).to_bytes(), progress=progress, in_memory=True)
        cheats = report.table.cheats if report.table else ()
        return Result(
            attempt, wish, number, _outcome(report.verdict, cheats), report.verdict, report.problem, cheats
        )


def _outcome(verdict: Verdict, cheats: tuple[Finding, ...]) -> Outcome:
    if verdict is Verdict.DAMAGED:
        return Outcome.UNSIGNED
    if not cheats:
        return Outcome.PASSED
    return Outcome.ILLEGAL if cheats[0].reason.code is Foul.MOVE else Outcome.CAUGHT
