"""Colditz for a hand-held screen: the map, the places to tap on it, the moments and the end."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from p2p.updates import Table
from present.colditz import shapes
from present.colditz.display import display
from present.colditz.ending import cards_left, getaways, ranking
from present.colditz.moments import Moment, News, Showing, act_of, mover, places_before
from present.colditz.panels import facts, panels
from present.colditz.pawns import Pawn
from present.colditz.selection import Selection
from present.colditz.targets import Kind, Site
from present.picture import (
    Backdrop,
    Fanfare,
    Figure,
    Light,
    Painter,
    Panel,
    Picture,
    Point,
    Shape,
    Shot,
    Spot,
    Sprite,
    Stroke,
    Tile,
    seat_ink,
)
from present.scene import Beat, Scene, replayed
from present.screen import Screen, Tone
from present.words import say, tr
from rules.colditz.cards import CARDS
from rules.colditz.events import Moved, Rolled
from rules.colditz.plan import Cell
from rules.colditz.state import Off, State, Turn
from rules.game import Card

__all__ = ["PAINTER"]

_ROLLING = 0.6
"""The share of a roll's beat in which the dice tumble."""
_DOT, _RING = (Light.DOT, 90), (Light.RING, 130)
_MARKS = {Kind.AREA: _DOT, Kind.OPEN: _DOT, Kind.COSTLY: (Light.FRAME, 56)}


class ColditzPainter(Painter[State]):
    has_panels = True

    def backdrop(self, scene: Scene[State]) -> Backdrop:
        return shapes.castle()

    def picture(self, screen: Screen) -> Picture:
        scene, selection = screen.scene, screen.selection
        standing = shapes.pawns(scene, places_before(scene.state, ()), selection.picked)
        figures = (*standing, *shapes.risks(scene.state, selection.dangers))
        return replace(_picture(screen, scene.state.turn, *figures), focus=_focus(screen))

    def shots(self, screen: Screen, beat: Beat) -> Sequence[Shot]:
        assert isinstance(beat.what, Moment)
        scene, act, turn = screen.scene, beat.what.act, screen.scene.state.turn
        index = next(index for index, one in enumerate(screen.beats) if one is beat)
        later = [act_of(one.what) for one in screen.beats[index + 1 :]]
        places, moving = places_before(scene.state, later), []
        if isinstance(act, Moved):
            del places[mover(act)]
            moving.append(_traveller(scene, act))
        turn = turn if beat.what.turn.seat == turn.seat else beat.what.turn
        shown = None if any(isinstance(one, Rolled) for one in later) else turn
        figures = (*shapes.pawns(scene, places, screen.selection.picked), *moving)
        picture = _picture(screen, shown, *figures, unseen=(act, *later))
        match act:
            case Rolled(dice):
                tumbling = replace(picture, dice=dice, rolling=True, facts=tuple(facts(scene, None)))
                rest = Shot(beat.seconds * (1 - _ROLLING), replace(picture, dice=dice))
                return [Shot(beat.seconds * _ROLLING, tumbling), rest]
            case Moved(places=path):
                return [Shot(beat.seconds, replace(picture, focus=shapes.bounds(shapes.way(path), 2)))]
            case _:
                return [Shot(beat.seconds, replace(picture, fanfare=_fanfare(act)))]

    def panels(self, screen: Screen) -> Sequence[Panel]:
        return tuple(panels(screen.scene, screen.selection.picked))

    def card_art(self, card: Card) -> str:
        return f"colditz/card-{CARDS[card].name.name.lower()}"

    def ending(self, table: Table) -> Sequence[Tile]:
        scene = replayed(table, len(table.frames) - 1)
        state, routes = scene.state, tuple(_routes(scene))
        tiles = [Tile(tr("The routes of the escapes"), figure=Figure(shapes.SIZE, routes, on_board=True))]
        for seat in ranking(state):
            out = tr("POWs escaped: {count}").format(count=state.count(seat, Off.ESCAPED))
            lines = *(() if seat == state.security else (out,)), cards_left(state, seat, table.opened)
            tiles.append(Tile(scene.names[seat], lines, badge=scene.badge(seat)))
        return tiles if routes else tiles[1:]


def _picture(screen: Screen, turn: Turn | None, *figures: Shape, unseen: Sequence[object] = ()) -> Picture:
    """The turn is None while its dice are yet to be shown."""
    scene, selection = screen.scene, screen.selection
    trails = (shape for line in display(selection, scene.names).trails for shape in shapes.trail(line))
    walks = (walk for walk in selection.tracks if walk not in unseen)
    return Picture(
        (*shapes.traces(scene), *shapes.tracks(scene, walks, selection.fallen), *trails, *figures),
        tuple(_spots(screen)),
        turn.dice if turn else (),
        facts=tuple(facts(scene, turn.mp if turn and (turn.dice or turn.mp) else None)),
        summary=tr("Map of the castle"),
    )


def _sites(screen: Screen) -> list[Site]:
    return [site for site in screen.targets if isinstance(site, Site)]


def _spots(screen: Screen) -> Iterator[Spot]:
    """Those that look alike come together, as each is sent as its difference from the one before."""
    headings, sites = _headings(screen.selection), _sites(screen)
    listed = _listed(sites)
    for site in listed:
        spot = _spot(site, site.cells[0])
        yield replace(spot, label=site.name, detail=site.detail, group=headings[site.kind])
    named = {site.tap for site in listed}
    for site in sorted(sites, key=lambda site: (site.kind, site.tone)):
        yield from (_spot(site, cell) for cell in site.cells[site.tap in named :])


def _spot(site: Site, cell: Cell) -> Spot:
    light, size = _MARKS.get(site.kind, _RING) if len(site.cells) == 1 else _DOT
    tone = Tone.GOOD if site.kind is Kind.ADVISED else site.tone
    return Spot(site.tap, shapes.on_cell(cell), (size, size), light, tone)


def _listed(sites: Sequence[Site]) -> list[Site]:
    """Of hundreds: each room's nearest space, and each stretch of ground's nearest and farthest."""
    places: dict[Hashable, list[Site]] = {}
    for site in sites:
        places.setdefault((site.kind, site.name) if site.kind in _MARKS else site.tap, []).append(site)
    return [
        site
        for nearest, *others in places.values()
        for site in (nearest, *(() if nearest.kind is Kind.AREA else others[-1:]))
    ]


def _headings(selection: Selection) -> dict[Kind, str]:
    guarding = selection.seat == selection.state.security
    return {
        Kind.ADVISED: tr("Hint"),
        Kind.DECISIVE: tr("Arrests") if guarding else tr("Ways out"),
        Kind.PAWN: tr("Your Guards") if guarding else tr("Your POWs"),
        Kind.ANSWER: tr("Marked places"),
        Kind.AREA: tr("Rooms and safe areas"),
        Kind.COSTLY: tr("Within reach, at a price"),
        Kind.OPEN: tr("Within reach"),
    }


def _focus(screen: Screen) -> tuple[Point, Point] | None:
    """On whatever can be tapped, or only on the picked pawn's range."""
    selection: Selection = screen.selection
    picked = None if selection.asking else selection.picked
    cells = [
        cell for site in _sites(screen) if not picked or site.kind is not Kind.PAWN for cell in site.cells
    ]
    points = [*map(shapes.on_cell, cells), *shapes.way([picked.place(selection.state)] if picked else [])]
    points += (
        point for choice in selection.choices if choice.route for point in shapes.way(choice.route.path)
    )
    if (threat := selection.state.threat) and threat.pow is not None:
        points += shapes.way([selection.state.pows[threat.pow]])
    return shapes.bounds(points, 1.5) if points else None


def _traveller(scene: Scene[State], move: Moved) -> Sprite:
    """One who leaves the game fades where he stands."""
    *via, end = shapes.way(move.places)
    sprite = shapes.figure(scene, mover(move), end)
    return replace(sprite, via=tuple(via)) if via else replace(sprite, opacity=0.01)


def _fanfare(act: Showing | News) -> Fanfare:
    if isinstance(act, Showing):
        return Fanfare(act.text, say(CARDS[act.card].text), cards=(act.card,))
    if act.hero:
        return Fanfare(act.text, act.hero.score, tone=Tone.GOOD, confetti=True)
    return Fanfare("", act.text, high=True)


def _routes(scene: Scene[State]) -> Iterator[Shape]:
    for pow, track in getaways(scene.frames):
        if len(points := shapes.way(track)) > 1:
            yield Stroke(points, seat_ink(scene.badge(scene.state.owners[pow])), 40, arrow=True)
        yield shapes.figure(scene, Pawn(pow), points[-1], 2.6)


PAINTER = ColditzPainter
