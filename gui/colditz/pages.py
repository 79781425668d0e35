"""The rules, as the window tells them."""

from functools import partial

from gui.art.canvas import Paint, rounded
from gui.art.pieces import paint_die
from gui.colditz.art.cards import SHAPE, paint_card
from gui.colditz.art.castle import paint_excerpt
from gui.colditz.art.emblems import paint_token
from gui.colditz.art.lattice import middle, point
from gui.colditz.cover import shelf
from gui.look import Page
from present.words import tr, tr_as
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import APPEL, CASTLE, OUTER_POSTS
from rules.colditz.gear import Item
from rules.colditz.plan import Space
from rules.colditz.words import Component


def _view(*spaces: Space, cells_high: float = 6) -> Paint:
    at = middle([point(space) for space in spaces])
    return rounded(partial(paint_excerpt, at=at, cells_high=cells_high))


def _cards(*effects: Effect) -> Paint:
    cards = [
        next(card for card, printed in enumerate(CARDS) if printed.effect is effect) for effect in effects
    ]
    return shelf([partial(paint_card, card=card) for card in cards], 96, 96 * SHAPE)


def pages() -> tuple[Page, ...]:
    return (
        Page(
            tr("The idea"),
            (
                tr(
                    "One player is the Security Officer, who commands the Guards. Each of the others is an "
                    "Escape Officer, with a handful of prisoners of war: POWs.",
                ),
                tr(
                    "An Escape Officer wins by getting two POWs to the flags at the edge of the map. That "
                    "round is played out, so others can still share the win. The Security Officer wins if "
                    "the rounds run out first.",
                ),
                tr(
                    "Point at anything on the map to learn what it is, or open the legend. Scroll to zoom, "
                    "and drag to look around.",
                ),
            ),
            _view(*APPEL, cells_high=9),
        ),
        Page(
            tr("Your turn"),
            (
                tr(
                    "Roll two dice, and share the total among your pawns as movement points (MP), one for "
                    "each step. Click a pawn, and then a lit space. Pawns block each other, and nobody "
                    "stops in or before a doorway.",
                ),
                tr(
                    "After a double you may roll again and add, twice at most. Each double also lets you "
                    "free a POW from solitary for 1 MP. A total of 5 or less draws a card.",
                ),
                tr(
                    "You can undo moves until you end the turn, roll, play a card or put a question to "
                    "another player.",
                ),
            ),
            shelf(
                [partial(paint_die, value=value, angle=angle) for value, angle in ((4, -9), (4, 7))], 84, 84
            ),
        ),
        Page(
            tr("Equipment"),
            (
                tr(
                    "A door takes a key, an inspection point a pass, a drop one or two ropes, and the wire "
                    "takes cutters. Two POWs in rooms with the same round sign make that item, and return "
                    "to the Appel area.",
                ),
                tr(
                    "Ropes and cutters leave your marker, and your other POWs follow for nothing. So do "
                    "Guards, who may remove it as they pass. In your turn you can trade with the other "
                    "Escape Officers.",
                ),
                tr(
                    "An escape uses up your Escape Kit, though two POWs can share it in one turn. For a new "
                    "kit, have a POW at each of the four square signs.",
                ),
            ),
            shelf([partial(paint_token, product=product) for product in (*Item, *Component)], 58, 58),
        ),
        Page(
            tr_as("Colditz", "Guards"),
            (
                tr(
                    "Guards come from the Barracks to any vacant post for 1 MP. They need no keys or "
                    "passes, but enter a room or a safe area only where there is a marker.",
                ),
                tr(
                    "A Guard arrests a POW by stepping onto him, and goes to the office for the rest of the "
                    "turn. In the inner courtyard, off the posts, he may do so only if that side holds "
                    "equipment. Further out he always may, and the side forfeits one item.",
                ),
                tr(
                    "Nobody is arrested on the Appel area or in a safe area. A POW may walk into a Guard on "
                    "purpose, to take him off the map.",
                ),
            ),
            _view(OUTER_POSTS[-1]),
        ),
        Page(
            tr("Cards"),
            (
                tr(
                    "Play cards at any time in your turn, and keep three at most. Green ones are "
                    "interrupts, for when you are threatened. You are asked whenever you hold any card, so "
                    "the question gives nothing away.",
                ),
                tr(
                    "When the Appel is called, each POW in the castle obeys or stays away. If any stays "
                    "away, the Security Officer may search in place of moving: he rolls, and every absentee "
                    "within that many steps of a Guard is arrested.",
                ),
                tr(
                    "Some tables deal Do or Die cards. One replaces a whole turn with a dash through every "
                    "door. If it falls short, you are out.",
                ),
            ),
            _cards(Effect.MOVE_FREELY, Effect.SPRINT, Effect.BRIBE, Effect.APPEL, Effect.DO_OR_DIE),
        ),
        Page(
            tr("Tunnels"),
            (
                tr(
                    "To open a tunnel, play its card and have two of your POWs inside by the end of that "
                    "turn. From then on it serves everybody, and POWs can crawl past each other in it.",
                ),
                tr(
                    "If any turn ends with fewer than two POWs inside, it collapses, and the last man goes "
                    "to solitary. Guards can enter only after the Security Officer has played Tunnel "
                    "Discovered.",
                ),
            ),
            _view(CASTLE.tunnels[0].entrance),
        ),
    )
