"""The review of a game: when each secret could have been guessed, and the move that decided it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bots.brothers.suspicion import Hand
from p2p.updates import Table
from present.brothers import hindsight, history
from present.brothers.hindsight import Secret, Turn
from present.review import Remark, Review, name_at
from present.screen import Tone
from present.words import say, tr
from rules.brothers.events import BarMoved, Cleared
from rules.brothers.state import CAP
from rules.brothers.words import CONVICTS
from rules.game import Seat
from rules.phrases import listed

__all__ = ["Sketch", "review"]


@dataclass(frozen=True, slots=True)
class Sketch:
    """The windows to look at, and perhaps a move beside the one that the sharp bot would have made."""

    windows: Hand
    played: tuple[BarMoved | Cleared, ...] = ()
    instead: tuple[BarMoved | Cleared, ...] = ()


def review(table: Table) -> Review:
    method = tr(
        "The strongest bot looked back over this game. A secret counts as guessable from where it would have "
        "named the right convict from the moves alone, and stayed right. It also compared each move with its "
        "own. The chances are estimates, from hundreds of quick games with all cards open."
    )
    hands = hindsight.hands_of(table)
    secrets = hindsight.secrets(table, hands)
    gist, key = _decision(table, hands)
    remarks = [*_guesses(table, hands, secrets), *([key] if key else [])]
    remarks.sort(key=lambda remark: remark.frame)
    return Review(gist, method, tuple(remarks), key, tuple(_notes(table, hands, secrets)))


def _guesses(table: Table, hands: Mapping[Seat, Hand], secrets: Mapping[Seat, Secret]) -> Iterator[Remark]:
    for seat, secret in secrets.items():
        if secret.guessed is None:
            continue
        if secret.by_own_moves:
            text = tr("From here on, the bars that {name} took pointed to {convicts}.")
        else:
            text = tr(
                "From here on, the others’ moves and cards left {convicts} as the best guess for {name}."
            )
        name = name_at(table, secret.guessed, seat)
        title = tr("{name}’s secret could be guessed").format(name=name)
        text = text.format(name=name, convicts=_convicts(hands[seat]))
        yield Remark(secret.guessed, seat, title, text, Tone.NOTE, Sketch(hands[seat]))


def _notes(table: Table, hands: Mapping[Seat, Hand], secrets: Mapping[Seat, Secret]) -> Iterator[str]:
    if history.first_played(table.frames):
        yield tr("The review begins where this game took over, as the cards were dealt afresh there.")
    for seat in range(len(table.charter.seats)):
        name = name_at(table, -1, seat)
        if seat not in hands:
            yield tr("The secret of {name} was never opened, so that seat is left out.").format(name=name)
        elif mistaken := secrets[seat].mistaken:
            text = tr(
                "A guess about {name} would have been wrong: the moves pointed to {guess}, not {convicts}."
            )
            yield text.format(name=name, guess=_convicts(mistaken), convicts=_convicts(hands[seat]))
        elif secrets[seat].guessed is None:
            text = tr("{name} kept the secret: in the end, the moves did not single out {convicts}.")
            yield text.format(name=name, convicts=_convicts(hands[seat]))


def _decision(table: Table, hands: Mapping[Seat, Hand]) -> tuple[str, Remark | None]:
    places = table.frames[-1].state.places
    winners = [seat for seat, place in enumerate(places) if place == 1]
    if not winners:
        return tr("Nobody got out, so nothing decided this game."), None
    won = next(index for index, frame in enumerate(table.frames) if 1 in frame.state.places)
    if not table.frames[won].state.closed:
        return tr("No move decided this game: the others gave up or left."), None
    if won <= history.first_played(table.frames):
        return tr("First place was settled before this game took over."), None
    racing = hands.keys() & table.frames[won - 1].state.playing
    if len(racing) < 2:
        return tr("Too few cards were opened to tell what decided this game."), None
    if not (turns := list(hindsight.turns(table, hands))):
        return tr("First place was settled before this game took over."), None
    names = say(listed([name_at(table, -1, seat) for seat in winners]))
    windows = tuple(window for seat in winners for window in hands[seat])
    if turn := hindsight.decider(turns):
        return _deciding_move(table, turn, names, windows)
    return _luckiest_roll(table, turns, names, windows)


def _deciding_move(table: Table, turn: Turn, winners: str, windows: Hand) -> tuple[str, Remark]:
    name = name_at(table, turn.frame + 1, turn.seat)
    if isinstance(turn.par_move[0], Cleared) and turn.after == 1:
        text = tr("{name} could have broken out here, and set {winners} free instead.")
    elif isinstance(turn.par_move[0], Cleared):
        text = tr(
            "{name} could have broken out here, and did not. After that, the chance of a win for {winners} "
            "was about {after}%."
        )
    elif turn.after == 1:
        text = tr(
            "With this move, {name} set {winners} free. Had {name} played like the strongest bot, the chance "
            "of a win for {winners} would have been about {par}%."
        )
    else:
        text = tr(
            "After this move by {name}, the chance of a win for {winners} was about {after}%. Had {name} "
            "played like the strongest bot, it would have been about {par}%."
        )
    text = text.format(name=name, winners=winners, after=_percent(turn.after), par=_percent(turn.par))
    sketch = Sketch(windows, turn.played, turn.par_move)
    remark = Remark(turn.frame, turn.seat, tr("The deciding move"), text, Tone.BAD, sketch)
    return tr("One move by {name} did the most to decide this game.").format(name=name), remark


def _luckiest_roll(table: Table, turns: Sequence[Turn], winners: str, windows: Hand) -> tuple[str, Remark]:
    if sum(turn.swing for turn in turns) > sum(turn.luck for turn in turns):
        gist = tr("No single move decided this game: many small ones did more than the dice.")
    else:
        gist = tr("The dice decided this game: no move helped the winner much.")
    turn = max(turns, key=lambda turn: turn.luck)
    if turn.number == CAP:
        text = tr("{name} rolled the cap. The chance of a win for {winners} went from {before}% to {par}%.")
    else:
        text = tr(
            "{name} rolled a {number}. The chance of a win for {winners} went from {before}% to {par}%."
        )
    text = text.format(
        name=name_at(table, turn.frame, turn.seat),
        number=turn.number,
        winners=winners,
        before=_percent(turn.before),
        par=_percent(turn.par),
    )
    return gist, Remark(
        turn.frame, turn.seat, tr("The roll that mattered most"), text, Tone.GOOD, Sketch(windows)
    )


def _convicts(hand: Hand) -> str:
    return say(listed([CONVICTS[window] for window in hand]))


def _percent(chance: float) -> int:
    """Only what is certain is called so."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
