"""What a phone can look up at any time: the rules, fair play, the standings and the game's facts."""

from collections.abc import Iterator, Sequence

from p2p.standings import Standings
from p2p.updates import Table
from present.fair_play import account_of, dice_chart
from present.manual import find_manual
from present.phones import trust_words
from present.picture import Panel, badge_art
from present.screen import Tone
from present.standings import Row, ceremony_of, ranking_of
from present.words import isolated, say, tr
from rules.game import AnyGame
from rules.registry import FOLDERS
from web.views.controls import icon
from web.views.parts import Block, Cover, Heading, Item, Paragraph

__all__ = ["ceremony", "cover", "facts", "fair_play", "rules", "standings", "trust"]

_SIGNS = {Tone.GOOD: "tick", Tone.BAD: "cross", Tone.QUIET: "signal", Tone.NOTE: "info"}


def cover(game: AnyGame) -> Cover:
    return Cover(f"{FOLDERS[game.code]}/cover", say(game.title), find_manual(game).pitch)


def trust(keeper: str) -> Paragraph:
    return Paragraph(trust_words(keeper), Tone.QUIET, icon("lock"))


def rules(game: AnyGame) -> Iterator[Block]:
    yield cover(game)
    for chapter in find_manual(game).rules:
        yield Heading(chapter.title)
        yield from map(Paragraph, chapter.paragraphs)


def fair_play(table: Table | None, keeper: str, *, secure: bool) -> Iterator[Block]:
    yield trust(keeper)
    text = tr("This page shows what {name}’s laptop has checked. Its own screen never shows your cards.")
    yield Paragraph(text.format(name=isolated(keeper)), Tone.QUIET, icon("eye"))
    if not secure:
        text = tr(
            "The way here is not encrypted: someone who listens in on this network could see your cards."
        )
        yield Paragraph(text, Tone.QUIET, icon("signal"))
    if table:
        account = account_of(table)
        yield Heading(tr("What the laptop checked"))
        yield Paragraph(account.summary, account.tone)
        yield from (Item("", one.text, icon(_SIGNS[one.tone]), one.count, one.tone) for one in account.checks)
        yield Heading(tr("The dice so far"))
        if account.dice:
            yield dice_chart(account.dice)
        yield from (Paragraph(account.legend, Tone.QUIET), Paragraph(account.fingerprint, Tone.QUIET))


def standings(results: Standings, person: bytes) -> Iterator[Block]:
    ranking = ranking_of(results, [person])
    yield Paragraph(ranking.progress, Tone.QUIET)
    yield from map(_row, ranking.people)
    if ranking.bots:
        yield Heading(ranking.bots_title)
        yield from map(_row, ranking.bots)
    yield Paragraph(ranking.rule, Tone.QUIET)


def ceremony(results: Standings, person: bytes) -> tuple[str, tuple[Block, ...]]:
    end = ceremony_of(results, [person])
    awards = (
        Item(f"{one.title}: {one.holders}", one.reason, icon("crown"), tone=Tone.NOTE) for one in end.awards
    )
    return end.headline, (Paragraph(end.progress, Tone.QUIET), *map(_row, end.podium + end.others), *awards)


def facts(panels: Sequence[Panel]) -> Iterator[Block]:
    for panel in panels:
        yield Heading(panel.title, "" if panel.badge is None else badge_art(panel.badge))
        yield from (Item(fact.label, "", fact.art, fact.value, fact.tone) for fact in panel.facts)


def _row(row: Row) -> Item:
    art = icon("bot") if row.badge is None else badge_art(row.badge)
    tone = Tone.NOTE if row.rank == 1 and row.badge is not None else Tone.PLAIN
    return Item(f"{row.rank}. {isolated(row.name)}", row.tally, art, row.score, tone, row.mine)
