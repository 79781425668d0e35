"""Convict Brothers: whether the review's guesses, chances and deciding moves hold up in seeded games."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from benchmarks._stats import share
from benchmarks.brothers_bots import bluffing
from bots.arena import play_out
from bots.bot import Bot
from bots.brothers.casual import casual
from bots.brothers.odds import first_out
from bots.brothers.sharp import sharp
from bots.brothers.turn import own_windows
from p2p.updates import Table, Update
from present.brothers import hindsight
from present.practice import PracticeTable
from rules.brothers import GAME
from rules.brothers.events import BarMoved, Cleared
from rules.brothers.state import BreakOut, Remove, Shift
from rules.game import Action, Outcome
from rules.plain_dealer import PlainDealer
from rules.play import begin

GAMES = 200
RERUNS = 10
_BANDS = 5


def run() -> dict[str, float | int | str]:
    figures: dict[str, float | int | str] = {}
    fields: dict[str, list[Bot]] = {"casual": [casual], "sharp": [sharp], "mixed": [bluffing, casual, sharp]}
    for name, bots in fields.items():
        tally: Counter[str] = Counter()
        for seed in range(GAMES):
            players = [bots[seat % len(bots)] for seat in range(GAME.seats[seed % len(GAME.seats)])]
            tally += examine(played(players, seed), players, RERUNS)
        figures[f"{name}_secrets_guessed"] = share(tally["guessed"], tally["secrets"])
        figures[f"{name}_guesses_wrong"] = share(tally["mistaken"], tally["guessed"] + tally["mistaken"])
        figures[f"{name}_decided_by_a_move"] = share(tally["decided"], GAMES)
        if decided := tally["decided"]:
            figures[f"{name}_claimed_swing"] = f"{tally['claimed'] / decided:.1f} points"
            for move in ("played", "par"):
                figures[f"{name}_won_after_{move}"] = share(tally[move], RERUNS * decided)
        for band in range(_BANDS):
            label = f"{name}_won_at_{100 * band // _BANDS}_to_{100 * (band + 1) // _BANDS}"
            figures[label] = share(tally[f"won {band}"], tally[f"said {band}"])
    return figures


def played(players: Sequence[Bot], seed: int, until: str = "first") -> Table:
    dealer = PlainDealer(GAME, begin(GAME, [None] * len(players), {"until": until}), Random(seed))
    names, updates = [f"Bot {seat + 1}" for seat in range(len(players))], list[Update]()
    waiting: list[Callable[[], None]] = []
    PracticeTable(
        str(seed),
        dealer,
        names,
        dict(enumerate(players)),
        updates.append,
        lambda think, done: waiting.append(lambda: done(think())),
    )
    while waiting:
        waiting.pop()()
    table = updates[-1]
    assert isinstance(table, Table)
    return table


def examine(table: Table, players: Sequence[Bot], reruns: int) -> Counter[str]:
    """To test the deciding move, the same bots play on after it, and after the sharp bot's move."""
    hands, places = hindsight.hands_of(table), table.frames[-1].state.places
    secrets = hindsight.secrets(table, hands).values()
    tally = Counter(
        secrets=len(secrets),
        guessed=sum(secret.guessed is not None for secret in secrets),
        mistaken=sum(secret.mistaken is not None for secret in secrets),
    )
    turns = list(hindsight.turns(table, hands))
    for turn in turns:
        for seat, said in first_out(hands, table.frames[turn.frame].state.bars, turn.seat - 1).items():
            band = min(int(said * _BANDS), _BANDS - 1)
            tally.update({f"said {band}": 1, f"won {band}": places[seat] == 1})
    if decider := hindsight.decider(turns):
        tally.update(decided=1, claimed=round(100 * decider.swing))
        start = Outcome(table.frames[decider.frame].state)
        for name, deeds in (("played", decider.played), ("par", decider.par_move)):
            for rerun in range(reruns):
                chance = Random(f"{table.charter.terms.name} {rerun}")
                dealer = PlainDealer(GAME, start, chance, table.opened)
                dealer.play(
                    {
                        decider.seat: tuple(
                            _action(deed, own_windows(dealer.view(deed.seat))) for deed in deeds
                        )
                    }
                )
                play_out(dealer, players, chance)
                tally[name] += dealer.state.places[places.index(1)] == 1
    return tally


def _action(deed: BarMoved | Cleared, hand: tuple[int, ...]) -> Action:
    if isinstance(deed, Cleared):
        return BreakOut(hand)
    return Remove(deed.source) if deed.target is None else Shift(deed.source, deed.target)
