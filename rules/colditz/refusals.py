"""Why something may not be done."""

from rules.phrases import Message, Phrase, Plural, Refusal, Value


class Refused(Phrase):
    TWO_SECURITY = "Only one seat can be the Security Officer."
    TWO_OF_A_NATION = "Only one seat can be the {nation}."
    NO_SECURITY = "One seat must be the Security Officer, or leave its role to the lot."

    ESCAPE_ONLY = "Only an Escape Officer can do that."
    SECURITY_ONLY = "Only the Security Officer can do that."
    NOT_ASKED = "Nobody has asked you that."
    POST_FIRST = "First send the Guards to their posts."
    REROLL_FIRST = "First roll again, or keep what you have rolled."
    TRADE_FIRST = "First accept or decline the offer."
    INTERRUPT_FIRST = "First interrupt, or let it happen."
    FORFEIT_FIRST = "First choose the equipment to forfeit."
    APPEL_FIRST = "First answer the Appel."
    ROLL_FIRST = "Roll the dice first."
    ALREADY_ROLLED = "You have already rolled in this turn."
    HAND_LIMIT = Plural(
        "Play or discard first: you may keep only {limit} cards.",
        one="Play or discard first: you may keep only {limit} card.",
        blank="limit",
    )
    NO_NEED_TO_DISCARD = Plural(
        "You discard only when you hold more than {limit} cards.",
        one="You discard only when you hold more than {limit} card.",
        blank="limit",
    )
    TOO_FAR = Plural(
        "That takes {needed} movement points, and you have {mp}.",
        one="That takes {needed} movement point, and you have {mp}.",
        blank="needed",
    )

    NO_SUCH_POW = "There is no such POW."
    NO_SUCH_GUARD = "There is no such Guard."
    NOT_YOUR_POW = "That POW is not yours."
    POW_OFF_BOARD = "That POW is not on the board."
    GUARD_OFF_BOARD = "That Guard is not on the board."
    BAD_PATH = "A path starts at the pawn, takes at least one step, and visits no space twice."
    NOT_ADJACENT = "There is no way from the one space to the other."
    BLOCKED = "Another pawn is in the way."
    OCCUPIED = "That space is taken."
    WALKWAY = "Nobody may stop in or before a doorway."
    SEARCHLIGHT = "A POW may not stop in a searchlight."
    LACKS = "That way takes {items}, which you do not have."
    ONE_WAY = "Nobody can climb up a drop."
    NO_KIT = "A POW cannot escape without an Escape Kit."
    PAST_TARGET = "A POW who reaches a target goes no further."
    TUNNEL_CLOSED = "That tunnel is not open."
    TUNNEL_UNFINISHED = "The far end of a new tunnel stays shut until two POWs are inside."

    GUARD_NO_STOP = "A Guard may not stop on the Appel area, a safe area, a target or a tunnel mouth."
    GUARD_NO_ENTRY = "A Guard enters a room or a safe area only where there is an Escape Attempt marker."
    GUARD_NO_MARKER = "A Guard can cross there only while an Escape Attempt marker shows the way."
    GUARD_OUTWARD = "A Guard takes a drop or cut wire only outward."
    TUNNEL_SECRET = "Guards enter a tunnel only after it has been discovered."
    NOT_PASSED = "A Guard can remove only the markers that he passes."
    NOT_A_POST = "That space is not a guard post."
    BARRACKS_EMPTY = "No Guard is left in the Barracks."
    NOT_ON_POST = "Only a Guard on a post can be called to the office."
    INNER_POSTS = Plural(
        "Post exactly {count} Guards in the inner courtyard.",
        one="Post exactly {count} Guard in the inner courtyard.",
    )
    OUTER_POSTS = Plural(
        "Post from {low} to {high} Guards in the outer courtyard.",
        one="Post from {low} to {high} Guard in the outer courtyard.",
        blank="high",
    )

    SHELTERED = "Nobody is arrested on the Appel area or in a safe area."
    NO_EQUIPMENT = "That POW cannot be arrested there while his Escape Officer holds no equipment."
    HOMEWARD = "That POW is on his way back from solitary."
    NOT_IN_SOLITARY = "That POW is not in solitary."
    NO_DOUBLE = "It takes a double to free a POW from solitary, one for each."
    NOT_STRANDED = "A POW may surrender only when he has no way back or on."
    NOT_HELD = "{seat} does not hold {items}."

    TWO_POWS = "It takes two POWs in the rooms that make {item}."
    PILE_EMPTY = "The pile has run out: nobody can get {item} until one is used."
    HAS_KIT = "You already have an Escape Kit."
    KIT_ROOMS = "Each POW must stand in a room for a different part of the kit."
    KIT_LACKS = "The kit still lacks: {components}."
    BAD_PARTNER = "Trade with another Escape Officer who is still in the game."
    EMPTY_OFFER = "Offer or ask for some equipment."
    NOT_ENOUGH = "For that, {seat} is short of {items}."

    NOT_YOUR_CARD = "You do not hold that card."
    ONLY_INTERRUPT = "That card can be played only as an interrupt."
    WRONG_INTERRUPT = "That card does not stop this."
    TUNNEL_KNOWN = "That tunnel has already been discovered."
    NOT_INNER = "That card is for a POW in the inner courtyard."
    NOT_IN_ROOM = "That card is for a POW in a room."
    NOT_OUTSIDE = "That card is for a POW outside the castle."
    NOT_BY_CAR = "That card is for a POW beside the staff car."
    NOBODY_IN_ROOM = "Choose an Escape Officer who has a POW in a room."
    CHOOSE_ITEM = "Choose the equipment to take."
    CHOOSE_ROOM = "Choose another room."
    CHOOSE_SAFE_AREA = "Choose another safe area, in the courtyard where the POW is."
    AREA_FULL = "There is no space left there."
    APPEL_TOO_LATE = "The Appel must be called before you roll."
    NOT_CALLED = "That POW is not called to the Appel."
    NO_SEARCH = "A general search is allowed only after an Appel was refused, in place of your roll."
    SEARCHED = "The Guards do not move in a turn with a general search."
    DASH_TAKEN = "A game has only one dash, and it has been made."
    DASH_TOO_LATE = "Do or Die takes the place of a whole turn."


def require(condition: object, reason: Refused, **values: Value) -> None:
    if not condition:
        raise Refusal(Message(reason, values))
