"""Opening, discovering and losing the three tunnels."""

from rules.colditz.cards import CARDS, Deck
from rules.colditz.castle import CASTLE
from rules.colditz.scene import StateEdit, swap
from rules.colditz.state import Dig, Off, Pow, State
from rules.colditz.story import Told
from rules.game import Card

CREW = 2
"""How many POWs keep a tunnel open."""


def diggers(state: State, tunnel: int) -> list[Pow]:
    return [pow for pow, place in enumerate(state.pows) if place in CASTLE.tunnels[tunnel].spaces]


def _set(scene: StateEdit, tunnel: int, dig: Dig | None, event: Told) -> None:
    scene.change(digs=swap(scene.state.digs, tunnel, dig))
    scene.tell(event, name=CASTLE.tunnels[tunnel].name, tunnel=tunnel)


def open_up(scene: StateEdit, card: Card) -> None:
    dig = Dig(card, through=not scene.state.edition.crew_first)
    _set(scene, CARDS[card].tunnel, dig, Told.TUNNEL_OPENED)


def break_through(scene: StateEdit) -> None:
    """After a walk: a new tunnel whose crew is now inside is open at both ends."""
    for tunnel, dig in enumerate(scene.state.digs):
        if dig and not dig.through and len(diggers(scene.state, tunnel)) >= CREW:
            scene.change(digs=swap(scene.state.digs, tunnel, Dig(dig.card)))


def discover(scene: StateEdit, tunnel: int) -> None:
    if dig := scene.state.digs[tunnel]:
        _set(scene, tunnel, Dig(dig.card, discovered=True), Told.TUNNEL_DISCOVERED)


def collapse_undermanned(scene: StateEdit) -> None:
    """After every turn. Only the mover's POWs can be in a tunnel that was opened in this turn."""
    for tunnel, dig in enumerate(scene.state.digs):
        if dig is None or len(crew := diggers(scene.state, tunnel)) >= CREW:
            continue
        _set(scene, tunnel, None, Told.TUNNEL_COLLAPSED)
        scene.discard(Deck.OPPORTUNITY, dig.card)
        for pow in crew:
            scene.send_pow(pow, Off.INNER_SOLITARY, Told.INNER_SOLITARY)
        for guard, place in enumerate(scene.state.guards):
            if place in CASTLE.tunnels[tunnel].spaces:
                scene.send_to_office(guard)
