"""What a screen reader is told through AT-SPI, in games of two people at one machine."""

from present.words import say
from rules.colditz.cards import CARDS
from tests.desktop.programs import until


def start(desktop, game):
    desktop.open_game()
    desktop.fill_screen()
    desktop.click("Pass and play", game)
    desktop.hears("Player 2")
    desktop.press("A", "d", "a", "Return")
    desktop.hears("F3 tells the position")


def exposed(desktop):
    """All that a program could read, of hidden widgets too, less the clocks."""
    texts = {
        text for one in desktop.widgets(hidden_too=True) for text in (one.name, one.description, one.text)
    }
    assert not [text for text in texts if "<qt>" in text]
    return {text for text in texts if "so far" not in text}


def peek(desktop):
    """The cards that are said, and what is exposed meanwhile but neither before nor afterwards."""
    assert not [text for text in desktop.heard if "Your secret cards:" in text]
    before = exposed(desktop)
    desktop.hold("space", down=True)
    cards = desktop.hears(r"Your secret cards: ([^.]+)")[1]
    meanwhile = exposed(desktop) - before
    desktop.hold("space", down=False)
    until(lambda: not exposed(desktop) & meanwhile, "the cards to be hidden again")
    return cards, meanwhile


def test_convict_brothers(desktop):
    start(desktop, "Convict Brothers")
    desktop.hears("Pass the machine to")
    roll = desktop.answer_to("Return", r"You rolled a (\d)")[1]
    cards, meanwhile = peek(desktop)
    assert meanwhile == {cards}

    desktop.answer_to("Right", "^Gap-tooth Charly, 10 bars")
    desktop.answer_to("Down", "^Goatee-Joe, 10 bars")
    desktop.answer_to("b", "This roll is not enough")
    desktop.answer_to("Return", "Goatee-Joe.* " + ("Confirm your move" if roll == "1" else "Now move a bar"))
    position = desktop.answer_to("F3", ".*4: Goatee-Joe, 9 bars. 5: Neck-mole Tom, 10 bars.*")[0]
    assert "secret" not in position
    desktop.answer_to("BackSpace", "Taken back. You rolled")


def test_no_man_left_behind(desktop):
    start(desktop, "No Man Left Behind")
    desktop.hears("run for the handcuffs")
    desktop.answer_to(
        "F3", "c3, Bunk, Prisoner. a7, Post 1, Guard 1.*i9, Exit.*You can move to .*c2.*Round 1"
    )
    desktop.answer_to("Down", "^c2, .*You can move here")
    desktop.answer_to("Down", "^c1, ")
    desktop.answer_to("Down", "^c1, ")  # At the edge.
    desktop.answer_to("Return", "c1.* Confirm your move")
    desktop.answer_to("Return", "move guard 1")
    desktop.answer_to("F3", "c1, [^.]*Prisoner")


def test_escape_from_colditz(desktop):
    def named(texts):
        text = "\n".join(texts).replace("Appel area", "")
        return {say(card.name) for card in CARDS if say(card.name) in text}

    start(desktop, "Escape from Colditz")
    desktop.hears("Pass the machine to")
    since = len(desktop.heard)
    desktop.answer_to("Return", "Map of the castle")
    public = named(exposed(desktop) | set(desktop.heard))
    card, meanwhile = peek(desktop)
    assert card in meanwhile and card not in public
    desktop.hears("Guard", since)

    desktop.answer_to("F3", r"Rounds left: \d+.*POW 1: Appel area near .*, row \d+, column \d+")
    row, column = map(int, desktop.answer_to("n", r"row (\d+), column (\d+)").groups())
    desktop.answer_to("Right", f"row {row}, column {column + 1}")
    desktop.answer_to("Up", f"row {row - 1}, ")
    desktop.answer_to("n", "row")
    desktop.answer_to("Return", "sends a Guard to a post")
    assert card not in named(exposed(desktop))
