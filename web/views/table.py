"""A phone's views of a table: the game in progress, and its end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from present.picture import Fanfare, Spot, badge_art
from present.proof import CardIn, follow_words
from present.proof.reveal import reveal_figure
from present.screen import Mark, Offer, Reveal, Screen, SeatStatus, Tone
from present.words import say, tr
from web.reading import Follow
from web.sitting import Pace, Sitting
from web.taps import Taps
from web.tips import Tips
from web.views import proofs
from web.views.controls import PageCommand, Topic, buttons, icon
from web.views.parts import (
    Block,
    Board,
    Button,
    Buttons,
    Card,
    Item,
    LogLine,
    Moment,
    Note,
    Page,
    Paragraph,
    Place,
    Play,
    Seat,
    Tile,
    Tiles,
)

__all__ = ["ending", "folded_reveal", "hand", "last_page", "notes", "play", "reveal", "story"]

_STORY_LINES = 40
_BUTTONS_IN_A_ROW = 3
_MARKS = {
    Mark.CHEAT: "shield-broken",
    Mark.WINNER: "crown",
    Mark.AWAY: "signal",
    Mark.BOT: "bot",
    Mark.RESIGNING: "flag",
}


def play(sitting: Sitting, taps: Taps) -> Play:
    screen, (seconds, picture) = sitting.screen, sitting.shot()
    moment = _moment_of(sitting)

    def place(spot: Spot) -> Place:
        tap = taps.offer(spot.tap, (moment, spot.light))
        return Place(tap, spot.at, spot.size, spot.light, spot.tone, spot.label, spot.detail, spot.group)

    return Play(
        Board(picture.shapes, tuple(map(place, picture.spots)), seconds, picture.focus, picture.summary),
        tuple(map(_seat, screen.status.seats)),
        picture.facts,
        Button(taps.offer(Topic.FACTS), tr("Who has what"), art=icon("info"))
        if sitting.painter.has_panels
        else None,
        _fanfare(sitting, picture.fanfare) if picture.fanfare else None,
        tuple(f"table/die-{value}" for value in picture.dice),
        picture.rolling,
        screen.prompt.text,
        screen.prompt.act_now,
        screen.status.clock,
        buttons(taps, _worth_their_room(screen.buttons), moment, sitting.painter),
    )


def hand(sitting: Sitting, taps: Taps) -> tuple[Card, ...]:
    painter, moment = sitting.painter, _moment_of(sitting)
    return tuple(
        Card()
        if held.card is None or not sitting.screen.scene.peeking
        else Card(
            held.name, held.text, painter.card_art(held.card), buttons(taps, held.uses, moment, painter)
        )
        for held in sitting.screen.hand
    )


def notes(screen: Screen, taps: Taps, tips: Tips) -> Iterator[Note]:
    if screen.status.notice:
        yield Note(screen.status.notice, Tone.BAD)
    yield from (Note(one.text, one.tone, buttons(taps, one.buttons)) for one in screen.status.banners)
    if not screen.status.banners and (tip := tips.choose(screen.tips)):
        got_it = Button(taps.offer(PageCommand.GOT_IT, tip.key), tr("Got it"))
        yield Note(tip.text, Tone.NOTE, (got_it,), is_tip=True)


def story(screen: Screen) -> tuple[LogLine, ...]:
    return tuple(
        LogLine(line.text, "" if line.seat is None else badge_art(screen.scene.badge(line.seat)), line.tone)
        for line in screen.story[-_STORY_LINES:]
    )


def ending(sitting: Sitting, taps: Taps, *, has_lobby: bool) -> Page:
    onward = [
        Offer(Topic.STANDINGS, tr("Standings")),
        Offer(PageCommand.LEAVE_TABLE, tr("To the lobby"), Tone.ACT),
    ]
    doubts = [Buttons(buttons(taps, [offer])) for offer in proofs.winners_offer(sitting.table)]
    return Page(_headline(sitting), (*doubts, *_outcome(sitting)), buttons(taps, onward * has_lobby))


def last_page(sitting: Sitting, keeper: str) -> Page:
    return Page(_headline(sitting), (*_outcome(sitting), *proofs.winners_story(sitting.table, keeper)))


def reveal(sitting: Sitting, taps: Taps) -> Moment | None:
    """The winner's cards over the whole screen, as they were acted out."""
    shown = sitting.screen.reveal
    if not shown or _is_folded(sitting, shown):
        return None
    proof = tr("The laptop has checked the proof: it is the very card that was dealt.")
    moment = _fanfare(sitting, Fanfare(shown.title, proof, cards=shown.cards, seal=tr("CHECKED")))
    onward = tr("Show the result") if sitting.screen.status.result else tr("Back to the game")
    return replace(moment, buttons=buttons(taps, (_following(shown, Tone.ACT), Offer(shown.dismiss, onward))))


def folded_reveal(sitting: Sitting, taps: Taps) -> Iterator[Note]:
    if (shown := sitting.screen.reveal) and _is_folded(sitting, shown):
        away = Button(taps.offer(shown.dismiss), tr("Put the card away"), art=icon("cross"))
        both = *buttons(taps, [_following(shown, Tone.PLAIN)]), away
        yield Note(shown.text, Tone.NOTE, both, figure=reveal_figure(sitting.table, shown))


def _is_folded(sitting: Sitting, shown: Reveal) -> bool:
    return shown.folded or sitting.pace is Pace.INSTANT


def _following(shown: Reveal, tone: Tone) -> Offer:
    return Offer(Follow(tuple(map(CardIn, shown.slots))), follow_words(len(shown.slots)), tone)


def _headline(sitting: Sitting) -> str:
    return sitting.screen.status.result or sitting.screen.prompt.text


def _worth_their_room(offers: Sequence[Offer]) -> Sequence[Offer]:
    """Disabled buttons keep a single row steady, but must not take a second one from the board."""
    return offers if len(offers) <= _BUTTONS_IN_A_ROW else [offer for offer in offers if offer.enabled]


def _moment_of(sitting: Sitting) -> tuple[bytes, int]:
    """A press is meant for one position. Steps that only shuffle or sign leave that as it is."""
    scene = sitting.screen.scene
    return sitting.table.id, next((at for at in range(scene.shown, 0, -1) if scene.frames[at].events), 0)


def _seat(seat: SeatStatus) -> Seat:
    summary = " · ".join(filter(None, (seat.summary, seat.note)))
    mark = icon(_MARKS[seat.mark]) if seat.mark in _MARKS else ""
    return Seat(seat.name, badge_art(seat.badge), summary, seat.tone, mark, seat.turn)


def _fanfare(sitting: Sitting, fanfare: Fanfare) -> Moment:
    faces = sitting.table.charter.game.cards
    cards = tuple(Card(say(faces[card].name), art=sitting.painter.card_art(card)) for card in fanfare.cards)
    return Moment(
        fanfare.title, fanfare.text, fanfare.tone, cards, fanfare.seal, fanfare.confetti, fanfare.high
    )


def _outcome(sitting: Sitting) -> Iterator[Block]:
    table, seats = sitting.table, sitting.screen.status.seats
    for cheat in table.cheats:
        yield Paragraph(say(cheat.reason, table.names), Tone.BAD, icon("shield-broken"))
    tiles = () if table.cheats else sitting.painter.ending(table)
    if pictured := [tile for tile in tiles if tile.art or tile.figure]:
        yield Tiles(
            tuple(
                Tile(
                    one.title,
                    one.lines,
                    one.art,
                    "" if one.badge is None else badge_art(one.badge),
                    one.tone,
                    one.figure,
                )
                for one in pictured
            )
        )
    wordy = [tile for tile in tiles if tile not in pictured]
    yield from (
        Paragraph(" · ".join((one.title, *one.lines)), one.tone) for one in wordy if one.badge is None
    )
    about = {tile.badge: tile.lines for tile in wordy}
    places = table.charter.game.places(table.frames[-1].state)
    for seat in sorted(range(len(seats)), key=lambda seat: places[seat] or len(seats)):
        one = seats[seat]
        detail = " · ".join(filter(None, about.get(one.badge, (one.note,))))
        yield Item(one.name, detail, badge_art(one.badge), one.summary, one.tone, seat in table.mine)
