"""A story is made of the game's real values, claims no more than they show, and gives no card away."""

import re
from dataclasses import replace

import pytest

from crypto import dice
from crypto.cards import decode_cards, decrypt
from crypto.group import encode_points
from p2p.core.tasks.dice import RollDice
from p2p.updates import Checked, Verdict
from present.picture import Plate, Sprite, Stroke, Text
from present.proof import FIGURE_SIZE, CardIn, RollAt, card_topics, roll_topics, story_of, winners_cards
from present.proof.card_figures import claims
from present.proof.props import Face
from present.words import say
from rules.brothers.words import Told
from tests.p2p.core.party import Party, at
from tests.p2p.core.test_party_notes import sequel_of
from tests.p2p.core.test_results import hold_all
from tests.present.playing import practice
from tests.present.proof.records import recorded
from web.files import find_file


def titles(story):
    return [chapter.title for chapter in story.chapters]


def texts(figure):
    return [shape.text for shape in figure.shapes if isinstance(shape, Text)]


def marks(figure):
    return [text for text in texts(figure) if re.fullmatch("[0-9a-f]{4}", text)]


def stories(table, topics=card_topics):
    return [story_of(table, topic.subject) for topic in topics(table)]


def points(shape):
    if isinstance(shape, Stroke):
        return shape.points
    (x, y), (width, height) = shape.at, shape.size if isinstance(shape, Plate | Sprite) else (0, 0)
    return (x - width / 2, y - height / 2), (x + width / 2, y + height / 2)


def fits(figure):
    corners = [point for shape in figure.shapes for point in points(shape)]
    return all(0 <= x <= FIGURE_SIZE[0] and 0 <= y <= FIGURE_SIZE[1] for x, y in corners)


def test_the_winners_card_goes_from_the_open_deck_to_its_turning_up():
    table = recorded("brothers-usual")
    first, second = winners_cards(table)
    story = story_of(table, first.subject)
    assert (story.title, second.title, story.caveat) == (
        "李雷’s card: Neck-mole Tom",
        "李雷’s card: Gap-tooth Charly",
        "",
    )
    assert titles(story) == [
        *("The open deck", "Zoë shuffles", "李雷 shuffles", "The deal", "Not yet free", "Turned up")
    ]
    _, one, two, deal, stays, end = story.chapters
    assert marks(two.figure)[:6] == marks(one.figure), "What one machine put out, the next took in."
    assert not set(marks(two.figure)[6:]) & set(marks(one.figure))
    assert marks(deal.figure) == marks(end.figure) == [marks(two.figure)[6 + first.subject.slot]]
    events = (event for frame in table.frames for event in frame.events if event.code is Told.STAYS)
    assert stays.sentence.startswith(f"{sum('李雷' in say(one, table.names) for one in events)} times")


def test_the_values_of_a_dealt_card_open_to_it_with_its_holders_key_alone():
    party = hold_all(Party(3, game="brothers"), at(RollDice))
    table, [(slot, card)] = party[0].core.shown.table(), party[1].core.view(1).faces.items()
    deck, *_, deal, _ = story_of(table, CardIn(slot)).chapters
    [cipher] = decode_cards(bytes.fromhex(deal.values[0].text), 1)
    secrets = [machine.core._player.card_key.secret for machine in party.machines]
    opened = [encode_points([decrypt(cipher, secret)]).hex() for secret in secrets]
    assert [one == deck.values[card].text for one in opened] == [False, True, False]


def test_the_values_of_a_roll_fit_their_seals_and_make_its_dice():
    table = recorded("colditz-left")
    for counter, topic in enumerate(reversed(roll_topics(table))):
        frame = table.frames[topic.step]
        sealed, opened, rolled = story_of(table, topic.subject).chapters
        seals, values = ([bytes.fromhex(text) for _, text in one.values if text] for one in (sealed, opened))
        peers = (part.peer for part in frame.contributions)
        assert seals == [
            dice.seal(table.id, peer, counter, one) for peer, one in zip(peers, values, strict=True)
        ]
        arts = [one.art for one in rolled.figure.shapes if isinstance(one, Sprite)]
        faces = dice.roll(table.id, counter, values, [die for die, _ in frame.dice])
        assert arts == [f"table/die-{face}" for face in faces]
    assert counter > 10


@pytest.mark.parametrize("game", ["brothers", "colditz"])
def test_no_story_depends_on_a_card_in_a_hand_even_for_its_holder(game):
    party = hold_all(Party(3, game=game), lambda node: node.position.step >= 14)
    holder, onlooker = party[0].core.table((0,), party.now), party[1].core.shown.table()
    assert holder.faces[0] and not onlooker.faces
    assert stories(holder) == stories(onlooker)
    secret = [story_of(holder, one.subject) for one in card_topics(holder) if one.card is None]
    assert len(secret) >= 2
    for story in secret:
        assert titles(story)[-1] == "Face down"
        assert "#ffd98a33" not in repr(story.chapters[0].figure), "No card of the open deck is marked."
        assert not any("/card-" in repr(one) or "brothers/" in repr(one) for one in story.chapters[2:])


def test_a_card_that_the_end_opens_was_told_alike_whatever_it_was_until_then():
    whole = recorded("brothers-resigned")
    [topic] = winners_cards(whole)
    assert titles(story_of(whole, topic.subject))[-1] == "Opened at the end"
    shut = story_of(replace(whole, opened={}), topic.subject)
    assert shut.title == "A secret card of O'Neil’s"
    assert "has not given out its key" in shut.chapters[-1].sentence
    assert "Tom" not in repr(shut.chapters[2:])


def test_after_a_drop_a_card_comes_from_the_rebuilt_deck_or_outlasts_it():
    told = [titles(story) for story in stories(recorded("colditz-left"))]
    assert told[0][:5] == [
        "The open deck",
        "Zoë shuffles",
        "O'Neil shuffles",
        "The deck is rebuilt",
        "The deal",
    ]
    assert told[-1][3:6] == ["O'Neil shuffles", "The deal", "The deck is rebuilt"]


def test_one_machine_alone_is_not_said_to_prove_fairness():
    table = recorded("brothers-alone")
    for story in (*stories(table), *stories(table, roll_topics)):
        assert "could have" in story.caveat
        assert not re.search(
            "nobody knows|honest|the others", " ".join(one.sentence for one in story.chapters)
        )


def test_a_retold_game_claims_nothing_of_the_one_it_goes_on_from():
    party = Party(3, game="brothers", bars=2)
    machine = hold_all(party, lambda node: 1 in node.position.game.places(node.position.state))[0]
    table = sequel_of(machine)[0].shown.table()
    assert table.verdict is Verdict.UNFINISHED and Checked.ROLL not in {one.checked for one in table.frames}
    for story in (*stories(table, winners_cards), *stories(table, roll_topics)):
        assert "only retold" in story.caveat
        assert [(one.title, one.checked) for one in story.chapters] == [("Retold", "")]
    laid = [story for story in stories(table) if titles(story) != ["Retold"]]
    assert (
        winners_cards(table)
        and laid
        and all("dealt all the unseen cards afresh" in one.caveat for one in laid)
    )


@pytest.mark.parametrize("count", [1, 7, 8, 500])
def test_any_number_of_proofs_is_one_picture(count):
    figure = claims([Face("Tom", "brothers/0-glum")] * 6, {2}, [{2, 3, row % 2} for row in range(count)])
    assert fits(figure) and f"{count}." in texts(figure)


@pytest.mark.parametrize(
    "name",
    [
        "brothers-one-bar",
        "brothers-dropped-in-the-deal",
        "brothers-cheat-claim",
        "colditz-left",
        "left-behind",
    ],
)
def test_every_figure_fits_and_phones_have_its_art(name):
    table = recorded(name)
    figures = [one.figure for story in stories(table) + stories(table, roll_topics) for one in story.chapters]
    arts = {shape.art for figure in figures for shape in figure.shapes if isinstance(shape, Sprite)}
    assert figures and all(map(fits, figures))
    assert all(find_file(f"art/{art}") for art in arts)


def test_a_lesson_has_no_stories_and_nor_has_what_is_no_card_or_roll():
    lesson, table = practice("brothers", 1)[1].pop(), recorded("brothers-usual")
    assert card_topics(lesson) == roll_topics(lesson) == ()
    assert [story_of(table, one) for one in (CardIn(5), RollAt(1), RollAt(-1), RollAt(9999))] == [None] * 4
