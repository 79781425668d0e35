"""What there is to read about Escape from Colditz."""

from present.manual import Chapter, Manual
from present.touch import by_touch
from present.words import tr, tr_as

__all__ = ["manual"]


def manual() -> Manual:
    return Manual(
        tr("Make ropes and keys, dodge the Guards, and get two men out."),
        _rules(),
        (tr("Just a stroll."), tr("Halt!"), tr("What tunnel?"), tr("Need a rope!")),
    )


def _rules() -> tuple[Chapter, ...]:
    return (
        Chapter(
            tr("The idea"),
            (
                tr(
                    "One player is the Security Officer, who commands the Guards. Each of the others is an "
                    "Escape Officer, with a handful of prisoners of war: POWs.",
                ),
                tr(
                    "An Escape Officer wins by getting two POWs to the flags at the edge of the map. That "
                    "round is played out, so others can still share the win. The Security Officer wins if "
                    "the rounds run out first.",
                ),
                tr(
                    "House rule: the short game lasts 20 rounds at most. Each Escape Officer starts with "
                    "equipment, adds 2 MP to every turn, and makes a new kit at any one square sign.",
                ),
                _getting_about(),
            ),
        ),
        Chapter(
            tr("Your turn"),
            (
                tr(
                    "Roll two dice, and share the total among your pawns as movement points (MP), one for "
                    "each step. Pick a pawn, and then a lit space. Pawns block each other, and nobody "
                    "stops in or before a doorway.",
                ),
                tr(
                    "House rule: doorways are kept clear of POWs as well as Guards, and no Guard stops on a "
                    "flag or a tunnel mouth.",
                ),
                tr(
                    "After a double you may roll again and add, twice at most. Each double also lets you "
                    "free a POW from solitary for 1 MP. A total of 5 or less draws a card.",
                ),
                tr(
                    "You can undo moves until you end the turn, roll, play a card or put a question to "
                    "another player.",
                ),
            ),
        ),
        Chapter(
            tr("Equipment"),
            (
                tr(
                    "A door takes a key, an inspection point a pass, a drop one or two ropes, and the wire "
                    "takes cutters. Two POWs in rooms with the same round sign make that item, and return "
                    "to the Appel area.",
                ),
                tr(
                    "Ropes and cutters leave your marker, and your other POWs follow for nothing. So do "
                    "Guards, who may remove it as they pass. Escape Officers can trade. House rule: one of "
                    "the two must be the one whose turn it is.",
                ),
                tr(
                    "An escape uses up your Escape Kit, though two POWs can share it in one turn. For a new "
                    "kit, have a POW at each of the four square signs.",
                ),
            ),
        ),
        Chapter(
            tr_as("Colditz", "Guards"),
            (
                tr(
                    "Guards come from the Barracks to any vacant post for 1 MP. They need no keys or "
                    "passes, but enter a safe area only where there is a marker. House rule: the same goes "
                    "for rooms.",
                ),
                tr(
                    "A Guard arrests a POW by stepping onto him, and goes to the office for the rest of the "
                    "turn. In the inner courtyard, off the posts, he may do so only if that side holds "
                    "equipment. Further out he always may, and the side forfeits one item.",
                ),
                tr(
                    "Nobody is arrested on the Appel area or in a safe area. A POW may walk into a Guard on "
                    "purpose, to take him off the map.",
                ),
            ),
        ),
        Chapter(
            tr("Cards"),
            (
                tr(
                    "Play cards at any time in your turn, and keep three at most. Green ones are "
                    "interrupts, for when you are threatened. You are asked whenever you hold any card, so "
                    "the question gives nothing away.",
                ),
                tr(
                    "When the Appel is called, each POW in the castle obeys or stays away. If any stays "
                    "away, the Security Officer may search in place of moving: he rolls, and every absentee "
                    "within that many steps of a Guard is arrested. House rule: POWs outside are exempt.",
                ),
                tr(
                    "Some tables deal Do or Die cards. One replaces a whole turn with a dash through every "
                    "door. If it falls short, you are out. House rule: a game has only one dash. It starts "
                    "in the inner courtyard, and ends at the first roll that shows a 1. Version 1 of the "
                    "rules has none of these limits.",
                ),
            ),
        ),
        Chapter(
            tr("Tunnels"),
            (
                tr(
                    "To open a tunnel, play its card and have two of your POWs inside by the end of that "
                    "turn. From then on it serves everybody, and POWs can crawl past each other in it.",
                ),
                tr(
                    "Until both are inside, its far end stays shut. Games under version 1 of the rules let a "
                    "lone POW through.",
                ),
                tr(
                    "If any turn ends with fewer than two POWs inside, it collapses, and the last man goes "
                    "to solitary. Guards can enter only after the Security Officer has played Tunnel "
                    "Discovered.",
                ),
            ),
        ),
    )


def _getting_about() -> str:
    if by_touch():
        return tr("Pinch to zoom, and drag to look around. The list names every place that you can pick.")
    return tr(
        "Point at anything on the map to learn what it is, or open the legend. Scroll to zoom, "
        "and drag to look around."
    )
