"""Puts a phone's whole view together."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from present.manual import find_manual
from present.screen import Offer, Tone
from present.words import tr
from web.files import art_in
from web.sitting import Pace
from web.views import proofs, sheets, table
from web.views.controls import PageCommand, Topic, buttons, icon
from web.views.lobby import lobby, roles
from web.views.parts import Block, Button, Buttons, Heading, Page, Paragraph, Sheet, View
from web.views.words import page_words

if TYPE_CHECKING:
    from web.visitor import Visitor

__all__ = ["compose"]

_ALWAYS_NEEDED = ("table/die", "table/card-back", "table/seal", "table/glow")


def compose(visitor: "Visitor") -> View:
    house, entry, sitting, taps = visitor.house, visitor.entry, visitor.sitting, visitor.taps
    taps.next_view()
    bare = View(taps.view, visitor.language, page_words(), Page(""), signals=visitor.signals)
    if entry and entry.removed:
        return replace(bare, body=_farewell(tr("The host has removed you from the party.")), final=True)
    if visitor.has_moved:
        return replace(bare, body=_farewell(tr("Your seat has moved to another phone.")), final=True)
    if not entry and visitor.token != house.book.contents.token:
        return replace(bare, body=_farewell(tr("The QR code has changed. Scan it again.")), final=True)
    if not entry:
        greeting = (sheets.cover(house.game), sheets.trust(house.keeper))
        return replace(bare, body=Page(house.title, greeting, asks_name=True))
    if house.is_closing:
        return replace(
            bare, body=_last_page(visitor), backdrop=sitting.backdrop if sitting else None, final=True
        )
    view = replace(
        bare,
        tools=_tools(visitor),
        sheet=_sheet(visitor),
        chat=house.chat,
        taunts=find_manual(visitor.game).taunts,
    )
    if not sitting:
        return _between_games(visitor, view)
    screen = sitting.screen
    view = replace(
        view, backdrop=sitting.backdrop, story=table.story(screen), reveal=table.reveal(sitting, taps)
    )
    if screen.status.result or (sitting.table.absence.hopeless and not screen.beats):
        return replace(view, body=table.ending(sitting, taps, has_lobby=house.party is not None))
    common = (name for name in art_in("table") if name.startswith(_ALWAYS_NEEDED))
    return replace(
        view,
        body=table.play(sitting, taps),
        hand=table.hand(sitting, taps),
        notes=(*table.folded_reveal(sitting, taps), *table.notes(screen, taps, visitor.tips)),
        preload=(*common, *art_in(sitting.painter.folder)),
    )


def _farewell(text: str) -> Page:
    return Page("Swedish Curtains", (Paragraph(text),))


def _last_page(visitor: "Visitor") -> Page:
    party = visitor.house.party
    if visitor.sitting and not (party and len(party.games) > 1):
        return table.last_page(visitor.sitting, visitor.house.keeper)
    return Page(*sheets.ceremony(visitor.house.standings, visitor.person))


def _between_games(visitor: "Visitor", view: View) -> View:
    house = visitor.house
    if house.party is None:
        return replace(view, body=Page(house.title, (sheets.cover(house.game),)))
    if house.party.ended:
        return replace(view, body=Page(*sheets.ceremony(house.standings, visitor.person)))
    page, status = lobby(house.party, visitor.person, house.keeper, visitor.taps)
    return replace(view, body=page, notes=(status,))


def _tools(visitor: "Visitor") -> tuple[Button, ...]:
    is_broken = visitor.sitting is not None and bool(visitor.sitting.table.cheats)
    shield, tone = ("shield-broken", Tone.BAD) if is_broken else ("shield", Tone.GOOD)
    return (
        Button(visitor.taps.offer(Topic.FAIR_PLAY), tr("Fair play"), tone, art=icon(shield)),
        Button(visitor.taps.offer(Topic.RULES), tr("Rules"), art=icon("book")),
        Button(visitor.taps.offer(Topic.MENU), tr("Menu"), art=icon("sliders")),
    )


def _sheet(visitor: "Visitor") -> Sheet | None:
    house, sitting = visitor.house, visitor.sitting
    blocks: Iterable[Block]
    match visitor.topic:
        case None:
            return None
        case Topic.MENU:
            title, blocks = tr("Menu"), _menu(visitor)
        case Topic.RULES:
            title, blocks = tr("Rules"), sheets.rules(visitor.game)
        case Topic.FAIR_PLAY:
            shown, secure = sitting.table if sitting else None, house.book.contents.secure
            title, blocks = tr("Fair play"), sheets.fair_play(shown, house.keeper, secure=secure)
            blocks = (proofs.ways_in(shown, visitor.taps), *blocks) if shown else blocks
        case Topic.PROOF:
            if not sitting:
                return None
            title, blocks = proofs.sheet(visitor.reading, sitting.table, house.keeper, visitor.taps)
        case Topic.STANDINGS:
            title, blocks = tr("Standings"), sheets.standings(house.standings, visitor.person)
        case Topic.ROLES:
            title, blocks = (
                tr("Choose a role"),
                roles(house.party, visitor.person, visitor.taps) if house.party else (),
            )
        case Topic.FACTS:
            title, blocks = (
                tr("Who has what"),
                sheets.facts(sitting.painter.panels(sitting.screen) if sitting else ()),
            )
    return Sheet(title, tuple(blocks), visitor.taps.offer(PageCommand.CLOSE_SHEET))


def _menu(visitor: "Visitor") -> Iterator[Block]:
    sitting, taps = visitor.sitting, visitor.taps
    offers = [Offer(Topic.STANDINGS, tr("Standings"))] if visitor.house.party else []
    offers += [Offer(PageCommand.NO_MORE_TIPS, tr("No more tips"))] * visitor.tips.on
    yield Buttons(buttons(taps, (*offers, *(sitting.screen.status.menu if sitting else ()))), stacked=True)
    yield Heading(tr("Pace"))
    names = {Pace.NORMAL: tr("Normal"), Pace.BRISK: tr("Brisk"), Pace.INSTANT: tr("Instant")}
    paces = (Offer(pace, names[pace], Tone.NOTE if pace is visitor.pace else Tone.PLAIN) for pace in Pace)
    yield Buttons(buttons(taps, paces))
    yield sheets.trust(visitor.house.keeper)
