"""What there is to read about Convict Brothers."""

from present.manual import Chapter, Manual
from present.words import tr

__all__ = ["manual"]


def manual() -> Manual:
    return Manual(
        tr("Free your secret brother bar by bar, and bluff so that nobody sees it coming."),
        _rules(),
        (
            tr("He’s not mine!"),
            tr("I saw that."),
            tr("Who, me?"),
            tr("Bar him up!"),
            tr("Nice try."),
        ),
    )


def _rules() -> tuple[Chapter, ...]:
    return (
        Chapter(
            tr("The idea"),
            (
                tr(
                    "Six convicts sit behind bars. Your secret card names one of them: he is your "
                    "brother, and you win by getting him out first.",
                ),
                tr(
                    "Everyone can move any bar. As soon as the others guess who your brother is, they "
                    "will wall him in, so keep them guessing.",
                ),
                tr("With two players, each holds two cards and must free both men at once."),
            ),
        ),
        Chapter(
            tr("Your turn"),
            (
                tr("The die rolls by itself. Its number is how many bars you handle."),
                tr(
                    "The first bar leaves the game. Each of the others goes from any window to another "
                    "one. So a 4 means one bar out and three moved.",
                ),
                tr(
                    "The policeman’s cap means that a guard is passing, and you miss the turn.",
                ),
            ),
        ),
        Chapter(
            tr("Getting out"),
            (
                tr(
                    "If your roll is at least the number of bars in front of your brother, press Break "
                    "out. They all go, and your card is turned up.",
                ),
                tr(
                    "You are also through if anyone’s turn ends with your brother’s window empty. Your "
                    "machine answers for you, and proves its answer without showing your card.",
                ),
                tr(
                    "A freed man’s window takes no more bars. The others play on for the remaining "
                    "places, unless the table plays only to the first winner.",
                ),
            ),
        ),
        Chapter(
            tr("Bluffing"),
            (
                tr(
                    "A window with five bars or fewer is flagged, because one roll could clear it. If "
                    "he is not your man, bar him up again.",
                ),
                tr(
                    "Help a stranger now and then, put a bar on your own window with a sigh, and say "
                    "whatever you like in the chat. The end shows who was bluffing.",
                ),
            ),
        ),
    )
