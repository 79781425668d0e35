"""A phone's view of the party between games."""

from collections.abc import Iterator

from p2p.updates import Party
from present import lobby as party_lobby
from present.lobby import LobbyView, Row, lobby_view
from present.picture import badge_art
from present.screen import Offer, Tone
from present.words import isolated, tr
from web.taps import Taps
from web.views.controls import Topic, buttons
from web.views.parts import Block, Buttons, Cover, Heading, Item, Note, Page, Paragraph
from web.views.sheets import cover, trust

__all__ = ["lobby", "roles"]


def lobby(party: Party, person: bytes, keeper: str, taps: Taps) -> tuple[Page, Note]:
    """With how things stand, which stays in sight."""
    view, game = lobby_view(party, person), cover(party.lobby.charter.game)
    own = next((row for row in (*view.playing, *view.bench) if row.mine), None)
    main = view.main or (own.bench if own and not view.second_thoughts else None)
    choices = dict.fromkeys((own.bench if own else None, view.second_thoughts, main))
    offers = [_offer(one, Tone.ACT if one is main else Tone.PLAIN) for one in choices if one]
    blocks = (Cover(game.art, view.subtitle, game.text), *_blocks(view, own, taps), trust(keeper))
    page = Page(view.title, blocks, buttons(taps, offers, party.games))
    return page, Note(view.status, Tone.ACT if view.main else Tone.QUIET)


def roles(party: Party, person: bytes, taps: Taps) -> Iterator[Block]:
    for own in (row for row in lobby_view(party, person).playing if row.mine):
        offers = (_offer(offer, Tone.NOTE if code == own.role else Tone.PLAIN) for code, offer in own.roles)
        yield Buttons(buttons(taps, offers), stacked=True)


def _offer(offer: party_lobby.Offer, tone: Tone) -> Offer:
    question = offer.question.text if offer.question else ""
    return Offer(offer.intent, offer.label, tone, offer.enabled, question=question)


def _blocks(view: LobbyView, own: Row | None, taps: Taps) -> Iterator[Block]:
    if own and own.roles:
        yield Buttons(buttons(taps, [Offer(Topic.ROLES, own.role_name, detail=tr("Choose a role"))]))
    for title, rows in ((view.seats_title, view.playing), (view.bench_title, view.bench)):
        if rows:
            yield Heading(title)
            yield from map(_item, rows)
    yield from (Paragraph(one.text, Tone.QUIET) for one in view.watching)
    if view.standings.results:
        yield Buttons(buttons(taps, [Offer(Topic.STANDINGS, tr("Standings"))]))


def _item(row: Row) -> Item:
    detail = " · ".join(filter(None, (row.where, row.role_name if row.role else "")))
    return Item(isolated(row.name), detail, badge_art(row.badge), row.state, row.tone, row.mine)
