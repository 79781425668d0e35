"""Which cards and rolls of a table have a story. A lesson's have none, as nothing is proved there."""

from p2p.trails import Holding, holdings
from p2p.updates import Checked, Frame, Table
from present.proof.cards import card_story, card_title, known_card
from present.proof.model import CardIn, ProofStory, RollAt, Subject, Topic
from present.proof.rolls import roll_story, roll_title
from present.words import tr

__all__ = ["card_topics", "follow_words", "roll_topics", "story_of", "winners_cards"]


def card_topics(table: Table) -> tuple[Topic, ...]:
    """Every card that a seat was given, the latest news first."""
    return tuple(
        sorted((_topic(table, held) for held in holdings(table).values()), key=lambda one: -one.step)
    )


def roll_topics(table: Table) -> tuple[Topic, ...]:
    """Every roll and lot, the latest first."""
    rolls = filter(_is_roll, reversed(table.frames))
    return tuple(Topic(RollAt(frame.step), roll_title(table, frame), frame.step) for frame in rolls)


def winners_cards(table: Table) -> tuple[Topic, ...]:
    """What each winner turned up last. Of one who turned nothing up, the cards that the end has opened."""
    places, found = table.charter.game.places(table.frames[-1].state), list[Holding]()
    cards = holdings(table).values() if 1 in places else ()
    for seat in (seat for seat, place in enumerate(places) if place == 1):
        hers = [held for held in cards if held.seat == seat and known_card(table, held) is not None]
        last = max((held.turned_up.frame.step for held in hers if held.turned_up), default=None)
        found += (
            held for held in hers if last is None or (held.turned_up and held.turned_up.frame.step == last)
        )
    return tuple(_topic(table, held) for held in found)


def follow_words(cards: int, *, of_winner: bool = False) -> str:
    """For the button that leads to their story."""
    if of_winner:
        return tr("Follow the winner’s card") if cards == 1 else tr("Follow the winner’s cards")
    return tr("Follow this card") if cards == 1 else tr("Follow these cards")


def story_of(table: Table, subject: Subject) -> ProofStory | None:
    """None if it is no topic of this table, as when a vote has voided it."""
    match subject:
        case CardIn(slot):
            held = holdings(table).get(slot)
            return card_story(table, held) if held else None
        case RollAt(step):
            is_there = 0 <= step < len(table.frames) and _is_roll(table.frames[step])
            return roll_story(table, table.frames[step]) if is_there else None


def _is_roll(frame: Frame) -> bool:
    return frame.checked is Checked.ROLL or bool(frame.dice)


def _topic(table: Table, held: Holding) -> Topic:
    last = held.turned_up.frame if held.turned_up else held.dealt
    assert last
    return Topic(CardIn(held.slot), card_title(table, held), last.step, held.seat, known_card(table, held))
