"""Everything that Convict Brothers says."""

from rules.phrases import Phrase, Plural


class Convict(Phrase):
    CHARLY = "Gap-tooth Charly"
    HARRY = "Shifty-eyed Harry"
    PAULE = "Double-chin Paule"
    JOE = "Goatee-Joe"
    TOM = "Neck-mole Tom"
    JOHNNY = "Lard-hair Johnny"


CONVICTS = tuple(Convict)
"""A convict's index here is both his window and his card."""


class Label(Phrase):
    TITLE = "Convict Brothers"
    BARS = "Bars on each window"
    UNTIL = "Play until"
    UNTIL_LAST = "Every place is settled"
    UNTIL_FIRST = "The first winner"


class Told(Phrase):
    DEALT = "The secret cards are dealt."
    STARTS = "{seat} starts, by lot."
    CAP = "{seat} rolls the policeman’s cap and lies low."
    ROLLED = "{seat} rolls a {number}."
    REMOVED = "{seat} takes a bar from {convict} out of the game."
    SHIFTED = "{seat} moves a bar from {source} to {target}."
    CLEARED = "{seat} tears out the last bars of {names}."
    EMPTY = "No bars are left in front of {names}. Is anybody’s brother free?"
    STAYS = "{seat} proves that this does not free them."
    REVEALED = "{seat} turns up {names}: free!"
    WINS = "{seat} wins!"
    PLACED = "{seat} takes place {place}."
    RESIGNED = "{seat} resigns."
    ABANDONED = "{seat} has left the game."


class Refused(Phrase):
    NO_SUCH_WINDOW = "There is no such window."
    NO_BARS = "{convict} has no bar left to take."
    CLOSED = "{convict} is out, and his window takes no more bars."
    SAME_WINDOW = "The bar must go to another window."
    REMOVE_FIRST = "First take one bar out of the game."
    ONE_REMOVAL = "Only one bar leaves the game in a turn. Move the others."
    BREAK_OUT_FIRST = "Breaking out takes the whole turn."
    TOO_MANY_BARS = Plural(
        "A {number} cannot clear {bars} bars.", one="A {number} cannot clear {bars} bar.", blank="bars"
    )
    NOT_YOUR_CARDS = "Name one convict still inside for each of your cards."
    STILL_BARRED = "{convict} is still behind bars."
    ALL_FREE = "No bars are left, so every convict is free."
    RESIGN_FIRST = "Finish this turn or take it back before you resign."
    ANSWER_FIRST = "First say whether the empty window frees you."
    NOTHING_TO_ANSWER = "Nobody has asked whether you are free."
