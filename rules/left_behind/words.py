"""Everything that No Man Left Behind says."""

from rules.phrases import Phrase, Plural


class Label(Phrase):
    TITLE = "No Man Left Behind"
    PRISONER = "Prisoner"
    GUARDS = "Guards"
    BOARD = "Board"
    YARD = "The Yard"
    LAUNDRY = "The Laundry"
    FORTRESS = "The Fortress"
    ROUNDS = "Rounds"
    SWAP = "Take turns as the prisoner"


class Told(Phrase):
    CHOSEN = "The die makes {seat} the prisoner."
    ROUND = "Round {round}: {seat} is the prisoner."
    RAN = "{seat} runs from {source} to {target}."
    STEPPED = "{seat} moves guard {guard} from {source} to {target}."
    PRISONER_BLOCKED = "{seat} is hemmed in and passes."
    GUARD_BLOCKED = "Guard {guard} is hemmed in and passes."
    AT_EXIT = "{seat} reaches the exit, and may take the round or go back."
    ESCAPED = "{seat} escapes and takes the round."
    CALLED = "{seat} calls “No Man Left Behind!” and turns back."
    RETURNED = "{seat} is back in the cell. No man is left behind!"
    CAUGHT = "Guard {guard} catches {seat}. The guards take the round."
    LIGHTS_OUT = "Lights out! {seat} has run out of moves, and the guards take the round."
    WINS = "{seat} wins!"
    TIED = "The match is tied."
    PLACED = "{seat} takes place {place}."
    RESIGNED = "{seat} resigns."
    ABANDONED = "{seat} has left the game, and a bot takes over."


class Refused(Phrase):
    NO_SUCH_SQUARE = "There is no such square."
    MUST_MOVE = "A piece that can move must move."
    WALL = "A wall is in the way."
    GUARD_IN_THE_WAY = "A guard is in the way."
    NOT_STRAIGHT = "The prisoner runs in one straight line: up, down, left or right."
    DIAGONAL = "The prisoner moves diagonally only by one square, from blue to blue."
    TOO_FAR = "The prisoner runs up to two squares, or three if he starts on grass."
    ONE_STEP = "Guard {guard} moves now, by one square."
    BLUE = "Guards may not enter the blue cell block."
    NEAR_EXIT = "Guards may not enter the exit or the squares around it."
    NOT_AT_EXIT = "That choice comes when the prisoner first reaches the exit."
    CHOOSE = "Take the round, or call “No Man Left Behind”."


class BadBoard(Phrase):
    TOO_LONG = Plural(
        "A board file may have at most {most} bytes.",
        one="A board file may have at most {most} byte.",
        blank="most",
    )
    NOT_TEXT = "Line {line}: this is not plain text. Save the board as a UTF-8 text file."
    WORKBOOK = "This is a spreadsheet’s own file, or another archive. Save the board as CSV or as plain text."
    EMPTY = "The file holds no board."
    EMPTY_CELL = "Line {line}: the cell in column {column} is empty. Type a full stop for plain floor."
    UNKNOWN_SIGN = (
        "Line {line}: “{sign}” is not a square. Use . # B G P X 1 2 3, and start a comment with a semicolon."
    )
    RAGGED = Plural(
        "Line {line}: this row has {count} squares, but the row on line {first} has {width}.",
        one="Line {line}: this row has {count} square, but the row on line {first} has {width}.",
    )
    TOO_WIDE = Plural(
        "Line {line}: a board may be at most {most} squares wide.",
        one="Line {line}: a board may be at most {most} square wide.",
        blank="most",
    )
    TOO_TALL = Plural(
        "Line {line}: a board may be at most {most} squares tall.",
        one="Line {line}: a board may be at most {most} square tall.",
        blank="most",
    )
    TOO_LARGE = Plural(
        "Line {line}: a board may have at most {most} squares, and this one is {width} × {height}.",
        one="Line {line}: a board may have at most {most} square, and this one is {width} × {height}.",
        blank="most",
    )
    TOO_SMALL = Plural(
        "Line {line}: a board must be at least {least} squares each way.",
        one="Line {line}: a board must be at least {least} square each way.",
        blank="least",
    )
    MISSING = "Lines {first} to {last}: the board has no {sign}. It needs one each of P, X, 1, 2 and 3."
    REPEATED = "Line {line}: this is a second {sign}. A board has one each of P, X, 1, 2 and 3."
    POST_AT_EXIT = "Line {line}: guard {sign} starts next to the exit, where guards may not go."
    NO_WAY_OUT = "Line {line}: walls cut the exit off from the prisoner."
