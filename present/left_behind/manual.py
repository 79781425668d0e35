"""What there is to read about No Man Left Behind."""

from present.manual import Chapter, Manual
from present.words import tr
from rules.left_behind.state import LIGHTS_OUT

__all__ = ["manual"]


def manual() -> Manual:
    return Manual(
        tr("Outrun three guards to the gate. Then dare to go back for your friends."),
        _rules(),
        (
            tr("Catch me!"),
            tr("Halt!"),
            tr("Too slow."),
            tr("Call it, I dare you!"),
            tr("Well played."),
        ),
    )


def _rules() -> tuple[Chapter, ...]:
    return (
        Chapter(
            tr("The idea"),
            (
                tr(
                    "One player is the prisoner. He takes the round by getting from his bunk to the "
                    "handcuffs. The others share three guards, and take it by catching him.",
                ),
                tr(
                    "He moves first, then guards 1, 2 and 3. Every piece that can move must move.",
                ),
                tr(
                    "The side with more rounds wins the match. If the table takes turns as the "
                    "prisoner, whoever escapes most often wins.",
                ),
            ),
        ),
        Chapter(
            tr("The prisoner"),
            (
                tr(
                    "Run one or two squares in a straight line: up, down, left or right. Walls and "
                    "guards block the way.",
                ),
                tr(
                    "If you start on grass, you may run three. In the blue cell block you may instead "
                    "step one square diagonally, from blue to blue.",
                ),
                tr(
                    "You have {count} moves. Then the lights go out, and the guards take the round.",
                ).format(count=LIGHTS_OUT),
            ),
        ),
        Chapter(
            tr("The guards"),
            (
                tr(
                    "Each guard steps one square in any direction, diagonals included. Step onto the "
                    "prisoner to catch him.",
                ),
                tr(
                    "Guards may not enter the blue cell block, the exit, or the striped squares around it.",
                ),
                tr(
                    "He is faster than you, so do not chase him. Stay between him and where he is going.",
                ),
            ),
        ),
        Chapter(
            tr("The call"),
            (
                tr(
                    "On the exit, the prisoner may escape and take the round. Or he calls “No Man Left "
                    "Behind!” and goes back for his friends.",
                ),
                tr(
                    "The guards move next, and he has {count} fresh moves to reach his bunk. If he "
                    "does, he wins the whole match, whatever the score. If not, he loses that round.",
                ).format(count=LIGHTS_OUT),
            ),
        ),
    )
