"""What every game must do, checked over seeded random games.

A game joins by being registered, and by a `tests/rules/<folder>/conformance.py` with
- `SETUPS`: pairs of a seat count and options, covering each seat count; the first is the stored playthrough
- `GAMES`: how many games to play for each
- `check(state)`: its own invariants.
After a deliberate change of the rules, rewrite the playthroughs with `CURTAINS_REWRITE=1` and read the diff.
"""

import contextlib
import os
import string
from importlib import import_module
from pathlib import Path
from random import Random

import msgspec
import pytest

from bots.arena import play_games, play_out
from bots.bot import Level, random_move
from bots.registry import find_bot
from rules.game import Deal, Decide, Over, Resign, Shuffle
from rules.phrases import Phrase, Refusal, word
from rules.plain_dealer import PlainDealer
from rules.play import Draft, begin, judge
from rules.registry import FOLDERS, find_game

MOST_DECISIONS = 50_000


def own(code):
    return import_module(f"tests.rules.{FOLDERS[code]}.conformance")


each_game = pytest.mark.parametrize("code", FOLDERS)
each_setup = pytest.mark.parametrize(
    ("code", "seats", "options"),
    [(code, seats, options) for code in FOLDERS for seats, options in own(code).SETUPS],
)


class Auditor(PlainDealer):
    """A plain dealer that also insists on everything the cryptographic one relies on."""

    def __init__(self, code, seats, options, seed):
        game = find_game(code)
        self.check = own(code).check
        self.chance = Random(seed)
        self.seats = seats
        self.hidden = {}  # slot -> holder, for every card that is face down
        self.used = set()
        self.settled = {}
        self.dealing = True
        super().__init__(Watched(game, self.inspect), begin(game, [None] * seats, options), self.chance)
        self.rules = game

    def inspect(self, game, state):
        """Called once for each shuffle or deal, before the rules hear of it."""
        assert self.dealing and game.deals_again(state)
        match game.waiting(state):
            case Shuffle(piles):
                down = {self.faces[slot] for slot in self.hidden}
                for pile in piles:
                    assert len(set(pile.cards)) == len(set(pile.slots)) == len(pile.slots) > 0
                    assert len({game.cards[card].deck for card in pile.cards}) == 1
                    assert not down & set(pile.cards)
                    assert not self.used & set(pile.slots)
                    self.used |= set(pile.slots)
                    self.hidden.update(dict.fromkeys(pile.slots))
            case Deal(slots):
                assert slots
                for slot, seat in slots:
                    assert self.hidden[slot] is None
                    self.hidden[slot] = seat

    def step(self):
        waiting = self.rules.waiting(self.state)
        places = self.rules.places(self.state)
        assert waiting.seats and all(places[seat] is None for seat in waiting.seats)
        moves = {}
        for seat in waiting.seats:
            if waiting.automatic:
                assert len(self.rules.actions(self.view(seat))) == 1
            moves[seat] = random_move(self.rules, self.view(seat), self.chance)
            for claim in judge(self.rules, self.state, seat, moves[seat]).claims:
                assert all(self.hidden[slot] == seat for slot in claim.slots)
                if claim.reveals:
                    del self.hidden[claim.slots[0]]
        self.play(moves)
        self.audit()

    def abandon(self, seat):
        self.hidden = {slot: None if held == seat else held for slot, held in self.hidden.items()}
        if self.rules.deals_again(self.state):
            assert self.rules.hand(self.rules.abandon(self.state, seat).state, seat) == ()
        super().abandon(seat)
        self.check(self.state)

    def audit(self):
        self.check(self.state)
        for seat, place in enumerate(self.rules.places(self.state)):
            assert self.settled.get(seat) in (None, place)
            self.settled[seat] = place
        self.dealing = self.dealing and self.rules.deals_again(self.state)

    def finish(self):
        for _ in range(MOST_DECISIONS):
            if not self.deciding:
                break
            self.step()
        assert self.rules.waiting(self.state) == Over()
        assert 1 in self.rules.places(self.state)
        assert all(place in range(1, self.seats + 1) for place in self.rules.places(self.state))

    def play_a_while(self):
        for _ in range(self.chance.randrange(30)):
            if self.deciding:
                self.step()


class Watched:
    def __init__(self, game, inspect):
        self.game, self.inspect = game, inspect

    def __getattr__(self, name):
        return getattr(self.game, name)

    def dealt(self, state):
        self.inspect(self.game, state)
        return self.game.dealt(state)


@each_game
def test_every_seat_count_is_covered(code):
    assert {seats for seats, _ in own(code).SETUPS} == set(find_game(code).seats)


@each_setup
def test_random_games_keep_the_invariants_and_end(code, seats, options):
    for seed in range(own(code).GAMES):
        table = Auditor(code, seats, options, seed)
        table.finish()
        assert all(word(event) for event in table.events)


@each_setup
def test_any_deciding_seat_may_resign(code, seats, options):
    for seed in range(3):
        table = Auditor(code, seats, options, seed)
        table.play_a_while()
        while table.deciding and table.rules.waiting(table.state).automatic:
            table.step()
        if table.deciding:
            told = len(table.events)
            table.play(dict.fromkeys(table.deciding, (Resign(),)))
            assert len(table.events) > told
        table.finish()


@each_setup
def test_the_game_goes_on_when_a_seat_is_abandoned(code, seats, options):
    for seed in range(3):
        table = Auditor(code, seats, options, seed)
        table.play_a_while()
        if playing := [seat for seat, place in enumerate(table.rules.places(table.state)) if place is None]:
            table.abandon(table.chance.choice(playing))
        table.finish()


@each_setup
def test_a_seat_can_be_abandoned_while_dice_or_cards_are_awaited(code, seats, options):
    game, chance = find_game(code), Random(0)
    dealer = Snapshots(game, begin(game, [None] * seats, options), chance)
    for _ in range(15):
        if dealer.deciding:
            dealer.play({seat: random_move(game, dealer.view(seat), chance) for seat in dealer.deciding})
    for state, faces in dealer.pauses[:4] + dealer.pauses[-2:]:
        playing = [seat for seat, place in enumerate(game.places(state)) if place is None]
        rest = PlainDealer(game, game.abandon(state, chance.choice(playing)), chance, faces)
        for _ in range(15):
            own(code).check(rest.state)
            if rest.deciding:
                rest.play({seat: random_move(game, rest.view(seat), chance) for seat in rest.deciding})


class Snapshots(PlainDealer):
    """Remembers each state that waited for chance."""

    def __init__(self, game, start, chance):
        self.pauses = []
        super().__init__(Watched(game, lambda *_: None), start, chance)

    def __setattr__(self, name, value):
        if name == "state" and not isinstance(self.game.waiting(value), Decide | Over):
            self.pauses.append((value, dict(self.faces)))
        super().__setattr__(name, value)


def hostile(kind, chance):
    """Any value of a type, as a peer could send it."""
    inspect = msgspec.inspect
    match kind:
        case inspect.StructType():
            return kind.cls(*(hostile(field.type, chance) for field in kind.fields))
        case inspect.UnionType():
            return hostile(chance.choice(kind.types), chance)
        case inspect.VarTupleType():
            return tuple(hostile(kind.item_type, chance) for _ in range(chance.choice((0, 1, 1, 2, 2, 3, 9))))
        case inspect.TupleType():
            return tuple(hostile(item, chance) for item in kind.item_types)
        case inspect.EnumType():
            return chance.choice(list(kind.cls))
        case inspect.IntType():
            return chance.choice((chance.randrange(-2, 9), chance.randrange(1000), -(2**63), 2**64 - 1))
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.StrType():
            return chance.choice(("", "x", "{0}"))
    assert isinstance(kind, inspect.NoneType)
    return None


@each_setup
def test_a_hostile_action_is_refused_or_keeps_the_invariants(code, seats, options):
    table = Auditor(code, seats, options, 0)
    kinds = [msgspec.inspect.type_info(kind) for kind in table.rules.action_types]
    for _ in range(60):
        if not table.deciding:
            break
        draft = Draft(table.rules, table.view(table.deciding[0]))
        while not draft.complete:
            for kind in kinds:
                with contextlib.suppress(Refusal):
                    table.check(draft.push(hostile(kind, table.chance)).view.state)
            draft = draft.push(table.chance.choice(draft.actions()))
        table.step()


@each_game
def test_states_and_views_are_immutable_values(code):
    seats, options = own(code).SETUPS[0]
    first, second = Auditor(code, seats, options, 1), Auditor(code, seats, options, 1)
    first.play_a_while()
    second.play_a_while()
    assert first.state == second.state
    assert hash(first.state) == hash(second.state)


@each_game
@pytest.mark.parametrize("level", [Level.CASUAL, Level.SHARP])
def test_bots_finish_a_game(code, level):
    game, (seats, options) = find_game(code), own(code).SETUPS[0]
    dealer = PlainDealer(game, begin(game, [None] * seats, options), Random(0))
    play_out(dealer, [find_bot(game, level)] * seats, Random(0))
    assert 1 in game.places(dealer.state)


@each_game
def test_the_stored_playthrough_still_happens(code):
    game, (seats, options) = find_game(code), own(code).SETUPS[0]
    [dealer] = play_games(game, [find_bot(game, Level.RANDOM)] * seats, options, games=1, seed=0)
    story = "".join(f"{word(event)}\n" for event in dealer.events)
    stored = Path(__file__).with_name("playthroughs") / f"{code}.txt"
    if os.environ.get("CURTAINS_REWRITE"):
        stored.write_text(story, encoding="utf-8")
    assert story == stored.read_text(encoding="utf-8")


def test_no_two_phrases_of_a_set_share_a_template():
    for code in FOLDERS:
        find_game(code)
    for phrases in Phrase.__subclasses__():
        assert len(phrases.__members__) == len(phrases), phrases
        for phrase in phrases:
            blanks = [name for _, name, _, _ in string.Formatter().parse(phrase.value) if name is not None]
            assert all(name.isidentifier() for name in blanks), phrase
