"""What the page says. It all comes from the verifier's report, so it shows no card that the record hides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from p2p.charter import fingerprint
from p2p.store.enclosure import as_link
from p2p.updates import Table, Verdict
from p2p.verify import Report
from present.fair_play import Account, account_of, dice_chart
from present.holdups import closing_words
from present.picture import Figure, Tile, badge_art, painter_for
from present.presenter import Presenter
from present.proof import ProofStory, Topic, card_topics, roll_topics, story_of, winners_cards
from present.scene import replayed
from present.screen import Tone
from present.status import headline
from present.words import isolated, level_name, place_name, say, tr, tr_count
from rules.game import Seat, Slot
from rules.registry import FOLDERS

__all__ = ["Contents", "contents_of", "labels"]

_MOST_CARDS = 2
"""Each story of a long deck brings some hundred kilobytes of values."""


@dataclass(frozen=True, slots=True)
class Shown:
    """A card in a hand."""

    name: str
    art: str = ""
    """Empty if it is face down."""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    badge: str
    details: tuple[str, ...]
    place: str
    has_won: bool
    cards: tuple[Shown, ...]


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    table: str
    cover: str
    players: tuple[Player, ...]
    tiles: tuple[Tile, ...]
    card_stories: tuple[ProofStory, ...]
    roll_stories: tuple[ProofStory, ...]
    account: Account
    dice: Figure | None
    dice_summary: str
    link: str
    file_name: str


@dataclass(frozen=True, slots=True)
class Contents:
    headline: str
    verdict: str
    tone: Tone
    icon: str
    remarks: tuple[str, ...]
    game: Game | None = None
    """None if the record is damaged."""


def labels() -> dict[str, str]:
    return {
        "proof": tr("This page is a report. The record is the proof."),
        "how": tr(
            "Anyone can edit a page, so do not take its word. The signed record of the game is inside this "
            "file: open the file with Swedish Curtains, or run this command, to check every step yourself."
        ),
        "command": "curtains verify " + tr("FILE"),
        "trust": tr("Anyone can invent a game with new keys, so ask a player for the table’s fingerprint."),
        "download": tr("Download the record"),
        "players": tr("The players"),
        "course": tr("How it went"),
        "checked": tr("What was checked"),
        "dice": tr("The dice against chance"),
        "values": tr("Show the raw values"),
        "footer": tr("Written by Swedish Curtains. This page runs no script and fetches nothing."),
    }


def contents_of(report: Report) -> Contents:
    table = report.table
    if table is None:
        meaning = tr(
            "Nothing in it can be relied on, and nobody is to blame for that, as anyone can change a file. "
            "Ask a player for another copy."
        )
        verdict = say(report.problem or "")
        return Contents(tr("This record is damaged"), verdict, Tone.BAD, "warning", (meaning,))
    remarks, game = tuple(_remarks(report, table)), _game(report, table)
    match report.verdict:
        case Verdict.FAIR:
            verdict = tr("Fair: the game was played to its end, and everything checks.")
            return Contents(headline(table), verdict, Tone.GOOD, "shield", remarks, game)
        case Verdict.CHEATED:
            verdict = tr("Cheated: the record holds signed evidence.")
            return Contents(headline(table), verdict, Tone.BAD, "shield-broken", remarks, game)
        case _:
            title = tr("The game was called off.") if table.closed else tr("This game has no result")
            verdict = tr("Unfinished: everything checks so far.")
            return Contents(title, verdict, Tone.NOTE, "clock", remarks, game)


def _remarks(report: Report, table: Table) -> Iterator[str]:
    charter = table.charter
    for cheat in table.cheats:
        yield tr("{name}, at step {step}: {reason}").format(
            name=isolated(charter.peer_name(cheat.peer)),
            step=cheat.step,
            reason=say(cheat.reason, charter.names),
        )
    if report.disputed:
        yield tr("This verdict rests on several records that disagree. Ask for all, and check them together.")
    if table.closed:
        yield say(closing_words(table))
    elif table.verdict is Verdict.UNFINISHED and _is_over(table):
        yield tr("It was played to its end, but too few machines have countersigned that end.")
    if origin := charter.particulars.origin:
        text = tr("It goes on from table {code}, and says nothing of that one’s result.")
        yield text.format(code=fingerprint(origin.table))
    if len(charter.peers) == 1:
        yield tr("One machine knew every card and roll, so this shows legal play and nothing more.")
    else:
        count = len(charter.peers)
        yield tr_count(
            "{count} machine signed this game.", "{count} machines signed this game.", count
        ).format(count=count)


def _game(report: Report, table: Table) -> Game:
    charter, account = table.charter, account_of(table)
    places = charter.game.places(table.frames[-1].state)
    seats = sorted(range(len(places)), key=lambda seat: places[seat] or len(places))
    tiles = painter_for(charter.game).ending(table) if _is_over(table) else ()
    lines = {tile.badge: tile.lines for tile in tiles if not (tile.art or tile.figure)}
    return Game(
        say(charter.game.title),
        isolated(charter.terms.name),
        f"{FOLDERS[charter.game.code]}/cover",
        tuple(_player(report, table, seat, lines.get(charter.badges[seat], ())) for seat in seats),
        _pictured(table, [tile for tile in tiles if tile.art or tile.figure or tile.badge is None]),
        _stories(table, _cards_to_follow(table)),
        _stories(table, roll_topics(table)[:1]),
        account,
        dice_chart(account.dice) if account.dice else None,
        ", ".join(f"{column.face}: {column.rolled}" for column in account.dice),
        as_link(report.record),
        f"{charter.game.code}-{table.id.hex()[:8]}.curtains",
    )


def _is_over(table: Table) -> bool:
    return None not in table.charter.game.places(table.frames[-1].state)


def _player(report: Report, table: Table, seat: Seat, lines: tuple[str, ...]) -> Player:
    game, state = table.charter.game, table.frames[-1].state
    role, place, bot = game.role(state, seat), game.places(state)[seat], table.bots[seat]
    cards = tuple(_card(report, table, slot) for slot in game.hand(state, seat))
    in_words = (", ".join(card.name for card in cards), tr("No cards"))
    takeovers = (
        tr("{name} took this seat over at step {step}.").format(name=isolated(new.person.name), step=new.step)
        for new in table.takeovers
        if new.seat == seat
    )
    details = (say(role or ""), level_name(bot) if bot else "", *lines, *takeovers)
    has_place = place is not None and table.verdict is not Verdict.UNFINISHED
    return Player(
        table.names[seat],
        badge_art(table.charter.badges[seat]),
        tuple(line for line in details if line and line not in in_words),
        place_name(place) if place and has_place else "",
        place == 1 and has_place,
        cards,
    )


def _card(report: Report, table: Table, slot: Slot) -> Shown:
    game, card = table.charter.game, table.opened.get(slot)
    if card is None:
        return Shown(tr("Not opened"))
    note = tr("Proved in play") if slot in report.proved else tr("Opened at the end")
    return Shown(say(game.cards[card].name), painter_for(game).card_art(card), note)


def _pictured(table: Table, tiles: list[Tile]) -> tuple[Tile, ...]:
    """Each figure gets its backdrop. A game that has no chart to show gets its last position."""
    painter = painter_for(table.charter.game)
    backdrop = painter.backdrop(replayed(table, len(table.frames) - 1))
    if not any(tile.figure for tile in tiles):
        picture = painter.picture(Presenter(table).screen)
        figure = Figure(backdrop.size, picture.shapes, on_board=True)
        tiles = [Tile(tr("The last position"), figure=figure), *tiles]
    return tuple(
        replace(tile, figure=replace(tile.figure, shapes=backdrop.shapes + tile.figure.shapes))
        if tile.figure and tile.figure.on_board
        else tile
        for tile in tiles
    )


def _cards_to_follow(table: Table) -> Sequence[Topic]:
    """The winners', or else the latest card that is open, or else the latest."""
    return (
        winners_cards(table)[:_MOST_CARDS] or sorted(card_topics(table), key=lambda one: one.card is None)[:1]
    )


def _stories(table: Table, topics: Sequence[Topic]) -> tuple[ProofStory, ...]:
    return tuple(filter(None, (story_of(table, topic.subject) for topic in topics)))
