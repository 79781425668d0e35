"""Setting up: roles and nations, POWs on the Appel area, kits, decks and first cards."""

from rules.colditz import guards, hands, short_game, turns
from rules.colditz.cards import KIT_PARTS, Deck, cards_of
from rules.colditz.castle import CASTLE, RANKS
from rules.colditz.editions import EDITIONS
from rules.colditz.gear import NOTHING
from rules.colditz.options import NATIONS
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit
from rules.colditz.state import Phase, Player, State, Turn
from rules.colditz.story import Told
from rules.colditz.words import Nation
from rules.game import Seat
from rules.setup import Setup

POWS_EACH = {2: 8, 3: 7, 4: 6, 5: 5, 6: 4}
"""By the number of seats."""


def start(setup: Setup, version: int = max(EDITIONS)) -> StateEdit:
    require(setup.roles.count("security") < 2, Refused.TWO_SECURITY)
    wanted = "security" if "security" in setup.roles else None
    candidates = tuple(seat for seat, role in enumerate(setup.roles) if role == wanted)
    require(candidates, Refused.NO_SECURITY)
    nations = [NATIONS.get(role or "") for role in setup.roles]
    for nation in Nation:
        require(nations.count(nation) < 2, Refused.TWO_OF_A_NATION, nation=nation)
    rounds, short = int(setup.options["rounds"]), setup.options.get("scenario") == "short"
    scene = StateEdit(
        State(
            Phase.ROLE_LOT,
            round=min(rounds, short_game.MOST_ROUNDS) if short else rounds,
            with_do_or_die=setup.options["do-or-die"] == "yes",
            players=tuple(map(Player, nations)),
            markers=(None,) * len(CASTLE.crossings),
            digs=(None,) * len(CASTLE.tunnels),
            asked=candidates,
            edition=EDITIONS[version],
            short=short,
        )
    )
    if len(candidates) == 1:
        seat_officers(scene, candidates[0])
    return scene


def seat_officers(scene: StateEdit, security: Seat) -> None:
    scene.change(security=security, turn=Turn(security), asked=())
    scene.tell(Told.SECURITY, security)
    players, officers = scene.state.players, scene.state.officers
    each = POWS_EACH[len(players)]
    gear = short_game.HEAD_START[len(players)] if scene.state.short else NOTHING
    unclaimed = (nation for nation in Nation if all(player.nation is not nation for player in players))
    for order, seat in enumerate(officers):
        nation, pows = players[seat].nation or next(unclaimed), range(order * each, (order + 1) * each)
        scene.change_player(seat, nation=nation, pows=pows, gear=gear, kit=True)
        scene.tell(Told.NATION, seat, nation=nation)
    if any(gear):
        scene.tell(Told.HEAD_START, items=gear.labels)
    count = each * len(officers)
    ranks = RANKS[(len(RANKS) - count) // 2 :]
    scene.change(
        pows=tuple(ranks[pow % each * len(officers) + pow // each] for pow in range(count)),
        owners=tuple(officers[pow // each] for pow in range(count)),
        ways=(None,) * count,
    )
    _lay_out_decks(scene)


def _lay_out_decks(scene: StateEdit) -> None:
    """Each deck starts as a heap of discards, so that the first shuffle is like any other."""
    state = scene.state
    spare = KIT_PARTS if state.parts_by_lot else ()
    scene.change(spare_parts=spare)
    draws = [(state.deck_of(seat), seat) for seat in (state.security, *state.officers)]
    if state.with_do_or_die:
        draws += [(Deck.DO_OR_DIE, seat) for seat in state.officers]
    for deck in sorted({deck for deck, _ in draws}):
        scene.discard(deck, *(card for card in cards_of(deck) if card not in spare))
    hands.draw(scene, *draws)


def finish_posting(scene: StateEdit) -> None:
    if fault := guards.posting_fault(scene.state):
        raise fault
    turns.begin_round(scene)
