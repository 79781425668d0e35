"""Trying to cheat, in words: what can be tried, what the verifier said, and what that means."""

from dataclasses import dataclass

from p2p.charter import Charter
from p2p.forging import Attempt, Foulplay, Outcome, Result, Trick
from p2p.updates import Table, Verdict
from present.picture import painter_for
from present.screen import Tone
from present.words import isolated, say, tr

__all__ = ["Ruling", "Wish", "author_name", "invitation", "ruling_on", "trick_name", "truth_of", "wishes"]

_ICONS = {Foulplay.FORBIDDEN: "book", Foulplay.TWICE: "plus", Foulplay.SKIP: "pause", Foulplay.RESIGN: "flag"}


@dataclass(frozen=True, slots=True)
class Wish:
    """A card, a face of the die, or a move."""

    value: int
    label: str
    art: str


@dataclass(frozen=True, slots=True)
class Ruling:
    deed: str
    """What was done to the copy."""
    verdict: str
    finding: str
    """The verifier's own words."""
    meaning: str
    tone: Tone
    caveat: str = ""


def trick_name(trick: Trick) -> str:
    match trick:
        case Trick.CLAIM:
            return tr("Claim another card")
        case Trick.DIE:
            return tr("Change a die")
        case Trick.DECK:
            return tr("Stack the deck")
        case Trick.MOVE:
            return tr("Change a move")


def author_name(table: Table, attempt: Attempt) -> str:
    text = tr("As {name}, on this machine") if attempt.has_key else tr("As {name}, on another machine")
    return text.format(name=_name(table, attempt))


def invitation(attempt: Attempt) -> str:
    match attempt.trick:
        case Trick.CLAIM:
            return tr("Which card would you rather have had?")
        case Trick.DIE:
            return tr("What should the last roll have shown?")
        case Trick.DECK:
            return tr("Which card do you want on top of the deck?")
        case Trick.MOVE:
            return tr("What should the last move have been?")


def truth_of(charter: Charter, attempt: Attempt) -> str:
    """How it really was, where that is short to say."""
    labels = tuple(_label(charter, attempt, value) for value in attempt.truth)
    if not 0 < len(labels) <= 2:
        return ""
    return tr("In the real game: {what}").format(what=", ".join(labels))


def wishes(charter: Charter, attempt: Attempt) -> tuple[Wish, ...]:
    return tuple(
        Wish(one, _label(charter, attempt, one), _art(charter, attempt, one)) for one in attempt.choices
    )


def ruling_on(table: Table, result: Result) -> Ruling:
    charter, attempt = table.charter, result.attempt
    verdict = {Verdict.CHEATED: tr("Cheated"), Verdict.DAMAGED: tr("Damaged")}.get(
        result.verdict, tr("Not caught")
    )
    passed = result.outcome is Outcome.PASSED
    return Ruling(
        _deed(table, result),
        verdict,
        _finding(charter, result),
        _meaning(result).format(name=_name(table, attempt), host=isolated(charter.peer_name(attempt.peer))),
        Tone.NOTE if passed else Tone.BAD,
        _caveat() if len(charter.peers) == 1 and not passed else "",
    )


def _name(table: Table, attempt: Attempt) -> str:
    """Machines roll and shuffle. The rest is done by whoever has the seat, who may have borrowed it."""
    is_a_machines = attempt.trick in (Trick.DIE, Trick.DECK)
    return isolated(table.charter.peer_name(attempt.peer) if is_a_machines else table.names[attempt.seat])


def _label(charter: Charter, attempt: Attempt, value: int) -> str:
    match attempt.trick:
        case Trick.DIE:
            return str(value) if value else tr("Cap")
        case Trick.MOVE:
            return {
                Foulplay.FORBIDDEN: tr("Break a rule"),
                Foulplay.TWICE: tr("Move twice"),
                Foulplay.SKIP: tr("Skip the move"),
                Foulplay.RESIGN: tr("Resign"),
            }[Foulplay(value)]
        case _:
            return say(charter.game.cards[value].name)


def _art(charter: Charter, attempt: Attempt, value: int) -> str:
    match attempt.trick:
        case Trick.DIE:
            return f"table/die-{value}"
        case Trick.MOVE:
            return f"table/icon-{_ICONS[Foulplay(value)]}"
        case _:
            return painter_for(charter.game).card_art(value)


def _deed(table: Table, result: Result) -> str:
    match result.attempt.trick:
        case Trick.CLAIM:
            text = tr("At step {step} of the copy, {name} now claims the card “{wish}”.")
        case Trick.DIE:
            text = tr(
                "At step {step} of the copy, {name} now opens a value that makes the die show “{wish}”."
            )
        case Trick.DECK:
            text = tr(
                "At step {step} of the copy, {name} now shuffles so that “{wish}” is sure to be on top."
            )
        case Trick.MOVE:
            text = tr("At step {step} of the copy, the move of {name} is now “{wish}”.")
    wish = _label(table.charter, result.attempt, result.wish)
    return text.format(step=result.step, name=_name(table, result.attempt), wish=wish)


def _finding(charter: Charter, result: Result) -> str:
    charges = [
        tr("{name}, at step {step}: {reason}").format(
            name=isolated(charter.peer_name(cheat.peer)),
            step=cheat.step,
            reason=say(cheat.reason, charter.names),
        )
        for cheat in result.cheats
    ]
    return (
        say(result.problem)
        if result.problem
        else " ".join(charges) or tr("Unfinished: everything checks so far.")
    )


def _meaning(result: Result) -> str:
    match result.outcome, result.attempt.trick:
        case Outcome.UNSIGNED, _:
            return tr(
                "Only the machine of {host} can sign for {name}, and its signature fits only what it really "
                "said. You can spoil your copy, but you cannot put words in anyone’s mouth."
            )
        case Outcome.ILLEGAL, Trick.MOVE:
            return tr(
                "Your signature is good, so it convicts you. Every machine plays each move through the rules "
                "for itself, and so does anyone who checks the record."
            )
        case Outcome.ILLEGAL, _:
            return tr(
                "Your signature is good, so it convicts you. That card would not have allowed the move, and "
                "the rules refused it before anyone looked at a proof."
            )
        case Outcome.PASSED, _:
            return tr(
                "It worked. A machine that shuffles alone can put the cards in any order, and no proof can "
                "tell. With a second machine at the table, its shuffle would undo yours."
            )
        case _, Trick.CLAIM:
            return tr(
                "Your signature is good, so it convicts you. The move would have been legal with that card, "
                "but a proof can only be made for the card that was really dealt."
            )
        case _, Trick.DIE:
            return tr(
                "Your signature is good, so it convicts you. Each machine seals its part of a roll before it "
                "sees any other, and no second value fits that seal."
            )
        case _:
            return tr(
                "Your signature is good, so it convicts you. The others shuffle too, so the only sure way "
                "was to make every card that one. But a shuffle must prove that no card was changed."
            )


def _caveat() -> str:
    return tr(
        "One machine hosted every seat here. It could have chosen any card and roll beforehand, or made "
        "up a whole new game. It takes a second machine to stop that."
    )
